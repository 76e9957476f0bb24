import { foldWords } from '../language/fold.js';
import { partsOf } from '../language/word-list.js';

const APOSTROPHE = /['’‘`´]/;
const APOSTROPHES = new RegExp(APOSTROPHE, 'g');

export function isCapitalised(word: string): boolean {
  const first = word.charAt(0);
  return first !== first.toLowerCase();
}

/** In lower case, without accents or punctuation. An apostrophe does not part a word. */
export function plainWords(text: string): string[] {
  return partsOf(foldWords(APOSTROPHE.test(text) ? text.replace(APOSTROPHES, '') : text), ' ');
}
