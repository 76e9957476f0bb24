import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { loadHome } from '../../config/home.js';
import { KnockfirstError } from '../../model/errors.js';
import { checkBotName } from '../../store/bot-name.js';
import { SQLITE_FILE } from '../../store/database.js';
import { storeFault } from '../../store/faults.js';
import { examples } from '../help.js';
import { count, print } from '../terminal.js';

export function define(program: Command): void {
  program
    .command('move')
    .description('copy the embedded store, with its stop list, blocks and history, into the PostgreSQL of the settings')
    .addHelpText('after', examples('move'))
    .action(() => move().catch((error: unknown) => Promise.reject(storeFault(error))));
}

async function move(): Promise<void> {
  const { settings, dataFolder } = loadHome(process.cwd());
  const file = join(dataFolder, SQLITE_FILE);
  if (!settings.database)
    throw new KnockfirstError(
      'settings',
      'set "database" in the settings, or DATABASE_URL, to the PostgreSQL to move to.',
    );
  if (!existsSync(file)) throw new KnockfirstError('usage', `there is no embedded store in ${dataFolder} to move.`);
  const [{ openSqlite }, { openPostgresql }, { copyStore }] = await Promise.all([
    import('../../store/sqlite.js'),
    import('../../store/postgresql.js'),
    import('../../store/move.js'),
  ]);

  const to = await openPostgresql(settings.database);
  const from = await openSqlite(dataFolder);
  let added: Record<string, number>;
  try {
    // Leaving the write-ahead log succeeds only for a file's one user, and the lock then keeps others out.
    await from.prisma.$queryRawUnsafe('PRAGMA busy_timeout=0');
    await from.prisma.$queryRawUnsafe('PRAGMA locking_mode=EXCLUSIVE');
    await from.prisma.$queryRawUnsafe('PRAGMA journal_mode=DELETE');
    for (const database of [from, to]) await checkBotName(database, settings.bot.name);
    added = await copyStore(from, to);
  } finally {
    await Promise.all([from.close(), to.close()]);
  }
  renameSync(file, `${file}.moved`);
  print(
    `Moved ${count(added.Site ?? 0, 'site')}, ${count(added.Bar ?? 0, 'stop or block', 'stops and blocks')} and ${count(added.Request ?? 0, 'logged request')} to PostgreSQL.`,
    `The old file is now data/${SQLITE_FILE}.moved. Delete it when you are satisfied: later erasures do not reach it.`,
  );
}
