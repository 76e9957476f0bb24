import { regionCode } from '../extract/address/regions.js';
import { countryCodeOf } from '../extract/country.js';
import { fold } from '../language/fold.js';
import type { Address } from '../model/listing.js';
import { addressText } from '../model/listing-text.js';
import { spelledOut } from './match-short.js';
import {
  DIRECTIONS,
  FILLERS,
  JOINED_KIND,
  POSTCODE_SHAPES,
  QUALIFIERS,
  STREET_KINDS,
  STREET_SPELLINGS,
  TOWN_WORDS,
  UNIT,
} from './match-words.js';

const MAX_CHARS = 400;
const isNumber = (word: string): boolean => /^\d/.test(word);

/** The words of an address, each in the one spelling that its variants share. */
function wordsOf(text: string): string[] {
  const plain = fold(text.slice(0, MAX_CHARS))
    .replace(UNIT, ' ')
    .replace(/\bn[º°]|[º°ª]/g, ' ')
    .replace(/\b([ld])'/g, '$1 ')
    .replace(/'|(?<=\b\p{L})\.(?=\p{L}{1,3}\b)/gu, '')
    .replace(/(?<=\d)(?:丁目|番地?|号)|〒|(?<=[都道府県市区])|(?<=\p{sc=Han})(?=\d)/gu, ' ')
    .replace(JOINED_KIND, ' $1')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/g, '')
    .replace(/(?<=\d) (?=[a-d](?:,|$)|(?:bis|ter) \p{L}|[ab] (?!(?:st|street|ave?|avenue|rd|road)\b)\p{L})/gu, '');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => !FILLERS.has(word))
    .map((word) => STREET_KINDS.get(word) ?? DIRECTIONS.get(word) ?? STREET_SPELLINGS.get(word) ?? word)
    .map((word) => word.replace(/(?<=[aou])e/g, ''));
}

const KINDS = new Set([...STREET_KINDS.values()].flatMap(wordsOf));

/** Whether a part of a written address is only the name of its country. */
function isCountry(text: string, { country }: Address): boolean {
  const code = countryCodeOf(text.trim());
  return code !== null && code === (country ?? code);
}

/** Takes a postcode that is written like `postalCode` out of a text. ZIP+4 counts by its first five digits. */
function splitPostcode(text: string, { postalCode, street }: Address): { rest: string; isSame: boolean | null } {
  const own = fold(postalCode ?? '')
    .replace(/^(\d{5})-\d{4}$/, '$1')
    .replace(/[^a-z\d]/g, '');
  if (!own) return { rest: text, isSame: null };
  const patternOf = (source: string): RegExp => new RegExp(`(?<![a-z\\d])${source}(?:-\\d{4})?(?![a-z\\d])`);
  const same = patternOf([...own].join('[ -]?'));
  if (same.test(text)) return { rest: text.replace(same, ','), isSame: true };
  const shape =
    POSTCODE_SHAPES.find((known) => new RegExp(`^${known}$`).test(own)) ??
    own.replace(/\d+|[a-z]+/g, (run) => `${isNumber(run) ? '\\d' : ' ?[a-z]'}{${run.length}}`);
  // Digits that open a longer address are its house number, as are those in the street's line.
  const numbers = street?.match(/\d+/g)?.map((number) => `|${number}\\b`) ?? [];
  const other = patternOf(`(?!^\\d+ .${numbers.join('')})${shape}`);
  return { rest: text.replace(other, ','), isSame: other.test(text) ? false : null };
}

const isKind = (word: string): boolean => KINDS.has(word);
const isDirection = (word: string): boolean => DIRECTIONS.has(word);
const isName = (word: string): boolean => !isKind(word) && !isNumber(word) && !isDirection(word);
const isKnown = (word: string): boolean => STREET_KINDS.has(word) || DIRECTIONS.has(word) || FILLERS.has(word);

const isWithin = (a: string[], b: string[]): boolean => a.every((word) => b.includes(word));
const overlap = (a: string[], b: string[]): boolean => !a.length || !b.length || a.some((word) => b.includes(word));

const hasJoined = (words: string[], joined: string): boolean =>
  words.some((word, at) => word === joined || word + (words[at + 1] ?? '') === joined);

/** The words between an address's commas. A house number that stands alone stays with its street. */
function partsOf(text: string): string[][] {
  return text.split(/,(?!\s*\d+\w?\s*(?:,|$))(?<!(?:^|,)\s*\d+\w?,)/).map(wordsOf);
}

