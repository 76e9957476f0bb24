// A semi-Markov conditional random field (Sarawagi and Cohen, 2004): the likeliest way to cut some tokens into
// labelled pieces, and how likely each piece is.
// biome-ignore-all lint/style/noNonNullAssertion: every index is in range, and these loops are most of the reader's cost.
import type { Span } from './features.js';
import { GAPS, LINE, type Token } from './tokens.js';

/** An `aside` stands within an address and is no part of it, as a landmark or a post office box does. */
export const LABELS = [
  'other',
  'unit',
  'building',
  'number',
  'street',
  'aside',
  'district',
  'postcode',
  'town',
  'region',
  'country',
] as const;
export type Label = (typeof LABELS)[number];

/** A label and where in its address it stands, so that what may follow a piece depends on what came before it. */
export const STATES = [
  'other',
  ...['postcode', 'region', 'town', 'district', 'unit', 'building', 'number'].map((label) => `${label}BeforeStreet`),
  'street',
  ...['number', 'unit', 'aside', 'district', 'postcode', 'town'].map((label) => `${label}AfterStreet`),
  ...['region', 'aside', 'postcode', 'country'].map((label) => `${label}AfterTown`),
];
export const LABEL_OF = Uint8Array.from(STATES, (state) => LABELS.findIndex((label) => state.startsWith(label)));
const S = STATES.length;
const L = LABELS.length;

/** A state whose best score is this far behind the leader's is not followed further. */
const BEAM = 14;
const NEGLIGIBLE = Math.exp(-BEAM);

const UNUSED_COUNTS = new Float64Array(GAPS.length * S * S);

export interface Model {
  /** For each feature, its weight for each label. */
  weights: Float32Array;
  /** For each gap, state and next state: the weight of that step, and its exponential. */
  stepWeights: Float64Array;
  stepOdds: Float64Array;
}

export interface Step {
  span: number;
  state: number;
}

function addWeights(scores: Float64Array, row: number, features: number[], weights: Float32Array): void {
  for (let at = 0; at < features.length; at++) {
    const start = features[at]! * L;
    for (let label = 0; label < L; label++) scores[row + label]! += weights[start + label]!;
  }
}

/** Tables have a row for each place between tokens, and a cell in it for each state. */
export class Lattice {
  private readonly places: number;
  private readonly scores: Float64Array;
  /** For each place: where its steps start in the model, its first span, and the score of the best path to it. */
  private readonly steps: Int32Array;
  private readonly firstSpan: Int32Array;
  private readonly level: Float64Array;

  /** `otherScore` is added for each token that is left outside an address. */
  constructor(
    tokens: Token[],
    private readonly spans: Span[],
    private readonly model: Model,
    otherScore = 0,
  ) {
    this.places = tokens.length + 1;
    this.scores = new Float64Array(spans.length * L);
    this.steps = new Int32Array(this.places).fill(LINE * S * S);
    this.firstSpan = new Int32Array(this.places + 1).fill(spans.length);
    this.level = new Float64Array(this.places);
    for (let span = spans.length - 1; span >= 0; span--) {
      const { from, to, features } = spans[span]!;
      addWeights(this.scores, span * L, features, model.weights);
      this.scores[span * L]! += to - from > 1 ? -Infinity : otherScore;
      this.firstSpan[from] = span;
      this.steps[from] = tokens[from]!.gap * S * S;
    }
  }

  /** The likeliest path, by Viterbi's method. */
  best(): Step[] {
    const ending = new Float64Array(this.places * S).fill(-Infinity);
    const [lastSpan, lastState] = [new Int32Array(ending.length), new Int32Array(ending.length)];
    const entering = new Float64Array(S);
    ending[0] = 0;
    for (let place = 0; place < this.places; place++) {
      this.bestSteps(place, ending, entering, lastState);
      this.bestSpans(place, entering, ending, lastSpan);
    }
    const path: Step[] = [];
    for (let place = this.places - 1, state = 0; place > 0; ) {
      state = lastState[place * S + state]!;
      const span = lastSpan[place * S + state]!;
      path.push({ span, state });
      place = this.spans[span]!.from;
    }
    return path.reverse();
  }

