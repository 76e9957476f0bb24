import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/model/time.js';
import { ownerRequestsIn } from '../../src/store/owners/requests.js';
import { until } from '../support/console.js';
import { jsonLines, makeHome } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { configure, lasting, startReceiver } from '../support/run.js';
import { shops } from '../support/shops.js';
import { CYCLE, PRIMARY, weir } from '../support/watch.js';
import { startWeb, status, text } from '../support/web.js';

const server = usePostgresql();
const reasonsOf = async (running) => JSON.parse(await running.text('/v1/status')).alerts.map(({ reason }) => reason);

describe.each(['sqlite', 'postgresql'])('on %s', (provider) => {
  const isShared = provider === 'postgresql';
  test.skipIf(isShared && lacksPostgresql)(
    'two at once visit each site once, post each line once and make one backup',
    async () => {
      const receiver = await startReceiver();
      const { web, home, names, urls } = await shops(6, {
        ...{ webhook: receiver.webhook, backups: 'saved' },
        ...(isShared && { database: await server.createDatabase() }),
      });
      await home.withCrawler((crawler) => crawler.add(urls));
      const { start, run } = lasting(home);
      if (isShared) start('worker');
      const both = await Promise.all([run(), run()]);
      await until(() => expect(receiver.of('changes').filter(({ field }) => field === 'listing')).toHaveLength(6));
      await until(() =>
        expect(readdirSync(join(home.folder, 'saved'))).toEqual([expect.stringMatching(/^TestBot-.*Z$/)]),
      );
      expect((await Promise.all(both.map(({ end }) => end('SIGTERM')))).map(({ code }) => code)).toEqual([0, 0]);
      for (const name of names) expect(web.paths(name).filter((path) => path === '/contact')).toHaveLength(1);
      const cursors = receiver.of('changes').map(({ cursor }) => cursor);
      expect(cursors).toEqual([...new Set(cursors)]);
    },
  );
});

test("an owner who publishes the line need do no more, and the looking uses up none of the owner's tries", async () => {
  const receiver = await startReceiver();
  const notify = [process.execPath, '-e', 'process.stdin.pipe(fs.createWriteStream("notice.json"))'];
  const { web, home, names, urls } = await shops(1, { webhook: receiver.webhook, owners: { notify } });
  await home.crawl(urls);
  const { id } = await home.withCrawler((crawler) =>
    crawler.addRequest({ kind: 'takedown', site: urls[0], email: 'owner@shop0.example' }),
  );
  const stored = () => home.withStore(({ database }) => ownerRequestsIn(database).byId(id));
  const seen = web.seen.length;
  const { wait, run } = lasting(home);
  await run();
  const [path] = await until(() => {
    const looks = web.paths(names[0], seen).filter((path) => path !== '/robots.txt');
    expect(looks).toHaveLength(1);
    return looks;
  });

  web.hosts[names[0]][path] = text((await stored()).token);
  wait(HOUR);
  await until(() => expect(receiver.of('request').map(({ event }) => event)).toEqual(['received', 'proved', 'closed']));
  await until(() => expect(receiver.of('changes').map(({ kind }) => kind)).toContain('taken-down'));
  await until(() => expect(JSON.parse(home.read('notice.json'))).toMatchObject({ event: 'proved', id }));
  expect(await stored()).toMatchObject({ state: 'done', proofTries: 0 });
});

test('a failed backup and a receiver that is away are alerts everywhere, and no alert is lost', async () => {
  const receiver = await startReceiver();
  receiver.mood = 'moved';
  const home = await makeHome(await startWeb(), { webhook: receiver.webhook, backups: 'saved' });
  home.write('saved', 'a file where the folder should be');
  const { wait, run } = lasting(home);
  const running = await run({ flags: ['--public-port', '0'] });
  await until(async () => expect(await reasonsOf(running)).toEqual(['backup', 'webhook']));
  const { alerts, lastRunAt } = JSON.parse((await home.cli('status', '--json')).stdout);
  const [said, overview] = [(await home.cli('status')).stdout, await running.text('/')];
  for (const shown of [said, overview]) for (const { message } of alerts) expect(shown).toContain(message.slice(0, 28));
  const metrics = await running.text('/metrics');
  expect(metrics).toContain('knockfirst_alerts{reason="backup"} 1\n');
  expect(metrics).toContain('knockfirst_alerts{reason="blocked"} 0\n');
  expect(metrics).toMatch(`knockfirst_last_run_timestamp_seconds ${String(Date.parse(lastRunAt)).slice(0, 6)}`);
  const { port } = JSON.parse(running.output.match(/.*"serving".*/)[0]).address;
  expect(await (await fetch(`http://127.0.0.1:${port}/crawler`)).text()).toContain('TestBot');

  const saved = join(home.folder, 'saved');
  rmSync(saved);
  const old = Array.from({ length: 7 }, (_, n) => `TestBot-2020-01-0${n + 1}T000000Z`);
  const others = ['OtherBot-2020-01-01T000000Z', 'TestBot-by-hand'];
  for (const name of [...old, ...others]) mkdirSync(join(saved, name), { recursive: true });
  wait(HOUR);
  await until(async () => expect(await reasonsOf(running)).toEqual(['webhook']));
  const made = readdirSync(saved).filter((name) => ![...old, ...others].includes(name));
  expect(readdirSync(saved).sort()).toEqual([...old.slice(1), ...others, ...made].sort());
  expect(readdirSync(join(saved, made[0]))).toContain('store.db');

  receiver.mood = 'up';
  wait(10 * MINUTE);
  await until(async () => expect(await reasonsOf(running)).toEqual([]));
  expect(receiver.of('alert').map(({ reason }) => reason)).toEqual(['backup']);
  expect(new Set(receiver.tries.map(({ id, path }) => id + path)).size).toBe(1);
});

