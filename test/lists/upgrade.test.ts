// The rows and lists of a 0.2.0 store, whose tables are as migration 0010 left them.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newId } from '../../src/model/id.js';
import { WAITING_FOR_VISIT } from '../../src/model/outcome.js';
import { CREATE_MIGRATIONS_TABLE } from '../../src/store/database/migrations.js';
import { createPool } from '../../src/store/database/postgresql.js';
import { withSqlite } from '../../src/store/database/sqlite.js';
import { tokenOf } from '../../src/store/listings/tables.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { collect } from '../support/records.js';

const server = usePostgresql();
const url = (name) => `https://${name}.example/`;

function storeSql(provider) {
  const folder = `prisma/migrations/${provider}`;
  const migrations = readdirSync(folder).sort().slice(0, 10);
  function row(list, id, name) {
    const [key, position] = [tokenOf('url', list, url(name), ''), newId(Date.now())];
    return `INSERT INTO "Row" ("key", "list", "id", "idHash", "url", "position", "added", "batch", "columns")
      VALUES ('${key}', '${list}', '${id}', '${tokenOf(id)}', '${url(name)}', '${position}', '${position}', 'b', '{}');`;
  }
  return [
    `${CREATE_MIGRATIONS_TABLE};`,
    ...migrations.map((name) => readFileSync(join(folder, name), 'utf8')),
    ...migrations.map((name) => `INSERT INTO "_prisma_migrations" VALUES ('${name}');`),
    row('North', 'row-19', 'added'),
    `INSERT INTO "Site" ("url", "domain", "status", "reason", "evidence", "nextCheckAt") VALUES ('${url('added')}', 'added.example',
      'deferred', 'paused', '${JSON.stringify({ url: url('added'), quote: WAITING_FOR_VISIT })}', 1);`,
    // A batch was stopped before this row's visit, so it has no site and no record.
    row('north', 'row-2', 'unvisited'),
    'DELETE FROM "StaleRow";',
  ].join('\n');
}

test.for(['sqlite', 'postgresql'])(
  'waiting rows become pending, and lists keep their rows, on %s',
  async (provider, { skip }) => {
    const isShared = provider === 'postgresql';
    skip(isShared && lacksPostgresql);
    const database = isShared ? await server.createDatabase() : undefined;
    const home = await makeHome({ network: {} }, { database });
    if (database) {
      const pool = createPool(database);
      await pool.query(storeSql(provider)).finally(() => pool.end());
    } else {
      mkdirSync(home.dataFolder, { recursive: true });
      await withSqlite(join(home.dataFolder, 'knockfirst.db'), async (store) => store.exec(storeSql(provider)));
    }
    await home.withCrawler(async (crawler) => {
      const rows = async (list) =>
        (await collect(crawler.records({ list }))).map((one) => `${one.id} ${outcomeOf(one)}`);
      expect([await rows('North'), await rows('north'), (await crawler.status()).due]).toEqual([
        ['row-19 deferred/pending'],
        ['row-2 deferred/pending'],
        2,
      ]);
      expect(await crawler.add([url('new'), url('added')], { list: 'North' })).toMatchObject([
        { id: 'row-20' },
        { id: 'row-19' },
      ]);
    });
  },
);
