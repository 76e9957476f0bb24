import { getDomainWithoutSuffix } from 'tldts';
import { JOINING_WORDS, LEGAL_FORM, TRADE_WORDS, UNSPOKEN } from '../../language/name-words.js';
import { namesTrade } from '../../language/trade-mentions.js';
import { plainWords } from '../letters.js';

export function withoutLegalForm(name: string): string {
  return name.replace(LEGAL_FORM.pattern, '');
}

/** A name's words, without its legal form, `the` or `and`. */
export function nameWords(name: string): string[] {
  return plainWords(withoutLegalForm(name.slice(0, 400))).filter((word) => !UNSPOKEN.has(word));
}

/** What every spelling of a name shares. German writes `ü` as `ue` where it has to. */
export function nameKey(name: string): string {
  return keyOfWords(nameWords(name));
}

export function keyOfWords(words: string[]): string {
  return words.join('').replace(/(?<=[aou])e/g, '');
}

/** The key of the name that a URL's domain spells. */
export function hostKey(url: string): string {
  return nameKey(getDomainWithoutSuffix(url, { allowPrivateDomains: true }) ?? '');
}

export function isTradeWord(word: string): boolean {
  return TRADE_WORDS.has(word) || namesTrade(word);
}

/** The words that set a name apart from others in its trade. */
export function ownWords(name: string): string[] {
  return nameWords(name).filter((word) => !isTradeWord(word) && !JOINING_WORDS.has(word));
}

/** Whether a text, such as a title, holds the words that set a name apart. */
export function isNamedIn(name: string, text: string): boolean {
  const words = ownWords(name.slice(0, 200).split(/ [|–-] /)[0] ?? '');
  const squashed = plainWords(text).join('');
  return words.length > 0 && words.every((word) => squashed.includes(word));
}

/**
 * Whether two names are one business's, as spelt in two places or with a branch's town added.
 *
 * @example
 * isSameName('The Larkspur Café Ltd', 'Larkspur Cafe Leeds'); // true
 */
export function isSameName(a: string, b: string): boolean {
  if (nameKey(a) === nameKey(b)) return nameKey(a) !== '';
  const [shorter = [], longer = []] = [nameWords(a), nameWords(b)].sort((one, other) => one.length - other.length);
  const [own, otherOwn] = [ownWords(a).join(''), ownWords(b).join('')];
  if (!own || !otherOwn) return false;
  return (
    shorter.every((word, index) => longer[index] === word) ||
    (own === otherOwn && shorter.every((word) => longer.includes(word)))
  );
}
