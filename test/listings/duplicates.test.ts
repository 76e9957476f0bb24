import { expect, test } from 'vitest';
import { businessKeys } from '../../src/listings/business-key.js';
import { BRANCHES, DENTIST, GRILL, siteOf } from '../support/businesses.js';
import { makeHome } from '../support/home.js';
import { collect, listingWith } from '../support/records.js';
import { redirect, startWeb } from '../support/web.js';

test('one business under two URLs is a duplicate, unless a row names another branch', async () => {
  const web = await startWeb({
    'a.example': siteOf(DENTIST),
    'b.example': siteOf(DENTIST),
    'c.example': siteOf(GRILL),
  });
  const home = await makeHome(web);
  const row = (id, host, columns = {}) => ({ id, url: web.url(`${host}.example`), country: 'GB', columns });
  const rows = [row('1', 'a'), row('2', 'b'), row('3', 'c'), row('4', 'b', { phone: BRANCHES[1].phone })];
  const records = await home.crawl(rows, { list: 'north' });
  expect(records.map(({ status, duplicateOf }) => [status, duplicateOf])).toEqual(
    [null, records[0].key, null, null].map((first) => ['listed', first]),
  );
});

test('a duplicate always names a first row, as rows go and sites change', async () => {
  const old = { '/': redirect('http://a.example:{port}/') };
  const web = await startWeb({ 'a.example': siteOf(DENTIST), 'b.example': siteOf(DENTIST), 'old.example': old });
  const home = await makeHome(web);
  await home.withCrawler(async (crawler) => {
    const rows = ['old', 'a', 'b'].map((id) => ({ id, url: web.url(`${id}.example`), country: 'GB' }));
    const ids = new Map((await crawler.crawl(rows)).map(({ key, id }) => [key, id]));
    const firsts = async () =>
      (await collect(crawler.records())).map(({ id, duplicateOf }) => `${id} ${ids.get(duplicateOf) ?? '-'}`).sort();
    expect(await firsts()).toEqual(['a old', 'b old', 'old -']);
    await crawler.remove(['old']);
    expect(await firsts()).toEqual(['a -', 'b a']);
    web.hosts['a.example'] = siteOf({ ...DENTIST, phone: BRANCHES[0].phone });
    await crawler.refresh({ rows: ['a'] });
    expect(await firsts()).toEqual(['a -', 'b -']);
  });
});

const address = {
  street: '12 North Alder Road',
  locality: 'Leeds',
  region: null,
  postalCode: 'LS6 2AB',
  country: 'GB',
};
const keyOf = (page, changes) =>
  businessKeys(page, listingWith({ name: 'Alder & Finch', address, ...changes }), null, null).facts;

test.each([
  [true, { name: 'The Alder and Finch Ltd' }],
  [true, { address: { ...address, street: '12 N Alder Rd.', locality: null, postalCode: 'ls62ab' } }],
  [true, { phones: ['+493514960123'] }],
  [false, { name: 'Alder & Finch Spa' }],
  [false, { phones: ['+441134960999'] }],
  [false, { phones: null }],
  [false, { address: { ...address, street: '14 North Alder Road' } }],
  [false, { address: { ...address, street: '12 South Alder Road' } }],
  [false, { address: { ...address, postalCode: 'S3 8RA' } }],
])('the same business is %s of %j', (isSame, changes) => {
  expect(keyOf('b.example', changes) === keyOf('a.example', {})).toBe(isSame);
});
