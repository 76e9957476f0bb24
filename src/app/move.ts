import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Home } from '../config/home.js';
import { KnockfirstError } from '../model/errors.js';
import { systemClock } from '../model/time.js';
import { SQLITE_FILE } from '../store/database/database.js';
import { checkBotName } from '../store/upkeep/bot-name.js';
import { refuseUnfinishedRestore } from '../store/upkeep/own-store.js';
import { loadPublisher } from './home.js';

/** Copies the embedded store into the PostgreSQL of the settings, and gives the number of rows added to each table. */
export async function moveStore({ settings, dataFolder }: Home): Promise<Record<string, number>> {
  const file = join(dataFolder, SQLITE_FILE);
  if (!settings.database)
    throw new KnockfirstError(
      'settings',
      'set "database" in the settings, or DATABASE_URL, to the PostgreSQL to move to.',
    );
  refuseUnfinishedRestore(dataFolder);
  if (!existsSync(file)) throw new KnockfirstError('usage', `there is no embedded store in ${dataFolder} to move.`);
  const [{ openSqlite, requireUnused }, { openPostgresql }, { copyStore }] = await Promise.all([
    import('../store/database/sqlite.js'),
    import('../store/database/postgresql.js'),
    import('../store/upkeep/move.js'),
  ]);

  requireUnused(file);
  const to = await openPostgresql(settings.database);
  const from = await openSqlite(dataFolder);
  let added: Record<string, number>;
  try {
    for (const database of [from, to]) await checkBotName(database, settings.bot.name);
    added = await copyStore(from, to, { dataFolder, clock: systemClock, loadPublisher });
    await from.scrub();
  } finally {
    await Promise.all([from.close(), to.close()]);
  }
  renameSync(file, `${file}.moved`);
  for (const journal of ['-wal', '-shm']) rmSync(file + journal, { force: true });
  return added;
}
