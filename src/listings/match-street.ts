// Whether two streets' names, and two house numbers, are the same.

import { kindsOf, type Style, spellingsIn, vocabularyOf, type WordKind } from '../language/address-style.js';
import { regionCode } from '../language/regions.js';
import { NUMBER_SUFFIXES, ROAD_SYSTEMS } from '../language/spellings.js';
import { entriesOf } from '../language/word-list.js';
import {
  areSameWords,
  hasSameLetters,
  isNumber,
  isSameWord,
  isShortFor,
  type Word,
  wordsOf,
} from './match-spelling.js';

interface Street {
  /** Such as `Road`, and whether it opens the name as `Via` does. */
  type: Word | undefined;
  opens: boolean;
  /** Their first letters: `ne` for North East. */
  directions: string;
  name: Word[];
}

/** A range of house numbers is no wider than this. `3-45` is a flat and its house. */
const MAX_RANGE = 20;

const is = (word: Word | undefined, { languages }: Style, ...kinds: WordKind[]): boolean =>
  word !== undefined && kindsOf(word.text, languages).some((kind) => kinds.includes(kind));

/** Parts `Hauptstr.` into its name and its type. */
function split(word: Word, style: Style): Word[] {
  const endings = style.languages.flatMap((language) => vocabularyOf(language).affixes);
  const [ending] = endings
    .filter(
      ({ text, kind, opens }) =>
        kind === 'joined' && !opens && word.text.endsWith(text) && word.text.length > text.length + 1,
    )
    .sort((a, b) => b.text.length - a.text.length);
  if (!ending || is(word, style, 'ending', 'opener')) return [word];
  return [
    { text: word.text.slice(0, -ending.text.length), isCut: false },
    { text: ending.text, isCut: word.isCut },
  ];
}

export function streetOf(text: string, style: Style): Street {
  const written = wordsOf(text);
  let name = [...written.slice(0, -1), ...written.slice(-1).flatMap((word) => split(word, style))];
  const isType = (word: Word | undefined): boolean => is(word, style, 'opener', 'ending', 'looseEnding');
  // North Street has no other name.
  const isDirection = (at: number): boolean =>
    is(name.at(at), style, 'direction') && name.length > (name.some(isType) ? 2 : 1);
  const directions: Word[] = [];
  while (isDirection(0)) directions.push(name.shift() as Word);
  for (const count = directions.length; isDirection(-1); ) directions.splice(count, 0, name.pop() as Word);
  const ends =
    name.length > 1 && (is(name.at(-1), style, 'ending') || (isType(name.at(-1)) && !is(name[0], style, 'opener')));
  const opens =
    name.length > 1 && is(name[0], style, 'opener') && (!ends || !is(name[0], style, 'ending', 'qualifier'));
  const type = opens ? name.shift() : ends ? name.pop() : undefined;
  const telling = name.filter((word) => !is(word, style, 'particle') && !/^(?:[ld]|jr|junior|no|nr)$/.test(word.text));
  if (telling.length > 0) name = telling;
  const letters = directions.map(({ text }) =>
    text.length <= 2 ? text : text.replace(/^(.)(?:.*(?<=th)([ew])..t|.*)$/, '$1$2'),
  );
  return { type, opens, directions: letters.join(''), name };
}

/** The number of a numbered road, and who numbers it where that is said: State Route 35 and NJ-35 are one road. */
function routeOf({ type, name }: Street, style: Style): { number: string; system: string | undefined } | null {
  const words = [...name, ...(type ? [type] : [])];
  const [number, another] = words.filter(isNumber);
  const systemOf = ({ text }: Word): string | undefined =>
    entriesOf(ROAD_SYSTEMS).find((entry) => spellingsIn(entry).includes(text)) ??
    (regionCode(text, 'US') && 'state=sr=sh');
  const rest = words.filter((word) => word !== number);
  const isRoute = rest.every((word) => systemOf(word) || is(word, style, 'route') || /^(?:road|rd)$/.test(word.text));
  return number && !another && words[0] !== number && isRoute
    ? { number: number.text, system: rest.map(systemOf).find(Boolean) }
    : null;
}

