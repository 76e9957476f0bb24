import { expect, test } from 'vitest';
import {
  addRequest,
  answerRequest,
  approveRequest,
  checkRequest,
  declineRequests,
  getRequest,
  listRequests,
  unknownRequestIds,
} from '../../src/app/owners.js';
import { requestQueueOf } from '../../src/app/request-queue.js';
import { liftSite, listStops, previewStop, stopSite } from '../../src/app/stops.js';
import { DAY, MINUTE } from '../../src/model/time.js';
import { proofPlacesOf } from '../../src/owners/proof-places.js';
import { scopeOf } from '../../src/owners/scope.js';
import { html, NAME, PHONE, robots, shop, termsPage } from '../support/business.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { visitShop } from '../support/visit.js';
import { startWeb } from '../support/web.js';

const BY = { who: 'Sam', why: 'checked' };
const typed = (site, kind = 'stop') => ({ kind, site, email: 'owner@mail.example', message: '' });
const run = (home, operation, ...args) => home.withStore((_, open) => operation(open, ...args));
const add = (home, site, kind) => run(home, addRequest, typed(site, kind));
const outcomes = async (home) => (await home.records()).map(outcomeOf);
const tenantPage = (body = '') => html(`<h1>${NAME}</h1><a href="tel:${PHONE}">Ring</a>${body}`);

async function market() {
  const front = html('<h1>Slots</h1><a href="/small-print">Website terms</a>').replace(NAME, 'Slots');
  const site = { '/': front, '/small-print': termsPage(), '/salon/a': tenantPage(), '/salon/b': tenantPage() };
  const web = await startWeb({ 'slots.example': site });
  const home = await makeHome(web);
  const urls = ['/salon/a', '/salon/b'].map((path) => web.url('slots.example', path));
  await home.crawl(urls.map((url) => ({ url, kind: 'service' })));
  return { web, site, home, urls };
}

test("on a business's own host any address stands for the site, and a takedown erases it", async () => {
  const { home } = await visitShop();
  for (const path of ['/en/', '/?lang=en', '/?page_id=7', '/services/wheels#prices', '/robots.txt'])
    expect((await run(home, previewStop, `www.shop.example${path}`)).site).toBe('shop.example');
  const { id, approval } = await add(home, 'shop.example/services', 'takedown');
  expect(approval).toEqual({ site: 'shop.example', aliases: [], records: 1, listings: 1, watched: 0, erases: true });
  expect((await run(home, approveRequest, id, BY)).reply.body).toContain('has been deleted');
  expect([await outcomes(home), home.stores(PHONE)]).toEqual([['stopped/opt-out'], false]);
});

test('on a host that we have never met, only an address that any site has stands for all of it', async () => {
  const home = await makeHome(await startWeb());
  const covers = [];
  for (const path of ['/en/?lang=en', '/de/kontakt.html', '/larkspur?hl=en', '/book?venue=7'])
    covers.push((await add(home, `new.example${path}`)).covers);
  expect(covers).toEqual(['new.example', 'new.example', 'new.example/larkspur', 'new.example/book?venue=7']);
});

test("an operator who names one of a chain's branches stops that branch", async () => {
  const web = await startWeb({ 'shop.example': shop({ '/leeds': tenantPage(), '/york': tenantPage() }) });
  const home = await makeHome(web);
  await home.crawl(['/leeds', '/york'].map((path) => ({ url: web.url('shop.example', path), kind: 'own' })));
  await run(home, stopSite, 'shop.example/leeds/hours');
  expect(await outcomes(home)).toEqual(['stopped/opt-out', 'listed']);
});

test("on a shared host an address stands for one business's page, and nothing that the others need is paused", async () => {
  const { home } = await market();
  for (const path of ['/robots.txt', '/llms.txt', '/.well-known', '/small-print', '/salon', '/en/', '/contact/..'])
    expect([path, (await add(home, `slots.example${path}`)).reading]).toEqual([path, 'allowed']);
  expect(await add(home, 'slots.example/en/salon/a/reviews?lang=en')).toMatchObject({
    covers: 'slots.example/salon/a',
    reading: 'paused',
  });
  home.wait(100 * DAY);
  await home.refresh();
  expect(await outcomes(home)).toEqual(['deferred/paused', 'listed']);
});

test('an open request shows on its records at once, and their outcomes come back when the last one ends', async () => {
  const web = await startWeb({ 'a.example': shop(), 'b.example': shop({ '/robots.txt': robots('Disallow: /terms') }) });
  const home = await makeHome(web);
  await home.crawl([web.url('a.example'), web.url('b.example')]);
  const before = await home.records();
  expect(before.map(outcomeOf)).toEqual(['listed', 'held/terms-unread']);
  const ids = [];
  for (const site of ['a.example', 'b.example', 'a.example/contact']) ids.push((await add(home, site)).id);
  expect(await home.records()).toMatchObject([{ reason: 'paused', listing: { name: NAME } }, { reason: 'paused' }]);

  await expect(run(home, declineRequests, [ids[0], 'nothing'], BY)).rejects.toThrow('no request nothing');
  await run(home, declineRequests, ids.slice(0, 2), BY);
  expect(await outcomes(home)).toEqual(['deferred/paused', 'held/terms-unread']);
  await run(home, declineRequests, [ids[2]], BY);
  expect(await home.records()).toMatchObject(
    before.map(({ status, reason, evidence, nextCheckAt }) => ({ status, reason, evidence, nextCheckAt })),
  );

  expect((await add(home, 'a.example/another/path')).reading).toBe('allowed');
  home.wait(31 * DAY);
  expect((await add(home, 'a.example/another/path')).reading).toBe('paused');
});

