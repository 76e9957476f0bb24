// A backup or a restore works on a copy of the store. If it is killed that copy stays, and no erasure can open it: so it is deleted.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, KnockfirstError, messageOf } from '../../model/errors.js';
import { DAY } from '../../model/time.js';
import { type Database, SQLITE_FILE } from '../database/database.js';
import { writeNote } from './own-store.js';

const BACKUP_NOTE = /^backup-([\da-f]{12})\.json$/;

/** What data/ keeps of a backup while it is being written. */
interface BackupNote {
  folder: string;
  startedAt: number;
  stops: string;
}

/** Changes with each stop and each erasure, on any machine. */
async function stateOfStops({ sql }: Database): Promise<string> {
  const [state] = await sql.all<{ stops: number; erased: number | null }>`
    SELECT COUNT(*) AS "stops", MAX("erasedAt") AS "erased" FROM "Restriction" WHERE "kind" = 'opt-out'`;
  return `${state?.stops} ${state?.erased}`;
}

const backupDraft = (folder: string, id: string): string => `${folder}.unfinished-${id}`;

function removeBackupDraft(noteFile: string, draft: string): void {
  // Renamed first, so that a backup that is still running fails, and does not finish with files missing.
  if (existsSync(draft)) renameSync(draft, `${draft}-deleted`);
  rmSync(`${draft}-deleted`, { recursive: true, force: true });
  rmSync(noteFile, { force: true });
}

/** Makes `folder`, whole or not at all, of what `fill` writes. */
export async function withBackupDraft(
  { database, dataFolder, folder, now }: { database: Database; dataFolder: string; folder: string; now: number },
  fill: (draft: string) => Promise<void>,
): Promise<void> {
  const id = randomBytes(6).toString('hex');
  const [noteFile, draft] = [join(dataFolder, `backup-${id}.json`), backupDraft(folder, id)];
  const note: BackupNote = { folder, startedAt: now, stops: await stateOfStops(database) };
  writeNote(noteFile, JSON.stringify(note));
  try {
    mkdirSync(draft, { mode: 0o700 });
    await fill(draft);
    renameSync(draft, folder);
  } catch (error) {
    if ((await stateOfStops(database)) === note.stops) throw error;
    throw new Error('a site was stopped while it was being written. Run this again.', { cause: error });
  } finally {
    removeBackupDraft(noteFile, draft);
  }
}

function restorePaths(dataFolder: string): Record<'folder' | 'token' | 'next', string> {
  const folder = `${dataFolder}.restoring`;
  return { folder, token: join(folder, 'untouched'), next: join(dataFolder, `${SQLITE_FILE}.new`) };
}

function removeRestoreDraft(dataFolder: string): void {
  const { folder, token, next } = restorePaths(dataFolder);
  // The token goes first, so that a restore that is still running knows.
  for (const path of [token, next, folder]) if (existsSync(path)) rmSync(path, { recursive: true, force: true });
}

export interface RestoreDraft {
  folder: string;
  /** Where the new store waits beside the old, on the same disk. */
  next: string;
  /** Throws if another command has opened the home meanwhile. The draft would lack a stop that it made. */
  requireUntouched(): void;
}

export async function withRestoreDraft<T>(dataFolder: string, work: (draft: RestoreDraft) => Promise<T>): Promise<T> {
  const { folder, token, next } = restorePaths(dataFolder);
  const mine = randomBytes(6).toString('hex');
  function requireUntouched(): void {
    if (!existsSync(token) || readFileSync(token, 'utf8') !== mine)
      throw new KnockfirstError('busy', 'another command opened this home during the restore. Run "restore" again.');
  }
  removeRestoreDraft(dataFolder);
  mkdirSync(folder, { mode: 0o700 });
  writeFileSync(token, mine);
  try {
    return await work({ folder, next, requireUntouched });
  } catch (error) {
    requireUntouched();
    throw error;
  } finally {
    removeRestoreDraft(dataFolder);
  }
}

/** Deletes any restore's draft, and each backup's that was begun before the last stop or over a day ago. */
export async function removeDrafts(database: Database, dataFolder: string, now: number): Promise<void> {
  await orWarn(async () => removeRestoreDraft(dataFolder));
  for (const name of existsSync(dataFolder) ? readdirSync(dataFolder) : []) {
    const id = BACKUP_NOTE.exec(name)?.[1];
    if (!id) continue;
    await orWarn(async () => {
      const noteFile = join(dataFolder, name);
      const { folder, startedAt, stops } = JSON.parse(readFileSync(noteFile, 'utf8')) as BackupNote;
      if (now - startedAt > DAY || stops !== (await stateOfStops(database)))
        removeBackupDraft(noteFile, backupDraft(folder, id));
    });
  }
}

/** A draft may be another user's, and that must keep nobody from stopping a site. The next command tries again. */
async function orWarn(removal: () => Promise<void>): Promise<void> {
  await removal().catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT')
      process.emitWarning(`an unfinished backup or restore may hold erased listings. Delete it: ${messageOf(error)}`);
  });
}
