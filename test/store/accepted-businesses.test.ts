import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recount } from '../../src/store/listings/counts.js';
import { DENTIST, siteOf, VAPE_SHOP } from '../support/businesses.js';
import { makeHome } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { startWeb } from '../support/web.js';

const postgresql = usePostgresql();

test.for(['sqlite', 'postgresql'])(
  'the questions that 0.2.0 counted about an accepted business go with the upgrade, on %s',
  async (provider, { skip }) => {
    skip(provider === 'postgresql' && lacksPostgresql);
    const web = await startWeb({ 'shop.example': siteOf(VAPE_SHOP) });
    const home = await makeHome(web, provider === 'sqlite' ? {} : { database: await postgresql.createDatabase() });
    if (provider === 'postgresql') home.start('worker');
    await home.withCrawler(async (crawler) => {
      await crawler.crawl([{ id: '1', url: web.url('shop.example'), country: 'GB', columns: DENTIST }]);
      await crawler.decide('1', 'allow', { who: 'Sam', why: 'it was sold' });
    });
    await home.withStore(async ({ database }) => {
      await database.sql.run`UPDATE "Record" SET "terms" = "terms" || ' #question:contradiction'`;
      await recount(database);
    });
    const waiting = () => home.withCrawler(async (crawler) => (await crawler.counts()).questions.contradiction);
    expect(await waiting()).toBe(1);

    const folder = `prisma/migrations/${provider}`;
    const name = readdirSync(folder).find((file) => file.endsWith('_accepted_businesses.sql'));
    await home.withStore(({ database }) =>
      database.prisma.$executeRawUnsafe(readFileSync(`${folder}/${name}`, 'utf8')),
    );
    expect(await waiting()).toBe(0);
  },
);
