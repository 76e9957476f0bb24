import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { SQLITE_FILE } from '../database/database.js';
import { DAMAGE } from '../database/faults.js';
import { migrateSqlite, openSqlite, requireUnused, withSqlite } from '../database/sqlite.js';
import { restrictionOfRow } from '../gate/restrictions.js';
import { stopsIn } from '../owners/stops.js';

/** What sites and their owners have told us, and which keys are revoked. Going back in time must undo none of it. */
const BINDING = ['Restriction', 'Domain', 'KeyRecord', 'OwnerRequest'];

export interface Restoring {
  snapshot: string;
  dataFolder: string;
  /** Where the store that is there now goes. */
  aside: string;
}

/** Makes a snapshot the home's embedded store. Gives what became of the store that was there. */
export async function restoreStore({ snapshot, dataFolder, aside }: Restoring): Promise<'none' | 'heeded' | 'damaged'> {
  const file = join(dataFolder, SQLITE_FILE);
  const draftFolder = `${dataFolder}.restoring`;
  const draft = join(draftFolder, SQLITE_FILE);
  rmSync(draftFolder, { recursive: true, force: true });
  mkdirSync(draftFolder, { mode: 0o700 });
  try {
    copyFileSync(snapshot, draft);
    await requireSound(draft);
    await migrateSqlite(draft);
    const earlier = existsSync(file) ? await carryOver(file, draft) : 'none';
    await applyStops(draftFolder);

    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    // Copied, not moved: a home that was cut off here with no store would start again with no stop list.
    if (earlier !== 'none') copyFileSync(file, aside);
    if (earlier === 'damaged' && existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${aside}-wal`);
    for (const journal of ['-wal', '-shm']) rmSync(file + journal, { force: true });
    copyFileSync(draft, `${file}.new`);
    renameSync(`${file}.new`, file);
    return earlier;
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

async function carryOver(file: string, draft: string): Promise<'heeded' | 'damaged'> {
  const unlessDamage = (error: unknown): false => {
    if (DAMAGE.test(messageOf(error))) return false;
    throw error;
  };
  try {
    requireUnused(file);
    await migrateSqlite(file);
  } catch (error) {
    unlessDamage(error);
    return 'damaged';
  }
  return withSqlite(draft, async (store) => {
    store.prepare('ATTACH ? AS "earlier"').run(file);
    // Each table is tried, since damage to one need not reach the others.
    const copied = BINDING.map((table) => {
      try {
        store.exec(`INSERT OR REPLACE INTO main."${table}" SELECT * FROM "earlier"."${table}"`);
        return true;
      } catch (error) {
        return unlessDamage(error);
      }
    });
    store.exec('DETACH "earlier"');
    return copied.includes(false) ? 'damaged' : 'heeded';
  });
}

/** Marks the sites, and erases the data, of stops in force, some of which may be newer than the snapshot. */
async function applyStops(folder: string): Promise<void> {
  const database = await openSqlite(folder);
  try {
    const rows = await database.prisma.restriction.findMany({ where: { kind: 'opt-out', liftedAt: null } });
    for (const erased of [false, true]) {
      const restrictions = rows.filter(({ erasedAt }) => (erasedAt !== null) === erased).map(restrictionOfRow);
      await stopsIn(database).add(restrictions, erased);
    }
    await database.scrub();
  } finally {
    await database.close();
  }
}
