import { type Command, Option } from 'commander';
import { PROFILE_NAMES, type ProfileName } from '../../config/profiles.js';
import { examples } from '../help.js';
import { interruption } from '../interrupt.js';

export function define(program: Command): void {
  program
    .command('demo')
    .description('crawl invented sites on this machine, and show their listings or items, and refusals')
    .addOption(new Option('--profile <profile>', 'the crawler to show').choices(PROFILE_NAMES).default('listings'))
    .addHelpText('after', examples('demo', 'demo --profile news'))
    .action(async ({ profile }: { profile: ProfileName }) =>
      profile === 'listings'
        ? (await import('../demo/listings.js')).showListings(interruption())
        : (await import('../demo/watching.js')).showWatching(profile, interruption()),
    );
}
