import type { Command } from 'commander';
import { requireListings, withHome } from '../../app/home.js';
import { remove } from '../../app/rows.js';
import { examples } from '../help.js';
import { count, print } from '../terminal.js';

export function define(command: Command): void {
  command
    .argument('<row...>', "a row's key, id or URL")
    .option('--list <name>', 'look for the rows in this list only')
    .addHelpText('after', examples('remove example.com', 'remove 17 18 --list north'))
    .action((rows: string[], flags: { list?: string }) =>
      withHome(async (home) => {
        requireListings(home, 'remove');
        print(`Removed ${count((await remove(home, rows, flags)).length, 'row')}.`);
      }),
    );
}
