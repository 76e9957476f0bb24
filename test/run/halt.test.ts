import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { shop } from '../support/business.js';
import { outcomeOf } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { lasting } from '../support/run.js';
import { shops } from '../support/shops.js';
import { status } from '../support/web.js';

const server = usePostgresql();
const blockedIn = async (home) => (await home.records()).filter((record) => outcomeOf(record) === 'stopped/blocked');

describe.each(['sqlite', 'postgresql'])('on %s', (provider) => {
  const isShared = provider === 'postgresql';
  test.skipIf(isShared && lacksPostgresql)(
    'when listed sites all block us, refresh stops early until a person resumes',
    async () => {
      // One visit at a time, so that the count does not depend on which reply comes first.
      const { web, home, names, urls } = await shops(14, {
        policy: { sitesInFlight: 1, paceMs: 1 },
        ...(isShared && { database: await server.createDatabase() }),
      });
      const { start, wait } = lasting(home);
      if (isShared) start('worker');
      await home.crawl(urls);
      for (const name of names) web.hosts[name] = { '*': status(403) };
      wait(31 * DAY);
      let seen = web.seen.length;
      const { code, stderr } = await home.cli('refresh');
      expect([code, stderr]).toEqual([1, expect.stringMatching(/keys check.*verified-bot.*knockfirst resume/)]);
      expect(await blockedIn(home)).toHaveLength(11);
      await expect(home.refresh()).rejects.toMatchObject({ code: 'halted' });
      expect(web.seen.length - seen).toBe(11);
      expect((await home.withCrawler((crawler) => crawler.status())).alerts).toMatchObject([{ reason: 'blocked' }]);

      for (const name of names) web.hosts[name] = shop();
      expect((await home.cli('resume')).stdout).toContain('started again');
      seen = web.seen.length;
      expect((await home.refresh()).statuses.listed).toBe(3);
      expect(new Set(web.seen.slice(seen).map(({ host }) => host)).size).toBe(3);
      expect((await home.withCrawler((crawler) => crawler.status())).alerts).toEqual([]);
    },
  );
});

test('new sites that block us, and blocks that were known, halt nothing', async () => {
  const { web, home, names, urls } = await shops(12);
  for (const name of names) web.hosts[name] = { '*': status(403) };
  await home.crawl(urls);
  home.wait(31 * DAY);
  expect((await home.refresh()).outcomes).toEqual({ 'stopped/blocked': 12 });
});
