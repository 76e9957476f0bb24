// What a request does to the records, and what its owner is told of that.
import { describe, expect, test } from 'vitest';
import {
  addRequest,
  answerRequest,
  approveRequest,
  checkRequest,
  declineRequests,
  getRequest,
  listRequests,
} from '../../src/app/owners.js';
import { decideHeld, undoHeld } from '../../src/app/review.js';
import { liftSite, listStops, stopSite } from '../../src/app/stops.js';
import { DAY } from '../../src/model/time.js';
import { BAN, html, NAME, PHONE, robots, shop, termsPage } from '../support/business.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { visitShop } from '../support/visit.js';
import { startWeb } from '../support/web.js';

const server = usePostgresql();
const BY = { who: 'Sam', why: 'checked' };
const EMAIL = 'owner@mail.example';
const run = (home, operation, ...args) => home.withStore((_, open) => operation(open, ...args));
const add = (home, site, kind = 'stop') => run(home, addRequest, { kind, site, email: EMAIL, message: 'Please do.' });
const outcomes = async (home) => (await home.records()).map(outcomeOf);
const states = async (home) => (await home.records()).map((record) => [outcomeOf(record), record.listing !== null]);
const tokenOf = ({ reply }) => reply.body.match(/knockfirst-\w{32}/)[0];
const tenant = (body = '') => html(`<h1>${NAME}</h1><a href="tel:${PHONE}">Ring</a>${body}`);
const PATHS = ['/a/wren?pId=7', '/de/a/wren', '/a/vetch'];

async function market(settings, routes = {}) {
  const pages = Object.fromEntries([...PATHS, '/a/wren', '/fr/a/wren'].map((path) => [path, tenant()]));
  const site = { '/': html('<h1>Slots</h1>').replace(NAME, 'Slots'), ...pages, ...routes };
  const web = await startWeb({ 'slots.example': site, 'shop.example': shop() });
  const home = await makeHome(web, settings);
  if (settings?.database) home.start('worker');
  const row = (path) => ({ url: web.url('slots.example', path), kind: 'service' });
  await home.crawl([...PATHS.map(row), web.url('shop.example')]);
  return { web, site, home, row };
}

