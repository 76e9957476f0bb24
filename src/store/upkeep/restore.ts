import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { SQLITE_FILE } from '../database/database.js';
import { migrateSqlite, withSqlite } from '../database/sqlite.js';
import type { LoadPublisher } from '../listings/publishing.js';
import { carryOver, copyOfPostgresql, isReadable } from './carry-over.js';

export interface Restoring {
  snapshot: string;
  dataFolder: string;
  /** Where the embedded store that is there now goes. */
  aside: string;
  /** The home's PostgreSQL, which is only read. */
  databaseUrl?: string;
  botName: string;
  now: number;
  loadPublisher: LoadPublisher;
}

export interface RestoredStore {
  /** Whether the stops, erasures and refusals made since the snapshot could all be read, and so still hold. */
  keptLater: boolean;
  wasSetAside: boolean;
}

/** Makes a snapshot the home's embedded store. */
export async function restoreStore({
  snapshot,
  dataFolder,
  aside,
  databaseUrl,
  botName,
  now,
  loadPublisher,
}: Restoring): Promise<RestoredStore> {
  const file = join(dataFolder, SQLITE_FILE);
  const draftFolder = `${dataFolder}.restoring`;
  const draft = join(draftFolder, SQLITE_FILE);
  rmSync(draftFolder, { recursive: true, force: true });
  mkdirSync(draftFolder, { mode: 0o700 });
  try {
    copyFileSync(snapshot, draft);
    await requireSound(draft);
    await migrateSqlite(draft);
    const hasFile = existsSync(file);
    const present: (string | null)[] = [];
    if (hasFile) present.push((await isReadable(file)) ? file : null);
    if (databaseUrl) present.push(await copyOfPostgresql(databaseUrl, botName, join(draftFolder, 'present.db')));
    const readable = present.filter((one) => one !== null);
    const isWhole = await carryOver(readable, draftFolder, now, loadPublisher);

    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    // Copied, not moved: a home that was cut off here with no store would start again with no stop list.
    if (hasFile) copyFileSync(file, aside);
    if (hasFile && statSync(`${file}-wal`, { throwIfNoEntry: false })?.size)
      copyFileSync(`${file}-wal`, `${aside}-wal`);
    for (const journal of ['-wal', '-shm']) rmSync(file + journal, { force: true });
    copyFileSync(draft, `${file}.new`);
    renameSync(`${file}.new`, file);
    return { keptLater: isWhole && present.length > 0 && !present.includes(null), wasSetAside: hasFile };
  } finally {
    rmSync(draftFolder, { recursive: true, force: true });
  }
}

async function requireSound(file: string): Promise<void> {
  const verdict = await withSqlite(file, async (store) => store.prepare('PRAGMA quick_check').get()?.quick_check).catch(
    messageOf,
  );
  if (verdict !== 'ok')
    throw new KnockfirstError('input', `the backup's store is damaged (${verdict}). Use an earlier backup.`);
}
