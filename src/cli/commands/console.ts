import { type Command, InvalidArgumentError } from 'commander';
import { withHome } from '../../app/home.js';
import { wholeNumberUpTo } from '../flags.js';
import { examples } from '../help.js';
import { interruption } from '../interrupt.js';
import type { ConsoleFlags } from '../run-console.js';

export function withConsoleOptions(command: Command): Command {
  return command
    .option('--port <port>', "the console's port", wholeNumberUpTo(65_535), 8090)
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .option('--allow-host <name>', 'a name that it is reached by, beside localhost and IP addresses', addHost, []);
}

export function define(command: Command): void {
  withConsoleOptions(command)
    .addHelpText('after', examples('console', 'console --port 9000 --allow-host console.example.com'))
    .action(async (flags: ConsoleFlags) => {
      const signal = interruption();
      const { runConsole } = await import('../run-console.js');
      await withHome((home) => runConsole(home, flags, signal));
    });
}

function addHost(text: string, earlier: string[]): string[] {
  const name = URL.parse(text.includes('://') ? text : `http://${text}`)?.hostname;
  if (!name) throw new InvalidArgumentError('Give a host name, such as console.example.com.');
  return [...earlier, name];
}
