// Writes the next migration after a change to prisma/models: npm run build && npm run migration -- 0002_what_changed
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPool, migratePostgresql } from '../dist/store/database/postgresql.js';
import { migrateSqlite } from '../dist/store/database/sqlite.js';
import { SqliteAdapter } from '../dist/store/database/sqlite-adapter.js';
import { startPostgresql } from './postgresql.mjs';
import { catalogueAdapter, missingSql } from './schema-diff.mjs';

const [name] = process.argv.slice(2);
if (!/^\d{4}_\w+$/.test(name ?? '')) {
  console.error('usage: npm run migration -- NNNN_what_changed');
  process.exit(2);
}

async function write(provider, adapter) {
  const sql = await missingSql(provider, adapter);
  if (sql) writeFileSync(`prisma/migrations/${provider}/${name}.sql`, sql, { flag: 'wx' });
  console.log(`${provider}: ${sql ? `wrote ${name}.sql` : 'nothing to migrate'}`);
}

const server = await startPostgresql();
const pool = createPool(await server.createDatabase());
const scratch = mkdtempSync(join(tmpdir(), 'knockfirst-migration-'));
try {
  const url = join(scratch, 'scratch.db');
  await migrateSqlite(url);
  await write('sqlite', new SqliteAdapter({ url }));
  await migratePostgresql(pool);
  await write('postgresql', catalogueAdapter(pool));
} finally {
  rmSync(scratch, { recursive: true });
  await pool.end();
  await server.close();
}
