// The built `run` through a simulated year, while sites change, processes are killed and the receiver comes and goes.
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { contactPage, NAME, robots, shop } from '../support/business.js';
import { until } from '../support/console.js';
import { comparable, Follower } from '../support/follower.js';
import { jsonLines, makeHome, outcomeOf } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { lasting, startReceiver } from '../support/run.js';
import { startWeb, status } from '../support/web.js';
import { randomFrom } from './sites.js';

const server = usePostgresql();
const HOSTS = ['ash', 'birch', 'cedar', 'damson', 'elm'].map((name) => `${name}.example`);
const STEPS = 24;
const STEP_MS = 15.25 * DAY;
const KILLS = [2, 5, 8];
const TAKEDOWN = 6;
const MAX_GROWTH_BYTES = 12 * 2 ** 20;

describe.each(['sqlite', 'postgresql'])('on %s', (provider) => {
  const isShared = provider === 'postgresql';
  test.skipIf(isShared && lacksPostgresql)(
    'after a year of run, the receiver has what export gives',
    async () => {
      const { pick } = randomFrom(31);
      const web = await startWeb(Object.fromEntries(HOSTS.map((host) => [host, shop()])));
      const receiver = await startReceiver();
      const home = await makeHome(web, {
        policy: { refreshDays: 14 },
        webhook: receiver.webhook,
        ...(isShared && { database: await server.createDatabase() }),
      });
      await home.withCrawler((crawler) => crawler.add(HOSTS.map((host) => web.url(host))));
      const { wait, start, run } = lasting(home);
      if (isShared) start('worker');
      let running = await run();
      const json = async (path) => JSON.parse(await running.text(path));
      const settled = () =>
        until(async () => {
          const { due, at } = await json('/v1/status');
          expect([due, Date.parse(at) > home.clock() - DAY]).toEqual([0, true]);
        });
      const ask = async (path, body) =>
        (await running.call(path, { method: 'POST', body: JSON.stringify(body) })).json();

      const heaps = [];
      for (let step = 0; step < STEPS; step++) {
        await settled();
        if (step === STEPS / 2) heaps.push(await running.heap());
        receiver.mood = step >= TAKEDOWN - 1 && step <= TAKEDOWN + 2 ? 'down' : pick(['up', 'up', 'gone', 'deaf']);
        if (step === TAKEDOWN) {
          const { id } = await ask('/v1/requests', {
            kind: 'takedown',
            site: web.url(HOSTS[0]),
            email: 'a@ash.example',
          });
          await ask(`/v1/requests/${id}/approve`, { who: 'Sam', why: 'rang them' });
        }
        for (const host of HOSTS.slice(1, -1))
          web.hosts[host] = pick([
            shop({ '/contact': contactPage({ closes: `${pick([4, 6, 7])}pm` }) }),
            shop({ '/services': undefined }),
            shop(),
            { '*': status(500) },
          ]);
        if (step === 15) web.hosts[HOSTS.at(-1)] = shop({ '/robots.txt': robots('Disallow: /') });
        const seen = web.seen.length;
        wait(STEP_MS);
        if (!KILLS.includes(step)) continue;
        await until(() => expect(web.seen.length).toBeGreaterThan(seen));
        await running.end('SIGKILL');
        wait(DAY / 24);
        running = await run();
      }
      await settled();
      heaps.push(await running.heap());
      receiver.mood = 'up';
      wait(DAY / 24);
      await settled();
      await until(async () =>
        expect(receiver.of('changes').at(-1)?.cursor).toBe((await json('/v1/changes/cursor')).cursor),
      );
      expect((await running.end('SIGTERM')).code).toBe(0);

      // A line may come twice, but none comes before an earlier one has.
      const lines = [...new Map(receiver.of('changes').map((line) => [line.cursor, line])).values()];
      const place = ({ cursor }) => cursor.replace(/\d+$/, (line) => line.padStart(4, '0'));
      expect(lines.map(place)).toEqual(lines.map(place).sort());
      const follower = new Follower();
      for (const line of lines) follower.apply(line);
      const exported = jsonLines((await home.cli('export')).stdout);
      expect(comparable(follower.records.values())).toEqual(comparable(exported));
      expect([exported[0], exported.at(-1)].map((record) => [outcomeOf(record), record.listing?.name])).toEqual([
        ['stopped/opt-out', undefined],
        ['stopped/robots', NAME],
      ]);
      expect(lines.filter(({ kind }) => kind === 'hours').length).toBeGreaterThan(3);
      expect([...new Set(receiver.of('request').map(({ event }) => event))]).toEqual(['received', 'closed']);
      expect(receiver.forged).toBe(0);
      expect(running.output).not.toContain('"err"');
      expect(heaps[1] - heaps[0]).toBeLessThan(MAX_GROWTH_BYTES);
    },
    300_000,
  );
});
