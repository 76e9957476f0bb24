import { classifierWeights } from './weights.js';

/**
 * A linear layer. The classifier only adds, multiplies and compares, in a fixed order, and IEEE 754 defines
 * those exactly, so every machine gets the same numbers.
 */
export class Layer {
  readonly bias: Float64Array;
  /** A row for each input. */
  private readonly weights: Float64Array;
  private readonly sums: Float64Array;

  constructor(name: string) {
    this.bias = Float64Array.from(classifierWeights().whole(`${name}.bias`, 'F32'));
    this.weights = Float64Array.from(classifierWeights().whole(`${name}.weight`, 'F32'));
    this.sums = this.bias.slice();
  }

  /** The result lasts until the next call. */
  of(inputs: Float64Array): Float64Array {
    const { sums } = this;
    sums.set(this.bias);
    this.add(sums, inputs, 0, inputs.length, 0);
    return sums;
  }

  /** Adds the share of `inputs[from]` up to `inputs[to]`, the first of which is the layer's input number `row`. */
  add(sums: Float64Array, inputs: Float64Array, from: number, to: number, row: number): void {
    const { weights } = this;
    const width = sums.length;
    // Half of all inputs are zero and are passed over. The rest go four at a time, which spares most writes.
    let count = 0;
    for (let at = from; at < to; at++) {
      if (inputs[at] === 0) continue;
      values[count] = inputs[at] as number;
      starts[count++] = (row + at - from) * width;
    }
    for (; count % 4; count++) [values[count], starts[count]] = [0, 0];
    for (let at = 0; at < count; at += 4) {
      const a = values[at] as number;
      const b = values[at + 1] as number;
      const c = values[at + 2] as number;
      const d = values[at + 3] as number;
      const rowA = starts[at] as number;
      const rowB = starts[at + 1] as number;
      const rowC = starts[at + 2] as number;
      const rowD = starts[at + 3] as number;
      for (let out = 0; out < width; out++) {
        sums[out] =
          (sums[out] as number) +
          (a * (weights[rowA + out] as number) + b * (weights[rowB + out] as number)) +
          (c * (weights[rowC + out] as number) + d * (weights[rowD + out] as number));
      }
    }
  }
}

const MAX_INPUTS = 256;
const values = new Float64Array(MAX_INPUTS + 4);
const starts = new Int32Array(MAX_INPUTS + 4);

export function rectified(vector: Float64Array): Float64Array {
  for (let at = 0; at < vector.length; at++) if ((vector[at] as number) < 0) vector[at] = 0;
  return vector;
}