test('work that nobody does and an overdue request are alerts', async () => {
  const { home, urls } = await shops(1);
  await home.crawl(urls);
  const reasons = async () =>
    (await home.withCrawler((crawler) => crawler.status())).alerts.map(({ reason }) => reason);
  home.wait(30 * DAY + 2 * HOUR);
  expect(await reasons()).toEqual([]);
  await home.withCrawler((crawler) => crawler.addRequest({ kind: 'problem', email: 'a@b.example', message: 'Why?' }));
  home.wait(8 * DAY);
  expect(await reasons()).toEqual(['overdue', 'stalled']);
  await home.refresh();
  expect(await reasons()).toEqual(['overdue']);
});

test.skipIf(lacksPostgresql)('on PostgreSQL it says when no worker takes what it has queued', async () => {
  const { web, home, urls } = await shops(1, { database: await server.createDatabase() });
  await home.withCrawler((crawler) => crawler.add(urls));
  home.wait(2 * HOUR);
  const running = await lasting(home).run();
  await until(() => expect(running.output).toContain('Start \\"knockfirst worker\\"'));
  expect(web.seen).toEqual([]);
});

test('a site that needs a browser is not visited over and over', async () => {
  const { home, urls } = await shops(1);
  const [url] = urls;
  await home.withCrawler((crawler) => crawler.add(urls));
  const at = home.clock();
  const refusal = { status: 'failed', reason: 'needs-browser', evidence: { url, quote: 'no Chromium' } };
  await home.withStore(({ sites }) =>
    sites.saveRefusal({
      url,
      finalUrl: null,
      country: null,
      kind: null,
      hosting: null,
      at,
      nextCheckAt: at,
      refusal,
      deferrals: 0,
    }),
  );
  const due = () =>
    home.withStore(
      async ({ sites }) => (await sites.dueUnattended(home.clock())[Symbol.asyncIterator]().next()).value?.url,
    );
  expect(await due()).toBeUndefined();
  home.wait(DAY);
  expect(await due()).toBe(url);
});

test('in a watching home it polls the stored sources, and a summariser that is down is an alert', async () => {
  const model = await startWeb({ '127.0.0.1': { '*': status(503) } });
  const summariser = { url: model.url('127.0.0.1', ''), model: 'small' };
  const { web, home, poll } = await weir({}, { ...PRIMARY, summariser });
  await poll();
  const receiver = await startReceiver();
  configure(home, { webhook: receiver.webhook });
  const seen = web.seen.length;
  const { wait, run } = lasting(home);
  const running = await run();
  wait(CYCLE);
  await until(() => expect(web.paths('weir.test', seen)).toContain('/feed'));
  await until(() =>
    expect(receiver.of('alert')).toMatchObject([{ reason: 'summariser', message: expect.stringContaining('503') }]),
  );
  const { code, stderr } = await running.end('SIGTERM');
  expect([code, jsonLines(stderr).filter(({ level }) => level >= 50)]).toEqual([0, []]);
});

test('a port that is in use ends it, with the reason', async () => {
  const web = await startWeb();
  const { code, stderr } = await (await makeHome(web)).cli('run', '--port', String(web.port));
  expect([code, stderr]).toEqual([2, expect.stringContaining('cannot listen')]);
});

test('it continues a batch whose process was killed, and leaves the rows of one that a person stopped', async () => {
  const { web, home, names, urls } = await shops(4, { policy: { sitesInFlight: 1 } });
  for (const name of names) web.hosts[name]['/robots.txt'] = () => {};
  const { start, wait, run } = lasting(home);
  const killed = start('crawl', ...urls.slice(0, 2));
  await until(() => expect(web.seen).toHaveLength(1));
  killed.child.kill('SIGKILL');
  await killed.done;
  for (const name of names.slice(0, 2)) web.hosts[name]['/robots.txt'] = status(404);
  wait(HOUR);
  const running = await run();
  const states = async () => JSON.parse(await running.text('/v1/batches')).items.map(({ state }) => state);
  await until(async () => expect(await states()).toEqual(['done']));

  const post = async (path, body) => (await running.call(path, { method: 'POST', body: JSON.stringify(body) })).json();
  const { id } = await post('/v1/batches', { rows: urls.slice(2) });
  await until(() => expect(web.paths(names[2])).toHaveLength(1));
  await post(`/v1/batches/${id}/stop`, {});
  await until(async () => expect(await states()).toEqual(['stopped', 'done']));
  // The first two fall due after the stopped rows did, so their visits show that those were passed over.
  const seen = web.seen.length;
  wait(31 * DAY);
  await until(() => expect(web.paths(names[1], seen)).toContain('/contact'));
  expect([web.paths(names[2], seen), web.paths(names[3])]).toEqual([[], []]);
});
