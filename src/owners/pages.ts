// The stored pages of one host, and what their listings say of whose they are.
import { MANY_BUSINESSES } from '../language/directory-paths.js';
import { foldName, foldWords } from '../language/fold.js';
import type { Address, Hosting } from '../model/business.js';
import type { Restriction } from '../model/restriction.js';
import type { Nameplate, Stops } from '../model/store/owners.js';

/** A stored site's page on the host. */
export interface Page {
  /** The site's URL. */
  url: string;
  /** The page itself, as it is written. */
  at: URL;
  address: Address;
  hosting: Hosting | null;
  /** The stop that was made for its business alone. */
  stop?: Restriction;
}

export type NamedPage = Page & Partial<Nameplate>;

/** More pages than this under one address are not one business's. */
export const MAX_PAGES = 50;

export async function named(stops: Pick<Stops, 'nameplates'>, pages: Page[]): Promise<NamedPage[]> {
  const plates = await stops.nameplates(pages.map(({ url }) => url));
  return pages.map((page) => ({ ...page, ...plates.get(page.url) }));
}

/** The words of a name that many others do not have. */
export function ownWordsOf(name: string): string[] {
  return foldWords(name)
    .split(' ')
    .filter((word) => word.length > 0 && word !== 'the' && word !== 'and' && !MANY_BUSINESSES.has(word));
}

/** Whether a step or a value of an address is this name. */
export function spells(part: string, name = ''): boolean {
  const [text, words] = [decodeURIComponent(part), ownWordsOf(name)];
  const written = foldWords(text).split(' ');
  return words.length > 0 && (foldName(text) === words.join('') || words.every((word) => written.includes(word)));
}

export function haveOtherNames(a: NamedPage, b: NamedPage): boolean {
  const [one, other] = [ownWordsOf(a.name ?? ''), ownWordsOf(b.name ?? '')];
  return !one.every((word) => other.includes(word)) && !other.every((word) => one.includes(word));
}

/** `null` where one of them has no phone. */
export function shareAPhone({ phones: one }: NamedPage, { phones: other }: NamedPage): boolean | null {
  return one?.length && other?.length ? one.some((phone) => other.includes(phone)) : null;
}

/** Whether two pages are surely two businesses'. A takedown deletes the listing that showed it, but its stop remains. */
export function areApart(a: NamedPage, b: NamedPage): boolean {
  return (haveOtherNames(a, b) && shareAPhone(a, b) === false) || a.stop?.evidence.url !== b.stop?.evidence.url;
}

/** Whether two pages surely list one business. A chain's branches may share a name and a phone, but not a street. */
export function areAlike(a: NamedPage, b: NamedPage): boolean {
  const isSameStreet = foldName(a.street ?? '') === foldName(b.street ?? '');
  return !haveOtherNames(a, b) && shareAPhone(a, b) === true && isSameStreet;
}
