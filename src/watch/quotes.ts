import { clipped } from '../analyse/sources/text.js';
import type { Subjects } from '../language/subjects.js';
import { MAX_EXCERPT_CHARS } from '../model/item.js';

const MAX_QUOTES = 3;
const MIN_QUOTE_CHARS = 40;
const MAX_SENTENCES = 300;
/** A full stop after an initial or a short capitalised word ("Dr.", "Fig.") ends no sentence. */
const SENTENCE_BREAK =
  /(?<=[.!?]["'”’»)]?)(?<!\b\p{Lu}\p{Ll}{0,3}\.|\b[a-z]\.[a-z]\.)\s(?=["'“‘„«¿¡(]?\p{Lu})|(?<=[。！？])/u;

/**
 * Up to three whole sentences, in the article's order: those with most of the subjects' terms, else the first. They are
 * never more than a third of the article, so that the quotes of a short piece are no copy of it.
 */
export function quotesOf(paragraphs: string[], subjects: Subjects): string[] {
  const sentences = sentencesOf(paragraphs);
  const whole = sentences.filter(
    (text) => text.length >= MIN_QUOTE_CHARS && text.length <= MAX_EXCERPT_CHARS && /[.!?。！？]\W?$/.test(text),
  );
  return bestOf(whole, Math.floor((sentences.length + 1) / 3), subjects);
}

/** The same of what has changed on a page. A short line counts too, since it may be a price, and there is always room for one. */
export function quotesOfChange(changed: string[], page: string[], subjects: Subjects): string[] {
  const lines = sentencesOf(changed).flatMap((text) => clipped(text, MAX_EXCERPT_CHARS) ?? []);
  return bestOf(lines, Math.max(1, Math.floor((sentencesOf(page).length + 1) / 3)), subjects);
}

function sentencesOf(paragraphs: string[]): string[] {
  return [...new Set(paragraphs.flatMap((paragraph) => paragraph.split(SENTENCE_BREAK)))];
}

function bestOf(sentences: string[], most: number, subjects: Subjects): string[] {
  return sentences
    .slice(0, MAX_SENTENCES)
    .map((text, place) => ({ text, place, terms: subjects.termsIn(text).length }))
    .sort((a, b) => b.terms - a.terms)
    .slice(0, Math.min(MAX_QUOTES, most))
    .sort((a, b) => a.place - b.place)
    .map(({ text }) => text);
}
