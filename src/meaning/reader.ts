// The second stage: the network that `scripts/meaning/networks.py` trains.
import { LABELS, type Label } from './labels.js';
import { Layer, rectified } from './layer.js';
import { classifierWeights, lazy } from './weights.js';

/** The probability of each label, to four places. `place` is where in the text the telling words are, from 0 to 1. */
export type Meaning = Readonly<Record<Label | 'place', number>>;

const PLACES = 10_000;
const MAX_KEPT_ROWS = 10_000;

const network = lazy(() => ({
  width: classifierWeights().shapeOf('reader.parts')[1] as number,
  levels: classifierWeights().whole('reader.levels', 'F32'),
  /** What is added to a piece of the heading, of the lead-in and of the text. */
  parts: classifierWeights().whole('reader.parts', 'F32'),
  near: new Layer('reader.near'),
  far: new Layer('reader.far'),
  words: [new Layer('reader.words.hidden'), new Layer('reader.words.out')] as const,
  phrases: [new Layer('reader.phrases.hidden'), new Layer('reader.phrases.out')] as const,
}));

/**
 * `parts` are the pieces of a heading, a lead-in and a text. The opinion from phrases is nine tenths of the work, so it is
 * not asked where that from words puts the log-odds of all the `wanted` labels below `floor`.
 */
export function read(
  parts: readonly [number[], number[], number[]],
  wanted: readonly Label[] = LABELS,
  floor = Number.NEGATIVE_INFINITY,
): Meaning | null {
  const { width, near, far, words, phrases } = network();
  // Each of these arrays holds one vector after another, one for each piece.
  const vectors = vectorsOf(parts);
  const positive = rectified(vectors.slice());
  // Each opinion is half of the log-odds.
  const ofWords = opinion(words, greatestOf(positive), meanOf(positive));
  if (wanted.every((label) => 2 * (ofWords[LABELS.indexOf(label)] as number) < floor)) return null;

  const shortPhrases = convolved(near, vectors, 1);
  for (let at = 0; at < vectors.length; at++) shortPhrases[at] = (shortPhrases[at] as number) + (vectors[at] as number);
  const longPhrases = rectified(convolved(far, rectified(shortPhrases), 2));
  const ofPhrases = opinion(phrases, greatestOf(shortPhrases), greatestOf(longPhrases));
  const probabilities = LABELS.map((label, at) => {
    const logOdds = (ofWords[at] as number) + (ofPhrases[at] as number);
    // Rounding hides the last bit of `exp`, on which machines may differ.
    return [label, Math.round(PLACES / (1 + Math.exp(-logOdds))) / PLACES];
  });
  return { ...Object.fromEntries(probabilities), place: busiestPlace(longPhrases.subarray(-parts[2].length * width)) };
}

function vectorsOf(parts: readonly number[][]): Float64Array {
  const { width, parts: additions } = network();
  const vectors = new Float64Array(parts.reduce((sum, pieces) => sum + pieces.length, 0) * width);
  let at = 0;
  for (const [part, pieces] of parts.entries()) {
    for (const piece of pieces) {
      const row = rowOf(piece);
      for (let cell = 0; cell < width; cell++)
        vectors[at++] = (row[cell] as number) + (additions[part * width + cell] as number);
    }
  }
  return vectors;
}

/** The table is most of the weights and few of its rows are ever needed, so they are read from the file one by one. */
const rows = new Map<number, Float32Array>();

function rowOf(piece: number): Float32Array {
  let row = rows.get(piece);
  if (!row) {
    const { width, levels } = network();
    // The vector's size, and then one of 16 levels for each cell, in half a byte.
    const bytes = new Uint8Array(1 + width / 2);
    classifierWeights().readRow('reader.vectors', piece, bytes);
    row = new Float32Array(width);
    for (let cell = 0; cell < width; cell++) {
      const level = ((bytes[1 + (cell >> 1)] as number) >> (4 * (cell & 1))) & 15;
      row[cell] = (bytes[0] as number) * (levels[level] as number);
    }
    if (rows.size >= MAX_KEPT_ROWS) rows.clear();
    rows.set(piece, row);
  }
  return row;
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
  return Array.from({ length: width }, (_, cell) => {
    let greatest = 0;
    for (let at = cell; at < vectors.length; at += width)
      if ((vectors[at] as number) > greatest) greatest = vectors[at] as number;
    return greatest;
  });
}

function meanOf(vectors: Float64Array): number[] {
  const { width } = network();
  return Array.from({ length: width }, (_, cell) => {
    let sum = 0;
    for (let at = cell; at < vectors.length; at += width) sum += vectors[at] as number;
    return (sum * width) / vectors.length;
  });
}

function opinion([hidden, out]: readonly [Layer, Layer], first: number[], second: number[]): Float64Array {
  return out.of(rectified(hidden.of(new Float64Array(first.concat(second)))));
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
