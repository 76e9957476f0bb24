import { listIn } from '../../language/languages.js';
import { anyAsWritten, anyOf, setOf } from '../../language/word-list.js';
import { isNameWord, isParticle } from './parts.js';
import { BUILDINGS, DIRECTIONS, LOOSE_STREET_TYPES, MEASURES, ROUTES, STREET_TYPES, UNITS } from './words.js';

export interface EnglishStreet {
  /** What stands before it in the same part. */
  lead: string;
  street: string;
  /** What follows it in the same part: often the town. */
  rest: string;
  /** Whether a word such as `Road` shows it to be a street. */
  typed: boolean;
}

const FIRM = setOf(STREET_TYPES);
const LOOSE = setOf(LOOSE_STREET_TYPES);
const BUILDING = setOf(BUILDINGS);
const ROUTE = setOf(ROUTES);
const DIRECTION = setOf(DIRECTIONS);
const UNIT = setOf(UNITS);
const MEASURE = setOf(MEASURES);
const HOUSE_NUMBER =
  /^(?:[A-Z]{0,2}\d{1,4}[a-z]?\/)?(?:\d{1,6}[a-z]?(?:[-–/&]\d{1,5}[a-z]?){0,2}|[NSEW]\d{1,5}(?:[NSEW]\d{1,5})?|\d+-[a-z])$/i;
const UNIT_ID = /^#?(?:[a-z]{0,2}-?\d{1,5}-?[a-z]?(?:[-–/&]\d{1,4}[a-z]?)?|[a-z])\.?$/i;
const UNIT_PART = new RegExp(
  `^(?:${anyOf(UNITS)}\\.? ?#? ?(?:[a-z]{0,2}-?\\d[\\w&/ -]{0,8}|[a-z]|one|two|three)|# ?[\\w-]{1,6}|\\d{1,3} ?[a-z]?|(?:\\d{1,2}(?:st|nd|rd|th)|ground|first|second|third|top|lower|upper|main) (?:floor|fl|level))\\.?$`,
  'i',
);
const FRENCH_TYPE = new RegExp(`^${anyAsWritten(listIn(['fr'], 'streetOpeners'))}$`, 'i');
export const CORNER = /^(?:corner|cnr)\.? .{3,30} (?:&|and) /i;
const MAX_NAME_WORDS = 7;

const bare = (word = ''): string => word.toLowerCase().replaceAll('.', '');

export function isUnit(text: string): boolean {
  return UNIT_PART.test(text);
}

/** `5 Minute Drive`, which only a postcode or a region could show to be a street. */
export function isQuantity(street: string): boolean {
  return MEASURE.has(bare(street.split(' ')[1]));
}

export function isBuilding(text: string): boolean {
  const words = text.split(' ');
  return words.length > 1 && words.length <= 6 && BUILDING.has(bare(words.at(-1)));
}

/** How surely a name with no number is a street's: 2 for `Ox Lane`, 1 for `Market Square`, otherwise 0. */
export function streetLikeness(text: string): number {
  const words = text.split(' ');
  const type = bare(DIRECTION.has(bare(words.at(-1))) ? words.at(-2) : words.at(-1));
  if (words.length < 2) return 0;
  if (CORNER.test(text)) return 2;
  return FIRM.has(type) ? 2 : Number(LOOSE.has(type));
}

/** The street with a house number in a part of an address, wherever it starts. */
export function numberedStreet(text: string): EnglishStreet | null {
  const words = text.split(' ');
  let untyped: EnglishStreet | null = null;
  for (const [start, word] of words.entries()) {
    if (!HOUSE_NUMBER.test(word) || (UNIT.has(bare(words[start - 1])) && HOUSE_NUMBER.test(words[start + 1] ?? '')))
      continue;

    const limit = nameLimit(words, start);
    const end = typeEnd(words, start, limit);
    const from = unitStart(words, start);
    const cut = (to: number, typed: boolean): EnglishStreet => ({
      lead: words.slice(0, from).join(' '),
      street: words.slice(from, to).join(' '),
      rest: words.slice(to).join(' '),
      typed,
    });
    if (end) return cut(unitEnd(words, end), true);
    const isFrench = FRENCH_TYPE.test(words[start + 1] ?? '') && limit > start + 2;
    const opens =
      from === 0 || DIRECTION.has(bare(words[start + 1])) || /^(?:at|address|au)$/i.test(words[from - 1] ?? '');
    if (limit > start + 1 && (opens || isFrench) && !/^(?:am|pm)$/i.test(words[start + 1] ?? ''))
      untyped ??= cut(unitEnd(words, limit), isFrench);
  }
  return untyped;
}

