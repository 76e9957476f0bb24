import { type Command, Option } from 'commander';
import type { OpenHome } from '../../app/home.js';
import { PROFILE_NAMES, type ProfileName } from '../../config/profiles.js';
import { examples } from '../help.js';
import { interruption } from '../interrupt.js';
import { print } from '../terminal.js';

export function define(command: Command): void {
  command
    .addOption(new Option('--profile <profile>', 'the crawler to show').choices(PROFILE_NAMES).default('listings'))
    .option('--console', 'then open the results in the console, until Ctrl-C')
    .addHelpText('after', examples('demo', 'demo --console', 'demo --profile news'))
    .action(async ({ profile, console: opens }: { profile: ProfileName; console?: boolean }) => {
      const signal = interruption();
      async function end(home: OpenHome): Promise<void> {
        const line = `knockfirst demo${profile === 'listings' ? '' : ` --profile ${profile}`} --console`;
        if (!opens) return print(`To open these results in the console: "${line}".`);
        print('');
        await (await import('../run-console.js')).runConsole(
          home,
          { port: 0, host: '127.0.0.1', allowHost: [] },
          signal,
        );
      }
      await (profile === 'listings'
        ? (await import('../demo/listings.js')).showListings(signal, end)
        : (await import('../demo/watching.js')).showWatching(profile, signal, end));
    });
}
