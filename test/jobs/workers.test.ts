// Real worker processes on a real PostgreSQL, judged by what the sites saw.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findPgbouncer, startPgbouncer } from '../../scripts/pgbouncer.mjs';
import { SQLITE_FILE } from '../../src/store/database/database.js';
import { connectSqlite } from '../../src/store/database/sqlite-connection.js';
import { homePage, html, shop } from '../support/business.js';
import { jsonLines, makeHome, outcomeOf } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { shortestGap, startWeb, status } from '../support/web.js';

const server = usePostgresql();
const policy = { paceMs: 150, timeoutMs: 4000, sitesInFlight: 4 };
const until = (check) => vi.waitFor(check, { timeout: 90_000, interval: 10 });

async function startWorker(home) {
  const worker = home.start('worker', '--port', '0');
  let log = '';
  worker.child.stderr.on('data', (text) => {
    log += text;
  });
  await until(() => expect(log).toContain('taking jobs'));
  const { port } = jsonLines(log.slice(0, log.lastIndexOf('\n'))).find(({ address }) => address).address;
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const running = async () =>
    Number((await (await get('/metrics')).text()).match(/^knockfirst_jobs_running (\d+)/m)[1]);
  return { ...worker, get, running, isBusy: () => until(async () => expect(await running()).toBeGreaterThan(0)) };
}

/** Twelve sites, two to a domain, so that workers contend for the pace. */
async function setUp(workerCount) {
  const hosts = Array.from({ length: 12 }, (_, n) => `s${n}.chain${n % 6}.example`);
  const web = await startWeb(Object.fromEntries(hosts.map((host) => [host, shop()])));
  const home = await makeHome(web, { policy, database: await server.createDatabase() });
  const workers = await Promise.all(Array.from({ length: workerCount }, () => startWorker(home)));
  const urls = hosts.map((host) => web.url(host));
  async function expectWholeAndPolite(records) {
    expect(records.map(outcomeOf)).toEqual(Array(12).fill('listed'));
    expect((await home.records()).map(({ url }) => url)).toEqual(urls);
    for (let n = 0; n < 6; n++)
      expect(shortestGap(web.seen.filter(({ host }) => host.endsWith(`chain${n}.example`)))).toBeGreaterThanOrEqual(
        policy.paceMs,
      );
  }
  return { web, home, workers, urls, expectWholeAndPolite };
}

