import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldNamed, readFact } from '../../src/listings/typed-facts.js';
import { FIELD_NAMES, FIELDS } from '../../src/model/listing-fields.js';
import { listingWith } from '../support/records.js';

const NOW = Date.parse('2027-03-01T00:00:00Z');
const read = (field, given, country = 'GB') => readFact(field, given, { country }, { listing: null }, NOW);

test("a typed address is read in the country that it names, where that is not the row's", () => {
  expect(read('address', 'Lindenstr. 5, 80331 München, Germany')).toMatchObject({
    street: 'Lindenstr. 5',
    locality: 'München',
    country: 'DE',
  });
});

test.each([
  ['HK', '12 Tansy Road, Tsim Sha Tsui, Hong Kong', '12 Tansy Road', /Tsim Sha Tsui|Hong Kong/],
  ['AE', 'Shop 4, Tansy Tower, Al Sidra Street, Dubai', 'Al Sidra Street', /^Dubai$/],
  ['CO', 'Carrera 11 # 93-07, Bogotá', 'Carrera 11 # 93-07', /^Bogotá$/],
])('an address in %s can be typed', (country, text, street, locality) => {
  expect(read('address', text, country)).toMatchObject({
    street: expect.stringContaining(street),
    locality: expect.stringMatching(locality),
    country,
  });
});

test("hours can be typed in OpenStreetMap's syntax, as a row may hold them", () => {
  expect(read('hours', 'Mo-Fr 08:00-16:00; PH off')).toMatchObject({
    mo: ['08:00-16:00'],
    fr: ['08:00-16:00'],
    sa: [],
  });
  expect(() => read('hours', 'Mo-Fr 08:00-16:00; Sa ask')).toThrow(/cannot be read/);
  expect(() => read('hours', 'PH off')).toThrow(/cannot be read/);
});

test.each(FIELD_NAMES)('the example of %s can be read', (field) => {
  expect(read(field, FIELDS[field].example.split(/ \(|, or /)[0])).toBeTruthy();
});

test.each(FIELD_NAMES.filter((field) => field !== 'bookingLinks'))(
  '%s can be given as a listing has it, or as the JSON of that',
  (field) => {
    const value = listingWith({ operatingStatus: 'temporarily_closed' })[field];
    expect(read(field, value)).toEqual(value);
    if (typeof value === 'object') expect(read(field, JSON.stringify(value))).toEqual(value);
  },
);

test.each([
  ['specialHours', 'Closed 25 March', [{ from: '2027-03-25', through: '2027-03-25', spans: [] }]],
  ['services', 'Extensions £3 per strand', [{ name: 'Extensions', price: { amount: 3, unit: 'strand' } }]],
  ['services', [{ name: 'Cut' }, 'Trim £8'], [{ name: 'Cut', price: null, durationMinutes: null }, { name: 'Trim' }]],
  ['locations', '4 Fennel Street, Leeds LS1 4AB, 0113 496 0123', [{ phones: ['+441134960123'] }]],
  ['address', { street: '12 Tansy Road' }, { street: '12 Tansy Road', locality: null, country: 'GB' }],
  ['bookingLinks', [{ url: 'fresha.com/a/tansy', status: 'ok' }], [{ provider: 'fresha', status: 'unchecked' }]],
  ['cuisines', 'Italian, Seafood; Italian', ['Italian', 'Seafood']],
])('%s is read from %j', (field, given, value) => {
  expect(read(field, given)).toMatchObject(value);
});

test.each([
  ['address', { street: '12 Tansy Road', town: 'Leeds' }, /town/],
  ['address', { locality: 'Leeds' }, /address\.street/],
  ['address', '{"street": ', /JSON/],
  ['hours', { mo: ['9-5'] }, /hours\.mo\.0: expected a span/],
  ['hours', {}, /expected a day/],
  ['geo', { latitude: 95, longitude: 0 }, /geo\.latitude/],
  ['specialHours', [{ from: '2027-02-30', spans: [] }], /specialHours\.from/],
  ['phones', [], /cannot be read/],
  ['phones', [['0113 496 0123']], /cannot be read/],
  ['emails', ['jane@tansy.example'], /role address/],
  ['name', { name: 'Tansy' }, /cannot be read/],
  ['logoUrl', 'javascript:alert(1)', /cannot be read/],
])('%s refuses %j, and says why', (field, given, message) => {
  expect(() => read(field, given)).toThrow(
    expect.objectContaining({ code: 'input', message: expect.stringMatching(message) }),
  );
});

test('whatever is given is read, or refused as bad input', () => {
  const given = fc.oneof(fc.string(), fc.json(), fc.object(), fc.array(fc.jsonValue()));
  fc.assert(
    fc.property(fc.constantFrom(...FIELD_NAMES), given, (field, value) => {
      let result: unknown;
      try {
        result = read(field, value);
      } catch (error) {
        return error.code === 'input';
      }
      return Boolean(result);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a field goes by its name in any case, its singular and its other names', () => {
  expect(['Phone', 'opening_hours', 'menu-url', 'logo'].map(fieldNamed)).toEqual([
    'phones',
    'hours',
    'menuUrl',
    'logoUrl',
  ]);
  expect(() => fieldNamed('constructor')).toThrow(/not a fact/);
});
