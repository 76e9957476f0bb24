import { expect, test } from 'vitest';
import { readFact } from '../../src/listings/typed-facts.js';
import type { CrawlRecord } from '../../src/model/record.js';
import type { StoredRow } from '../../src/model/store/records.js';

test("a typed address is read in the country that it names, where that is not the row's", () => {
  const [row, record] = [{ country: 'GB' } as StoredRow, { listing: null } as CrawlRecord];
  expect(readFact('address', 'Lindenstr. 5, 80331 München, Germany', row, record)).toMatchObject({
    street: 'Lindenstr. 5',
    locality: 'München',
    country: 'DE',
  });
});

test("hours can be typed in OpenStreetMap's syntax, as a row may hold them", () => {
  const read = (text: string) =>
    readFact('hours', text, { country: 'GB' } as StoredRow, { listing: null } as CrawlRecord);
  expect(read('Mo-Fr 08:00-16:00; PH off')).toMatchObject({ mo: ['08:00-16:00'], fr: ['08:00-16:00'], sa: [] });
  expect(() => read('Mo-Fr 08:00-16:00; Sa ask')).toThrow(/cannot be read/);
  expect(() => read('PH off')).toThrow(/cannot be read/);
});
