import { foldWords } from '../language/fold.js';
import { partsOf } from '../language/word-list.js';

/** For character classes. Latin ranges compile and match many times faster than `\p{L}`. */
export const CAPITAL = 'A-ZÀ-ÖØ-ÞŒŠŽ';
export const LETTER = 'A-Za-zÀ-ÖØ-öø-ſ';

const APOSTROPHE = /['’‘`´]/;
const APOSTROPHES = new RegExp(APOSTROPHE, 'g');
const CAPITALISED = new RegExp(`^[${CAPITAL}]`);

export function isCapitalised(word: string): boolean {
  return CAPITALISED.test(word);
}

/** In lower case, without accents or punctuation. An apostrophe does not part a word. */
export function plainWords(text: string): string[] {
  return partsOf(foldWords(APOSTROPHE.test(text) ? text.replace(APOSTROPHES, '') : text), ' ');
}

/** A list of words as it is written in a data file: parted by white space, with `_` for a space within an entry. */
export function listOf(words: string): string[] {
  return words
    .trim()
    .split(/\s+/)
    .map((word) => word.replaceAll('_', ' '));
}

export function setOf(words: string): ReadonlySet<string> {
  return new Set(listOf(words));
}

/** The same kind of list, of patterns, as one group of alternatives. */
export function anyOf(patterns: string): string {
  return `(?:${listOf(patterns).join('|')})`;
}

/** Matches any of the patterns as whole words, in any case. */
export function wordPattern(patterns: string): RegExp {
  return new RegExp(`(?<![${LETTER}])${anyOf(patterns)}(?![${LETTER}])`, 'i');
}
