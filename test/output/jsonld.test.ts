import { expect, test } from 'vitest';
import { businessNodes } from '../../src/output/export/jsonld.js';
import { listingWith, recordWith } from '../support/records.js';

test.each([
  ['Bakery', 'Bakery'],
  ['VeterinaryCare', ['VeterinaryCare', 'LocalBusiness']],
  ['Museum', ['Museum', 'LocalBusiness']],
])('a %s has a type that takes both hours and offers', async (category, type) => {
  const { value } = await businessNodes([recordWith({ listing: listingWith({ category }) })]).next();
  expect(JSON.parse(value)['@type']).toEqual(type);
});