/** The part of a street line that names the street, and not a building or a floor. */
function streetWordsOf(street: string, written: string[]): string[] {
  const parts = partsOf(street);
  return (
    parts.find((words) => words.some(isKind) && words.some(isNumber)) ??
    parts.find((words) => words.some(isNumber) && words.some(isName) && isWithin(words, written)) ??
    parts.find((words) => words.some(isKind)) ??
    parts.flat()
  );
}

/** Whether the words after a street name the address's town or region, or no place at all. */
function isSameTown(after: string[], town: string[], region: string | null): boolean {
  const isTelling = (word: string): boolean => isName(word) && word.length > 2 && !TOWN_WORDS.has(word);
  const written = after.filter(isTelling);
  return overlap(town.filter(isTelling), written) || isWithin(written, wordsOf(region ?? ''));
}

/** Whether a text ends in another state than the address's, as "Portland, ME" does for Portland, OR. */
function isOtherState(text: string, { locality, region, country }: Address): boolean {
  const last =
    text
      .split(',')
      .slice(1)
      .findLast((part) => part.trim()) ?? '';
  const [own, written] = [region ?? '', last.replace(fold(locality ?? ''), '')].map((name) =>
    regionCode(name, country ?? ''),
  );
  return own !== undefined && written !== undefined && own !== written;
}

/** The "old" of Old Mill Lane, which makes it another street than Mill Lane. */
function qualifierOf(words: string[], name: string[]): string | undefined {
  const before = words[words.indexOf(name.find((word) => !QUALIFIERS.has(word)) ?? '') - 1];
  return before !== undefined && QUALIFIERS.has(before) ? before : undefined;
}

/** Whether an address, written out or in parts, is this one. `null` where it says too little, as a town alone does. */
export function isSameAddress(given: string | Address, address: Address): boolean | null {
  const written = typeof given === 'string' ? given : addressText(given);
  const [text, line] = [fold(written.slice(0, MAX_CHARS)), fold((address.street ?? '').slice(0, MAX_CHARS))];
  const { rest, isSame: isSamePostcode } = splitPostcode(spelledOut(text, line, isKnown), address);
  const parts = partsOf(rest.replace(/,([^,]*)$/, (last, name: string) => (isCountry(name, address) ? '' : last)));
  const words = parts.flat();
  const town = wordsOf(address.locality ?? '');
  const street = streetWordsOf(spelledOut(line, text, isKnown), words);
  const name = street.filter(isName);
  const numbers = street.filter(isNumber);
  // A street may be known by a surname alone.
  const isShortened = (part: string[]): boolean =>
    isSamePostcode === true && part.includes(name.at(-1) ?? '') && isWithin(part.filter(isName), name);
  const names = (part: string[]): boolean =>
    name.length > 0 && (isWithin(name, part) || hasJoined(part, name.join('')) || isShortened(part));
  const hasName = names(words) || parts.some(names);
  const hasStreet = hasName || words.some((word) => isNumber(word) || (isKind(word) && !town.includes(word)));
  if (!street.length || !hasStreet) return isSamePostcode;
  if (isSamePostcode === false || (name.length > 0 && !hasName)) return false;
  // 5th Avenue and North Street have no other name.
  const other = numbers.length > 1 ? numbers : street.filter((word) => !isNumber(word));
  if (!name.length && !isWithin(other, words)) return false;

  const at = parts.findIndex((part) => names(part) && part.some((word) => isNumber(word) || isKind(word)));
  const own = parts[at] ?? [];
  // Where the street's own part is plain, one side may say more than the other, but not something else.
  const agreesIn = (test: (word: string) => boolean): boolean => {
    const [ours, theirs] = [street.filter(test), own.filter(test)];
    return theirs.length ? isWithin(ours, theirs) || isWithin(theirs, ours) : overlap(ours, words.filter(test));
  };
  if (![isNumber, isKind, isDirection].every(agreesIn)) return false;
  if (isSamePostcode) return true;
  if (qualifierOf(own, name) !== qualifierOf(own.length ? street : [], name) || isOtherState(rest, address))
    return false;
  if (!town.length) return true;
  const beyond = (from: number): string[] =>
    parts
      .slice(from)
      .flat()
      .filter((word) => !street.includes(word) && word !== name.join(''));
  return [0, Math.max(at, 0)].some((from) => isSameTown(beyond(from), town, address.region));
}
