import { fold } from '../language/fold.js';
import type { Address } from '../model/listing.js';
import { DIRECTIONS, FILLERS, JOINED_KIND, STREET_KINDS, STREET_SPELLINGS, UNIT } from './match-words.js';

const MAX_CHARS = 400;
const isNumber = (word: string): boolean => /^\d/.test(word);

/** The words of an address, each in the one spelling that its variants share. */
function wordsOf(text: string): string[] {
  const plain = fold(text.slice(0, MAX_CHARS))
    .replace(UNIT, ' ')
    .replace(/\bn[º°]|[º°ª]/g, ' ')
    .replace(/\b([ld])'/g, '$1 ')
    .replace(/'|(?<=\b\p{L})\.(?=\p{L}{1,3}\b)/gu, '')
    .replace(JOINED_KIND, ' $1')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/g, '')
    .replace(/(?<=\d) (?=[a-d](?:,|$))/g, '');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => !FILLERS.has(word))
    .map((word) => STREET_KINDS.get(word) ?? DIRECTIONS.get(word) ?? STREET_SPELLINGS.get(word) ?? word)
    .map((word) => word.replace(/(?<=[aou])e/g, ''));
}

const KINDS = new Set([...STREET_KINDS.values()].flatMap(wordsOf));

/** Takes a postcode that is written like `postalCode` out of a text. ZIP+4 counts by its first five digits. */
function splitPostcode(text: string, postalCode: string | null): { rest: string; isSame: boolean | null } {
  const own = fold(postalCode ?? '')
    .replace(/^(\d{5})-\d{4}$/, '$1')
    .replace(/[^a-z\d]/g, '');
  if (!own) return { rest: text, isSame: null };
  const patternOf = (source: string): RegExp => new RegExp(`(?<![a-z\\d])${source}(?:-\\d{4})?(?![a-z\\d])`);
  const same = patternOf([...own].join('[ -]?'));
  if (same.test(text)) return { rest: text.replace(same, ','), isSame: true };
  const shape = /^[a-z]{1,2}\d[a-z\d]?\d[a-z]{2}$/.test(own)
    ? '[a-z]{1,2}\\d[a-z\\d]? ?\\d[a-z]{2}'
    : own.replace(/\d+|[a-z]+/g, (run) => `${isNumber(run) ? '\\d' : ' ?[a-z]'}{${run.length}}`);
  // Digits that open a longer address are its house number.
  const other = patternOf(`(?!^\\d+ .)${shape}`);
  return { rest: text.replace(other, ','), isSame: other.test(text) ? false : null };
}

/** The part of a street line that names the street, and not a building or a floor. */
function streetWordsOf(street: string): string[] {
  const parts = street.split(/,(?!\s*\d+\w?\s*(?:,|$))(?<!(?:^|,)\s*\d+\w?,)/).map(wordsOf);
  const hasKind = (words: string[]): boolean => words.some((word) => KINDS.has(word));
  return parts.find((words) => hasKind(words) && words.some(isNumber)) ?? parts.find(hasKind) ?? parts.flat();
}

const overlap = (a: string[], b: string[]): boolean => !a.length || !b.length || a.some((word) => b.includes(word));

/** Whether a written address is this one. `null` where it says too little to tell, as a town alone does. */
export function isSameAddress(written: string, address: Address): boolean | null {
  const { rest, isSame: isSamePostcode } = splitPostcode(fold(written.slice(0, MAX_CHARS)), address.postalCode);
  const words = wordsOf(rest);
  const town = wordsOf(address.locality ?? '');
  const street = streetWordsOf(address.street ?? '');
  const isDirection = (word: string): boolean => DIRECTIONS.has(word);
  const name = street.filter((word) => !KINDS.has(word) && !isNumber(word) && !isDirection(word));
  const hasName = name.length > 0 && (name.every((word) => words.includes(word)) || words.includes(name.join('')));
  const hasStreet = hasName || words.some((word) => isNumber(word) || (KINDS.has(word) && !town.includes(word)));
  if (!street.length || !hasStreet) return isSamePostcode;
  if (isSamePostcode === false || (name.length > 0 && !hasName)) return false;

  const numbers = street.filter(isNumber);
  // A numbered street, such as 5th Avenue, has no other name.
  if (!name.length && !numbers.every((number) => words.includes(number))) return false;
  const agreesIn = (test: (word: string) => boolean): boolean => overlap(street.filter(test), words.filter(test));
  if (!agreesIn(isNumber) || !agreesIn((word) => KINDS.has(word)) || !agreesIn(isDirection)) return false;
  if (isSamePostcode || !town.length) return true;
  const beyond = words.filter((word) => !street.includes(word) && !isNumber(word) && word.length > 2);
  return overlap(
    town,
    beyond.filter((word) => !KINDS.has(word) && word !== name.join('')),
  );
}
