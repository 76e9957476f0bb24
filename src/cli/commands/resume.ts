import type { Command } from 'commander';
import { resume } from '../../app/alerts.js';
import { withHome } from '../../app/home.js';
import { examples } from '../help.js';
import { print } from '../terminal.js';

export function define(command: Command): void {
  command.addHelpText('after', examples('resume')).action(async () => {
    const { wasHalted } = await withHome(resume);
    print(
      wasHalted
        ? 'Sites may be started again. Those that blocked this bot stay closed for their 30 days.'
        : 'Nothing was halted.',
    );
  });
}
