import { once } from 'node:events';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Command } from 'commander';
import { type OpenHome, requireListings, withHome } from '../../app/home.js';
import { createLog } from '../../app/log.js';
import { Lookups } from '../../app/lookups.js';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { createMcpServer } from '../../web/mcp/server.js';
import { examples } from '../help.js';
import { interruption } from '../interrupt.js';

export function define(command: Command): void {
  command
    .option('--home <folder>', 'the home, for a client that cannot set the working directory')
    .addHelpText('after', examples('mcp', 'mcp --home /srv/knockfirst'))
    .action(({ home = '.' }: { home?: string }) => {
      try {
        process.chdir(home);
      } catch (error) {
        throw new KnockfirstError('usage', `--home ${home} cannot be opened: ${messageOf(error)}`);
      }
      return withHome(serve);
    });
}

/** Until the client closes standard input, or a signal comes. */
async function serve(home: OpenHome): Promise<void> {
  requireListings(home, 'mcp');
  const log = createLog();
  const onFault = (err: unknown, url?: string): void => log.error({ err, url }, 'a fault in knockfirst');
  const lookups = new Lookups(home, (url, error) => onFault(error, url));
  const server = serveStdio(() => createMcpServer(home, lookups, onFault));
  await Promise.race([once(process.stdin, 'end'), once(interruption(), 'abort')]);
  await server.close();
  await lookups.close();
}
