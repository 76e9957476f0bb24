import type { Command } from 'commander';
import { backUp } from '../../app/backup.js';
import { withHome } from '../../app/home.js';
import { examples } from '../help.js';
import { plain, print } from '../terminal.js';

export function define(command: Command): void {
  command
    .argument('<folder>', 'where to put it; it must not exist yet')
    .addHelpText('after', examples('backup ../backups/2027-01-31'))
    .action(async (folder: string) => {
      await withHome((home) => backUp(home, folder));
      print(plain(`Backed up to ${folder}. It holds the private keys, so keep it as safe as keys/.`));
    });
}
