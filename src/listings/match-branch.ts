// Which of a chain's branches a row names.
import { streetNames } from '../extract/address/places.js';
import { plainWords } from '../extract/letters.js';
import type { Branch } from '../model/branch.js';
import type { KnownFacts } from '../model/input-row.js';
import type { Location } from '../model/listing.js';
import type { Publisher } from '../model/store/records.js';
import { spellingOf } from '../model/url.js';
import { isSameAddress } from './match-address.js';
import { phonesAgree } from './match-phone.js';

type Place = Pick<Location, 'address' | 'phones'>;

/** Comparing two addresses is dear, so a row is held against only the places that share most with it. */
const MAX_COMPARED = 20;
const NEAR_BEST = 0.75;
const STEM_CHARS = 4;
const PHONE_TAIL_DIGITS = 6;

const stemsOf = (text: string): string[] =>
  plainWords(text).map((word) => (/\d/.test(word) ? word : word.slice(0, STEM_CHARS)));

function tailsOf(written: string): string[] {
  const digits = written.replace(/\D/g, '');
  return Array.from(digits, (_, at) => `#${digits.slice(at, at + PHONE_TAIL_DIGITS)}`);
}

const indexes = new WeakMap<readonly object[], Map<string, number[]>>();

/** The places' positions in their list, by the words of their addresses and the ends of their phones. */
function indexOf<T extends object>(items: readonly T[], placeOf: (item: T) => Place | null): Map<string, number[]> {
  const known = indexes.get(items);
  if (known) return known;
  const index = new Map<string, number[]>();
  for (const [at, item] of items.entries()) {
    const place = placeOf(item);
    if (!place) continue;
    const { street, locality, postalCode } = place.address;
    const words = [...streetNames(place.address), ...(street?.match(/\d+/g) ?? []), locality, postalCode];
    const tails = place.phones?.map((phone) => `#${phone.slice(-PHONE_TAIL_DIGITS)}`) ?? [];
    for (const term of new Set([...stemsOf(words.join(' ')), ...tails]))
      if (!index.get(term)?.push(at)) index.set(term, [at]);
  }
  indexes.set(items, index);
  return index;
}

function nearest<T extends object>(known: KnownFacts, items: readonly T[], placeOf: (item: T) => Place | null): T[] {
  if (items.length <= MAX_COMPARED) return [...items];
  const index = indexOf(items, placeOf);
  const sharingMost = (terms: string[]): number[] => {
    const shares = new Map<number, number>();
    for (const term of new Set(terms)) {
      const holders = index.get(term) ?? [];
      const rarity = Math.log(1 + items.length / holders.length);
      for (const at of holders) shares.set(at, (shares.get(at) ?? 0) + rarity);
    }
    const ranked = [...shares].sort((a, b) => b[1] - a[1]).slice(0, MAX_COMPARED);
    return ranked.flatMap(([at, share]) => (share >= NEAR_BEST * (ranked[0]?.[1] ?? 0) ? at : []));
  };
  const near = new Set([...sharingMost(stemsOf(known.address ?? '')), ...sharingMost(tailsOf(known.phones ?? ''))]);
  return [...near].map((at) => items[at] as T);
}

/** The places that a row's address or phone names. Where each names some, those that both do. */
export function placesNamed<T extends object>(
  known: KnownFacts,
  items: readonly T[],
  placeOf: (item: T) => Place | null,
): T[] {
  const { address, phones } = known;
  const near = nearest(known, items, placeOf).flatMap((item) => {
    const place = placeOf(item);
    return place ? { item, place } : [];
  });
  const byAddress = near.filter(({ place }) => address && isSameAddress(address, place.address));
  const byPhone = near.filter(({ place }) => phones && place.phones && phonesAgree(phones, place.phones));
  const byBoth = byAddress.filter((one) => byPhone.includes(one));
  return (byBoth.length ? byBoth : [...byAddress, ...byPhone]).map(({ item }) => item);
}

export const namesPlace = (known: KnownFacts, places: Place[]): boolean =>
  placesNamed(known, places, (place) => place).length > 0;

/** The one branch that a row's known facts name. */
export function branchNamed<B extends Pick<Branch, 'facts'>>(known: KnownFacts, branches: readonly B[]): B | null {
  const [branch, another] = placesNamed(known, branches, ({ facts }) => facts);
  return branch && !another ? branch : null;
}

export const branchesNamed: Publisher['branchesNamed'] = (rows, branches) => {
  const pages = new Set(rows.flatMap(({ url, finalUrl }) => [url, finalUrl ?? url]).map(spellingOf));
  const byPage = branches.filter(({ url }) => url && pages.has(spellingOf(url)));
  const byFacts = rows.flatMap(({ known }) => (known && branchNamed(known, branches)) || []);
  return new Set([...byPage, ...byFacts].map(({ id }) => id));
};
