import { expect, test } from 'vitest';
import { withKinds } from '../../src/listings/change-kinds.js';
import { changesBetween as changesAt } from '../../src/listings/changes.js';
import type { Listing } from '../../src/model/listing.js';
import { listingWith } from '../support/records.js';

const changesBetween = (was, now, day = '2026-12-01') => changesAt(was, now, Date.parse(day));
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

const at = (street, more = {}) => ({
  address: { street, locality: 'Leeds', region: null, postalCode: 'LS2 7EY', country: 'GB', ...more },
});
const link = (url) => ({ bookingLinks: [{ url: `https://${url}`, provider: null, status: 'ok' }] });
const kindsOf = (was, now, day) =>
  withKinds(changesBetween(listingWith(was), listingWith(now), day)).map(({ minor, kind }) => (minor ? 'minor' : kind));

test.each([
  ['minor', at('2 Willow Street'), at('2 Willow St.')],
  ['minor', at('2 Willow Street'), at('2 WILLOW STREET', { region: 'West Yorkshire', postalCode: 'LS27EY' })],
  ['minor', { name: 'Otter Bar & Grill' }, { name: 'The Otter Bar and Grill Ltd' }],
  ['minor', { name: 'St Anne Dental' }, { name: 'Saint Anne Dental' }],
  ['minor', { geo: { latitude: 53.8, longitude: -1.54 } }, { geo: { latitude: 53.80004, longitude: -1.5401 } }],
  ['minor', { services: [{ ...cut, name: 'Cut & blow-dry' }] }, { services: [{ ...cut, name: 'Cut and Blow Dry' }] }],
  ['minor', { hours: { mo: ['09:00-13:00', '13:00-17:00'] } }, { hours: { mo: ['09:00-17:00'] } }],
  ['minor', { socials: ['https://twitter.com/Otter'] }, { socials: ['https://x.com/otter/'] }],
  ['minor', { logoUrl: 'https://a.example/logo.1f3.png' }, { logoUrl: 'https://a.example/logo.9c2.png' }],
  ['minor', { priceRange: undefined }, { priceRange: '££' }],
  ['minor', link('a.example/book?venue=4&sid=1f3'), link('www.a.example/book/?PHPSESSID=9c2&venue=4')],
  ['minor', link('a.example/book?on=2027-01-02'), link('a.example/book?on=2027-02-03&utm_source=site')],
  ['minor', link('a.example/book;jsessionid=1F3/2027-01-02'), link('a.example/book;jsessionid=9C2/2027-02-03')],
  ['minor', link('a.example/#/venue/4?date=1'), link('a.example/#/venue/4?date=2')],
  ['link', link('a.example/book?venue=4&sid=1f3'), link('a.example/book?venue=5&sid=1f3')],
  ['link', link('a.example/#/venue/4'), link('a.example/#/venue/5')],
  ['moved', at('2 Willow Street'), at('20 Willow Street')],
  ['moved', at('2 Willow Street'), at('2 Willow Lane')],
  ['moved', at('Unit 4, 2 Willow Street'), at('Unit 9, 2 Willow Street')],
  ['address', at('2 Willow Street'), at('2 Willow Street', { postalCode: 'LS3 1AB' })],
  ['address', at(null), at('2 Willow Street')],
  ['name', { name: 'Otter Bar' }, { name: 'Otter Bar & Rooms' }],
  ['phone', {}, { phones: ['+493514960199'] }],
  ['hours', {}, { hours: { ...hours, sa: [] } }],
  ['price', {}, { services: [{ ...cut, name: 'CUT', price: { ...cut.price, amount: 40 } }, colour] }],
  ['services', {}, { services: [cut] }],
  ['branches', {}, { locations: [{ ...locations[0], phones: ['+493514960199'] }] }],
])('%s: %j, then %j', (kind, was, now) => expect(kindsOf(was, now)).toEqual([kind]));

test('special hours that have passed, or begun, are minor, and those that were called off are not', () => {
  const rest = [{ ...before.specialHours[0], from: '2026-12-25' }];
  expect([
    kindsOf({}, { specialHours: null }, '2026-12-27'),
    kindsOf({}, { specialHours: rest }, '2026-12-25'),
    kindsOf({}, { specialHours: null }, '2026-12-26'),
  ]).toEqual([['minor'], ['minor'], ['hours']]);
});

test('the lines of a closure or a reopening share its kind, but a new phone number keeps its own', () => {
  const away = { operatingStatus: 'temporarily_closed', hours: null, services: null, phones: ['+493514960199'] };
  const kinds = (was, now) => [...new Set(kindsOf(was, now))];
  expect([kinds({}, away), kinds(away, {}), kinds({}, { ...away, operatingStatus: 'permanently_closed' })]).toEqual([
    ['closed', 'phone'],
    ['reopened', 'phone'],
    ['closed'],
  ]);
});

test('a summary names the news, and not the entries that were only respelt', () => {
  const after = listingWith({ services: [{ ...cut, name: 'CUT' }, colour, { ...cut, name: 'Perm' }] });
  expect(changesBetween(before, after).map(({ summary }) => summary)).toEqual(['Service added: Perm']);
});
