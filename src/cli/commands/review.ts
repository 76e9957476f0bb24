import { type Command, Option } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { isWatching } from '../../app/items.js';
import { groupsOf, type HeldGroup, HOLD_CAUSES, narrowedTo } from '../../listings/review.js';
import { KnockfirstError } from '../../model/errors.js';
import type { Decision, HeldSites } from '../../model/store/decisions.js';
import { heldSitesIn } from '../../store/consent/held-sites.js';
import { heldSourcesIn } from '../../store/watching/held-sources.js';
import { examples } from '../help.js';
import { personOf } from '../person.js';
import { ask, canAsk, count, paint, plain, print } from '../terminal.js';

interface Flags {
  allow?: boolean;
  refuse?: boolean;
  who?: string;
  why?: string;
  list?: boolean;
}

const SITES_SHOWN = 5;

export function define(program: Command): void {
  program
    .command('review')
    .description('list the sites or sources that are held for a person, and decide them')
    .argument('[which]', "a group's id or a site; all held sites if left out")
    .addOption(new Option('--allow', 'the site does not forbid us: read it').conflicts(['refuse', 'list']))
    .addOption(new Option('--refuse', 'the site has said no: stop').conflicts('list'))
    .option('--who <name>', 'who decides')
    .option('--why <reason>', 'the reason, kept with the decision')
    .option('--list', 'only list, even on a terminal')
    .addHelpText(
      'after',
      examples('review', 'review 3fa94c07d1 --allow --who Sam --why "the clause binds only resellers"'),
    )
    .action((which: string | undefined, flags: Flags) => withHome((home) => review(home, which, flags)));
}

function heldIn(home: OpenHome): HeldSites {
  return (isWatching(home) ? heldSourcesIn : heldSitesIn)(home.store.database);
}

async function review(home: OpenHome, which: string | undefined, flags: Flags): Promise<void> {
  const verdict = flags.allow ? 'allow' : flags.refuse ? 'refuse' : undefined;
  if (verdict && which === undefined)
    throw new KnockfirstError(
      'usage',
      `--${verdict} needs a group's id or a site. "knockfirst review --list" shows them.`,
    );
  const all = await groupsOf(heldIn(home).all());
  const groups = which === undefined ? all : narrowedTo(all, which);
  if (which !== undefined && !groups.length)
    throw new KnockfirstError(
      'usage',
      `no held site or group is called ${which}. Only a held site can be decided, never one that has stopped us; "knockfirst review --list" shows them.`,
    );
  if (!groups.length) return print('No site is held.');

  if (verdict) {
    const person = await personOf(flags);
    for (const group of groups) await decide(home, group, { verdict, ...person });
  } else if (flags.list || !canAsk()) {
    for (const group of groups) print(...linesOf(group, which === undefined ? SITES_SHOWN : group.sites.length), '');
    print('To decide: knockfirst review GROUP --allow|--refuse --who NAME --why REASON');
  } else {
    await askAbout(home, groups, flags);
  }
}

async function askAbout(home: OpenHome, groups: HeldGroup[], { who }: Flags): Promise<void> {
  for (const group of groups) {
    print('', ...linesOf(group, SITES_SHOWN));
    let answer = '';
    while (!/^(a|allow|r|refuse|s|skip|q|quit)$/.test(answer))
      answer = (await ask('allow, refuse, skip or quit? [a/r/s/q] ')).toLowerCase();
    if (answer.startsWith('q')) return;
    if (answer.startsWith('s')) continue;
    const person = await personOf({ who });
    who = person.who;
    await decide(home, group, { verdict: answer.startsWith('a') ? 'allow' : 'refuse', ...person });
  }
}

async function decide(
  home: OpenHome,
  { sites }: HeldGroup,
  answer: Pick<Decision, 'verdict' | 'who' | 'why'>,
): Promise<void> {
  const at = home.clock();
  const decided = count(
    await heldIn(home).decide(sites, { ...answer, at }, at + home.settings.policy.termsIntervalMs),
    'site',
  );
  print(answer.verdict === 'allow' ? `Allowed ${decided}, to be read by the next run.` : `Refused ${decided}.`);
}

function linesOf({ id, reason, platform, quote, sites }: HeldGroup, most: number): string[] {
  return [
    `${paint('bold', id)}  ${count(sites.length, 'site')} with ${HOLD_CAUSES[reason]}${platform ? `, on ${platform}` : ''}`,
    `  “${plain(quote)}”`,
    ...sites.slice(0, most).map(({ url, evidence }) => `  ${plain(url)}  ${paint('gray', plain(evidence.url))}`),
    ...(sites.length > most ? [`  and ${sites.length - most} more`] : []),
  ];
}
