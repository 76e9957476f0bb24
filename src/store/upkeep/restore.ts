import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { SQLITE_FILE } from '../database/database.js';
import { migrateSqlite, withSqlite } from '../database/sqlite.js';
import type { LoadPublisher } from '../listings/publishing.js';
import { carryOver, copyOfPostgresql, isReadable } from './carry-over.js';
import { withRestoreDraft } from './drafts.js';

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
  return withRestoreDraft(dataFolder, async ({ folder: draftFolder, next, requireUntouched }) => {
    const draft = join(draftFolder, SQLITE_FILE);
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
    // Copied, not moved, so that a home that is cut off here keeps its store. No erasure could open half a copy.
    const hasJournal = hasFile && Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
    const parts = [...(hasJournal ? ['-wal'] : []), ...(hasFile ? [''] : [])];
    for (const part of parts) copyFileSync(file + part, join(draftFolder, `aside${part}`));
    copyFileSync(draft, next);
    requireUntouched();
    for (const part of parts) renameSync(join(draftFolder, `aside${part}`), aside + part);
    for (const journal of ['-wal', '-shm']) rmSync(file + journal, { force: true });
    renameSync(next, file);
    return { keptLater: isWhole && present.length > 0 && !present.includes(null), wasSetAside: hasFile };
  });
}

async function requireSound(file: string): Promise<void> {
  const verdict = await withSqlite(file, async (store) => store.prepare('PRAGMA quick_check').get()?.quick_check).catch(
    messageOf,
  );
  if (verdict !== 'ok')
    throw new KnockfirstError('input', `the backup's store is damaged (${verdict}). Use an earlier backup.`);
}
