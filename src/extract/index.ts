import type { CountryCode } from 'libphonenumber-js';
import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import type { Address, Listing } from '../model/listing.js';
import { decodeText } from '../page/decode.js';
import type { Page } from '../page/page.js';
import { parsePage } from '../page/parse.js';
import type { Hints } from './candidate.js';
import { jsonLdThings } from './markup/json-ld.js';
import { textsOf, thingsOf } from './thing.js';

export interface PageFacts {
  name: string | null;
  phones: string[];
  address: Address | null;
  outline: { types: string[]; properties: string[] };
}

export interface ReadPage {
  url: string;
  readAt: string;
  facts: PageFacts;
}

export function factsOf(page: Page, hints: Hints): PageFacts {
  const things = jsonLdThings(
    page.scripts.filter(({ type }) => type === 'application/ld+json').map(({ text }) => text),
  );
  const business = things.find((thing) => thing.properties.has('address') || thing.properties.has('telephone'));
  const postal = business && thingsOf(business, 'address')[0];
  const part = (property: string): string | null => (postal && textsOf(postal, property)[0]) ?? null;
  const links = page.links.filter(({ url }) => url.startsWith('tel:')).map(({ url }) => url.slice(4));
  const phones = [...(business ? textsOf(business, 'telephone') : []), ...links]
    .map((text) => parsePhoneNumberFromString(text, (hints.country ?? undefined) as CountryCode | undefined))
    .flatMap((phone) => (phone?.isValid() ? [phone.number] : []));
  return structuredClone({
    name: (business && textsOf(business, 'name')[0]) ?? namesOf(page)[0] ?? null,
    phones,
    address: postal
      ? {
          street: part('streetaddress'),
          locality: part('addresslocality'),
          region: part('addressregion'),
          postalCode: part('postalcode'),
          country: hints.country,
        }
      : null,
    outline: {
      types: [...new Set(things.flatMap(({ types }) => types))],
      properties: [...new Set(things.flatMap(({ properties }) => [...properties.keys()]))],
    },
  });
}

export function chooseListing(
  pages: ReadPage[],
  _context: Hints & { scope: 'site' | 'branch' | 'service' },
): Listing | null {
  const name = pages.find(({ facts }) => facts.name)?.facts.name;
  const phones = [...new Set(pages.flatMap(({ facts }) => facts.phones))];
  const address = pages.find(({ facts }) => facts.address)?.facts.address ?? null;
  if (!name || (!address && phones.length === 0)) return null;
  return {
    name,
    category: null,
    phones: phones.length ? phones : null,
    address,
    geo: null,
    hours: null,
    openingHours: null,
    specialHours: null,
    services: null,
    bookingLinks: null,
    emails: null,
    socials: null,
    locations: null,
    operatingStatus: null,
    publishes: null,
    sources: {},
  };
}

export function namesOf(page: Page): string[] {
  return page.title.split(/ [|–-] /).filter(Boolean);
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function extractListing(
  pages: { url: string; html: string | Uint8Array }[],
  options: { country?: string } = {},
): Listing | null {
  const hints = { country: options.country ?? null, now: Date.now() };
  const read = pages.flatMap(({ url, html }) => {
    const page = parsePage(typeof html === 'string' ? html : decodeText(html), url);
    return page ? [{ url, readAt: new Date(hints.now).toISOString(), facts: factsOf(page, hints) }] : [];
  });
  return chooseListing(read, { ...hints, scope: 'site' });
}
