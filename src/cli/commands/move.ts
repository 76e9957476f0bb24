import type { Command } from 'commander';
import { moveStore } from '../../app/move.js';
import { loadHome } from '../../config/home.js';
import { SQLITE_FILE } from '../../store/database/database.js';
import { storeFault } from '../../store/database/faults.js';
import { examples } from '../help.js';
import { count, print } from '../terminal.js';

export function define(command: Command): void {
  command
    .addHelpText('after', examples('move'))
    .action(() => move().catch((error: unknown) => Promise.reject(storeFault(error))));
}

async function move(): Promise<void> {
  const added = await moveStore(loadHome(process.cwd()));
  print(
    `Moved ${count(added.Site ?? 0, 'site')}, ${count(added.Restriction ?? 0, 'stop or block', 'stops and blocks')} and ${count(added.Request ?? 0, 'logged request')} to PostgreSQL.`,
    `The old file is now data/${SQLITE_FILE}.moved. Delete it when you are satisfied.`,
  );
}