test('the answer follows the store, and carries the words of the operator', async () => {
  const { home } = await visitShop();
  const { id } = await add(home, 'shop.example');
  const { reply } = await run(home, approveRequest, id, { ...BY, answer: 'Sorry for the bother.' });
  expect(reply.body).toMatch(/for good\. The listing that we made earlier stays.*Sorry for the bother/s);
  await run(home, liftSite, 'shop.example/contact', BY);
  const { body } = (await run(home, getRequest, id)).reply;
  expect([body.includes('for good'), body.includes('has since been lifted')]).toEqual([false, true]);
});

test('a file that was never asked for is not reported as absent', async () => {
  const web = await startWeb({
    'down.example': { '/robots.txt': (_, response) => void response.writeHead(500).end() },
  });
  const home = await makeHome(web);
  const { id } = await add(home, web.url('down.example'));
  expect([(await run(home, checkRequest, id)).attempt, [...new Set(web.paths('down.example'))]]).toEqual([
    'unreached',
    ['/robots.txt'],
  ]);
});

test("a token on a service's page stops that business; its erasure waits for the operator", async () => {
  const { home, site, urls } = await market();
  const [takedown, stop] = [await add(home, urls[0], 'takedown'), await add(home, urls[1])];
  expect(takedown.reply.body).not.toContain('DNS');
  expect((await run(home, checkRequest, takedown.id)).attempt).toBe('not-found');
  home.wait(2 * MINUTE);
  for (const [path, { reply }] of [
    ['/salon/a', takedown],
    ['/salon/b', stop],
  ])
    site[path] = tenantPage(`<p>About us. ${reply.body.match(/knockfirst-\w+/)}</p>`);

  const proved = await run(home, checkRequest, takedown.id);
  expect(proved).toMatchObject({
    state: 'open',
    reading: 'stopped',
    reply: { body: expect.stringContaining('will be deleted') },
  });
  expect(await run(home, checkRequest, stop.id)).toMatchObject({ state: 'done', answeredAt: null });
  expect(await home.records()).toMatchObject(Array(2).fill({ reason: 'opt-out', listing: { name: NAME } }));
  expect(await run(home, listRequests)).toHaveLength(2);
  await run(home, answerRequest, stop.id);
  await run(home, approveRequest, takedown.id, BY);
  expect([await run(home, listRequests), (await home.records())[0].listing]).toEqual([[], null]);
});

test.each([
  ['https://larkspur.github.io/', 'page'],
  ['https://www.fresha.com/a/larkspur', 'page'],
  ['https://leeds.larkspur.example/', 'host'],
])('the owner of %s is asked for proof of the %s', (href, of) => {
  expect(proofPlacesOf('stop', new URL(href), scopeOf(new URL(href)), []).of).toBe(of);
});

test('a flood of unknown sites leaves the pauses and the form to known ones, and is declined at once', async () => {
  const { home } = await visitShop();
  const first = await add(home, 'made-up.example');
  await home.withStore(async ({ database: { prisma } }, open) => {
    const row = await prisma.ownerRequest.findUnique({ where: { id: first.id } });
    await prisma.ownerRequest.createMany({
      data: Array.from({ length: 499 }, (_, n) => ({ ...row, id: `f${n}`, secretHash: `f${n}` })),
    });
    const queue = requestQueueOf(open);
    expect([
      (await queue.preview(typed('other.example'))).hasRoom,
      (await queue.preview(typed('shop.example'))).hasRoom,
    ]).toEqual([false, true]);
  });
  const [unknown, known] = [await add(home, 'other.example'), await add(home, 'shop.example')];
  expect([unknown.reading, known.reading]).toEqual(['allowed', 'paused']);
  expect(await run(home, declineRequests, await run(home, unknownRequestIds), BY)).toHaveLength(501);
  expect((await run(home, listRequests)).map(({ id }) => id)).toEqual([known.id]);
});

test('requests that 0.1.0 took for one path, or did not show on records, get their full effect', async () => {
  const web = await startWeb({ 'a.example': shop(), 'b.example': shop(), 'c.example': shop() });
  const home = await makeHome(web);
  await home.crawl(['a', 'b', 'c'].map((name) => web.url(`${name}.example`)));
  const at = home.clock();
  const old = [
    { id: 'a', kind: 'takedown', state: 'done', restriction: 'opt-out', liftedAt: null },
    { id: 'b', kind: 'stop', state: 'open', restriction: 'request', liftedAt: null },
    { id: 'c', kind: 'takedown', state: 'done', restriction: 'opt-out', liftedAt: at },
  ];
  await home.withStore(async ({ database: { prisma } }) => {
    for (const { id, kind, state, restriction, liftedAt } of old) {
      const [host, site] = [`${id}.example`, `https://${id}.example/services`];
      const evidence = JSON.stringify({ url: site, quote: 'asked' });
      await prisma.restriction.create({
        data: { id, kind: restriction, host, path: '/services', evidence, since: at, liftedAt },
      });
      const pauses = JSON.stringify(state === 'open' ? [id] : []);
      await prisma.ownerRequest.create({
        data: { ...typed(site, kind), id, state, pauses, secretHash: id, token: id, receivedAt: at, dueAt: at },
      });
    }
  });
  expect((await home.records()).map((record) => [outcomeOf(record), record.listing !== null])).toEqual([
    ['stopped/opt-out', false],
    ['deferred/paused', true],
    ['listed', true],
  ]);
  expect((await run(home, listStops)).map(({ site }) => site).sort()).toEqual(['a.example', 'b.example']);
});
