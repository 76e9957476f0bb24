import { expect, test } from 'vitest';
import { withoutEarlierResult } from '../../src/input/earlier-result.js';
import { changesBetween } from '../../src/listings/changes.js';
import { RECORD_COLUMNS } from '../../src/model/listing-columns.js';
import { propertiesOf } from '../../src/model/listing-fields.js';
import { detailOf } from '../../src/output/report/detail.js';
import { listingWith, recordWith } from '../support/records.js';

const { menuUrl, orderUrl, logoUrl, cuisines, priceRange, closesOn, ...released } = listingWith();

test('the fields of a directory page reach every format', () => {
  const services = [{ name: 'Hire', price: { amount: 9, currency: 'EUR', unit: 'hour' }, durationMinutes: null }];
  const record = recordWith({ listing: listingWith({ services }) });
  const cells = Object.entries(RECORD_COLUMNS).map(([name, cellOf]) => [name, cellOf(record)]);
  expect(cells.slice(-7)).toEqual([
    ['parent_key', null],
    ['menu_url', menuUrl],
    ['order_url', orderUrl],
    ['logo_url', logoUrl],
    ['cuisines', cuisines],
    ['price_range', priceRange],
    ['closes_on', closesOn],
  ]);
  expect(cells).toContainEqual(['services', ['Hire (9 EUR per hour)']]);
  expect(propertiesOf(record.listing, 'tags')).toMatchObject({
    'website:menu': menuUrl,
    cuisine: 'german;middle_eastern',
  });
  expect(propertiesOf(record.listing, 'schemaOrg')).toMatchObject({
    hasMenu: menuUrl,
    logo: logoUrl,
    servesCuisine: cuisines,
    potentialAction: [{ '@type': 'ReserveAction' }, { '@type': 'OrderAction', target: orderUrl }],
    makesOffer: [{ priceSpecification: { '@type': 'UnitPriceSpecification', price: 9, unitText: 'hour' } }],
  });
  expect(String(detailOf(record))).toContain(`href="${orderUrl}"`);
});

test('a listing that 0.2.0 stored has empty cells, and has not changed where the site states nothing more', () => {
  expect(RECORD_COLUMNS.menu_url(recordWith({ listing: released }))).toBeNull();
  expect(changesBetween(released, { ...released, menuUrl: null, priceRange }, Date.now())).toEqual([
    { field: 'priceRange', before: null, after: '€€', summary: 'Price range is now stated: €€', minor: true },
  ]);
});

test("another query on a logo's file is no change", () => {
  const changed = (url) =>
    changesBetween(listingWith(), listingWith({ logoUrl: url }), Date.now()).map(({ field }) => field);
  expect(changed(logoUrl.replace('v=1', 'v=2'))).toEqual([]);
  expect(changed(logoUrl.replace('logo', 'mark'))).toEqual(['logoUrl']);
});

test("in a file that 0.2.0 wrote, a column with a newer field's name is the user's", () => {
  const ours = { id: '1', name: 'Tansy', ai_use: 'allowed', next_check_at: '' };
  expect(withoutEarlierResult({ ...ours, 'your_columns:': '', cuisines: 'Thai' })).toEqual({
    id: '1',
    cuisines: 'Thai',
  });
  expect(withoutEarlierResult({ ...ours, cuisines: 'Thai', 'your_columns:': '' })).toEqual({ id: '1' });
});
