// Which store is a home's own. Any other would lack its stop list, so the home keeps a mark in data/ and opens no other.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { codeOf, KnockfirstError } from '../../model/errors.js';
import { HOME_FILES } from '../../model/home-files.js';
import { type Database, SQLITE_FILE } from '../database/database.js';
import type { Sql } from '../database/sql.js';
import { metaValue } from '../work/state.js';

const MARK = `${HOME_FILES.data}/${HOME_FILES.storeMark}`;
const START_AFRESH = `To start again with no stop list, delete ${HOME_FILES.data}/.`;

const markSchema = z.object({
  /** `restoring`: none yet, since a restore has begun and not ended. */
  store: z.enum(['embedded', 'postgresql', 'restoring']),
  /** A PostgreSQL store's id. It is kept in the database, so that its address may change. */
  id: z.string().optional(),
});

export type StoreMark = z.infer<typeof markSchema>;

/** `null` for a home that has opened no store, or did so only before there were marks. */
export function readMark(dataFolder: string): StoreMark | null {
  const file = join(dataFolder, HOME_FILES.storeMark);
  if (!existsSync(file)) return existsSync(join(dataFolder, `${SQLITE_FILE}.moved`)) ? { store: 'postgresql' } : null;
  const text = readFileSync(file, 'utf8');
  try {
    return markSchema.parse(JSON.parse(text));
  } catch (cause) {
    const message = `${MARK} is damaged. Delete it, and run your next command with the database that this home has used.`;
    throw new KnockfirstError('store', message, { cause });
  }
}

export function writeMark(dataFolder: string, mark: StoreMark): void {
  writeNote(join(dataFolder, HOME_FILES.storeMark), JSON.stringify(mark));
}

export function removeMark(dataFolder: string): void {
  rmSync(join(dataFolder, HOME_FILES.storeMark), { force: true });
}

/** Writes a small file in data/, whole or not at all. A worker's home may be read-only, and then goes without. */
export function writeNote(file: string, json: string): void {
  const draft = `${file}.${randomUUID()}`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${json}\n`, { flush: true });
    renameSync(draft, file);
  } catch (error) {
    if (!['EROFS', 'EACCES', 'EPERM'].includes(codeOf(error) ?? '')) throw error;
  }
}

export function refuseUnfinishedRestore(dataFolder: string): void {
  if (readMark(dataFolder)?.store === 'restoring')
    throw new KnockfirstError(
      'store',
      'a restore into this folder has not finished, so it has no stop list yet. Run "knockfirst restore" again.',
    );
}

/** Throws unless the home's own store is of the kind that the settings name. */
export function checkStoreKind(dataFolder: string, databaseUrl: string | undefined): void {
  refuseUnfinishedRestore(dataFolder);
  const own = readMark(dataFolder)?.store;
  const hasFile = existsSync(join(dataFolder, SQLITE_FILE));
  if (databaseUrl && hasFile)
    throw new KnockfirstError(
      'settings',
      `this home is set to use PostgreSQL, but its stop list and blocks are still in the embedded store in data/. Run "knockfirst move"${own === 'postgresql' ? '' : ', or take away the "database" setting and DATABASE_URL'}.`,
    );
  if (!databaseUrl && own === 'postgresql')
    throw new KnockfirstError(
      'settings',
      `this home's store, with its stop list, is in PostgreSQL. Set "database" or DATABASE_URL to it${hasFile ? ', and run "knockfirst move" again' : ''}. A scheduler such as cron does not pass on your shell's variables.`,
    );
  if (own === 'embedded' && !hasFile)
    throw new KnockfirstError(
      'store',
      `this home's store, data/${SQLITE_FILE}, is missing. Put it back, or restore a backup. ${START_AFRESH}`,
    );
}

/** Makes a PostgreSQL store the home's own. */
export async function adoptPostgresql(sql: Sql, dataFolder: string): Promise<void> {
  await sql.run`INSERT INTO "Meta" ("key", "value") VALUES ('store', ${randomUUID()}) ON CONFLICT DO NOTHING`;
  writeMark(dataFolder, { store: 'postgresql', id: await metaValue(sql, 'store') });
}

/** The first store that a home opens becomes its own. Throws if this is another. */
export async function checkOwnStore({ provider, sql }: Database, dataFolder: string): Promise<void> {
  const mark = readMark(dataFolder);
  if (provider === 'sqlite') {
    if (!mark) writeMark(dataFolder, { store: 'embedded' });
  } else if (!mark?.id) await adoptPostgresql(sql, dataFolder);
  else if (mark.id !== (await metaValue(sql, 'store')))
    throw new KnockfirstError(
      'settings',
      `"database" or DATABASE_URL names another PostgreSQL database than this home's own, which has its stop list. Name that one, or restore a backup. ${START_AFRESH}`,
    );
}
