import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf } from '../../model/errors.js';
import { type Database, SQLITE_FILE } from '../database/database.js';
import { DAMAGE } from '../database/faults.js';
import { withPublishing } from '../listings/publishing.js';
import type { StoreOptions } from '../open.js';
import { carryStops } from './carry-stops.js';
import { tidy } from './tidy.js';

const REPLACED = /^replaced-[\dTZ.-]+\.db$/;

/** Deletes what has been erased or has expired from the stores that `move` and `restore` left in the home. */
export async function scrubOldCopies(
  live: Database,
  { dataFolder, policy, clock, loadPublisher }: StoreOptions,
): Promise<void> {
  const home = dirname(dataFolder);
  const replaced = existsSync(home) ? readdirSync(home).filter((name) => REPLACED.test(name)) : [];
  const files = [join(dataFolder, `${SQLITE_FILE}.moved`), ...replaced.map((name) => join(home, name))].filter(
    existsSync,
  );
  if (!files.length) return;
  const { openSqlite } = await import('../database/sqlite.js');

  async function scrub(opened: Database): Promise<void> {
    const copy = await withPublishing(opened, loadPublisher, clock);
    await carryStops(live, copy, clock());
    await tidy(copy, clock(), policy.logDays);
    await copy.scrub();
  }

  for (const file of files)
    try {
      const opened = await openSqlite(dirname(file), basename(file));
      await scrub(opened).finally(() => opened.close());
    } catch (error) {
      // `restore` sets a damaged store aside too, and tells the operator to delete it.
      if (!DAMAGE.test(messageOf(error))) throw error;
    }
}
