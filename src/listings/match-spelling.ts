// The one set of rules for when two words are the same: in names, streets and towns alike.

import { spellingsIn } from '../language/address-style.js';
import { ADDRESS_WORDS } from '../language/address-words.js';
import { fold } from '../language/fold.js';
import { ABBREVIATIONS, LATIN_LETTERS } from '../language/spelling-table.js';
import { NUMBER_WORDS, OTHER_SPELLINGS, SHORT_PHRASES } from '../language/spellings.js';
import { entriesOf } from '../language/word-list.js';

export interface Word {
  /** Folded, in its own script. A number is in digits. */
  text: string;
  /** Whether a full stop marks it as cut short. */
  isCut: boolean;
}

const MAX_CHARS = 400;
const LATIN = new Map(entriesOf(LATIN_LETTERS).map((pair) => pair.split('=') as [string, string]));
const NUMBERS = new Map(
  entriesOf(NUMBER_WORDS).flatMap((words, at) =>
    spellingsIn(words).map((word) => [word, at < 20 ? at + 1 : (at - 17) * 10]),
  ),
);
const ROMAN = /^(x{0,3})(ix|iv|v?i{0,3})$/;
const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

export function wordsOf(text: string): Word[] {
  const plain = fold(text.slice(0, MAX_CHARS))
    .replace(/\b([ld])'/g, '$1 ')
    .replace(/'|(?<=\b\p{L})[.:](?=\p{L}{1,3}\b)(?!\p{L}\.?\p{L}{3})/gu, '')
    .replace(/(?<=\d)(?:st|nd|rd|th|er|eme|\.?[º°ª])(?!\p{L})|[º°ª]/gu, '');
  const words: Word[] = [];
  let tens = 0;
  for (const [, word = '', stop] of plain.matchAll(/(\d+|[\p{L}\p{M}]+)(\.)?/gu)) {
    const number = NUMBERS.get(word) ?? 0;
    if (tens && number && number < 10) words.splice(-1, 1, { text: String(tens + number), isCut: false });
    else if (Object.hasOwn(SHORT_PHRASES, word)) words.push(...wordsOf(SHORT_PHRASES[word] ?? ''));
    else
      words.push({
        text: number ? String(number) : word.replace(/^0+(?=\d)/, ''),
        isCut: Boolean(stop) && !/\d/.test(word),
      });
    tens = number >= 20 ? number : 0;
  }
  return words;
}

export const isNumber = ({ text }: Word): boolean => /^\d/.test(text);

/** `ä` is written `a` or `ae`, and `å` is written `a` or `aa`. */
const withoutDigraphs = (text: string): string => text.replace(/(?<=[aou])e|(?<=a)a/g, '');

const inLatin = (text: string): string => text.replace(/[α-ωа-џ]/g, (letter) => LATIN.get(letter) ?? letter);

/** What the many ways of writing a Greek or Cyrillic word in Latin letters share. */
const soundOf = (text: string): string =>
  inLatin(text)
    .replace(/o[uy]/g, 'u')
    .replace(/ph/g, 'f')
    .replace(/[kc]?h|g/g, 'h')
    .replace(/[yj]/g, 'i')
    .replace(/(.)\1+/g, '$1');

/** Whether two folded texts are the same but for how their letters are written. */
export function hasSameLetters(a: string, b: string): boolean {
  if (withoutDigraphs(a) === withoutDigraphs(b)) return true;
  return (inLatin(a) === a) !== (inLatin(b) === b) && soundOf(a) === soundOf(b);
}

const groupsByLanguage = new Map<string, Map<string, string[]>>();

/** For each spelling, the words that it may stand for: `st` is a street and a saint, but a saint is no street. */
function groupsIn(language: string): Map<string, string[]> {
  let groups = groupsByLanguage.get(language);
  if (groups) return groups;
  groups = new Map();
  const lists = [
    ...Object.values(ADDRESS_WORDS[language] ?? {}),
    ABBREVIATIONS[language] ?? '',
    language === 'en' ? OTHER_SPELLINGS : '',
  ];
  for (const entry of lists.flatMap(entriesOf)) {
    const spellings = spellingsIn(entry).map((spelling) => fold(spelling).replace(/[^\p{L}\d]/gu, ''));
    for (const spelling of spellings) groups.set(spelling, [...(groups.get(spelling) ?? []), spellings[0] ?? '']);
  }
  groupsByLanguage.set(language, groups);
  return groups;
}

/** Whether a word can be cut to these letters, as `gracht` is to `gr` and `gata` to `gt`. */
export function isShortFor(short: string, word: string): boolean {
  let at = 0;
  for (const letter of word) if (letter === short[at]) at++;
  return at === short.length && word[0] === short[0];
}

function romanValue(text: string): string {
  const [, tens, units = ''] = ROMAN.exec(text) ?? [];
  return tens === undefined || text.length < 2 ? text : String(10 * tens.length + ROMAN_UNITS.indexOf(units));
}

/** `languages` are those whose abbreviations count. An initial is not enough here: see `isInitialOf`. */
export function isSameWord(a: Word, b: Word, languages: string[]): boolean {
  if (hasSameLetters(a.text, b.text) || romanValue(a.text) === romanValue(b.text)) return true;
  if (isNumber(a) && isNumber(b)) return false;
  const [short, long] = a.text.length <= b.text.length ? [a, b] : [b, a];
  // A possessive: Tansy's and Tansy, St Marys and St Mary.
  if (short.text.length > 2 && long.text === `${short.text}s`) return true;
  const [ofShort = [], ofLong = []] = [short, long].map(({ text }) =>
    languages.flatMap((language) => groupsIn(language).get(text) ?? []),
  );
  if (ofShort.some((word) => ofLong.includes(word))) return true;
  const isUnlisted =
    ofShort.length === 0 || (ofLong.length === 0 && long.text.startsWith(short.text) && short.text.length > 2);
  return short.isCut && short.text.length > 1 && isUnlisted && isShortFor(short.text, long.text);
}

const isInitialOf = (a: Word, b: Word): boolean => a.text.length === 1 && !isNumber(a) && b.text.startsWith(a.text);

/** Word for word, or run together as in Lake Shore and Lakeshore. Initials count where some whole word agrees too. */
export function areSameWords(a: Word[], b: Word[], languages: string[]): boolean {
  const [joinedA = '', joinedB = ''] = [a, b].map((words) =>
    words.map((word) => (isNumber(word) ? ` ${word.text} ` : word.text)).join(''),
  );
  if (hasSameLetters(joinedA, joinedB)) return true;
  if (a.length !== b.length) return false;
  const pairs = a.map((word, at): [Word, Word] => [word, b[at] as Word]);
  const unlike = pairs.filter(([one, other]) => !isSameWord(one, other, languages));
  return (
    unlike.length < pairs.length && unlike.every(([one, other]) => isInitialOf(one, other) || isInitialOf(other, one))
  );
}
