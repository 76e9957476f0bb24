// Fits the address reader's weights on invented passages, and writes weights/addresses.json.
// Usage, after a build: node scripts/address/train.mjs [--examples N] [--seed N]
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { FEATURES, spansOf } from '../../dist/extract/address/features.js';
import { LABEL_OF, LABELS, Lattice, STATES } from '../../dist/extract/address/lattice.js';
import { cellOf, stepWeightsOf } from '../../dist/extract/address/pieces.js';
import { tokensOf } from '../../dist/extract/address/read.js';
import { GAPS, LINE, SPACE } from '../../dist/extract/address/tokens.js';
import { HABITS, styleOf } from '../../dist/language/address-style.js';
import { seed } from './chance.mjs';
import { example } from './examples.mjs';

const { values } = parseArgs({
  options: { examples: { type: 'string', default: '120000' }, seed: { type: 'string', default: '1' } },
});
const FILE = 'weights/addresses.json';
const EXAMPLES = Number(values.examples);
const [RATE, FIRST_SQUARE] = [0.25, 0.5];
/** Draws each weight toward zero whenever its feature is seen. */
const DECAY = 0.0002;
/** A step from one state to another is possible if it is taken this often among the first examples. */
const [FIRST_EXAMPLES, MIN_STEP_COUNT] = [20_000, 2];
/** Half way through, only this many features are kept: those that tell the labels apart the most and the most often. */
const KEPT_FEATURES = 340;
const L = LABELS.length;

