// Each breach is planted in the log of a real crawl, which is clean until then.
import { expect, test } from 'vitest';
import { Keyring } from '../../src/identity/keyring.js';
import { newId } from '../../src/model/id.js';
import { DAY, HOUR } from '../../src/model/time.js';
import { audit } from '../../src/owners/audit.js';
import { requestLogIn } from '../../src/store/gate/log.js';
import { shop } from '../support/business.js';
import { breachesIn, jsonLines, makeHome } from '../support/home.js';
import { startWeb, status } from '../support/web.js';

async function crawled(routes = {}, policy = {}) {
  const web = await startWeb({ 'a.example': shop(routes), 'b.example': shop() });
  const home = await makeHome(web, { policy });
  await home.crawl([web.url('a.example'), web.url('b.example')]);
  const inStore = (work) => home.withStore((store) => work(store.database.prisma));
  const last = await inStore((prisma) =>
    prisma.request.findFirst({ where: { domain: 'a.example' }, orderBy: { id: 'desc' } }),
  );
  /** Logs one more request to a.example, this long after its last reply. */
  function plant(afterMs, changes = {}) {
    const at = last.endedAt + afterMs;
    const request = { id: newId(at), at, endedAt: at + 1, nextAt: at + 6, url: web.url('a.example', '/planted') };
    const data = { ...last, ...request, purpose: 'page', contact: null, status: 200, note: null, ...changes };
    return inStore((prisma) => prisma.request.create({ data }));
  }
  return { web, home, inStore, last, plant };
}

const BREACHES = {
  'a page of an origin whose robots.txt was never asked for': [
    'robots',
    ({ web, plant }) => plant(HOUR, { url: web.url('shop.a.example') }),
  ],
  'a page under a robots.txt of last week': ['robots', ({ plant }) => plant(7 * DAY)],
  'a page after robots.txt failed': ['robots', ({ plant }) => plant(HOUR), { '/robots.txt': status(500) }],
  'a ninth request in one first contact': [
    'budget',
    async ({ plant }) => {
      for (let n = 1; n <= 9; n++) await plant(n * HOUR, { contact: 'one' });
    },
  ],
  'a request before the pace is over': ['pace', ({ plant }) => plant(4)],
  'a request before a Crawl-delay is over': ['pace', ({ plant }) => plant(9000, { gapMs: 10_000 })],
  'two requests at once': [
    'pace',
    async ({ plant, last }) => {
      await plant(HOUR, { endedAt: last.endedAt + HOUR + 900 });
      await plant(HOUR + 500);
    },
  ],
  'no signature': ['signature', ({ plant }) => plant(HOUR, { keyid: null })],
  "a stranger's key": ['signature', ({ plant }) => plant(HOUR, { keyid: 'unknown' })],
  'a revoked key': [
    'signature',
    async ({ home, last, plant }) => {
      await new Keyring(home.keysFolder, home.clock).revoke(last.keyid);
      await plant(HOUR);
    },
  ],
  'a key that verifiers cannot have seen yet': [
    'signature',
    async ({ home, plant }) => plant(HOUR, { keyid: await new Keyring(home.keysFolder, home.clock).rotate(new Set()) }),
  ],
  "a request after an owner's stop": [
    'silence',
    async ({ home, plant }) => {
      await home.cli('stop', 'a.example');
      await plant(HOUR);
    },
  ],
  'a request after a block': ['silence', ({ plant }) => plant(100), { '/contact': status(403) }],
  'a request inside Retry-After': [
    'silence',
    ({ plant }) => plant(HOUR),
    { '/contact': status(429, { 'retry-after': '7200' }) },
  ],
};

test.each(Object.keys(BREACHES))('it catches %s', async (name) => {
  const [promise, commit, routes] = BREACHES[name];
  const scene = await crawled(routes);
  expect(await breachesIn(scene.home)).toEqual([]);
  await commit(scene);
  expect((await breachesIn(scene.home)).map((breach) => breach.promise)).toEqual([promise]);
});

test('a crash, a proof under a stop, an erasure and a pruned log are no breach', async () => {
  const { web, home, inStore, plant } = await crawled({}, { logDays: 1 });
  await plant(100, { endedAt: null, nextAt: null, keyid: null, status: null });
  await plant(20 * HOUR);
  home.wait(21 * HOUR);
  await home.cli('stop', 'a.example');
  await home.cli('stop', 'b.example', '--erase');
  await plant(22 * HOUR, { purpose: 'proof', url: web.url('a.example', '/.well-known/proof') });
  expect(await breachesIn(home)).toEqual([]);
  home.wait(4 * HOUR);
  expect(await inStore((prisma) => prisma.request.count())).toBe(2);
  expect(await breachesIn(home)).toEqual([]);
});

test('a log longer than a page is read whole and in order', async () => {
  const { home, inStore, last } = await crawled();
  const before = await inStore((prisma) => prisma.request.count());
  const data = Array.from({ length: 1200 }, (_, n) => {
    const at = last.endedAt + 10 * (n + 1);
    return { ...last, id: newId(at), at, endedAt: at + (n === 1100 ? 8 : 1), contact: null };
  });
  await inStore((prisma) => prisma.request.createMany({ data }));
  const results = await home.withStore(async (store) => {
    const all = [];
    const keys = [{ keyid: last.keyid, startsAt: 0, retiresAt: null, revokedAt: null }];
    for await (const one of audit(requestLogIn(store.database), { ...home.settings.policy, keys })) all.push(one);
    return all;
  });
  expect(results).toHaveLength(before + 1200);
  expect(results.filter(({ breaches }) => breaches.length).map(({ request }) => request.id)).toEqual([data[1101].id]);
});

test("the command exits 1 on a breach, and prints one site's log with no other's", async () => {
  const { web, home, plant } = await crawled();
  expect(await home.cli('audit')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`${web.seen.length} requests audited`),
  });
  await plant(2);
  expect(await home.cli('audit')).toMatchObject({ code: 1, stdout: expect.stringMatching(/1 breach +the pace/) });
  expect(jsonLines((await home.cli('audit', '--json')).stdout)).toMatchObject([
    { url: expect.stringContaining('/planted'), breaches: [{ promise: 'pace' }] },
    { site: null, breaches: { pace: 1, robots: 0 } },
  ]);
  const { code, stdout } = await home.cli('audit', 'b.example');
  expect(code).toBe(0);
  expect(stdout.match(/http:\/\/\S+/g)).toEqual(web.paths('b.example').map((path) => web.url('b.example', path)));
  const page = await home.cli('audit', 'a.example/contact');
  expect(page.stdout.match(/http:\/\/\S+/g)).toEqual([web.url('a.example', '/contact')]);
});
