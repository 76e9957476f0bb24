import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { loadHome } from '../../config/home.js';
import { KnockfirstError } from '../../model/errors.js';
import { SQLITE_FILE } from '../../store/database/database.js';
import { storeFault } from '../../store/database/faults.js';
import { checkBotName } from '../../store/upkeep/bot-name.js';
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
  const [{ openSqlite, requireUnused }, { openPostgresql }, { copyStore }] = await Promise.all([
    import('../../store/database/sqlite.js'),
    import('../../store/database/postgresql.js'),
    import('../../store/upkeep/move.js'),
  ]);

  requireUnused(file);
  const to = await openPostgresql(settings.database);
  const from = await openSqlite(dataFolder);
  let added: Record<string, number>;
  try {
    for (const database of [from, to]) await checkBotName(database, settings.bot.name);
    added = await copyStore(from, to);
    await from.scrub();
  } finally {
    await Promise.all([from.close(), to.close()]);
  }
  renameSync(file, `${file}.moved`);
  for (const journal of ['-wal', '-shm']) rmSync(file + journal, { force: true });
  print(
    `Moved ${count(added.Site ?? 0, 'site')}, ${count(added.Restriction ?? 0, 'stop or block', 'stops and blocks')} and ${count(added.Request ?? 0, 'logged request')} to PostgreSQL.`,
    `The old file is now data/${SQLITE_FILE}.moved. Delete it when you are satisfied: later erasures do not reach it.`,
  );
}