for (const provider of ['sqlite', 'postgresql'])
  describe.skipIf(provider === 'postgresql' && lacksPostgresql)(provider, () => {
    const settings = async () => (provider === 'sqlite' ? {} : { database: await server.createDatabase() });
    async function crawledShop(routes) {
      const web = await startWeb({ 'shop.example': shop(routes) });
      const home = await makeHome(web, await settings());
      if (provider === 'postgresql') home.start('worker');
      await home.crawl([web.url('shop.example')]);
      return { web, home };
    }

    test('a takedown by a share link reaches every record of the business, now and later, and no neighbour', async () => {
      const { web, home, row } = await market(await settings());
      const { id, records } = await add(home, 'm.slots.example/A/Wren?share=true&pId=7', 'takedown');
      expect(records.map(({ url }) => url).sort()).toEqual([row(PATHS[0]).url, row(PATHS[1]).url]);
      expect(await outcomes(home)).toEqual(['deferred/paused', 'deferred/paused', 'listed', 'listed']);
      expect((await run(home, approveRequest, id, BY)).reply.body).toMatch(/has been deleted.*reaches 2 records/s);
      const since = web.seen.length;
      await home.crawl([...PATHS.map(row), web.url('shop.example'), row('/fr/a/wren')], { again: true });
      const [gone, kept] = [
        ['stopped/opt-out', false],
        ['listed', true],
      ];
      expect(await states(home)).toEqual([gone, gone, kept, kept, gone]);
      expect(web.paths('slots.example', since).filter((path) => path.includes('wren'))).toEqual([]);
      await run(home, liftSite, 'slots.example/de/a/wren/reviews', BY);
      expect(await run(home, listStops)).toEqual([]);
    });

    test.each([
      ['own', '/view/k7', '/view/k8'],
      ['service', '/uk/bath/k7', '/us/bath/k7'],
    ])('a takedown that is sent twice spares the neighbour of a page of kind %s', async (kind, own, other) => {
      const pages = {
        [own]: tenant(),
        [other]: tenant().replaceAll(NAME, 'Vetch Nails').replaceAll(PHONE, '+441134960777'),
      };
      const web = await startWeb({ 'slots.example': { '/': html('<h1>Slots</h1>'), ...pages } });
      const home = await makeHome(web, await settings());
      if (provider === 'postgresql') home.start('worker');
      await home.crawl([own, other].map((path) => ({ url: web.url('slots.example', path), kind })));
      for (const typed of [own, `${own}/our-story`]) {
        await run(home, approveRequest, (await add(home, `slots.example${typed}`, 'takedown')).id, BY);
        expect(await states(home)).toEqual([
          ['stopped/opt-out', false],
          ['listed', true],
        ]);
      }
    });

    test('a proved permission lifts the terms at once, shows on the record, and ends with a stop', async () => {
      const { web, home } = await crawledShop({ '/terms': termsPage(BAN) });
      const request = await add(home, 'm.shop.example/contact', 'permit');
      expect([request.covers, request.reading, await outcomes(home)]).toEqual([
        'shop.example',
        'allowed',
        ['stopped/terms'],
      ]);
      await expect(run(home, approveRequest, request.id, BY)).rejects.toThrow('never on your word');
      web.texts['_knockfirst.shop.example'] = [tokenOf(request)];
      const today = new Date(home.clock()).toISOString().slice(0, 10);
      expect((await run(home, checkRequest, request.id)).reply.body).toContain(
        `permission to read shop.example on ${today}`,
      );
      await home.refresh();
      const quote = expect.stringContaining(`the owner gave permission on ${today}`);
      expect(await home.records()).toMatchObject([{ status: 'listed', evidence: { quote } }]);
      expect((await home.cli('why', 'shop.example')).stdout).toEqual(quote);

      await run(home, stopSite, 'shop.example');
      await run(home, liftSite, 'shop.example', BY);
      await home.refresh();
      expect(await outcomes(home)).toEqual(['stopped/terms']);
      expect((await run(home, getRequest, request.id)).reply.body).toContain('has ended');
    });

    test("a closed request's e-mail address and message go after a year, and its stop stays", async () => {
      const { home } = await crawledShop();
      const [closed, open] = [
        await add(home, 'shop.example'),
        await run(home, addRequest, { kind: 'stop', site: 'b.example', email: 'b@b.example' }),
      ];
      await run(home, approveRequest, closed.id, BY);
      home.wait(364 * DAY);
      expect((await run(home, getRequest, closed.id)).email).toBe(EMAIL);
      home.wait(2 * DAY);
      expect(await run(home, getRequest, closed.id)).toMatchObject({ email: '', message: '', reading: 'stopped' });
      expect((await run(home, getRequest, open.id)).email).toBe('b@b.example');
      if (provider === 'sqlite') expect([EMAIL, 'Please do.'].filter(home.stores)).toEqual([]);
    });
  });

test('a request that reaches nothing says so, and binds the site that its page later proves to be part of', async () => {
  const web = await startWeb({ 'shop.example': shop() });
  const home = await makeHome(web);
  const { id } = await add(home, 'shop.example/our-story?zx=1', 'takedown');
  const { body } = (await run(home, approveRequest, id, BY)).reply;
  expect(body).toMatch(/no record of shop.example\/our-story.*another address/);
  expect(body).not.toMatch(/deleted|for good/);
  expect([(await home.crawl([web.url('shop.example')])).map(outcomeOf), web.seen]).toEqual([['stopped/opt-out'], []]);
  expect((await home.crawl([web.url('shop.example', '/contact')]))[0]).toMatchObject({
    reason: 'opt-out',
    listing: null,
  });
  expect((await run(home, getRequest, id)).reply.body).toContain('We hold no listing of it.');
  await run(home, liftSite, 'shop.example/our-story?zx=1', BY);
  await home.refresh();
  expect(await outcomes(home)).toEqual(['listed', 'listed']);
});

test("a service's domain pauses nothing, is asked for the owner's page, and is approved only knowingly", async () => {
  const { home } = await market();
  const { id, reply } = await add(home, 'slots.example', 'takedown');
  expect(reply.body).toContain('the full address of your own page');
  await expect(run(home, approveRequest, id, BY)).rejects.toMatchObject({ code: 'confirm', advice: 'approve-for-all' });
  expect(await outcomes(home)).toEqual(Array(4).fill('listed'));
  await home.cli('requests', 'approve', id, '--who', 'Sam', '--why', 'they run it', '--all-businesses');
  expect(await outcomes(home)).toEqual([...Array(3).fill('stopped/opt-out'), 'listed']);
});

