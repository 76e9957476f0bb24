import type { Command } from 'commander';
import { restore } from '../../app/backup.js';
import { examples } from '../help.js';
import { plain, print } from '../terminal.js';

export function define(command: Command): void {
  command
    .argument('<folder>', 'a folder that "backup" made')
    .addHelpText('after', examples('restore ../backups/2027-01-31'))
    .action(async (folder: string) => {
      const { bot, madeAt, keptLater, setAside, needsMove } = await restore(process.cwd(), folder);
      const lines = [
        `Restored ${bot} as it was at ${madeAt}.`,
        keptLater
          ? 'Stops, erasures, refusals, blocks and revocations made since then still hold.'
          : 'Before you crawl, repeat any "stop", "review --refuse" or "keys revoke" made since then: they could not be read here.',
        setAside &&
          `The store that was here is now ${setAside}. ${keptLater ? 'Delete it when you are satisfied.' : 'Delete it soon: erasures may not reach it.'}`,
        needsMove && 'Now point "database" at an empty PostgreSQL database, and run "knockfirst move" to fill it.',
      ];
      print(...lines.flatMap((line) => (line ? plain(line) : [])));
    });
}
