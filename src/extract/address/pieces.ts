// Labels tokens with the fitted weights, and groups the pieces into addresses.

import { readFileSync } from 'node:fs';
import { HABITS, type Style } from '../../language/address-style.js';
import { FEATURES, MAX_PIECE_WORDS, type Span, spansOf } from './features.js';
import { LABEL_OF, LABELS, type Label, Lattice, type Model, STATES } from './lattice.js';
import { GAPS, type Token, textOf } from './tokens.js';

export interface Piece {
  label: Label;
  text: string;
  /** Its tokens, and where they stand among all that were labelled. */
  tokens: Token[];
  from: number;
  to: number;
  /** How likely it is that its first or its last word has this label; and that its last word is part of an address at all. */
  probability: number;
  inAddress: number;
}

const STREET = STATES.indexOf('street');
const DISTRICT = STATES.indexOf('districtBeforeStreet');
const TOWN = LABELS.indexOf('town');
const SPANS_AROUND = MAX_PIECE_WORDS ** 2;
/** The weights are stored in tenths. */
const SCALE = 10;

/** Where a step such as `street numberAfterStreet` stands in a model, for the first gap. */
export const cellOf = (step: string): number =>
  step.split(' ').reduce((cell, state) => cell * STATES.length + STATES.indexOf(state), 0);

/** The steps' weights in one country, from rows that have a weight for each gap and then for each habit. */
export function stepWeightsOf(
  rows: [cell: number, weights: ArrayLike<number>][],
  { habits }: Style,
  scale = 1,
): Pick<Model, 'stepWeights' | 'stepOdds'> {
  const columns = habits.map((habit) => GAPS.length + HABITS.indexOf(habit));
  const stepWeights = new Float64Array(GAPS.length * STATES.length ** 2).fill(-Infinity);
  const stepOdds = new Float64Array(stepWeights.length);
  for (const [cell, row] of rows) {
    let own = 0;
    for (const column of columns) own += row[column] ?? 0;
    for (let gap = 0; gap < GAPS.length; gap++) {
      const weight = ((row[gap] ?? 0) + own) / scale;
      stepWeights[gap * STATES.length ** 2 + cell] = weight;
      stepOdds[gap * STATES.length ** 2 + cell] = Math.exp(weight);
    }
  }
  return { stepWeights, stepOdds };
}

function readWeights(): { weights: Float32Array; steps: [number, number[]][] } {
  const file = new URL('../../../weights/addresses.json', import.meta.url);
  const {
    pieces,
    steps,
  }: Record<'pieces' | 'steps', Record<string, number[]>> = JSON.parse(readFileSync(file, 'utf8'));
  const weights = new Float32Array(FEATURES.length * LABELS.length);
  for (const [index, name] of FEATURES.entries()) weights.set(pieces[name] ?? [], index * LABELS.length);
  return {
    weights: weights.map((weight) => weight / SCALE),
    steps: Object.entries(steps).map(([step, row]) => [cellOf(step), row]),
  };
}

let fitted: ReturnType<typeof readWeights> | undefined;
const models = new WeakMap<Style, Model>();

export function modelOf(style: Style): Model {
  fitted ??= readWeights();
  const model = models.get(style) ?? { weights: fitted.weights, ...stepWeightsOf(fitted.steps, style, SCALE) };
  models.set(style, model);
  return model;
}

/** The pieces of each address among some tokens. A negative `otherScore` says that they are known to be an address. */
export function labelledAddresses(tokens: Token[], style: Style, otherScore = 0): Piece[][] {
  const spans = spansOf(tokens, style);
  const lattice = new Lattice(tokens, spans, modelOf(style), otherScore);
  const path = lattice.best();
  const labels = path.map(({ state }) => LABELS[LABEL_OF[state] ?? 0]);
  if (!otherScore && !(labels.includes('street') && (labels.includes('town') || labels.includes('postcode'))))
    return [];
  const probabilities = lattice.probabilities();
  /** How likely a token is to have a label, wherever its piece starts and ends. `span` is one that holds the token. */
  const chanceOf = (token: number, label: number, span: number): number => {
    let sum = 0;
    for (let at = Math.max(0, span - SPANS_AROUND); at < Math.min(spans.length, span + SPANS_AROUND); at++) {
      const { from, to } = spans[at] as Span;
      if (from <= token && token < to) sum += probabilities[at * LABELS.length + label] ?? 0;
    }
    return sum;
  };

  const addresses: Piece[][] = [];
  let [previous, hasStreet, hasTown] = [0, false, false];
  for (const { span, state } of path) {
    // After a town, whatever leads a street begins the next address; and so does a town or postcode that leads one.
    const startsAnew = (hasStreet && state < DISTRICT) || (hasTown && state <= STREET && previous > STREET);
    if (state !== 0 && (previous === 0 || startsAnew)) {
      addresses.push([]);
      [hasStreet, hasTown] = [false, false];
    }
    previous = state;
    if (state === 0) continue;
    const { from, to } = spans[span] as Span;
    const label = LABEL_OF[state] ?? 0;
    hasStreet ||= state === STREET;
    hasTown ||= label === TOWN;
    addresses.at(-1)?.push({
      label: LABELS[label] ?? 'other',
      text: textOf(tokens, from, to),
      tokens: tokens.slice(from, to),
      from,
      to,
      probability: Math.max(chanceOf(from, label, span), chanceOf(to - 1, label, span)),
      inAddress: 1 - chanceOf(to - 1, 0, span),
    });
  }
  return addresses;
}
