// Which countries an address could be in, by its own pieces.
import { languagesInForce } from '../../language/languages.js';
import { TOWN_NAMES } from '../../language/place-names.js';
import { COUNTRIES } from '../countries-table.js';
import { POSTCODE_PREFIXES, SPOKEN_IN } from './orders.js';
import type { Piece } from './pieces.js';
import { postcodeIn } from './postcodes.js';
import { ALL_COUNTRIES, countryOfKey, keyOf, kindsOf, languagesOf, ordersOf, placesOf, spellingsIn } from './style.js';

const VOTES = {
  postcode: 4,
  prefix: 4,
  region: 3.5,
  largestTown: 3.5,
  town: 1.4,
  townAndPostcode: 1,
  streetWord: 2.5,
  numberOrder: 1,
  postcodeOrder: 1.5,
  pageLanguage: 1.5,
  hint: 2.5,
  common: 1.5,
};
/** Countries this close to the best are as likely. */
const MARGIN = 1.5;
/** Only these, and towns with names abroad, tell a country by themselves, since smaller ones have namesakes. */
const LARGEST_TOWNS = 3;

interface Profile {
  country: string;
  languages: string[];
  orders: string[][];
  towns: Set<string>;
  largestTowns: Set<string>;
  regions: Set<string>;
}

let profiles: Profile[] | undefined;

/** The likeliest first. `hint` is the country of the row or of the site's domain. */
export function countriesOf(pieces: Piece[], hint: string | null): string[] {
  const textOf = (label: Piece['label']): string => pieces.findLast((piece) => piece.label === label)?.text ?? '';
  const named = countryOfKey(keyOf(textOf('country')));
  if (named) return [named];
  profiles ??= ALL_COUNTRIES.map((country) => ({
    country,
    languages: languagesOf(country),
    orders: ordersOf(country),
    towns: new Set(placesOf('town', country)),
    largestTowns: new Set([
      ...placesOf('town', country).slice(0, LARGEST_TOWNS),
      ...spellingsIn(TOWN_NAMES[country]).map(keyOf),
    ]),
    regions: new Set(placesOf('region', country)),
  }));
  const [code, region] = [textOf('postcode'), keyOf(textOf('region'))];
  const town = keyOf(textOf('town').replace(/^\S{1,3}\. | \d+$/g, ''));
  const prefix = /^([A-Z]+)-\d/.exec(code)?.[1];
  const labels: string[] = pieces.map(({ label }) => label);
  const street = pieces.flatMap(({ label, tokens }) => (label === 'street' ? tokens : []));
  const spoken = Object.keys(SPOKEN_IN).filter((language) =>
    street.some(({ text }) => kindsOf(text, [language]).some((kind) => /opener|ending|joined$/i.test(kind))),
  );
  const leads = (order: string[], a: string, b: string): boolean => order.indexOf(a) < order.indexOf(b);
  const inForce: readonly string[] = languagesInForce();
  const scored = profiles.flatMap(({ country, languages, orders, towns, largestTowns, regions }) => {
    if (!towns.has(town) && orders.length === 0 && country !== hint) return [];
    const isInOrder = (a: string, b: string): boolean =>
      labels.includes(a) && orders.some((order) => leads(order, a, b) === leads(labels, a, b));
    const hasPostcode = code !== '' && postcodeIn(code, country) !== null;
    const has: Record<keyof typeof VOTES, boolean> = {
      postcode: hasPostcode,
      prefix: prefix !== undefined && (prefix === country || prefix === POSTCODE_PREFIXES[country]),
      region: regions.has(region),
      town: towns.has(town),
      townAndPostcode: towns.has(town) && hasPostcode,
      largestTown: largestTowns.has(town),
      streetWord: languages.some((language) => spoken.includes(language)),
      numberOrder: isInOrder('number', 'street'),
      postcodeOrder: isInOrder('postcode', 'town'),
      pageLanguage: COUNTRIES[country]?.languages.some((language) => inForce.includes(language)) ?? false,
      hint: country === hint,
      common: country in COUNTRIES,
    };
    const votes = Object.entries(VOTES).filter(([name]) => has[name as keyof typeof VOTES]);
    return { country, score: votes.reduce((sum, [, vote]) => sum + vote, 0) };
  });
  scored.sort((a, b) => b.score - a.score);
  return scored.filter(({ score }) => (scored[0]?.score ?? 0) - score < MARGIN).map(({ country }) => country);
}
