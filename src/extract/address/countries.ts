// Which countries an address could be in, by its own pieces.

import { POSTCODE_PREFIXES, SPOKEN_IN } from '../../language/address-orders.js';
import {
  ALL_COUNTRIES,
  countryOfKey,
  habitsOf,
  keyOf,
  kindsOf,
  languagesOf,
  ordersOf,
  placesOf,
  spellingsIn,
} from '../../language/address-style.js';
import { COUNTRIES } from '../../language/country-table.js';
import { languagesInForce } from '../../language/languages.js';
import { TOWN_NAMES } from '../../language/place-names.js';
import { postcodeIn } from '../../language/postcodes.js';
import type { Label } from './lattice.js';
import { pieceOf } from './parts.js';
import type { Piece } from './pieces.js';
import { is } from './tokens.js';

const VOTES = {
  postcode: 4,
  prefix: 4,
  region: 3.5,
  largestTown: 3.5,
  town: 1.4,
  townAndPostcode: 1,
  streetWord: 2.5,
  /** Each for the number's side of the street, and the postcode's side of the town. */
  order: 1.5,
  pageLanguage: 1.5,
  hint: 2.5,
  common: 1.5,
};
/** Countries this close to the best are as likely. */
const MARGIN = 1.5;
/** Only these, and towns with names abroad, tell a country by themselves, since smaller ones have namesakes. */
const LARGEST_TOWNS = 3;

const profileOf = (country: string) => ({
  country,
  languages: languagesOf(country),
  habits: habitsOf(ordersOf(country)),
  towns: new Set(placesOf('town', country)),
  largestTowns: new Set([
    ...placesOf('town', country).slice(0, LARGEST_TOWNS),
    ...spellingsIn(TOWN_NAMES[country]).map(keyOf),
  ]),
  regions: new Set(placesOf('region', country)),
});

let profiles: ReturnType<typeof profileOf>[] | undefined;

/** The likeliest first. `hint` is the country of the row or of the site's domain. */
export function countriesOf(pieces: Piece[], hint: string | null): string[] {
  const textOf = (label: Label): string => pieceOf(pieces, label)?.text ?? '';
  const named = countryOfKey(keyOf(textOf('country')));
  if (named) return [named];
  profiles ??= ALL_COUNTRIES.map(profileOf);
  const [code, region] = [textOf('postcode'), keyOf(textOf('region'))];
  const town = keyOf(textOf('town').replace(/^\S{1,3}\. | \d+$/g, ''));
  const prefix = /^([A-Z]+)-\d/.exec(code)?.[1];
  const street = pieces.flatMap(({ label, tokens }) => (label === 'street' ? tokens : []));
  const typeWords = street.filter((token) => is(token, 'opener', 'ending', 'joined', 'looseEnding'));
  const spoken = Object.keys(SPOKEN_IN).filter((language) =>
    typeWords.some(({ text }) => kindsOf(text, [language]).some((kind) => /opener|ending|joined$/i.test(kind))),
  );
  const habits = habitsOf([pieces.map(({ label }) => label)]).filter((habit) => /^(?:number|postcode)/.test(habit));
  const inForce: readonly string[] = languagesInForce();

  const scored: { country: string; score: number }[] = [];
  let best = 0;
  for (const profile of profiles) {
    const { country } = profile;
    const hasTown = profile.towns.has(town);
    if (!hasTown && country !== hint && profile.habits.includes('anyOrder')) continue;
    let score = hasTown ? VOTES.town + (profile.largestTowns.has(town) ? VOTES.largestTown : 0) : 0;
    if (prefix && (prefix === country || prefix === POSTCODE_PREFIXES[country])) score += VOTES.prefix;
    if (profile.regions.has(region)) score += VOTES.region;
    if (profile.languages.some((language) => spoken.includes(language))) score += VOTES.streetWord;
    for (const habit of habits) if (profile.habits.includes(habit)) score += VOTES.order;
    if (COUNTRIES[country]?.languages.some((language) => inForce.includes(language))) score += VOTES.pageLanguage;
    if (country === hint) score += VOTES.hint;
    if (country in COUNTRIES) score += VOTES.common;
    const forPostcode = VOTES.postcode + (hasTown ? VOTES.townAndPostcode : 0);
    // The postcode costs the most to test, so it is tested only where it could matter.
    if (code && score + forPostcode > best - MARGIN && postcodeIn(code, country)) score += forPostcode;
    best = Math.max(best, score);
    scored.push({ country, score });
  }
  return scored
    .filter(({ score }) => best - score < MARGIN)
    .sort((a, b) => b.score - a.score)
    .map(({ country }) => country);
}
