import { expect, test, vi } from 'vitest';
import { BAN, homePage, html, shop, termsPage } from '../support/business.js';
import { jsonLines, makeHome } from '../support/home.js';
import { visitShop } from '../support/visit.js';
import { redirect, startWeb, status } from '../support/web.js';

const booksAt = (href) => ({ '/': homePage({ body: `<a href="${href}">Book online</a>` }) });
const SLOTS = 'http://slots.example:{port}/larkspur';
const slots = (routes) =>
  shop({ '/larkspur': html('<h1>Choose a time</h1><a href="/larkspur/confirm">Confirm</a>'), ...routes });
const statuses = (record) => record.listing.bookingLinks.map((link) => link.status);

test.each([
  ['works', {}, 'ok', 1],
  ['is gone', { '/larkspur': status(410) }, 'broken', 1],
  ['says that it is not found', { '/larkspur': '<title>Page not found</title><h1>Page not found</h1>' }, 'broken', 1],
  ['has no host', { dns: 'NXDOMAIN' }, 'broken', 0],
  ['is down', { '/larkspur': status(500) }, 'unchecked', 1],
  ['is refused', { '/larkspur': status(403) }, 'unchecked', 1],
  ['leads to a sign-in', { '/larkspur': redirect('/login') }, 'unchecked', 1],
  ['is on a service that forbids us', { '/terms': termsPage(BAN) }, 'unchecked', 0],
])('a link that %s is checked with one GET at most', async (_, routes, expected, gets) => {
  const { web, record } = await visitShop(booksAt(SLOTS), { others: { 'slots.example': slots(routes) } });
  expect([record.status, ...statuses(record)]).toEqual(['listed', expected]);
  expect(web.paths('slots.example').filter((path) => /larkspur|login/.test(path))).toEqual(
    Array(gets).fill('/larkspur'),
  );
});

test("a booking page on the business's own site gets one GET", async () => {
  const { record, paths } = await visitShop({
    ...booksAt('/book'),
    '/book': html('<h1>Book a repair</h1><p>Choose a day.</p>'),
  });
  expect([statuses(record), paths.filter((path) => path === '/book')]).toEqual([['ok'], ['/book']]);
});

test('the output is written when the listings are done, and again when the checks end', async () => {
  let answer = (_) => {};
  const held = new Promise((resolve) => {
    answer = resolve;
  });
  const web = await startWeb({
    'a.example': shop(booksAt(SLOTS)),
    'b.example': shop(booksAt(SLOTS)),
    'slots.example': slots({ '/larkspur': () => held }),
  });
  const home = await makeHome(web);
  const { done } = home.start('crawl', web.url('a.example'), web.url('b.example'), '--out', 'out.jsonl');
  const written = () => jsonLines(home.read('out.jsonl')).flatMap(statuses);
  await vi.waitFor(() => expect(written()).toEqual(['unchecked', 'unchecked']), 60_000);
  answer(html('<h1>Choose a time</h1>'));
  expect([(await done).code, ...written()]).toEqual([0, 'ok', 'ok']);
  expect(web.paths('slots.example').filter((path) => path === '/larkspur')).toHaveLength(1);
});
