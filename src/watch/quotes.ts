import { clipped } from '../analyse/sources/text.js';
import type { Subjects } from '../language/subjects.js';
import { MAX_EXCERPT_CHARS } from '../model/item.js';
import type { Passage } from './paragraph-changes.js';

export const MAX_QUOTES = 3;
const MIN_QUOTE_CHARS = 40;
const MAX_CANDIDATES = 300;
/** A passage that is cut shorter than this says too little. */
const MIN_PASSAGE_CHARS = 60;
const BETWEEN_PASSAGES = ' … ';
/** A full stop after an initial or a short capitalised word ("Dr.", "Fig.") ends no sentence. */
const SENTENCE_BREAK =
  /(?<=[.!?]["'”’»)]?)(?<!\b\p{Lu}\p{Ll}{0,3}\.|\b[a-z]\.[a-z]\.)\s(?=["'“‘„«¿¡(]?\p{Lu})|(?<=[。！？])/gu;

/**
 * Up to three whole sentences, in the article's order: those with most of the subjects' terms, else the first. They are
 * never more than a third of the article, so that the quotes of a short piece are no copy of it.
 */
export function quotesOf(paragraphs: string[], subjects: Subjects): string[] {
  const sentences = [...new Set(paragraphs.flatMap((paragraph) => paragraph.split(SENTENCE_BREAK)))];
  const whole = sentences.filter(
    (text) => text.length >= MIN_QUOTE_CHARS && text.length <= MAX_EXCERPT_CHARS && /[.!?。！？]\W?$/.test(text),
  );
  return bestOf(whole, Math.min(MAX_QUOTES, Math.floor((sentences.length + 1) / 3)), subjects, String);
}

/** At most `most` quotes of `room` characters in all, shared out so that each changed passage is seen, in its sentence if that fits. */
export function quotesOfChange(passages: Passage[], most: number, room: number, subjects: Subjects): string[] {
  let left = Math.min(room, most * MAX_EXCERPT_CHARS);
  const count = Math.max(1, Math.floor(left / MIN_PASSAGE_CHARS));
  const chosen = bestOf(passages, count, subjects, ({ paragraph, from, to }) => paragraph.text.slice(from, to));
  const toQuote = Math.ceil(chosen.length / most);
  const joint = toQuote > 1 ? BETWEEN_PASSAGES.length : 0;
  const widest = most > 1 ? MAX_EXCERPT_CHARS / toQuote : MAX_EXCERPT_CHARS;
  const cuts = chosen.map((passage) => ({ passage, text: excerptOf(passage, MAX_EXCERPT_CHARS) }));
  // The shortest first, so that what they leave goes to the longer.
  for (const [at, cut] of cuts.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    cut.text = excerptOf(cut.passage, Math.floor(Math.min(widest, left / (cuts.length - at))) - joint);
    left -= cut.text.length + joint;
  }
  const texts = [...new Set(cuts.flatMap(({ text }) => text || []))];
  return Array.from({ length: most }, (_, at) => texts.slice(at * toQuote, (at + 1) * toQuote))
    .map((parts) => parts.join(BETWEEN_PASSAGES).replace(/…? … …?/g, BETWEEN_PASSAGES))
    .filter(Boolean);
}

/** The sentences that hold a passage, or as much around it as `width` characters allow. */
function excerptOf({ paragraph: { text }, from, to }: Passage, width: number): string {
  const breaks = Array.from(text.matchAll(SENTENCE_BREAK), ({ index }) => index);
  const first = breaks.findLast((at) => at <= from) ?? 0;
  const last = breaks.find((at) => at >= to) ?? text.length;
  const before = Math.floor(Math.max(0, width - (to - from) - 2) / 2);
  const earliest = Math.min(from - before, last - width + 1);
  if (earliest <= first + 1 && (last - first <= width || from - first <= before + 1))
    return clipped(text.slice(first, last).trim(), width) ?? '';
  const space = text.indexOf(' ', earliest - 1);
  const start = space >= 0 && space < from ? space + 1 : earliest;
  return clipped(`…${text.slice(start, last).replace(/^[\udc00-\udfff]/, '')}`, width) ?? '';
}

function bestOf<T>(candidates: T[], most: number, subjects: Subjects, textOf: (candidate: T) => string): T[] {
  return candidates
    .slice(0, MAX_CANDIDATES)
    .map((candidate, place) => ({ candidate, place, terms: subjects.termsIn(textOf(candidate)).length }))
    .sort((a, b) => b.terms - a.terms)
    .slice(0, most)
    .sort((a, b) => a.place - b.place)
    .map(({ candidate }) => candidate);
}
