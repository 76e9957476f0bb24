// Whether two values are one fact in two spellings, and which entries of two lists stand for the same thing.
import { nameKey, nameWords } from '../extract/name/compare.js';
import { fold, foldName } from '../language/fold.js';
import type { Address, Geo } from '../model/listing.js';
import type { Field, ValueOf } from '../model/listing-fields.js';
import { addressText } from '../model/listing-text.js';
import { linkKey } from './link-key.js';
import { isSameAddress } from './match-address.js';
import { namesAgree } from './match-name.js';

/** About 50 m. */
const NEAR_DEGREES = 0.0005;

/** JSON that does not depend on the order of keys or of lists. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).sort()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  return canonical(
    Object.entries(value).flatMap(([key, inner]) => (inner == null ? [] : `${key}:${canonical(inner)}`)),
  );
}

interface Likeness<Entry> {
  /** The same for entries that may be one thing. `today` is `YYYY-MM-DD`. */
  keyOf(entry: Entry, today: string): string;
  /** Whether two entries with one key are. By default they always are. */
  isOne?(a: Entry, b: Entry): boolean;
  /** What can change about that thing. By default nothing can. */
  detailsOf?(entry: Entry): unknown;
}

const numbersIn = ({ street }: Address): string[] => street?.match(/\d+/g) ?? [];

/** A move to the next suite is a move, though a row that gave either address would be confirmed. */
export function isOneAddress(a: Address, b: Address): boolean {
  const isWithin = (one: Address, other: Address): boolean =>
    numbersIn(one).every((number) => numbersIn(other).includes(number));
  if (!a.street !== !b.street || !(isWithin(a, b) || isWithin(b, a))) return false;
  return foldName(addressText(a)) === foldName(addressText(b)) || isSameAddress(a, b) === true;
}

/** A name with a word more or less is another name, though it is the same business's. */
const isOneName = (a: string, b: string): boolean =>
  namesAgree(a, b) && (nameKey(a) === nameKey(b) || nameWords(a).length === nameWords(b).length);
const isNear = (a: Geo, b: Geo): boolean =>
  Math.hypot(a.latitude - b.latitude, a.longitude - b.longitude) < NEAR_DEGREES;
const wordsKey = (text: string): string => foldName(text.replace(/ (?:and|und|et|y|e|en) /gi, ' '));
const oneKey = (): string => '';

type EntryOf<F extends Field> = ValueOf<F> extends (infer Entry)[] ? Entry : ValueOf<F>;

const LIKENESSES: { [F in Field]?: Likeness<EntryOf<F>> } = {
  name: { keyOf: oneKey, isOne: isOneName },
  address: { keyOf: oneKey, isOne: isOneAddress },
  geo: { keyOf: oneKey, isOne: isNear },
  specialHours: {
    keyOf: ({ from, through, spans }, today) => canonical({ from: from > today && from, through, spans }),
  },
  services: {
    keyOf: ({ name }) => wordsKey(name),
    detailsOf: ({ price, durationMinutes }) => ({ price, durationMinutes }),
  },
  bookingLinks: { keyOf: ({ url }) => linkKey(url) },
  emails: { keyOf: fold },
  socials: { keyOf: (url) => fold(linkKey(url)).replace(/^(?:m\.|(twitter)(?=\.com))/, (_, old) => (old ? 'x' : '')) },
  locations: {
    keyOf: ({ address }) => numbersIn(address)[0] ?? '',
    isOne: (a, b) => isOneAddress(a.address, b.address),
    detailsOf: ({ name: _name, address: _address, ...details }) => details,
  },
  menuUrl: { keyOf: linkKey },
  orderUrl: { keyOf: linkKey },
  // Each release of a site may give the same picture another file name.
  logoUrl: { keyOf: oneKey },
  cuisines: { keyOf: wordsKey },
  priceRange: { keyOf: (range) => fold(range).replaceAll(' ', '') },
};

export interface Pairing {
  /** Each earlier entry in its order, with the later one that stands for the same thing, if one does. */
  pairs: { was: unknown; now: unknown; isSame: boolean }[];
  added: unknown[];
}

/** A fact that is no list counts as a list of one, or of none. */
export const entriesIn = (value: unknown): unknown[] => [value ?? []].flat();

/** What names an entry from one visit to the next. */
export function keyOfEntry(field: Field, entry: unknown, today: string): string {
  return (LIKENESSES[field] as Likeness<unknown> | undefined)?.keyOf(entry, today) ?? canonical(entry);
}

export function pairingOf(field: Field, before: unknown, after: unknown, today: string): Pairing {
  const { isOne = () => true, detailsOf = () => null }: Partial<Likeness<unknown>> = LIKENESSES[field] ?? {};
  const unpaired = new Map<string, unknown[]>();
  for (const entry of entriesIn(after)) {
    const key = keyOfEntry(field, entry, today);
    if (!unpaired.get(key)?.push(entry)) unpaired.set(key, [entry]);
  }
  const pairs = entriesIn(before).map((was) => ({ was, now: undefined as unknown, isSame: false }));
  // Two services may share a name, so those that have not changed find each other first.
  for (const isSame of [true, false])
    for (const pair of pairs.filter(({ now }) => now === undefined)) {
      const others = unpaired.get(keyOfEntry(field, pair.was, today)) ?? [];
      const details = canonical(detailsOf(pair.was));
      const at = others.findIndex((now) => (!isSame || canonical(detailsOf(now)) === details) && isOne(pair.was, now));
      if (at >= 0) Object.assign(pair, { now: others.splice(at, 1)[0], isSame });
    }
  return { pairs, added: [...unpaired.values()].flat() };
}

/** Whether a day's spans cover the same hours, as `09:00-13:00` and `13:00-17:00` do those of `09:00-17:00`. */
export function isSameDay(a: string[] | undefined, b: string[] | undefined): boolean {
  const joined = (spans: string[] | undefined): string | undefined =>
    spans
      ?.toSorted()
      .join()
      .replace(/-([\d:]+),\1/g, '');
  return joined(a) === joined(b);
}