describe.skipIf(lacksPostgresql)('workers', () => {
  test.skipIf(!process.env.CI && !findPgbouncer())('work through PgBouncer in transaction mode', async () => {
    const bouncer = await startPgbouncer(await server.createDatabase());
    onTestFinished(bouncer.close);
    const hosts = Array.from({ length: 8 }, (_, n) => `s${n}.example`);
    const web = await startWeb(Object.fromEntries(hosts.map((host) => [host, shop()])));
    const home = await makeHome(web, { database: bouncer.url });
    const worker = await startWorker(home);
    expect((await home.crawl(hosts.map((host) => web.url(host)))).map(outcomeOf)).toEqual(Array(8).fill('listed'));
    worker.child.kill('SIGTERM');
    expect((await worker.done).stderr).not.toMatch(/prepared statement|"level":(50|"error")/);
  });

  test('give the same records as the embedded store, booking checks included', async () => {
    const web = await startWeb({
      'a.example': shop({ '/': homePage({ body: '<a href="http://slots.example:{port}/a">Book online</a>' }) }),
      'slots.example': shop({ '/a': html('<h1>Choose a time</h1>') }),
      'b.example': shop({ '/': status(403) }),
    });
    const rows = [web.url('a.example'), 'not a site', web.url('b.example'), web.url('a.example')];
    const home = await makeHome(web, { database: await server.createDatabase() });
    const worker = await startWorker(home);
    const timeless = (records) => JSON.stringify(records).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, '');
    const records = await home.crawl(rows);
    const requests = web.seen.length;
    expect(records[0].listing.bookingLinks).toMatchObject([{ status: 'ok' }]);
    expect(timeless(records)).toBe(timeless(await (await makeHome(web)).crawl(rows)));
    expect(web.seen).toHaveLength(2 * requests);
    expect((await worker.get('/health')).status).toBe(200);
    expect(await (await worker.get('/metrics')).text()).toMatch(
      /^knockfirst_jobs_total\{task="site",outcome="stopped"\} 1$.*^knockfirst_records\{status="stopped"\} 1$.*^knockfirst_queue_depth \d+$/ms,
    );
  });

  test('lose no row when one is killed and another frozen past its lease', async () => {
    const { home, workers, urls, expectWholeAndPolite } = await setUp(3);
    const crawling = home.crawl(urls);
    // A worker takes some jobs ahead, so any two of the three may have them all.
    const [killed, frozen] = await until(async () => {
      const running = await Promise.all(workers.map((worker) => worker.running()));
      const busy = workers.filter((_, at) => running[at] > 0);
      expect(busy.length).toBeGreaterThan(1);
      return busy;
    });
    await sleep(600);
    killed.child.kill('SIGKILL');
    frozen.child.kill('SIGSTOP');
    await sleep(policy.timeoutMs + policy.paceMs + 2000);
    frozen.child.kill('SIGCONT');
    await expectWholeAndPolite(await crawling);
  });

  test('send nothing while PostgreSQL is down, and carry on when it is back', async () => {
    const { web, home, workers, urls, expectWholeAndPolite } = await setUp(3);
    const crawling = home.crawl(urls);
    await until(() => expect(web.seen.length).toBeGreaterThan(30));
    await server.crash();
    await until(async () => expect((await workers[0].get('/health')).status).toBe(503));
    // A turn that was granted before the crash may be used until half of its time has passed.
    await sleep(policy.timeoutMs / 2);
    const sent = web.seen.length;
    await sleep(1500);
    const duringOutage = web.seen.length - sent;
    await server.start();
    expect(duringOutage).toBe(0);
    await expectWholeAndPolite(await crawling);
  });

  test('finish a batch whose crawl was closed, and drain on SIGTERM', async () => {
    const { web, home, urls, expectWholeAndPolite } = await setUp(0);
    const closed = new AbortController();
    const crawling = home.crawl(urls, { signal: closed.signal });
    await until(async () =>
      expect(
        await home.withStore(({ database }) => database.prisma.$queryRaw`SELECT id FROM graphile_worker.jobs`),
      ).toHaveLength(12),
    );
    closed.abort(new Error('closed'));
    await expect(crawling).rejects.toThrow('closed');
    expect(web.seen).toEqual([]);

    const first = await startWorker(home);
    await first.isBusy();
    first.child.kill('SIGTERM');
    expect((await first.done).code).toBe(0);
    const drained = (await home.records()).filter(({ reason }) => reason !== 'pending');
    expect(new Set(web.seen.map(({ host }) => web.url(host)))).toEqual(new Set(drained.map(({ url }) => url)));
    await startWorker(home);
    await expectWholeAndPolite(await home.crawl(urls));
    expect(web.seen.filter(({ path }) => path === '/contact')).toHaveLength(12);
  });

  test('keep the blocks, records and log of an embedded store that was moved', async () => {
    const web = await startWeb({ 'a.example': shop(), 'b.example': shop({ '/': status(403) }) });
    const home = await makeHome(web);
    const before = jsonLines((await home.cli('crawl', web.url('a.example'), web.url('b.example'))).stdout);
    const requests = web.seen.length;
    const settings = { ...JSON.parse(home.read('knockfirst.config.json')), database: await server.createDatabase() };
    const reader = connectSqlite(join(home.dataFolder, SQLITE_FILE));
    reader.exec('SELECT * FROM Meta');
    home.write('knockfirst.config.json', JSON.stringify(settings));
    expect(await home.cli('move')).toMatchObject({ code: 1, stderr: expect.stringContaining('another program') });
    reader.close();
    await expect(home.records()).rejects.toThrow('knockfirst move');
    expect((await home.cli('move')).stdout).toContain(`Moved 2 sites, 1 stop or block and ${requests} logged requests`);
    expect(await home.records()).toEqual(before);
    await startWorker(home);
    expect((await home.crawl([web.url('b.example')], { again: true })).map(outcomeOf)).toEqual(['stopped/blocked']);
    expect(web.seen).toHaveLength(requests);
  });
});