/** Where the words that could be a street's name end. */
function nameLimit(words: string[], start: number): number {
  let limit = start + 1;
  for (let at = start + 1; at <= start + MAX_NAME_WORDS && at < words.length; at++) {
    const word = words[at] ?? '';
    if (at > start + 1 && UNIT.has(bare(word)) && UNIT_ID.test(words[at + 1] ?? '')) break;
    const isRouteNumber =
      /^\d{1,4}[a-z]?$/i.test(word) &&
      at > start + 1 &&
      (ROUTE.has(bare(words[at - 1])) || DIRECTION.has(bare(words[at - 1])) || DIRECTION.has(bare(words[at + 1])));
    const isNumbered =
      /^(?:\d{1,3}(?:st|nd|rd|th|e)|[A-Z]{1,2}-\d{1,4})$/i.test(word) ||
      (/^\d{1,3}$/.test(word) && at === start + 1 && FIRM.has(bare(words[at + 1])));
    const isType = FIRM.has(bare(word)) ? at > start + 1 && at === limit : at === start + 1 && FRENCH_TYPE.test(word);
    if (isNameWord(word) || isRouteNumber || isNumbered || isType) limit = at + 1;
    else if (!isParticle(word)) break;
  }
  return limit;
}

/** Where the street ends, by its type and any direction or route number after that; 0 if it has no type. */
function typeEnd(words: string[], start: number, limit: number): number {
  const names = words.slice(0, limit).map(bare);
  const isSaint = (at: number): boolean =>
    names[at] === 'st' && DIRECTION.has(names[at - 1] ?? '') && names.slice(at + 1).some((name) => FIRM.has(name));
  const find = (passes: (name: string, at: number) => boolean): number =>
    names.findIndex((name, at) => at > start && passes(name, at)) + 1;
  const route = find(
    (name, at) =>
      (at > start + 1 && /^\d/.test(name) && ROUTE.has(names[at - 1] ?? '')) || /^[a-z]{1,2}-\d+$/.test(name),
  );
  const firm = find((name, at) => at > start + 1 && FIRM.has(name) && !isSaint(at));
  let end = route || firm || find((name, at) => (at > start + 1 && LOOSE.has(name)) || name === 'broadway');
  if (!end) return 0;
  while (end < limit && names[end] !== 'st' && (FIRM.has(names[end] ?? '') || (!firm && LOOSE.has(names[end] ?? ''))))
    end++;
  // In `Rush St South El Monte` the direction is the town's.
  const direction = names[end] ?? '';
  if (/^(?:upper|lower|extension|ext)$/.test(direction) && end + 1 === limit) return limit;
  return DIRECTION.has(direction) && (direction.length <= 2 || end + 1 === limit) ? end + 1 : end;
}

function unitStart(words: string[], start: number): number {
  const before = words[start - 1] ?? '';
  if (UNIT.has(bare(before)) && bare(before) !== 'office') return start - 1;
  if (UNIT_ID.test(before) && UNIT.has(bare(words[start - 2]))) return start - 2;
  if (/^[-–/&]$/.test(before) && UNIT_ID.test(words[start - 2] ?? '')) return unitStart(words, start - 2);
  // `101 1/2 Quince St`, `3400 15 Mile Rd`
  const isSecondNumber = /^\d+$/.test(before) && (words[start] === '1/2' || bare(words[start + 1]) === 'mile');
  return isSecondNumber || /^(?:#\w|[NSEW]\d+$)/.test(before) ? start - 1 : start;
}

function unitEnd(words: string[], end: number): number {
  for (const count of [3, 2, 1]) {
    const unit = words.slice(end, end + count);
    if (
      unit.length === count &&
      /^\D|^\d+[a-z]{2} /.test(unit.join(' ')) &&
      UNIT_ID.test(unit.at(-1)?.replace(/^(?:floor|fl)/i, '1') ?? '') &&
      isUnit(unit.join(' '))
    )
      return unitEnd(words, end + count);
  }
  return end;
}

/** Parts `2nd floor Lima` into the unit and what follows it. */
export function splitUnit(text: string): string[] {
  const words = text.split(' ');
  const end = isUnit(text) ? 0 : unitEnd(words, 0);
  return end > 0 ? [words.slice(0, end).join(' '), words.slice(end).join(' ')] : [text];
}
