import { expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../src/model/time.js';
import { contactPage, robots, shop, termsPage } from '../support/business.js';
import { jsonLines, makeHome, outcomeOf } from '../support/home.js';
import { shops } from '../support/shops.js';
import { visitShop } from '../support/visit.js';
import { startWeb, status } from '../support/web.js';

test('each row has one record, in order; a bad row costs no other; rows with one URL share a visit', async () => {
  const { web, home } = await shops(2);
  const rows = [
    web.url('shop1.example'),
    'not a site',
    web.url('shop0.example'),
    '',
    web.url('shop1.example', '/?utm_source=list'),
  ];
  const records = await home.crawl(rows);
  expect(records.map((record) => `${record.id} ${outcomeOf(record)}`)).toEqual([
    'row-1 listed',
    'row-2 failed/input',
    'row-3 listed',
    'row-4 failed/input',
    'row-1 listed',
  ]);
  expect(web.paths('shop1.example')).toEqual(web.paths('shop0.example'));
  // The last row has no id and repeats a URL, so it is no record of its own.
  expect(await home.records()).toEqual(records.slice(0, -1));
});

test('a batch longer than a page keeps its order', async () => {
  const { home } = await shops(0);
  const rows = Array.from({ length: 2300 }, (_, n) => `bad row ${n}`);
  expect((await home.crawl(rows)).map(({ url }) => url)).toEqual(rows);
});

test('a second list that reuses an id overwrites nothing', async () => {
  const { web, home } = await shops(2);
  for (const host of ['shop0.example', 'shop1.example'])
    await home.crawl([{ id: '007', url: web.url(host), columns: { note: host } }]);
  expect((await home.records()).map(({ id, columns }) => [id, columns.note])).toEqual([
    ['007', 'shop0.example'],
    ['007', 'shop1.example'],
  ]);
});

test('a site is not visited twice in a day without again', async () => {
  const { home, crawl } = await visitShop();
  expect((await crawl()).paths).toEqual([]);
  expect((await crawl({ again: true })).paths[0]).toBe('/');
  home.wait(DAY + MINUTE);
  expect((await crawl()).paths.slice(0, 2)).toEqual(['/robots.txt', '/']);
});

test('refresh takes each outcome when its interval has passed, and never a held site', async () => {
  const hosts = {
    listed: shop(),
    down: shop({ '/robots.txt': status(500) }),
    barred: shop({ '/robots.txt': robots('Disallow: /') }),
    blocked: shop({ '/': status(403) }),
    held: shop({ '/terms': status(401) }),
  };
  const web = await startWeb(
    Object.fromEntries(Object.entries(hosts).map(([name, site]) => [`${name}.example`, site])),
  );
  const home = await makeHome(web);
  await home.crawl(Object.keys(web.hosts).map((host) => web.url(host)));
  async function takenAfter(ms) {
    const since = web.seen.length;
    home.wait(ms);
    await home.refresh();
    return Object.keys(hosts).filter((name) => web.paths(`${name}.example`, since).length);
  }
  expect(await takenAfter(MINUTE)).toEqual([]);
  expect(await takenAfter(15 * MINUTE)).toEqual(['down']);
  expect(await takenAfter(30 * MINUTE)).toEqual([]);
  expect(await takenAfter(30 * DAY)).toEqual(['listed', 'down', 'blocked']);
  expect(await takenAfter(60 * DAY)).toEqual(['listed', 'down', 'barred', 'blocked']);
});

test('a listed site whose name suddenly does not resolve is deferred first, and keeps its listing', async () => {
  const { home, site, crawl } = await visitShop();
  site.dns = 'NXDOMAIN';
  home.wait(2 * DAY);
  expect(await crawl()).toMatchObject({ outcome: 'deferred/dns', record: { listing: { name: 'Larkspur Cycles' } } });
  home.wait(2 * DAY);
  expect(await crawl()).toMatchObject({ outcome: 'failed/dns', record: { listing: { name: 'Larkspur Cycles' } } });
});

test('a changed fact is kept as history and exported by date', async () => {
  const { home, site, crawl } = await visitShop();
  site['/contact'] = contactPage().replace(
    'Monday to Saturday 9am - 5pm',
    'Monday to Friday 9am - 5pm</p><p>Saturday 9am - 4pm',
  );
  home.wait(10 * DAY);
  await crawl();
  home.wait(2 * DAY);
  const exported = async (...flags) => jsonLines((await home.cli('export', ...flags)).stdout);
  expect(await exported('--changes', '--changed-since', '3d')).toMatchObject([
    { id: 'row-1', field: 'hours.sa', summary: 'Saturday now closes at 16:00' },
  ]);
  const counts = await Promise.all(
    [
      ['--changed-since', '3d'],
      ['--changed-since', '1d'],
      ['--status', 'held,failed'],
      ['--changes', '--changed-since', '1d'],
    ].map((flags) => exported(...flags)),
  );
  expect(counts.map(({ length }) => length)).toEqual([1, 0, 0, 0]);
});

test.each([
  ['SIGINT', 130],
  ['SIGKILL', 'SIGKILL'],
])('after %s the old output stands, and the same command carries on at the pace', async (signal, code) => {
  const { web, home, leastGap } = await shops(6, { policy: { paceMs: 120, timeoutMs: 4000 } });
  web.hosts['shop0.example']['/robots.txt'] = robots('Disallow: /');
  home.write('out.jsonl', 'earlier');
  const { child, done } = home.start('crawl', 'sites.txt', '--out', 'out.jsonl');
  await vi.waitFor(() => expect(web.paths('shop5.example')).toContain('/contact'), { timeout: 60_000, interval: 5 });
  child.kill(signal);
  expect([(await done).code, home.read('out.jsonl')]).toEqual([code, 'earlier']);
  expect((await home.cli('crawl', 'sites.txt', '--out', 'out.jsonl')).code).toBe(0);
  expect(jsonLines(home.read('out.jsonl')).map(outcomeOf)).toEqual(['stopped/robots', ...Array(5).fill('listed')]);
  expect(web.paths('shop0.example')).toEqual(['/robots.txt']);
  expect(web.paths('shop5.example').filter((path) => path === '/terms')).toHaveLength(1);
  expect(leastGap()).toBeGreaterThanOrEqual(120);
});

test('two batches at once both finish, and each site is visited once', async () => {
  const { web, home, names, leastGap } = await shops(5, { policy: { paceMs: 100 } });
  web.hosts['shop0.example']['/terms'] = { body: termsPage(), delayMs: 500 };
  const runs = await Promise.all([home.cli('crawl', 'sites.txt'), home.cli('crawl', 'sites.txt')]);
  for (const { stdout } of runs) expect(jsonLines(stdout).map(outcomeOf)).toEqual(Array(5).fill('listed'));
  for (const name of names) expect(web.paths(name).filter((path) => path === '/contact')).toHaveLength(1);
  expect(leastGap()).toBeGreaterThanOrEqual(100);
});
