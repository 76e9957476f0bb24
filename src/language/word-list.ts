// The one notation for word lists. Entries stand between commas. Each is a regular expression in lower case, in which
// `*` is the rest of a word. It may be spelt with its accents: lists are folded, as the text that they match is.

import { fold } from './fold.js';

const NON_ASCII = /[^\0-\x7f]+/g;
/** Kana and Han, which put no space between words. */
const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff]/;
const GREEK = /[α-ω]/;

/** The entries of a list as they are written. It may run over several lines. */
export function entriesOf(list: string): string[] {
  return list ? list.trim().split(/,\s+/) : [];
}

export const foldList = (list: string): string => list.replace(NON_ASCII, fold);

/** For a list of plain words, with no patterns among them. */
export const setOf = (list: string): ReadonlySet<string> => new Set(entriesOf(foldList(list)));

/** The letters of a list's folded words. Latin ranges compile and match many times faster than `\p{L}`. */
const lettersOf = (folded: string): string => (GREEK.test(folded) ? 'a-zα-ω' : 'a-z');

function alternatives(entries: string[]): string {
  const joined = entries.join('|');
  return `(?:${joined.replaceAll('*', `[${lettersOf(joined)}]*`) || '(?!)'})`;
}

/** A pattern for any entry, in folded text. */
export const anyOf = (list: string): string => alternatives(entriesOf(foldList(list)));

/** A pattern for any entry with its accents, in text as the page wrote it. */
export const anyAsWritten = (list: string): string => alternatives(entriesOf(list));

/** A pattern for any entry that none of these characters touches, unless its script has no spaces. */
function asWords(list: string, digits: string): string {
  const folded = foldList(list);
  const entries = entriesOf(folded);
  const inWord = `[${lettersOf(folded)}${digits}]`;
  const spaced = alternatives(entries.filter((entry) => !UNSPACED.test(entry)));
  const unspaced = entries.filter((entry) => UNSPACED.test(entry));
  const words = digits && !GREEK.test(folded) ? `\\b${spaced}\\b` : `(?<!${inWord})${spaced}(?!${inWord})`;
  return unspaced.length ? `(?:${words}|${alternatives(unspaced)})` : words;
}

/** Matches folded text that holds an entry as whole words. */
export const holding = (list: string): RegExp => new RegExp(asWords(list, '\\d'));
export const startingWith = (list: string): RegExp => new RegExp(`^${asWords(list, '\\d')}`);
export const endingWith = (list: string): RegExp => new RegExp(`${asWords(list, '\\d')}$`);
export const being = (list: string): RegExp => new RegExp(`^${anyOf(list)}$`);
/** Matches an entry inside a word too. */
export const containing = (list: string): RegExp => new RegExp(anyOf(list));
/** Like `holding`, but a digit may touch the words, as in `tel0113`. */
export const labelling = (list: string): RegExp => new RegExp(asWords(list, ''));

/** The parts between separators that are not empty. On a short text, `split` costs several times as much. */
export function partsOf(text: string, separator: ' ' | '/'): string[] {
  const parts: string[] = [];
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf(separator, start);
    const end = found < 0 ? text.length : found;
    if (end > start) parts.push(text.slice(start, end));
    start = end + 1;
  }
  return parts;
}