test("an unproved pause covers the business's subdomains that we hold", async () => {
  const hosts = ['shop.example', 'leeds.shop.example', 'm.shop.example', 'myshop.example'];
  const web = await startWeb(Object.fromEntries(hosts.map((host) => [host, shop()])));
  const home = await makeHome(web);
  const rows = hosts.map((host) => web.url(host));
  await home.crawl(rows);
  const { id } = await add(home, 'shop.example');
  const since = web.seen.length;
  expect((await home.crawl(rows, { again: true })).map(outcomeOf)).toEqual([
    ...Array(3).fill('deferred/paused'),
    'listed',
  ]);
  expect(new Set(web.seen.slice(since).map(({ host }) => host))).toEqual(new Set(['myshop.example']));
  await run(home, declineRequests, [id], BY);
  expect(await outcomes(home)).toEqual(Array(4).fill('listed'));
});

test.each([
  ['lifts its stop', {}, false, 'deferred/paused', 'declined, so we may read'],
  ['can keep its stop', { keepStop: true }, false, 'stopped/opt-out', 'take down the data was declined. Reading of'],
  ["leaves the operator's own stop", {}, true, 'stopped/opt-out', 'remains stopped'],
])(
  'declining a takedown that a page proved %s, and tells the owner',
  async (_, options, isStoppedToo, outcome, told) => {
    const { home, site } = await market();
    const request = await add(home, 'slots.example/a/vetch?share=true', 'takedown');
    site['/a/vetch'] = tenant(tokenOf(request));
    expect((await run(home, checkRequest, request.id)).reading).toBe('stopped');
    if (isStoppedToo) await run(home, stopSite, 'slots.example/a/vetch');
    await run(home, declineRequests, [request.id], { ...BY, ...options });
    expect((await states(home))[2]).toEqual([outcome, true]);
    expect((await run(home, getRequest, request.id)).reply.body).toContain(told);
  },
);

test("the operator's words are kept at any stage, and when the owner proves in the meantime", async () => {
  const { web, home } = await visitShop();
  const request = await add(home, 'shop.example');
  await run(home, answerRequest, request.id, 'We are looking.');
  web.texts['_knockfirst.shop.example'] = [tokenOf(request)];
  expect((await run(home, checkRequest, request.id)).answer).toBe('We are looking.');
  await run(home, answerRequest, request.id, 'Nearly.', { stayInQueue: true });
  expect(await run(home, listRequests)).toMatchObject([{ answer: 'Nearly.' }]);
  expect((await run(home, approveRequest, request.id, { ...BY, answer: 'Done.' })).reply.body).toContain('Done.');
  expect(await run(home, listRequests)).toEqual([]);
});

test("permission says what still keeps us away, and cannot be given for a service's page", async () => {
  const { web, home } = await visitShop({ '/robots.txt': robots('Disallow: /') });
  const request = await add(home, 'shop.example', 'permit');
  web.texts['_knockfirst.shop.example'] = [tokenOf(request)];
  expect((await run(home, checkRequest, request.id)).reply.body).toContain('its robots.txt barred us');
  const onService = await add(home, 'www.fresha.com/a/wren', 'permit');
  expect([onService.awaitsProof, onService.reply.body]).toEqual([
    false,
    expect.stringContaining('only that service can'),
  ]);
  await expect(run(home, checkRequest, onService.id)).rejects.toThrow('only that service can');
});

test("undoing the decision on one held business leaves its neighbour's", async () => {
  const routes = { '/robots.txt': robots('Disallow: /terms'), '/': shop()['/'] };
  const { home } = await market({}, routes);
  expect(await run(home, decideHeld, 'slots.example/a/wren', 'refuse', BY)).toBe(2);
  await run(home, decideHeld, 'slots.example/a/vetch', 'refuse', BY);
  await run(home, undoHeld, 'slots.example/a/vetch', BY);
  expect((await outcomes(home)).slice(0, 3)).toEqual(['stopped/terms', 'stopped/terms', 'held/terms-unread']);
});
