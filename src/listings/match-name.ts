// Whether two names are one business's.
import { isSameName, ownWords, withoutLegalForm } from '../extract/name/compare.js';
import { fold } from '../language/fold.js';
import { CONJUNCTIONS } from '../language/spellings.js';
import { setOf } from '../language/word-list.js';
import { areSameWords, isSameWord, type Word, wordsOf } from './match-spelling.js';

const UNSPOKEN = setOf(`the, ${CONJUNCTIONS}`);
const LANGUAGES = ['en'];
/** In a shorter word, a last `e` makes another name: Ros and Rose. */
const MIN_CHARS_BEFORE_E = 5;

function nameWordsOf(name: string): Word[] {
  return wordsOf(withoutLegalForm(name).replace(/株式会社|有限会社|合同会社/g, '')).filter(
    ({ text }, at) => !UNSPOKEN.has(text) || (at === 0 && text !== 'the'),
  );
}

/** Grille is Grill. */
const differsByE = ({ text: a }: Word, { text: b }: Word): boolean => a.length >= MIN_CHARS_BEFORE_E && `${a}e` === b;

const textOf = (words: Word[]): string => words.map(({ text }) => text).join(' ');

export function namesAgree(written: string, name: string): boolean {
  if (fold(written) === fold(name) || isSameName(written, name)) return true;
  const [shorter = [], longer = []] = [nameWordsOf(written), nameWordsOf(name)].sort((a, b) => a.length - b.length);
  const isSame = (a: Word, b: Word): boolean => isSameWord(a, b, LANGUAGES) || differsByE(a, b) || differsByE(b, a);
  const respelt = shorter.map((word) => longer.find((other) => isSame(word, other)) ?? word);
  const shared = respelt.filter((word) => longer.includes(word));
  const isTelling = ownWords(textOf(shared)).length > 0;
  if (shared.length === respelt.length) return isTelling || shared.length === longer.length;
  return (
    isSameName(textOf(respelt), textOf(longer)) ||
    (areSameWords(respelt, longer, LANGUAGES) && (isTelling || shared.length === 0 || shorter.length > 2)) ||
    (isTelling && areSameWords(respelt, longer.slice(0, respelt.length), LANGUAGES))
  );
}