const agreeIfBoth = <T>(
  a: T | undefined,
  b: T | undefined,
  agree = (one: T, other: T): boolean => one === other,
): boolean => !a || !b || agree(a, b);

/** One may leave out its type or its direction, but not say another. `isNear` lets a forename be left out too. */
export function isSameStreet(first: string, second: string, style: Style, isNear: boolean): boolean {
  const { languages } = style;
  const [a, b] = [streetOf(first, style), streetOf(second, style)];
  if (!agreeIfBoth(a.directions, b.directions)) return false;
  const [routeA, routeB] = [routeOf(a, style), routeOf(b, style)];
  if (routeA && routeB) return routeA.number === routeB.number && agreeIfBoth(routeA.system, routeB.system);

  const [wordsA, wordsB] = [wordsOf(first), wordsOf(second)];
  if (areSameWords(wordsA, wordsB, languages)) return true;
  // A type that no list has may be cut short within the word: `Lindeng.`
  const isCutFrom = ([word, more]: Word[], { name, type }: Street): boolean => {
    const stem = name.map(({ text }) => text).join('');
    return Boolean(
      word?.isCut &&
        !more &&
        type &&
        hasSameLetters(word.text.slice(0, stem.length), stem) &&
        isShortFor(word.text.slice(stem.length), type.text),
    );
  };
  if (isCutFrom(wordsA, b) || isCutFrom(wordsB, a)) return true;
  if (!agreeIfBoth(a.type, b.type, (one, other) => isSameWord(one, other, languages))) return false;
  if (areSameWords(a.name, b.name, languages)) return true;
  const [shorter = [], longer = []] = [a.name, b.name].sort((one, other) => one.length - other.length);
  const isSurname = (isNear || longer.slice(0, -shorter.length).every(({ isCut }) => isCut)) && (a.opens || b.opens);
  return isSurname && !longer.some(isNumber) && areSameWords(shorter, longer.slice(-shorter.length), languages);
}

/** A house number's numbers, each with its letter: `No. 6 bis` gives `6b`, and `3/45` gives `3` and `45`. */
function numbersIn(text: string): string[] {
  const numbers: string[] = [];
  for (const word of wordsOf(text.replace(/\bs\/n\b|\b1\/2\b|½/gi, ''))) {
    const letter = /^[a-z]$/.test(word.text)
      ? word.text
      : Object.hasOwn(NUMBER_SUFFIXES, word.text) && NUMBER_SUFFIXES[word.text];
    if (isNumber(word)) numbers.push(word.text);
    else if (letter && numbers.length > 0) numbers.push(`${numbers.pop()}${letter}`);
  }
  return numbers;
}

/** One may be missing, or say more than the other: `3/45` and `45`, `8-12` and `10`. `12` is not `12A`, unless a unit has the letter. */
export function isSameNumber(first: string, second: string, units: string): boolean {
  const [a, b] = [first, second]
    .map((text) => ({ text, numbers: numbersIn(text) }))
    .sort((one, other) => one.numbers.length - other.numbers.length);
  if (!a?.numbers.length || !b) return true;
  const unitWords = wordsOf(units).map(({ text }) => text);
  const isSame = (one: string, other: string): boolean =>
    one === other || unitWords.some((word) => /^\D$/.test(word) && (one + word === other || other + word === one));
  if (b.numbers.some((_, start) => a.numbers.every((number, at) => isSame(number, b.numbers[start + at] ?? ''))))
    return true;
  const [low = 0, high = 0] = /^(\d+) ?[-–] ?(\d+)$/.exec(b.text)?.slice(1).map(Number) ?? [];
  const number = Number(a.numbers.join(' '));
  return high - low <= MAX_RANGE && number > low && number < high && (number - low) % 2 === 0;
}
