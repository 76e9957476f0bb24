import { isSupportedCountry } from 'libphonenumber-js/max';
import { COUNTRIES, TOWNS, WORLDWIDE_ENDINGS } from '../language/country-table.js';
import { endingOf } from '../language/detect.js';
import { entriesOf, setOf } from '../language/word-list.js';
import type { AddressCandidate } from './address/candidates.js';
import { type Candidate, has } from './candidate.js';
import { plainWords } from './letters.js';
import { numbersIn } from './phones/numbers.js';
import { likeliestFirst } from './score.js';

const CODES = Object.keys(COUNTRIES);
const BY_NAME = new Map(
  Object.entries(COUNTRIES).flatMap(([code, { names }]) => entriesOf(names).map((name) => [name, code])),
);
const BY_TOWN = new Map(Object.entries(TOWNS).flatMap(([code, towns]) => entriesOf(towns).map((town) => [town, code])));
const WORLDWIDE = setOf(WORLDWIDE_ENDINGS);
/** With only a phone number to go by. Ten digits are a valid number in too many of the other countries. */
const GUESSED = CODES.filter((code) => !COUNTRIES[code]?.address);
const MIN_VOTES = 1;
const MIN_LEAD = 0.25;
const MAX_PHONES_TRIED = 3;

/** The country that a line of an address names. */
export function countryNamed(text: string): string | null {
  return text.length > 30 ? null : (BY_NAME.get(plainWords(text).join(' ')) ?? null);
}

/** The country of one of the larger towns. */
function countryOfTown(text: string): string | undefined {
  return BY_TOWN.get(plainWords(text).join(' '));
}

/** The ISO code of a country that is given by code or by name. */
export function countryCodeOf(text: string): string | null {
  const code = text.trim().toUpperCase();
  return countryNamed(text) ?? (isSupportedCountry(code) ? code : null);
}

export function countryOfDomain(url: string): string | null {
  const ending = endingOf(url);
  return ending && !WORLDWIDE.has(ending.toLowerCase()) ? countryCodeOf(ending) : null;
}

export interface CountryClues {
  url: string;
  /** A language tag, such as `en-gb`. */
  language: string;
  addresses: AddressCandidate[];
  phones: Candidate<string>[];
}

/** Where a site's business is, by its domain, language, addresses and phones. `null` if they do not settle it. */
export function inferCountry(pages: CountryClues[]): string | null {
  const [first] = pages;
  if (!first) return null;
  const votes = new Map<string, number>();
  const vote = (countries: (string | null)[], weight: number): void => {
    for (const code of countries) if (code) votes.set(code, (votes.get(code) ?? 0) + weight);
  };

  vote([countryOfDomain(first.url)], 3);

  const [language = '', region] = first.language.split(/[-_]/);
  const speakers = CODES.filter((code) => COUNTRIES[code]?.languages.includes(language));
  vote(speakers, 0.6);
  // Templates say `en-US` wherever they are used, and `de-DE` all over Austria.
  if (region && region !== 'us') vote([countryCodeOf(region)], region === language ? 0.3 : 1);

  const [address] = likeliestFirst('address', pages.flatMap(({ addresses }) => addresses).filter(isTelling));
  if (address) vote(address.countries, address.countries.length === 1 ? 4 : 2);
  const byTown = countryOfTown(address?.value.locality ?? '');
  // The Swiss write no `ß`.
  const bySpelling = /ß/.test(address?.value.street ?? '')
    ? 'AT'
    : /strasse/.test(address?.value.street ?? '')
      ? 'CH'
      : undefined;
  for (const code of [byTown, bySpelling])
    if (code && address?.countries.includes(code) && !address.countries.includes('DE')) vote([code], 0.8);

  const phones = likeliestFirst(
    'phones',
    pages.flatMap((page) => page.phones),
  );
  const [international] = phones.flatMap(({ value }) => numbersIn(value, null));
  if (international) vote([international.country], 3.5);

  for (const { value } of international ? [] : phones.slice(0, MAX_PHONES_TRIED)) {
    const tried = votes.size > 0 ? [...votes.keys()] : GUESSED;
    const valid = new Set(tried.flatMap((code) => numbersIn(value, code).map(({ country }) => country)));
    vote([...valid], 1);
    if (valid.size > 0) break;
  }

  const [best, second] = [...votes].sort((a, b) => b[1] - a[1]);
  return best && best[1] >= MIN_VOTES && best[1] - (second?.[1] ?? 0) >= MIN_LEAD ? best[0] : null;
}

/** A street alone could be anywhere. */
function isTelling(address: AddressCandidate): boolean {
  return has(address, 'fullForm') || has(address, 'partialForm') || has(address, 'looseForm');
}