const lengthOf = (text) => text.replace(/[^\p{L}\p{N}#&〒©$€+]/gu, '').length;

/** An example's tokens, spans and right path; `null` if the reader's tokens or spans cannot express it. */
function labelledExample() {
  const { passage, country } = example();
  const style = styleOf(country);
  const lines = passage
    .map(({ gap, text }) => gap + text)
    .join('')
    .split('\n');
  const tokens = tokensOf([...lines.entries()], style);
  const pieces = [];
  let [part, left] = [-1, 0];
  for (const [at, token] of tokens.entries()) {
    const isFirst = left === 0;
    while (left === 0 && part < passage.length - 1) left = lengthOf(passage[++part].text);
    left -= lengthOf(token.text);
    const state = STATES.indexOf(passage[part].state);
    if (left < 0 || state < 0) return null;
    if (isFirst || state === 0 || token.gap !== SPACE) pieces.push({ from: at, state });
    pieces.at(-1).to = at + 1;
  }
  const spans = spansOf(tokens, style);
  const path = pieces.map(({ from, to, state }) => ({
    state,
    span: spans.findIndex((one) => one.from === from && one.to === to),
  }));
  if (path.length === 0 || path.some(({ span }) => span < 0)) return null;
  const taken = [...path, { state: 0 }].map(({ state, span }, at) => ({
    name: `${STATES[path[at - 1]?.state ?? 0]} ${STATES[state]}`,
    gap: tokens[spans[span]?.from]?.gap ?? LINE,
  }));
  return { style, tokens, spans, path, taken };
}

function possibleSteps() {
  const counts = new Map();
  for (let count = 0; count < FIRST_EXAMPLES; count++)
    for (const { name } of labelledExample()?.taken ?? []) counts.set(name, (counts.get(name) ?? 0) + 1);
  const all = STATES.flatMap((a) => STATES.map((b) => `${a} ${b}`));
  return all.filter((name) => counts.get(name) >= MIN_STEP_COUNT);
}

/** Rows of weights, moved by AdaGrad. */
class Table {
  constructor(rows, width) {
    this.width = width;
    this.weights = new Float32Array(rows * width);
    this.squares = new Float32Array(rows * width).fill(FIRST_SQUARE);
    this.slopes = new Float32Array(rows * width);
    this.isDropped = new Uint8Array(rows * width);
    this.rows = Array.from({ length: rows }, (_, row) => this.weights.subarray(row * width, (row + 1) * width));
  }

  keepBest(count) {
    const merits = this.rows.map((row, at) => {
      const use = this.squares
        .subarray(at * this.width, (at + 1) * this.width)
        .reduce((sum, square) => sum + square - FIRST_SQUARE, 0);
      return { at, merit: (Math.max(...row) - Math.min(...row)) * use ** 0.2 };
    });
    for (const { at } of merits.sort((a, b) => b.merit - a.merit).slice(count)) {
      this.rows[at].fill(0);
      this.isDropped.fill(1, at * this.width, (at + 1) * this.width);
    }
  }

  move(rate) {
    const { weights, squares, slopes } = this;
    for (let cell = 0; cell < slopes.length; cell++) {
      if (slopes[cell] === 0 || this.isDropped[cell]) continue;
      const slope = slopes[cell] - DECAY * weights[cell];
      squares[cell] += slope * slope;
      weights[cell] += (rate * slope) / Math.sqrt(squares[cell]);
      slopes[cell] = 0;
    }
  }
}

seed(Number(values.seed));
const stepNames = possibleSteps();

const [ofPieces, ofSteps] = [new Table(FEATURES.length, L), new Table(stepNames.length, GAPS.length + HABITS.length)];

const stepRows = stepNames.map((name, at) => [cellOf(name), ofSteps.rows[at]]);

/** One step up the slope of the right path's likelihood. Gives whether that path was the best one before it. */
function learn({ style, tokens, spans, path, taken }, rate) {
  const model = { weights: ofPieces.weights, ...stepWeightsOf(stepRows, style) };
  const lattice = new Lattice(tokens, spans, model);
  const best = lattice.best();
  const steps = new Float64Array(model.stepOdds.length);
  const expected = { pieces: lattice.probabilities(steps), steps };
  for (const { span, state } of path) expected.pieces[span * L + LABEL_OF[state]]--;
  for (const { name, gap } of taken) expected.steps[gap * STATES.length ** 2 + cellOf(name)]--;
  for (let cell = 0; cell < expected.pieces.length; cell++) {
    const excess = expected.pieces[cell];
    if (Math.abs(excess) < 1e-3) continue;
    for (const feature of spans[Math.floor(cell / L)].features) ofPieces.slopes[feature * L + (cell % L)] -= excess;
  }
  const columns = style.habits.map((habit) => GAPS.length + HABITS.indexOf(habit));
  for (let gap = 0; gap < GAPS.length; gap++)
    for (let step = 0; step < stepRows.length; step++) {
      const excess = expected.steps[gap * STATES.length ** 2 + stepRows[step][0]];
      if (Math.abs(excess) < 1e-3) continue;
      for (const column of [gap, ...columns]) ofSteps.slopes[step * ofSteps.width + column] -= excess;
    }
  ofPieces.move(rate);
  ofSteps.move(rate);
  return (
    best.length === path.length &&
    best.every(({ span, state }, at) => span === path[at].span && state === path[at].state)
  );
}

let [seen, right] = [0, 0];
for (let count = 1; count <= EXAMPLES; count++) {
  const one = labelledExample();
  if (one?.taken.every(({ name }) => stepNames.includes(name))) {
    seen++;
    right += learn(one, RATE * Math.min(1, 2.1 - (2 * count) / EXAMPLES));
  }
  if (count === EXAMPLES / 2) ofPieces.keepBest(KEPT_FEATURES);
  if (count % (EXAMPLES / 5) > 0) continue;
  console.log(`${count} examples: of the last ${seen}, ${((100 * right) / seen).toFixed(1)}% had every piece right`);
  [seen, right] = [0, 0];
}

const tenths = (row) => Array.from(row, (weight) => Math.round(10 * weight) || 0);
const named = (names, { rows }) => names.map((name, at) => [name, tenths(rows[at])]);
const fitted = {
  pieceColumns: LABELS,
  pieces: Object.fromEntries(named(FEATURES, ofPieces).filter(([, row]) => row.some(Boolean))),
  stepColumns: [...GAPS, ...HABITS],
  steps: Object.fromEntries(named(stepNames, ofSteps)),
};
writeFileSync(FILE, JSON.stringify(fitted, null, 2));
execFileSync('npx', ['biome', 'format', '--write', FILE]);
