// The one scorer. Readers notice features, `weights.ts` says what each is worth, and the sum is the log-odds of being right.
import { type Candidate, type Found, featuresOf, isMarkup } from './candidate.js';
import { CALIBRATION, WEIGHTS } from './weights.js';

export type Field = keyof typeof WEIGHTS;
export type Feature = { [F in Field]: keyof (typeof WEIGHTS)[F] }[Field];

/** One value, with all the candidates that give it. */
export interface Answer<C> {
  /** The likeliest candidate, which is also the first of `candidates`. */
  best: C;
  candidates: C[];
  /** The best candidate's, and those of the whole group. */
  features: Feature[];
  score: number;
}

/** A field's value, or the entries of a list, and the answers that contradict it. */
export interface Choice<C> {
  chosen: Answer<C>[];
  rivals?: Answer<C>[];
  /** Every answer that was weighed, for the fitting. */
  weighed?: Answer<C>[];
}

/** Two answers whose scores are this close are as likely as each other. */
const TIE = 0.25;
const MAX_CONFIDENCE = 0.995;

export function scoreOf(field: Field, features: Feature[]): number {
  const weights: Partial<Record<Feature, number>> = WEIGHTS[field];
  let score = weights.base ?? 0;
  for (const feature of features) score += weights[feature] ?? 0;
  return score;
}

/** Whether an answer is more likely right than wrong. */
export function isLikely({ score }: { score: number }): boolean {
  return score > 0;
}

export function confidenceOf({ score }: { score: number }): number {
  return Math.min(1 / (1 + Math.exp(-score * CALIBRATION)), MAX_CONFIDENCE);
}

export function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

/** The likeliest first. Of two that score alike, the one that was found first leads. */
export function likeliestFirst<C extends Candidate<unknown>>(field: Field, candidates: C[]): C[] {
  if (candidates.length < 2) return candidates;
  return candidates
    .map((candidate) => ({ candidate, score: scoreOf(field, candidate.features) }))
    .sort(byScore)
    .map(({ candidate }) => candidate);
}

/** The answer that some candidates agree on. `backing` also counts those that bear it out in part. */
export function answerOf<C extends Found<unknown>>(field: Field, same: C[], backing: C[] = same): Answer<C> {
  const candidates = likeliestFirst(field, same);
  const best = candidates[0] as C;
  const urls = new Set<string>();
  let [inText, inLink, inMarkup] = [false, false, false];
  for (const one of backing) {
    urls.add(one.url);
    inText ||= one.method === 'text';
    inLink ||= one.method === 'link';
    inMarkup ||= isMarkup(one);
  }
  const repeated = backing.length > urls.size;
  for (const { alsoOn } of backing) if (alsoOn) for (const url of alsoOn) urls.add(url);
  const agreement = featuresOf({
    inText,
    inLink,
    inMarkup,
    severalMethods: Number(inText) + Number(inLink) + Number(inMarkup) > 1,
    severalPages: urls.size > 1,
    manyPages: urls.size > 2,
    repeated,
  });
  const features = [...best.features, ...agreement];
  return { best, candidates, features, score: scoreOf(field, features) };
}

/** One answer for each key, the likeliest first. */
export function answersOf<C extends Found<unknown>>(field: Field, found: C[], keyOf: (one: C) => string): Answer<C>[] {
  return [...groupBy(found, keyOf).values()].map((same) => answerOf(field, same)).sort(byScore);
}

/** The answer with further features, such as those that only the whole site shows. */
export function noting<C>(field: Field, answer: Answer<C>, more: Feature[]): Answer<C> {
  if (more.length === 0) return answer;
  const features = [...new Set([...answer.features, ...more])];
  return { ...answer, features, score: scoreOf(field, features) };
}

/** The answer, weighed against those that contradict it. */
export function against<C>(field: Field, answer: Answer<C>, others: Answer<C>[]): Answer<C> {
  const rivals = others.filter(isLikely);
  const tied = rivals.some(({ score }) => answer.score - score < TIE);
  return noting(field, answer, featuresOf({ rival: rivals.length > 0, tied }));
}

export function groupBy<T, K>(items: T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The first item with the highest merits, which are compared in their order. */
export function bestBy<T>(items: T[], meritsOf: (item: T) => number[]): T {
  if (items.length === 1) return items[0] as T;
  const rated = items.map((item) => ({ item, merits: meritsOf(item) }));
  return rated.reduce((best, one) => {
    const at = one.merits.findIndex((merit, index) => merit !== best.merits[index]);
    return (one.merits[at] ?? 0) > (best.merits[at] ?? 0) ? one : best;
  }).item;
}
