// The second stage: the network that `scripts/meaning/networks.py` trains.
import { LABELS, type Label } from './labels.js';
import { Layer, rectified } from './layer.js';
import { classifierWeights, lazy } from './weights.js';

/** The probability of each label, to four places. `place` is where in the text the telling words are, from 0 to 1. */
export type Meaning = Readonly<Record<Label | 'place', number>>;

const PLACES = 10_000;

const network = lazy(() => ({
  width: classifierWeights().shapeOf('reader.vectors')[1] as number,
  unit: classifierWeights().whole('reader.unit', 'F32')[0] as number,
  /** What is added to a piece of the heading, of the lead-in and of the text. */
  parts: classifierWeights().whole('reader.parts', 'F32'),
  near: new Layer('reader.near'),
  far: new Layer('reader.far'),
  words: [new Layer('reader.words.hidden'), new Layer('reader.words.out')] as const,
  phrases: [new Layer('reader.phrases.hidden'), new Layer('reader.phrases.out')] as const,
}));

/** `parts` are the pieces of a heading, a lead-in and a text. Each array here holds one vector after another, one a piece. */
export function read(parts: readonly [number[], number[], number[]]): Meaning {
  const { width, near, far, words, phrases } = network();
  const vectors = vectorsOf(parts);
  const shortPhrases = convolved(near, vectors, 1);
  for (let at = 0; at < vectors.length; at++) shortPhrases[at] = (shortPhrases[at] as number) + (vectors[at] as number);
  const longPhrases = rectified(convolved(far, rectified(shortPhrases), 2));

  rectified(vectors);
  const ofWords = opinion(words, greatestOf(vectors), meanOf(vectors));
  const ofPhrases = opinion(phrases, greatestOf(shortPhrases), greatestOf(longPhrases));
  const probabilities = LABELS.map((label, at) => {
    const logOdds = (ofWords[at] as number) + (ofPhrases[at] as number);
    // Rounding hides the last bit of `exp`, on which machines may differ.
    return [label, Math.round(PLACES / (1 + Math.exp(-logOdds))) / PLACES];
  });
  return { ...Object.fromEntries(probabilities), place: busiestPlace(longPhrases.subarray(-parts[2].length * width)) };
}

/** The table is most of the weights and few of its rows are ever needed, so they are read from the file one by one. */
function vectorsOf(parts: readonly number[][]): Float64Array {
  const { width, unit, parts: additions } = network();
  const vectors = new Float64Array(parts.flat().length * width);
  const row = new Int8Array(width);
  let at = 0;
  for (const [part, pieces] of parts.entries()) {
    for (const piece of pieces) {
      classifierWeights().readRow('reader.vectors', piece, row);
      for (let cell = 0; cell < width; cell++)
        vectors[at++] = (row[cell] as number) * unit + (additions[part * width + cell] as number);
    }
  }
  return vectors;
}

/** The layer applied to each vector with those `step` places before and after it. */
function convolved(layer: Layer, vectors: Float64Array, step: number): Float64Array {
  const { width } = network();
  const results = new Float64Array(vectors.length);
  const sums = new Float64Array(width);
  for (let at = 0; at < vectors.length; at += width) {
    sums.set(layer.bias);
    for (let side = 0; side < 3; side++) {
      const from = at + (side - 1) * step * width;
      if (from >= 0 && from < vectors.length) layer.add(sums, vectors, from, from + width, side * width);
    }
    results.set(sums, at);
  }
  return results;
}

function greatestOf(vectors: Float64Array): number[] {
  const { width } = network();
  const greatest = new Array<number>(width).fill(0);
  for (let at = 0; at < vectors.length; at++)
    greatest[at % width] = Math.max(greatest[at % width] as number, vectors[at] as number);
  return greatest;
}

function meanOf(vectors: Float64Array): number[] {
  const { width } = network();
  const sums = new Array<number>(width).fill(0);
  for (let at = 0; at < vectors.length; at++) sums[at % width] = (sums[at % width] as number) + (vectors[at] as number);
  return sums.map((sum) => (sum * width) / vectors.length);
}

function opinion([hidden, out]: readonly [Layer, Layer], ...pooled: number[][]): Float64Array {
  return out.of(rectified(hidden.of(Float64Array.from(pooled.flat()))));
}

function busiestPlace(vectors: Float64Array): number {
  const { width } = network();
  let [place, most] = [0, 0];
  for (let at = 0; at < vectors.length; at += width) {
    let sum = 0;
    for (let cell = at; cell < at + width; cell++) sum += vectors[cell] as number;
    if (sum > most) [place, most] = [at, sum];
  }
  return place / vectors.length;
}
