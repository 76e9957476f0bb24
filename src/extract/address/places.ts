import type { Address } from '../../model/listing.js';
import type { Found } from '../candidate.js';
import { type Group, groupOf } from '../claim.js';
import { COUNTRIES } from '../countries-table.js';
import { plainWords, setOf } from '../letters.js';
import type { AddressClaim } from './claims.js';
import { DIRECTIONS, PARTICLES, STREET_TYPES, UNITS } from './words.js';

export type FoundAddress = AddressClaim & Found<Address>;

const FILLER = setOf(
  `${STREET_TYPES} ${DIRECTIONS} ${UNITS} ${PARTICLES} rue via viale calle carrer rua avenida avda piazza plaza corso bd strasse str saint`,
);
const MAX_PLACES = 300;

interface Marks {
  numbers: string[];
  names: string[];
  postalCode: string;
  locality: string;
}

/** The words that tell a street from others: no `Road`, `rue` or `North`. */
export function streetNames({ street }: Address): string[] {
  return plainWords(street ?? '').filter((word) => !FILLER.has(word) && !/^\d+[a-z]?$/.test(word) && word.length > 1);
}

function marksOf(address: Address): Marks {
  return {
    numbers: address.street?.match(/\d+(?!\d|st|nd|rd|th)/g) ?? [],
    names: streetNames(address).map((word) => word.slice(0, 5)),
    postalCode: plainWords(address.postalCode ?? '')
      .join('')
      .slice(0, 7)
      .replace(/^(\d{5})\d\d$/, '$1'),
    locality: plainWords(address.locality ?? '').join(''),
  };
}

/** Sites spell one address in many ways, and mistype one part of it. */
function isSame(a: Marks, b: Marks): boolean {
  const sameNumber = a.numbers.some((number) => b.numbers.includes(number));
  const sameName = a.names.some((name) => b.names.includes(name)) || a.names.length + b.names.length === 0;
  const sameCode = a.postalCode !== '' && a.postalCode === b.postalCode;
  const elsewhere = a.postalCode !== '' && b.postalCode !== '' && !sameCode && a.locality !== b.locality;
  if (sameName) return !elsewhere && (sameNumber || sameCode || a.numbers.length === 0 || b.numbers.length === 0);
  return sameCode && (sameNumber || (/[a-z]/.test(a.postalCode) && (a.numbers.length === 0 || b.numbers.length === 0)));
}

/** Sorts claims into the places that they speak of, in the order of their first mention. */
export function samePlaces<C extends AddressClaim>(claims: C[]): C[][] {
  const places: { marks: Marks; claims: C[] }[] = [];
  for (const claim of claims) {
    const marks = marksOf(claim.value);
    const place = places.find((known) => isSame(known.marks, marks));
    if (place) {
      place.claims.push(claim);
      if (marks.numbers.length > place.marks.numbers.length && marks.postalCode) place.marks = marks;
    } else if (places.length < MAX_PLACES) places.push({ marks, claims: [claim] });
  }
  return places.map((place) => place.claims);
}

/** The places that a site names, best first. An address in another country's form counts for less. */
export function rankPlaces(claims: FoundAddress[], country: string | null): Group<FoundAddress>[] {
  const groups = samePlaces(claims).map(groupOf);
  for (const group of groups) if (isAbroad(group, country)) group.score *= group.best.value.country ? 0.6 : 0.4;
  return groups.sort((a, b) => b.score - a.score);
}

function isAbroad({ claims }: Group<FoundAddress>, country: string | null): boolean {
  return (
    country !== null &&
    country in COUNTRIES &&
    claims.every(({ countries }) => countries.length > 0 && !countries.includes(country))
  );
}

/** The fullest way in which a place is written, and the claim that gave it. */
export function addressOf(
  place: Group<FoundAddress>,
  country: string | null,
): { address: Address; from: FoundAddress } {
  const { claims } = place;
  const shown = claims.filter(({ method }) => method === 'text');
  const share = (code: string | null): number =>
    code ? shown.filter(({ value }) => value.postalCode === code).length / (shown.length || 1) : 0;
  const fullness = ({ value, weight }: FoundAddress): number =>
    weight +
    (value.postalCode ? 1 : 0) +
    (value.locality ? 1 : 0) +
    (/\d/.test(value.street ?? '') ? 0.5 : 0) +
    share(value.postalCode) * 0.3 +
    Math.min(plainWords(value.street ?? '').length, 6) * 0.02;
  const from = claims.reduce((best, claim) => (fullness(claim) > fullness(best) ? claim : best));
  const other = (field: keyof Address): string | null =>
    from.value[field] ?? claims.find(({ value }) => value[field])?.value[field] ?? null;
  const own = isAbroad(place, country) || !country ? other('country') : null;
  const address = { ...from.value, locality: other('locality'), region: other('region'), country: own ?? country };
  return { address, from };
}
