import type { EntrySource, Rival, Source } from '../model/listing.js';
import { excerptOf, type Found } from './candidate.js';
import { type Answer, confidenceOf, isLikely } from './score.js';

type AnyAnswer = Answer<Found<unknown>>;

const MAX_RIVALS = 3;

const rounded = (confidence: number): number => Math.floor(confidence * 100) / 100;

function entryOf(answer: AnyAnswer): EntrySource {
  return { url: answer.best.url, method: answer.best.method, confidence: rounded(confidenceOf(answer)) };
}

function textOf({ best: { text, value } }: AnyAnswer): string {
  return text ?? (typeof value === 'string' ? value.slice(0, 200) : '');
}

/** The source of a single fact. `valueOf` puts a rival into the fact's shape. */
export function sourceOf<A extends AnyAnswer>(
  answer: A,
  others: A[] = [],
  shape: (rival: A) => unknown = ({ best }) => best.value,
): Source {
  const source: Source = { ...entryOf(answer), readAt: answer.best.readAt, text: textOf(answer) };
  const rivals = others.filter(isLikely).slice(0, MAX_RIVALS);
  // At most one of them is right, so a rival has no more than the winner leaves.
  const most = rounded(1 - confidenceOf(answer));
  if (rivals.length)
    source.rivals = rivals.map((rival): Rival => {
      const entry = entryOf(rival);
      return { value: shape(rival), text: textOf(rival), ...entry, confidence: Math.min(entry.confidence, most) };
    });
  return source;
}

/** How a list's confidence follows from its entries'. */
export const LIST_CONFIDENCE = {
  /** One stray phone makes the list wrong. */
  all: (entries: number[]): number => entries.reduce((all, one) => all * one, 1),
  /** One way in to a booking is enough. */
  best: (entries: number[]): number => Math.max(...entries),
  /** The share of entries that are expected to be right. */
  mean: (entries: number[]): number => entries.reduce((sum, one) => sum + one, 0) / entries.length,
};

/** The source of a list: its first entry's page, and each entry's own. */
export function sourceOfList(entries: AnyAnswer[], combine = LIST_CONFIDENCE.mean): Source | undefined {
  const [first] = entries;
  if (!first) return undefined;
  const text = entries.map(textOf).filter(Boolean).join('; ');
  return {
    ...sourceOf(first),
    confidence: rounded(combine(entries.map(confidenceOf))),
    text: entries.length > 1 && !text.includes('@') ? excerptOf(text) : textOf(first),
    entries: entries.map(entryOf),
  };
}
