// Which mentions are of one branch. Stricter than for one business's pages, since a chain may have two in one street.
import { streetNames } from '../extract/address/places.js';
import { foldName } from '../language/fold.js';
import type { Address } from '../model/listing.js';

interface Marks {
  numbers: string[];
  names: string[];
  postalCode: string;
  locality: string;
}

const STEM_CHARS = 5;

function marksOf(address: Address): Marks {
  return {
    numbers: address.street?.normalize('NFKC').match(/\d+/g) ?? [],
    names: streetNames(address).map((word) => word.replace(/\d+/g, '').slice(0, STEM_CHARS)),
    postalCode: foldName(address.postalCode ?? '').replace(/^(\d{5})\d{4}$/, '$1'),
    locality: foldName(address.locality ?? ''),
  };
}

/** The same for the usual spellings of one address. */
export function keyOfAddress(address: Address): string {
  const { numbers, names, postalCode, locality } = marksOf(address);
  return [...numbers, ...names, postalCode || locality].join(' ');
}

const within = (a: string[], b: string[]): boolean =>
  a.every((one) => b.includes(one)) || b.every((one) => a.includes(one));

function isSame(a: Marks, b: Marks): boolean {
  const isNear = a.postalCode && b.postalCode ? a.postalCode === b.postalCode : a.locality === b.locality;
  return isNear && within(a.numbers, b.numbers) && within(a.names, b.names);
}

/** With neither a number nor a postcode, it may be no more than a branch's name: "Fachmarkt Köln". */
export const isVague = ({ street, postalCode }: Address): boolean => !postalCode && !/\d/.test(street ?? '');

/** Mentions of addresses, sorted into places. */
export function byPlace<T extends { value: Address }>(mentions: T[]): T[][] {
  const index = new PlaceIndex<T[]>();
  return mentions.flatMap((mention) => {
    if (index.find(mention.value)?.push(mention)) return [];
    const place = [mention];
    index.add(mention.value, place);
    return [place];
  });
}

/** Things by their addresses, each found again without comparing it with all the others. */
export class PlaceIndex<T> {
  private readonly buckets = new Map<string, { marks: Marks; item: T }[]>();

  add(address: Address, item: T): void {
    const marks = marksOf(address);
    for (const key of this.keysOf(marks))
      if (!this.buckets.get(key)?.push({ marks, item })) this.buckets.set(key, [{ marks, item }]);
  }

  find(address: Address, accepts: (item: T) => boolean = () => true): T | undefined {
    const marks = marksOf(address);
    const near = this.keysOf(marks).flatMap((key) => this.buckets.get(key) ?? []);
    return near.find((one) => isSame(one.marks, marks) && accepts(one.item))?.item;
  }

  private keysOf({ postalCode, locality, names }: Marks): string[] {
    return [...(postalCode ? [postalCode] : []), ...(names.length ? names : ['']).map((name) => `${locality} ${name}`)];
  }
}
