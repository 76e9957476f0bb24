import { expect, test } from 'vitest';
import { changesBetween } from '../../src/listings/changes.js';
import type { Listing } from '../../src/model/listing.js';
import { listingWith } from '../support/records.js';

const before = listingWith();
const { hours, address, services, locations } = before;
const [cut, colour] = services;

test('a change names its field and holds both values', () => {
  expect(
    changesBetween(before, listingWith({ hours: { ...hours, sa: ['09:00-16:00'] }, openingHours: 'other' })),
  ).toEqual([
    { field: 'hours.sa', before: ['09:00-17:00'], after: ['09:00-16:00'], summary: 'Saturday now closes at 16:00' },
  ]);
});

test.each<[string, Partial<Listing>]>([
  ['Monday now opens at 08:00', { hours: { ...hours, mo: ['08:00-12:30', '13:30-17:00'] } }],
  ['Monday is now open 09:00-12:00, 13:30-17:00', { hours: { ...hours, mo: ['09:00-12:00', '13:30-17:00'] } }],
  ['Saturday is now closed', { hours: { ...hours, sa: [] } }],
  ["Saturday's hours are no longer stated", { hours: { ...hours, sa: undefined } }],
  ['Sunday is now open 10:00-14:00', { hours: { ...hours, su: ['10:00-14:00'] } }],
  ['Friday is now open 24 hours', { hours: { ...hours, fr: ['00:00-24:00'] } }],
  ['Name is now Märlow & Co (was Salon Märlow)', { name: 'Märlow & Co' }],
  ['Category is no longer stated', { category: null }],
  ['Phone number is now +493514960199 (was +493514960123)', { phones: ['+493514960199', '+493514960124'] }],
  ['Phone number removed: +493514960124', { phones: ['+493514960123'] }],
  [
    'Address is now Erlenweg 1, Dresden, 01067, DE (was Töpferstraße 4, Dresden, Sachsen, 01067, DE)',
    { address: { ...address, street: 'Erlenweg 1', region: null } },
  ],
  [
    'Cut now costs 39.50 EUR (was 38 EUR)',
    { services: [{ ...cut, price: { amount: 39.5, currency: 'EUR' } }, colour] },
  ],
  ['Service added: Perm; Service removed: Colour', { services: [cut, { ...colour, name: 'Perm' }] }],
  [
    'Service added: A; Service added: B; Service added: C; and 2 more changes',
    { services: [cut, colour, ...[...'ABCDE'].map((name) => ({ ...cut, name }))] },
  ],
  ['Booking link removed: https://book.example/marlow', { bookingLinks: null }],
  ['Special hours removed: 2026-12-24 to 2026-12-26 (closed)', { specialHours: null }],
  [
    'Special hours added: 2027-01-01 (closed); Special hours removed: 2026-12-24 to 2026-12-26 (closed)',
    { specialHours: [{ from: '2027-01-01', through: '2027-01-01', spans: [] }] },
  ],
  ['Branch Neustadt has a new phone number', { locations: [{ ...locations[0], phones: ['+493514960199'] }] }],
  ['Now permanently closed', { operatingStatus: 'permanently_closed' }],
])('%s', (summary, changes) => {
  expect(changesBetween(before, listingWith(changes)).map((change) => change.summary)).toEqual([summary]);
});

test("sources, what the site publishes, order and a link's status are no change", () => {
  const after = listingWith({
    sources: {},
    publishes: null,
    phones: before.phones.toReversed(),
    services: [colour, cut],
    hours: { ...hours, mo: hours.mo.toReversed() },
    address: Object.fromEntries(Object.entries(address).reverse()),
    bookingLinks: [{ ...before.bookingLinks[0], status: 'broken' }],
  });
  expect(changesBetween(before, after)).toEqual([]);
});
