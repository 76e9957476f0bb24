// Writes the next migration after a change to prisma/models: npm run build && npm run migration -- 0002_what_changed
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrateSqlite } from '../dist/store/sqlite.js';
import { SqliteAdapter } from '../dist/store/sqlite-adapter.js';
import { missingSql } from './schema-diff.mjs';

const [name] = process.argv.slice(2);
if (!/^\d{4}_\w+$/.test(name ?? '')) {
  console.error('usage: npm run migration -- NNNN_what_changed');
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'knockfirst-migration-'));
try {
  const url = join(scratch, 'scratch.db');
  await migrateSqlite(url);
  const sql = await missingSql('sqlite', new SqliteAdapter({ url }));
  if (sql) writeFileSync(`prisma/migrations/sqlite/${name}.sql`, sql, { flag: 'wx' });
  console.log(`sqlite: ${sql ? `wrote ${name}.sql` : 'nothing to migrate'}`);
} finally {
  rmSync(scratch, { recursive: true });
}
