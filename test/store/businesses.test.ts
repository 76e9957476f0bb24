// What release 0.2.0 stored, in its own tables, gets its businesses.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { getRequest } from '../../src/app/owners.js';
import { liftSite, listStops } from '../../src/app/stops.js';
import { CREATE_MIGRATIONS_TABLE } from '../../src/store/database/migrations.js';
import { createPool } from '../../src/store/database/postgresql.js';
import { withSqlite } from '../../src/store/database/sqlite.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { startWeb } from '../support/web.js';

const server = usePostgresql();
const AT = Date.now() - 1000;
const ON_SERVICE = '{"version":"0.2.0","onService":true,"pages":[]}';
/** Each site's memory, and the business that it is to get. */
const SITES = {
  'slots.example/a/wren?pId=7': [ON_SERVICE, 'slots.example/a/wren?pid=7'],
  'slots.example/de/a/Wren/reviews': [ON_SERVICE, 'slots.example/a/wren'],
  'slots.example/a/vetch': [ON_SERVICE, 'slots.example/a/vetch'],
  'slots.example/a/orchid': [ON_SERVICE, 'slots.example/a/orchid'],
  'www.shop.example/leeds': [ON_SERVICE.replace('true', 'false'), 'shop.example'],
};

function tables() {
  const sites = Object.entries(SITES).map(([address, [memory]]) => {
    const listing = { name: address.match(/wren|vetch|orchid|shop/i)[0], phones: null, sources: {} };
    const domain = address.match(/\w+\.example/)[0];
    return {
      url: `https://${address}`,
      domain,
      status: 'listed',
      readAt: AT,
      listing: JSON.stringify(listing),
      memory,
    };
  });
  const restriction = (id, kind, host, path, more) => {
    const evidence = JSON.stringify({ url: `https://${host}${path}`, quote: 'asked' });
    return { id, kind, host, path, evidence, since: AT, ...more };
  };
  const request = (id, kind, state, path, pauses) => ({
    ...{
      id,
      kind,
      state,
      pauses,
      secretHash: id,
      token: id,
      email: 'a@b.example',
      message: '',
      receivedAt: AT,
      dueAt: AT,
    },
    site: `https://slots.example${path}`,
    scope: JSON.stringify({ host: 'slots.example', path }),
  });
  const hold = JSON.stringify({ url: 'https://slots.example/en/a/orchid' });
  return {
    Site: sites,
    Row: sites.map(({ url }, n) => ({
      key: `k${n}`,
      id: `${n}`,
      idHash: `${n}`,
      url,
      position: `${n}`,
      columns: '{}',
    })),
    Restriction: [
      restriction('r1', 'opt-out', 'slots.example', '/a/wren?share=true&pId=7', { erasedAt: AT }),
      restriction('r2', 'opt-out', 'm.shop.example', '/'),
      restriction('r3', 'request', 'slots.example', '/fr/a/vetch?share=true'),
    ],
    OwnerRequest: [
      request('done', 'takedown', 'done', '/a/wren?share=true&pId=7', '[]'),
      request('open', 'stop', 'open', '/fr/a/vetch?share=true', '["r3"]'),
    ],
    Decision: [
      {
        id: 'd',
        origin: 'https://slots.example',
        fingerprint: 'f',
        verdict: 'allow',
        who: 'Sam',
        why: '',
        at: AT,
        hold,
      },
    ],
  };
}

function releasedSql(provider) {
  const folder = `prisma/migrations/${provider}`;
  const names = readdirSync(folder).sort().slice(0, 10);
  const all = { _prisma_migrations: names.map((name) => ({ name })), ...tables() };
  const inserts = Object.entries(all).flatMap(([table, rows]) =>
    rows.map(
      (row) =>
        `INSERT INTO "${table}" ("${Object.keys(row).join('","')}") VALUES ('${Object.values(row).join("','")}');`,
    ),
  );
  return [
    `${CREATE_MIGRATIONS_TABLE};`,
    ...names.map((name) => readFileSync(join(folder, name), 'utf8')),
    ...inserts,
  ].join('\n');
}

for (const provider of ['sqlite', 'postgresql'])
  test.skipIf(provider === 'postgresql' && lacksPostgresql)(
    `0.2.0's sites, stops and decisions get their businesses, on ${provider}`,
    async () => {
      const database = provider === 'postgresql' ? await server.createDatabase() : undefined;
      const home = await makeHome(await startWeb(), { database });
      if (database) {
        const pool = createPool(database);
        await pool
          .query(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${releasedSql(provider)}`)
          .finally(() => pool.end());
      } else {
        rmSync(home.dataFolder, { recursive: true, force: true });
        mkdirSync(home.dataFolder);
        await withSqlite(join(home.dataFolder, 'knockfirst.db'), async (store) => store.exec(releasedSql(provider)));
      }

      expect((await home.records()).map((record) => [outcomeOf(record), record.listing !== null])).toEqual([
        ['stopped/opt-out', false],
        ['stopped/opt-out', false],
        ['deferred/paused', true],
        ['listed', true],
        ['stopped/opt-out', true],
      ]);
      await home.withStore(async ({ database: { prisma } }, open) => {
        const sites = await prisma.site.findMany();
        for (const [address, [, business]] of Object.entries(SITES))
          expect(sites.find(({ url }) => url === `https://${address}`).business).toBe(business);
        const inForce = await prisma.restriction.findMany({ where: { liftedAt: null } });
        expect(inForce.map(({ business }) => business).sort()).toEqual([
          'shop.example',
          'slots.example/a/vetch',
          'slots.example/a/wren',
        ]);
        expect((await prisma.decision.findFirst()).business).toBe('slots.example/a/orchid');
        expect((await getRequest(open, 'done')).reply.body).toMatch(/stopped reading slots.example\/a\/wren,.*deleted/);
        await liftSite(open, 'm.shop.example', { who: 'Sam', why: 'a mistake' });
        expect(await listStops(open)).toHaveLength(2);
      });
    },
  );
