import { expect, test } from 'vitest';
import { stopSite } from '../../src/app/stops.js';
import { DAY } from '../../src/model/time.js';
import { dueAfter } from '../../src/owners/due.js';
import { parseOwnedSite } from '../../src/owners/scope.js';
import { contactPage, homePage, html, NAME, PHONE, shop } from '../support/business.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { visitShop } from '../support/visit.js';
import { redirect, startWeb } from '../support/web.js';

const stop = (home, site, erase = false) => home.withStore((_, open) => stopSite(open, site, { erase }));
const traces = (home) => [NAME, PHONE, 'Kiln Lane', '/contact', 'larkspur-slots'].filter(home.stores);

test('a stop keeps the listing, marked, and holds for good until it is lifted with a name and a reason', async () => {
  const { web, home, crawl } = await visitShop();
  expect((await home.cli('stop', 'www.shop.example')).stdout).toBe(
    'Stopped shop.example: 1 record, 1 with a listing.\n',
  );
  expect(await home.records()).toMatchObject([
    { reason: 'opt-out', nextCheckAt: null, stoppedAt: expect.any(String), listing: { name: NAME } },
  ]);
  const requests = web.seen.length;
  home.wait(400 * DAY);
  await home.refresh();
  expect([(await crawl({ again: true })).outcome, web.seen.length]).toEqual(['stopped/opt-out', requests]);

  expect((await home.cli('stop', 'shop.example', '--lift')).code).toBe(2);
  await home.cli('stop', 'shop.example', '--lift', '--who', 'Sam', '--why', 'wrong domain');
  await home.refresh();
  expect((await home.records()).map(outcomeOf)).toEqual(['listed']);
  expect(await home.withStore(({ database }) => database.prisma.restriction.findMany())).toMatchObject([
    { liftedBy: 'Sam', liftedWhy: 'wrong domain' },
  ]);
});

test('erasing leaves no trace in the bytes, of the listing, its history or its booking link', async () => {
  const body = '<a href="http://slots.example:{port}/larkspur-slots">Book online</a>';
  const { home, site, crawl } = await visitShop(
    { '/': homePage({ body }) },
    { others: { 'slots.example': { '/': html('Slots').replace(NAME, 'Slots') } } },
  );
  site['/contact'] = contactPage({ closes: '6pm' });
  await crawl({ again: true });
  expect(traces(home)).toHaveLength(5);
  await stop(home, 'shop.example', true);
  expect(traces(home)).toEqual([]);
  expect(await home.records()).toMatchObject([{ id: 'row-1', reason: 'opt-out', listing: null, readAt: null }]);
});

test.each(['/terms', '/contact', '/AGENTS.md'])(
  'an erasure while %s is in flight ends the visit, and nothing comes back',
  async (path) => {
    const site = shop();
    const web = await startWeb({ 'shop.example': site });
    const home = await makeHome(web);
    const answer = site[path] ?? 'none';
    site[path] = () => home.cli('stop', 'shop.example', '--erase').then(() => answer);
    const [record] = await home.crawl([web.url('shop.example')]);
    expect([outcomeOf(record), web.seen.at(-1).path, [NAME, PHONE].filter(home.stores)]).toEqual([
      'stopped/opt-out',
      path,
      [],
    ]);
  },
);

test("a stop covers subdomains and aliases, and on a service only the business's path", async () => {
  const page = html(`<h1>${NAME}</h1><a href="tel:${PHONE}">Ring</a>`);
  const to = (url) => ({ '/': redirect(url) });
  const web = await startWeb({
    'old.example': to('http://shop.example:{port}/'),
    'shop.example': shop(),
    'leeds.shop.example': shop(),
    'myshop.example': shop(),
    'vanity.example': to('http://slots.example:{port}/larkspur'),
    'slots.example': { '/': html('<h1>Slots</h1>').replace(NAME, 'Slots'), '/larkspur': page, '/larkspur-two': page },
  });
  const home = await makeHome(web);
  const rows = [
    ...['old', 'shop', 'leeds.shop', 'myshop', 'vanity'].map((name) => web.url(`${name}.example`)),
    web.url('slots.example', '/larkspur'),
    web.url('slots.example', '/larkspur-two'),
  ];
  expect((await home.crawl(rows)).map(outcomeOf)).toEqual(Array(7).fill('listed'));
  await stop(home, 'shop.example');
  await stop(home, 'vanity.example');
  const since = web.seen.length;
  home.wait(2 * DAY);
  expect((await home.crawl(rows)).map(({ reason }) => reason)).toEqual([
    'opt-out',
    'opt-out',
    'opt-out',
    null,
    'opt-out',
    'opt-out',
    null,
  ]);
  expect(new Set(web.seen.slice(since).map(({ host }) => host))).toEqual(new Set(['myshop.example', 'slots.example']));
  expect(web.paths('slots.example', since)).not.toContain('/larkspur');
});

test.each(['co.uk', 'github.io', 'https://www.com.au/'])('%s is a public suffix, and cannot be stopped', (site) => {
  expect(() => parseOwnedSite(site)).toThrow('shared by many unrelated sites');
});

test('two working days after a Friday is a Tuesday', () => {
  const friday = Date.parse('2027-01-08T15:00:00Z');
  expect([dueAfter(friday, { days: 2, workingDays: true }), dueAfter(friday, { days: 7, workingDays: false })]).toEqual(
    [friday + 4 * DAY, friday + 7 * DAY],
  );
});
