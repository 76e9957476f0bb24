import { ONLY_TOWN, ORDERS, SPOKEN_IN, TOWNS_BEFORE_REGIONS } from './address-orders.js';
import { ADDRESS_WORDS, type AddressWords } from './address-words.js';
import { COUNTRIES } from './country-table.js';
import { fold } from './fold.js';
import { REGION_CODES, REGION_NAMES, TOWN_NAMES } from './place-names.js';
import { COUNTRY_NAMES, REGIONS, TOWNS } from './place-table.js';

export type PlaceKind = 'town' | 'region' | 'country';
/** What a name is that has a listed word joined to it, as `Erlenweg` and `Shropshire` have. */
const JOINED = {
  opener: 'joined',
  ending: 'joined',
  districtMark: 'joinedDistrict',
  townMark: 'joinedTown',
  regionMark: 'joinedRegion',
} as const;
export type WordKind = keyof AddressWords | (typeof JOINED)[keyof typeof JOINED];

export const HABITS = [
  'numberFirst',
  'numberLast',
  'postcodeFirst',
  'postcodeLast',
  'regions',
  'districts',
  'townFirst',
  'townMayLead',
  'anyOrder',
] as const;
export type Habit = (typeof HABITS)[number];

/** What the reader knows of one country; with none, of the whole world. */
export interface Style {
  country: string | null;
  languages: string[];
  orders: string[][];
  habits: Habit[];
  /** By `keyOf`. */
  towns: Set<string>;
  regions: Set<string>;
}

interface Vocabulary {
  words: Map<string, WordKind[]>;
  affixes: { text: string; opens: boolean; kind: WordKind }[];
}

/** Ranges compile and match many times faster than Unicode's classes. */
const NOT_OF_KEY = /[^a-z\d#&〒\u00c0-\u1fff\u3041-\ud7ff]/g;

/** What all spellings of a word or a name share. */
export const keyOf = (text: string): string => fold(text).replace(NOT_OF_KEY, '');

export const spellingsIn = (list = ''): string[] => (list ? list.split(/,\s+|=/) : []);

/** The keys of a country's towns, regions or own names. Towns come in order of size, then those with local names. */
export function placesOf(kind: PlaceKind, country: string): string[] {
  const [published, ...own] = {
    town: [TOWNS[country], TOWN_NAMES[country]],
    region: [REGIONS[country], REGION_CODES[country], REGION_NAMES[country]],
    country: [COUNTRY_NAMES[country], COUNTRIES[country]?.names, country === 'AE' ? 'uae' : ''],
  }[kind];
  const keys = [...(published?.replace(/\s/g, '').split(',') ?? []), ...own.flatMap(spellingsIn).map(keyOf)];
  if (kind === 'town' || !(country in ONLY_TOWN || (kind === 'region' && TOWNS_BEFORE_REGIONS.includes(country))))
    return keys;
  const towns = placesOf('town', country);
  return keys.filter((key) => !towns.includes(key));
}

export const ALL_COUNTRIES = Object.keys(COUNTRY_NAMES);

export const languagesOf = (country: string): string[] =>
  Object.keys(SPOKEN_IN).filter((language) => SPOKEN_IN[language]?.includes(country));

export const ordersOf = (country: string): string[][] =>
  ORDERS.filter(([, countries]) => countries.includes(country)).map(([order]) => order.split(' '));

export function habitsOf(orders: string[][]): Habit[] {
  const leads = (order: string[], a: string, b: string): boolean =>
    order.includes(a) && order.indexOf(a) < order.indexOf(b);
  const some = (a: string, b: string): boolean => orders.some((order) => leads(order, a, b));
  const has: Record<Habit, boolean> = {
    numberFirst: some('number', 'street'),
    numberLast: some('street', 'number'),
    postcodeFirst: some('postcode', 'town'),
    postcodeLast: some('town', 'postcode'),
    regions: orders.some((order) => order.includes('region')),
    districts: orders.some((order) => order.includes('district')),
    townFirst: leads(orders[0] ?? [], 'town', 'street'),
    townMayLead: some('town', 'street'),
    anyOrder: orders.length === 0,
  };
  return HABITS.filter((habit) => has[habit]);
}

const vocabularies = new Map<string, Vocabulary>();

export function vocabularyOf(language: string): Vocabulary {
  const known = vocabularies.get(language);
  if (known) return known;
  const vocabulary: Vocabulary = { words: new Map(), affixes: [] };
  for (const [kind, list] of Object.entries(ADDRESS_WORDS[language] ?? {}) as [WordKind, string][])
    for (const spelling of spellingsIn(list)) {
      const key = keyOf(spelling);
      vocabulary.words.set(key, [...(vocabulary.words.get(key) ?? []), kind]);
      if (!spelling.includes('*')) continue;
      const joined = kind in JOINED ? JOINED[kind as keyof typeof JOINED] : kind;
      vocabulary.affixes.push({ text: fold(spelling.replace('*', '')), opens: spelling.endsWith('*'), kind: joined });
    }
  vocabularies.set(language, vocabulary);
  return vocabulary;
}

/** What the lists of some languages say of a word: as a whole, or else by its start or its end. */
export function kindsOf(text: string, languages: string[]): WordKind[] {
  const key = keyOf(text);
  const kinds: WordKind[] = [];
  for (const language of languages) {
    const listed = vocabularyOf(language).words.get(key);
    if (listed) kinds.push(...listed);
  }
  if (kinds.length > 0 || key.length < 2 || /\d$/.test(key)) return kinds;
  const folded = fold(text).replace(/[.:]$/, '');
  for (const language of languages)
    for (const affix of vocabularyOf(language).affixes)
      if (affix.opens ? folded.startsWith(affix.text) : folded.endsWith(affix.text)) kinds.push(affix.kind);
  return kinds;
}

const styles = new Map<string | null, Style>();

export function styleOf(country: string | null): Style {
  let style = styles.get(country);
  if (!style) {
    const languages = country ? [...new Set(['en', ...languagesOf(country)])] : Object.keys(ADDRESS_WORDS);
    const orders = country ? ordersOf(country) : [];
    const places = (kind: PlaceKind): Set<string> =>
      new Set((country ? [country] : ALL_COUNTRIES).flatMap((one) => placesOf(kind, one)));

    const [towns, regions] = [places('town'), places('region')];
    style = { country, languages, orders, habits: habitsOf(orders), towns, regions };
    styles.set(country, style);
  }
  return style;
}

let byName: Map<string, string> | undefined;

export function countryOfKey(key: string): string | undefined {
  byName ??= new Map(ALL_COUNTRIES.flatMap((code) => placesOf('country', code).map((name) => [name, code])));
  return byName.get(key);
}