  private bestSteps(place: number, ending: Float64Array, entering: Float64Array, lastState: Int32Array): void {
    const { stepWeights } = this.model;
    const row = place * S;
    let top = -Infinity;
    for (let state = 0; state < S; state++) top = Math.max(top, ending[row + state]!);
    this.level[place] = top;
    entering.fill(-Infinity);
    for (let before = 0; before < S; before++) {
      const reached = ending[row + before]!;
      if (before > 0 && reached < top - BEAM) continue;
      const start = this.steps[place]! + before * S;
      for (let state = 0; state < S; state++) {
        const score = reached + stepWeights[start + state]!;
        if (score <= entering[state]!) continue;
        entering[state] = score;
        lastState[row + state] = before;
      }
    }
  }

  private bestSpans(place: number, entering: Float64Array, ending: Float64Array, lastSpan: Int32Array): void {
    for (let span = this.firstSpan[place]!; span < this.firstSpan[place + 1]!; span++) {
      const row = this.spans[span]!.to * S;
      for (let state = 0; state < S; state++) {
        const score = entering[state]! + this.scores[span * L + LABEL_OF[state]!]!;
        if (score <= ending[row + state]!) continue;
        ending[row + state] = score;
        lastSpan[row + state] = span;
      }
    }
  }

  /**
   * The probability of each span under each label, summed over all paths. `best` must have run: sums are kept relative
   * to its scores. Adds to `stepCounts` how often each step is expected.
   */
  probabilities(stepCounts: Float64Array = UNUSED_COUNTS): Float64Array {
    const table = (): Float64Array => new Float64Array(this.places * S);
    const [ending, entering, leaving, following] = [table(), table(), table(), table()];
    const [odds, pieces] = [new Float64Array(this.scores.length), new Float64Array(this.scores.length)];
    ending[0] = 1;
    for (let place = 0; place < this.places; place++) this.sumForward(place, ending, entering, odds);
    const last = (this.places - 1) * S;
    leaving[last] = 1 / entering[last]!;
    for (let place = this.places - 1; place >= 0; place--) {
      this.sumSpansBack(place, entering, leaving, following, odds, pieces);
      this.sumStepsBack(place, ending, leaving, following, stepCounts);
    }
    return pieces;
  }

  private sumForward(place: number, ending: Float64Array, entering: Float64Array, odds: Float64Array): void {
    const { stepOdds } = this.model;
    const row = place * S;
    for (let before = 0; before < S; before++) {
      const reached = ending[row + before]!;
      if (before > 0 && reached < NEGLIGIBLE) continue;
      const start = this.steps[place]! + before * S;
      for (let state = 0; state < S; state++) entering[row + state]! += reached * stepOdds[start + state]!;
    }
    for (let span = this.firstSpan[place]!; span < this.firstSpan[place + 1]!; span++) {
      const { to } = this.spans[span]!;
      const shift = this.level[place]! - this.level[to]!;
      for (let cell = span * L; cell < span * L + L; cell++) odds[cell] = Math.exp(this.scores[cell]! + shift);
      for (let state = 0; state < S; state++)
        ending[to * S + state]! += entering[row + state]! * odds[span * L + LABEL_OF[state]!]!;
    }
  }

  private sumSpansBack(
    place: number,
    entering: Float64Array,
    leaving: Float64Array,
    following: Float64Array,
    odds: Float64Array,
    pieces: Float64Array,
  ): void {
    for (let span = this.firstSpan[place]!; span < this.firstSpan[place + 1]!; span++)
      for (let state = 0; state < S; state++) {
        const cell = span * L + LABEL_OF[state]!;
        const onward = odds[cell]! * following[this.spans[span]!.to * S + state]!;
        leaving[place * S + state]! += onward;
        pieces[cell]! += entering[place * S + state]! * onward;
      }
  }

  private sumStepsBack(
    place: number,
    ending: Float64Array,
    leaving: Float64Array,
    following: Float64Array,
    stepCounts: Float64Array,
  ): void {
    const { stepOdds } = this.model;
    const row = place * S;
    for (let before = 0; before < S; before++) {
      const reached = ending[row + before]!;
      if (before > 0 && reached < NEGLIGIBLE) continue;
      const start = this.steps[place]! + before * S;
      for (let state = 0; state < S; state++) {
        const onward = stepOdds[start + state]! * leaving[row + state]!;
        following[row + before]! += onward;
        stepCounts[start + state]! += reached * onward;
      }
    }
  }
}
