import { type EntrySource, type Facts, MAX_SOURCE_TEXT_CHARS, type Rival, type Source } from '../model/listing.js';
import type { Found } from './candidate.js';
import { type Answer, confidenceOf, isLikely } from './score.js';

type AnyAnswer = Answer<Found<unknown>>;

const MAX_RIVALS = 3;

const rounded = (confidence: number): number => Math.floor(confidence * 100 + 1e-9) / 100;

function entryOf(answer: AnyAnswer): EntrySource {
  return { url: answer.best.url, method: answer.best.method, confidence: rounded(confidenceOf(answer)) };
}

function textOf({ best: { text, value } }: AnyAnswer): string {
  return text ?? (typeof value === 'string' ? value.slice(0, MAX_SOURCE_TEXT_CHARS) : '');
}

/** The source of a single fact. `shape` puts a rival into the fact's shape. */
export function sourceOf<A extends AnyAnswer>(
  answer: A,
  others: A[] = [],
  shape: (rival: A) => unknown = ({ best }) => best.value,
): Source {
  const { url, method, confidence } = entryOf(answer);
  const source: Source = { url, method, confidence, readAt: answer.best.readAt, text: textOf(answer) };
  if (!others.length) return source;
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

/** A list's confidence, from its entries'. */
export function listConfidence(field: keyof Facts, entries: number[]): number {
  // One stray phone makes the list wrong, and one way in to a booking is enough.
  if (field === 'phones') return rounded(entries.reduce((all, one) => all * one, 1));
  if (field === 'bookingLinks') return rounded(Math.max(...entries));
  return rounded(entries.reduce((sum, one) => sum + one, 0) / entries.length);
}

/** The source of a list: its first entry's page, and each entry's own. */
export function sourceOfList(field: keyof Facts, entries: AnyAnswer[]): Source | undefined {
  const [first] = entries;
  if (!first) return undefined;
  const text = entries.map(textOf).filter(Boolean).join('; ');
  const { url, method, readAt } = first.best;
  return {
    url,
    method,
    confidence: listConfidence(field, entries.map(confidenceOf)),
    readAt,
    text: text.slice(0, MAX_SOURCE_TEXT_CHARS).toWellFormed(),
    entries: entries.map(entryOf),
  };
}
