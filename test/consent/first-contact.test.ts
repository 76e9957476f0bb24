import { expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { BAN, homePage, html, robots, shop, termsPage } from '../support/business.js';
import { pdf } from '../support/pdf.js';
import { ACCESS_FILES, visitShop } from '../support/visit.js';
import { redirect, shortestGap, status, text } from '../support/web.js';

const BEFORE_TERMS = ['/robots.txt', ...ACCESS_FILES, '/'];
const withFooter = (footer) => homePage({ footer });
const unlinked = withFooter('');

test('the five stages come in order, before any page is read', async () => {
  const { outcome, paths } = await visitShop();
  expect(outcome).toBe('listed');
  expect(paths.slice(0, 7)).toEqual([...BEFORE_TERMS, '/terms', '/']);
});

test.each([
  ['robots.txt bars us', { '/robots.txt': robots('Disallow: /') }, 'stopped/robots', 1, 'Disallow: /'],
  ['a signal in robots.txt', { '/robots.txt': robots('Content-Signal: search=no') }, 'stopped/signal', 1, 'search=no'],
  ['a long Crawl-delay', { '/robots.txt': robots('Crawl-delay: 120') }, 'held/pace', 1, '120'],
  ['an access file that is down', { '/ai.txt': status(500) }, 'deferred/unavailable', 3, '500'],
  [
    'a TDMRep reservation',
    { '/.well-known/tdmrep.json': text('[{"location":"/","tdm-reservation":1}]') },
    'stopped/signal',
    4,
    'reservation',
  ],
  [
    'noindex on the home page',
    { '/': homePage({ head: '<meta name="robots" content="noindex">' }) },
    'stopped/signal',
    5,
    'noindex',
  ],
  ['a home page that is gone', { '/': status(404) }, 'failed/no-facts', 5, '404'],
  ['terms that forbid', { '/terms': termsPage(BAN) }, 'stopped/terms', 6, BAN],
  ['unlinked terms that forbid', { '/': unlinked, '/terms': termsPage(BAN) }, 'stopped/terms', 6, BAN],
  [
    'terms as plain text',
    { '/terms': text(`Terms of use\n\nThese terms apply to all who use this site. ${BAN}`) },
    'stopped/terms',
    6,
    BAN,
  ],
  [
    'terms as a PDF',
    { '/terms': pdf(['Terms of use', 'These terms apply to all who use this site.', BAN]) },
    'stopped/terms',
    6,
    'scraping',
  ],
  ['a PDF with no text', { '/terms': pdf([]) }, 'held/terms-unread', 6, 'no text'],
  ['terms behind a login', { '/terms': status(401) }, 'held/terms-unread', 6, '401'],
  ['terms that are barred', { '/robots.txt': robots('Disallow: /terms') }, 'held/terms-unread', 5, 'Disallow: /terms'],
  ['terms that are down', { '/terms': status(500) }, 'deferred/unavailable', 6, '500'],
])('%s ends first contact there, with evidence', async (_, routes, expected, requests, quote) => {
  const { outcome, paths, record } = await visitShop(routes);
  expect(outcome).toBe(expected);
  expect(paths).toEqual([...BEFORE_TERMS, '/terms'].slice(0, requests));
  expect(record.evidence.quote).toContain(quote);
  expect(record.listing).toBeNull();
});

test.each([
  ['no terms anywhere', { '/': unlinked, '/terms': undefined }, ['/terms']],
  [
    'a dead link, and no usual path',
    { '/': withFooter('<a href="/old">Terms of use</a>'), '/terms': undefined },
    ['/old', '/terms'],
  ],
  ['a guess that is forbidden', { '/': unlinked, '/terms': status(403) }, ['/terms']],
  ['a guess that gives the home page', { '/': unlinked, '/terms': unlinked }, ['/terms']],
  ['a guess that leads home', { '/': unlinked, '/terms': redirect('/') }, ['/terms']],
  ['a guess that is barred', { '/': unlinked, '/robots.txt': robots('Disallow: /terms') }, ['/legal']],
])('%s is no objection', async (_, routes, asked) => {
  const { outcome, paths } = await visitShop(routes);
  expect(outcome).toBe('listed');
  expect(paths.slice(0, 6 + asked.length)).toEqual([...BEFORE_TERMS, ...asked, '/']);
});

test("the platform's own path is tried before /terms", async () => {
  const head = '<script src="https://cdn.shopify.com/s/files/1/theme.js"></script>';
  const { outcome, paths } = await visitShop({
    '/': homePage({ head, footer: '' }),
    '/policies/terms-of-service': termsPage(BAN),
  });
  expect([outcome, paths.at(-1)]).toEqual(['stopped/terms', '/policies/terms-of-service']);
});

test('a legal notice leads on to the terms', async () => {
  const { outcome, paths } = await visitShop({
    '/': withFooter('<a href="/impressum">Impressum</a>'),
    '/impressum': html('<h1>Impressum</h1><a href="/p/4">Nutzungsbedingungen</a>'),
    '/p/4': termsPage(BAN),
  });
  expect([outcome, ...paths.slice(5)]).toEqual(['stopped/terms', '/impressum', '/p/4']);
});

test.each([
  [{ '/legal': termsPage(BAN) }, 'stopped/terms', ['/robots.txt', '/legal']],
  [{ '/robots.txt': robots('Disallow: /') }, 'held/terms-unread', ['/robots.txt']],
  [{ '/legal': status(403) }, 'held/terms-unread', ['/robots.txt', '/legal']],
])("terms on another host come after that host's robots.txt: %j", async (group, expected, asked) => {
  const footer = '<a href="http://group.example:{port}/legal">Terms of use</a>';
  const { web, outcome } = await visitShop({ '/': withFooter(footer) }, { others: { 'group.example': group } });
  expect([outcome, web.paths('group.example')]).toEqual([expected, asked]);
});

const chain = (length) =>
  Object.fromEntries(Array.from({ length }, (_, n) => [n ? `/t${n}` : '/terms', redirect(`/t${n + 1}`)]));

test('when the 8 requests run out, the site waits a day and carries on from the URL that it had reached', async () => {
  const { home, crawl, outcome, paths } = await visitShop({ ...chain(4), '/t4': termsPage() });
  expect([outcome, paths.length]).toEqual(['deferred/terms-unread', 8]);
  expect(await crawl({ again: true })).toMatchObject({ outcome: 'deferred/terms-unread', paths: [] });
  home.wait(DAY + 1000);
  const next = await crawl();
  expect([next.outcome, ...next.paths.slice(0, 4)]).toEqual(['listed', '/robots.txt', '/t3', '/t4', '/']);
});

test('when they run out a second time, the site is held', async () => {
  const hops = Object.fromEntries([0, 1, 2, 3, 4].map((n) => [n ? `/h${n}` : '/', redirect(`/h${n + 1}`)]));
  const { home, crawl, outcome } = await visitShop({ ...hops, '/h5': homePage(), ...chain(3), '/t3': termsPage() });
  home.wait(DAY + 1000);
  const next = await crawl();
  expect([outcome, next.outcome, next.paths.length]).toEqual(['deferred/terms-unread', 'held/terms-unread', 8]);
});

test('a site whose every path moves to www is asked only for robots.txt at the old origin', async () => {
  const moved = { '*': (request) => redirect(`http://www.shop.example:{port}${request.url}`) };
  const { web, record, paths } = await visitShop({}, { others: { 'shop.example': moved, 'www.shop.example': shop() } });
  expect([paths, record.status, record.finalUrl]).toEqual([['/robots.txt'], 'listed', web.url('www.shop.example')]);
  expect(web.paths('www.shop.example').slice(0, 7)).toEqual([...BEFORE_TERMS, '/terms', '/']);
});

test('access files that were reached through the old origin are not asked for twice', async () => {
  const moved = { '/robots.txt': robots(), '*': (request) => redirect(`http://www.shop.example:{port}${request.url}`) };
  const { web, outcome } = await visitShop({}, { others: { 'shop.example': moved, 'www.shop.example': shop() } });
  expect([outcome, ...web.paths('www.shop.example').slice(0, 7)]).toEqual(['listed', ...BEFORE_TERMS, '/terms', '/']);
});

test('a row may move twice and no more', async () => {
  const to = (host) => ({ '/': redirect(`http://${host}:{port}/`) });
  const twice = await visitShop(to('b.example'), { others: { 'b.example': to('c.example'), 'c.example': shop() } });
  const thrice = await visitShop(to('b.example'), {
    others: { 'b.example': to('c.example'), 'c.example': to('d.example'), 'd.example': shop() },
  });
  expect([twice.outcome, thrice.outcome, thrice.web.paths('d.example')]).toEqual([
    'listed',
    'deferred/unavailable',
    [],
  ]);
});

test("a domain that leads to a platform's front page is parked, and the platform is not asked", async () => {
  const { web, outcome } = await visitShop(
    { '/': redirect('http://www.facebook.com:{port}/') },
    { others: { 'www.facebook.com': {} } },
  );
  expect([outcome, web.paths('www.facebook.com')]).toEqual(['failed/parked', []]);
});

test("a page on a host whose home page has moved is bound by the new home's terms", async () => {
  const routes = { '/': redirect('http://group.example:{port}/'), '/larkspur': homePage() };
  const { outcome, paths } = await visitShop(routes, {
    path: '/larkspur',
    others: { 'group.example': shop({ '/terms': termsPage(BAN) }) },
  });
  expect([outcome, paths]).toEqual(['stopped/terms', BEFORE_TERMS]);
});

test('a licence that is named but cannot be read holds the site', async () => {
  const { outcome, paths } = await visitShop({
    '/robots.txt': text('License: http://shop.example:{port}/licence.xml'),
  });
  expect([outcome, paths.at(-1)]).toEqual(['held/signal', '/licence.xml']);
});

test('a Crawl-delay in llms.txt is kept', async () => {
  const { web, outcome } = await visitShop({ '/llms.txt': text('# Larkspur Cycles\n\nCrawl-delay: 0.15\n') });
  expect(outcome).toBe('listed');
  expect(shortestGap(web.seen.slice(1))).toBeGreaterThanOrEqual(150);
});

test.each([
  ['own', 90],
  ['service', 30],
])('for kind %s the terms are read again after %i days', async (kind, days) => {
  const { home, site, crawl } = await visitShop({}, { row: { kind } });
  site['/terms'] = termsPage(BAN);
  home.wait((days - 1) * DAY);
  expect((await crawl()).outcome).toBe('listed');
  home.wait(DAY + 1000);
  const { record, outcome, paths } = await crawl();
  expect([outcome, paths]).toEqual(['stopped/terms', [...BEFORE_TERMS, '/terms']]);
  expect(record).toMatchObject({ listing: { name: 'Larkspur Cycles' }, stoppedAt: expect.any(String) });
});
