import { type Command, Option } from 'commander';
import { createHome, refuseExistingHome } from '../../app/create-home.js';
import { SETTINGS_FILE } from '../../config/home.js';
import { PROFILE_NAMES, type ProfileName } from '../../config/profiles.js';
import { botFieldFault } from '../../config/settings.js';
import { KnockfirstError } from '../../model/errors.js';
import { examples } from '../help.js';
import { ask, canAsk, print } from '../terminal.js';

const QUESTIONS = {
  name: 'Name of your bot, as robots.txt will call it (ExampleBot): ',
  url: 'Address of its public page, on a site of yours (https://example.com/crawler): ',
  email: 'E-mail address for site owners (crawler@example.com): ',
  operator: 'Who runs it, as its page will tell site owners (Example Ltd): ',
};
type Field = keyof typeof QUESTIONS;

export function define(command: Command): void {
  command
    .option('--name <name>', 'the name that robots.txt will call it by')
    .option('--url <url>', 'the https address of its public page; its keys are published on that host')
    .option('--email <address>', 'where site owners can write')
    .option('--operator <name>', 'the person or organisation that runs it, for its page')
    .addOption(new Option('--profile <profile>', 'what it reads').choices(PROFILE_NAMES).default('listings'))
    .addHelpText(
      'after',
      examples('init --name ExampleBot --url https://example.com/crawler --email crawler@example.com'),
    )
    .action(init);
}

async function init(flags: Partial<Record<Field, string>> & { profile: ProfileName }): Promise<void> {
  refuseExistingHome(process.cwd());
  const bot = {
    name: await answerTo('name', flags.name),
    version: '1.0',
    url: await answerTo('url', flags.url),
    email: await answerTo('email', flags.email),
    operator: flags.operator === undefined && !canAsk() ? undefined : await answerTo('operator', flags.operator),
  };
  const { settings } = await createHome(process.cwd(), { profile: flags.profile, bot });
  print(
    `Wrote ${SETTINGS_FILE} and a signing key in keys/. Sites will see:`,
    `  ${settings.bot.userAgent}`,
    ...(bot.operator ? [] : ['Set bot.operator there, so that its page tells site owners who runs it.']),
    '',
    `Next: knockfirst ${flags.profile === 'listings' ? 'crawl sites.csv --out listings.csv' : 'watch sources.csv --once'}`,
    `Before a run of more than 100 sites, publish the key on ${settings.bot.hosts[0]} ("knockfirst serve") and run "knockfirst keys check".`,
  );
}

async function answerTo(field: Field, given: string | undefined): Promise<string> {
  if (given !== undefined || !canAsk()) {
    const fault = given === undefined ? 'is missing' : botFieldFault(field, given);
    if (fault) throw new KnockfirstError('usage', `--${field} ${fault}. See "knockfirst init --help".`);
    return given as string;
  }
  for (;;) {
    const answer = await ask(QUESTIONS[field]);
    const fault = botFieldFault(field, answer);
    if (!fault) return answer;
    console.error(`  It ${fault}.`);
  }
}
