import { spellingsIn } from '../../language/address-style.js';
import { ADDRESS_WORDS } from '../../language/address-words.js';
import { COUNTRIES } from '../../language/country-table.js';
import { fold } from '../../language/fold.js';
import type { Address } from '../../model/listing.js';
import { featuresOf, has, isMarkup, type PageRef } from '../candidate.js';
import { plainWords } from '../letters.js';
import { type Answer, answerOf, bestBy, byScore, groupBy, noting } from '../score.js';
import type { AddressCandidate } from './candidates.js';

export type FoundAddress = AddressCandidate & PageRef;

/** All the mentions of one address, with the fullest of them as `best`. */
export type Place = Answer<FoundAddress>;

const FILLER = new Set(
  Object.values(ADDRESS_WORDS)
    .flatMap(({ opener, ending, direction, unit, numberMark, particle }) => [
      opener,
      ending,
      direction,
      unit,
      numberMark,
      particle,
    ])
    .flatMap((list) => spellingsIn(list && fold(list).replace(/[*.]/g, ''))),
);
const MAX_PLACES = 300;
const MAX_STREET_WORDS = 6;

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

/** A visit chooses again after each page. It reads each address once. */
const knownMarks = new WeakMap<Address, Marks>();

function marksOf(address: Address): Marks {
  const marks = knownMarks.get(address) ?? readMarks(address);
  knownMarks.set(address, marks);
  return marks;
}

function readMarks(address: Address): Marks {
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

/** Sorts candidates into the places that they speak of, in the order of their first mention. */
export function samePlaces<C extends AddressCandidate>(candidates: C[]): C[][] {
  const places: { marks: Marks; candidates: C[] }[] = [];
  for (const candidate of candidates) {
    const marks = marksOf(candidate.value);
    const same = places.filter((known) => isSame(known.marks, marks));
    const [place] = same;
    if (place) {
      // "The Crossing, 166 Lark Street" shows that "The Crossing" and "166 Lark Street" are one place.
      const [, other] = same;
      if (other && same.length === 2 && same.some((known) => known.marks.numbers.length === 0)) {
        place.candidates.push(...other.candidates);
        places.splice(places.indexOf(other), 1);
      }
      place.candidates.push(candidate);
      if (marks.numbers.length > place.marks.numbers.length && marks.postalCode) place.marks = marks;
    } else if (places.length < MAX_PLACES) places.push({ marks, candidates: [candidate] });
  }
  return places.map((place) => place.candidates);
}

/** The places that a site names, best first. */
export function rankPlaces(found: FoundAddress[], country: string | null): Place[] {
  return samePlaces(found)
    .map((same) => {
      const answer = answerOf('address', same);
      const best = fullestOf(answer.candidates);
      const place = { ...answer, best };
      const { street, locality, postalCode } = addressOf(place, country);
      const differs = (field: 'locality' | 'postalCode'): boolean =>
        new Set(
          same.flatMap(
            ({ value }) =>
              plainWords(value[field] ?? '')
                .join('')
                .slice(0, 5) || [],
          ),
        ).size > 1;
      const features = featuresOf({
        postcode: postalCode !== null && !has(answer, 'bareForm'),
        houseNumber: /\d/.test(street ?? ''),
        noTown: locality === null,
        townInTitle: same.some(({ featured }) => featured),
        spellingsDiffer: same.length > 1 && (differs('locality') || differs('postalCode')),
        abroad: isAbroad(place, country),
      });
      return noting('address', place, features);
    })
    .sort(byScore);
}

function isAbroad({ candidates }: Place, country: string | null): boolean {
  return (
    country !== null &&
    country in COUNTRIES &&
    candidates.every(({ countries }) => countries.length > 0 && !countries.includes(country))
  );
}

/** The mention with the most parts; of those, the one whose postcode most visitors see, then the best formed. */
function fullestOf(same: FoundAddress[]): FoundAddress {
  const shown = groupBy(
    same.filter(({ method }) => method === 'text'),
    ({ value }) => value.postalCode,
  );
  return bestBy(same, (one, { street, locality, postalCode } = one.value) => [
    Number(Boolean(postalCode)) + Number(Boolean(locality)),
    Number(/\d/.test(street ?? '')),
    shown.get(postalCode)?.length ?? 0,
    Number(has(one, 'fullForm')),
    Number(isMarkup(one)),
    Math.min(plainWords(street ?? '').length, MAX_STREET_WORDS),
  ]);
}

/** The fullest way in which a place is written, with what other mentions add. */
export function addressOf(place: Place, country: string | null): Address {
  const { best, candidates } = place;
  const other = (field: keyof Address): string | null =>
    best.value[field] ?? candidates.find(({ value }) => value[field])?.value[field] ?? null;
  const own = isAbroad(place, country) || !country ? other('country') : null;
  return { ...best.value, locality: other('locality'), region: other('region'), country: own ?? country };
}
