// What was stored under a site builder's domain is found under its tenant's.
import { expect, test } from 'vitest';
import { SITE_BUILDERS } from '../../src/model/site-builders.js';
import { domainOf } from '../../src/model/url.js';
import { CREATE_MIGRATIONS_TABLE, missingMigrations } from '../../src/store/database/migrations.js';
import { createPool } from '../../src/store/database/postgresql.js';
import { withSqlite } from '../../src/store/database/sqlite.js';
import { scratchFolder } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';

const server = usePostgresql();
const STORED = [
  ...[...SITE_BUILDERS].map((builder) => [`https://alder.${builder}/`, builder]),
  ['http://www.birch.weebly.com:8080/a.b', 'weebly.com'],
  ['https://cedar.weebly.com', 'weebly.com'],
  ['https://www.weebly.com/', 'weebly.com'],
  ['https://weebly.com/alder.weebly.com', 'weebly.com'],
  ['https://shop.alder.example/', 'alder.example'],
];

const RUN = {
  sqlite: (script, query) =>
    withSqlite(`${scratchFolder()}/store.db`, async (store) => {
      store.exec(script);
      return store.prepare(query).all();
    }),
  async postgresql(script, query) {
    const pool = createPool(await server.createDatabase());
    await pool.query(script);
    return (await pool.query(query).finally(() => pool.end())).rows;
  },
};

test.for(['sqlite', 'postgresql'])(
  'on %s, rows and running pauses move to their tenants',
  async (provider, { skip }) => {
    skip(provider === 'postgresql' && lacksPostgresql);
    const migrations = missingMigrations(provider, []).map(({ sql }) => sql);
    const inserts = STORED.map(
      ([url, domain], id) => `
      INSERT INTO "Note" ("kind", "url", "domain", "value") VALUES ('robots', '${url}', '${domain}', '{}');
      INSERT INTO "Request" ("id", "domain", "url", "address", "purpose", "gapMs", "at", "endedAt", "nextAt")
      VALUES ('${id}', '${domain}', '${url}', '192.0.2.1', 'page', 1, 1, 2, 99);`,
    );
    const rows = await RUN[provider](
      [`${CREATE_MIGRATIONS_TABLE};`, ...migrations.toSpliced(3, 0, ...inserts)].join('\n'),
      `SELECT "url", n."domain", d."nextAt" FROM "Note" AS n JOIN "Request" USING ("url", "domain")
     LEFT JOIN "Domain" AS d ON d."domain" = n."domain"`,
    );
    expect(rows.map(({ url, domain }) => [url, domain]).sort()).toEqual(
      STORED.map(([url]) => [url, domainOf(new URL(url).hostname)]).sort(),
    );
    expect(rows.find(({ domain }) => domain === 'birch.weebly.com').nextAt).toBe(99);
  },
);
