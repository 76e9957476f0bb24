import type { Listing } from '../../src/model/listing.js';
import type { ChangeRecord, CrawlRecord } from '../../src/model/record.js';

const READ_AT = '2026-03-02T09:30:00.000Z';
const home = { url: 'https://www.marlow.example/', method: 'json-ld', readAt: READ_AT };
const contact = { url: 'https://www.marlow.example/kontakt', method: 'text', readAt: READ_AT };

/** A listing with every field filled. */
export function listingWith(changes: Partial<Listing> = {}): Listing {
  const address = {
    street: 'Töpferstraße 4',
    locality: 'Dresden',
    region: 'Sachsen',
    postalCode: '01067',
    country: 'DE',
  };
  return {
    name: 'Salon Märlow',
    category: 'HairSalon',
    phones: ['+493514960123', '+493514960124'],
    address,
    geo: { latitude: 51.05, longitude: -13.74 },
    hours: { mo: ['09:00-12:30', '13:30-17:00'], fr: ['18:00-24:00'], sa: ['09:00-17:00'], su: [] },
    openingHours: 'Mo 09:00-12:30,13:30-17:00; Fr 18:00-24:00; Sa 09:00-17:00; Su off',
    specialHours: [{ from: '2026-12-24', through: '2026-12-26', spans: [] }],
    services: [
      { name: 'Cut', price: { amount: 38, currency: 'EUR' }, durationMinutes: 45 },
      { name: 'Colour', price: { amount: 62.5, currency: 'EUR', from: true }, durationMinutes: null },
    ],
    bookingLinks: [{ url: 'https://book.example/marlow', provider: 'fresha', status: 'ok' }],
    emails: ['info@marlow.example'],
    socials: ['https://www.instagram.com/marlow.example'],
    locations: [{ name: 'Neustadt', address: { ...address, street: 'Erlenweg 9' }, phones: ['+493514960125'] }],
    operatingStatus: null,
    menuUrl: 'https://www.marlow.example/#karte',
    orderUrl: 'https://order.example/marlow',
    logoUrl: 'https://www.marlow.example/logo.png?v=1',
    cuisines: ['German', 'Middle Eastern'],
    priceRange: '€€',
    closesOn: '2031-09-30',
    publishes: {
      sitemap: { url: 'https://www.marlow.example/sitemap.xml', entries: 12 },
      ucp: { url: 'https://www.marlow.example/.well-known/ucp', version: '2026-01-11' },
      agentsMd: { url: 'https://www.marlow.example/AGENTS.md' },
    },
    sources: { name: home, category: home, address: home, geo: home, phones: contact, hours: contact },
    ...changes,
  };
}

export function recordWith(changes: Partial<CrawlRecord> = {}): CrawlRecord {
  return {
    key: 'a1b2c3d4e5f6a7b8c9d0',
    list: null,
    id: '007',
    url: 'https://marlow.example/',
    finalUrl: 'https://www.marlow.example/',
    status: 'listed',
    reason: null,
    evidence: null,
    readAt: READ_AT,
    changedAt: READ_AT,
    updatedAt: READ_AT,
    stoppedAt: null,
    nextCheckAt: '2026-04-01T09:30:00.000Z',
    aiUse: 'allowed',
    listing: listingWith(),
    match: null,
    parent: null,
    duplicateOf: null,
    point: null,
    columns: {},
    ...changes,
  };
}

/** A record of a site that was never read. */
export function refusedWith(changes: Partial<CrawlRecord> = {}): CrawlRecord {
  return recordWith({
    id: 'refuser',
    url: 'https://refuser.example/',
    finalUrl: null,
    status: 'stopped',
    reason: 'robots',
    evidence: { url: 'https://refuser.example/robots.txt', quote: 'Disallow: /' },
    readAt: null,
    changedAt: null,
    stoppedAt: READ_AT,
    listing: null,
    ...changes,
  });
}

export function changeWith(changes: Partial<ChangeRecord> = {}): ChangeRecord {
  return {
    event: 'e1',
    kind: 'hours',
    cursor: '0abc-0',
    key: 'a1b2c3d4e5f6a7b8c9d0',
    list: null,
    id: '007',
    url: 'https://marlow.example/',
    name: 'Salon Märlow',
    changedAt: READ_AT,
    field: 'hours.sa',
    before: ['09:00-17:00'],
    after: ['09:00-16:00'],
    summary: 'Saturday now closes at 16:00',
    ...changes,
  };
}

export async function* streamOf<T>(items: Iterable<T>): AsyncGenerator<T> {
  yield* items;
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
