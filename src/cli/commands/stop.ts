import { type Command, Option } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { KnockfirstError } from '../../model/errors.js';
import type { Person } from '../../model/store/owners.js';
import { dayOf } from '../../owners/answer.js';
import { parseOwnedSite, scopeOf, scopeText } from '../../owners/scope.js';
import { liftStop, planStop, restrictionsFor } from '../../owners/stop.js';
import { stopsIn } from '../../store/owners/stops.js';
import { examples } from '../help.js';
import { confirmErasure, planText } from '../owners.js';
import { personOf } from '../person.js';
import { plain, print, table } from '../terminal.js';

type Flags = Partial<Person> & { erase?: boolean; lift?: boolean; list?: boolean };

export function define(program: Command): void {
  program
    .command('stop')
    .description("honour an opt-out: never read a domain, or one business's path, again")
    .argument('[site]', 'a domain (its subdomains too), or a URL (that path and below)')
    .option('--erase', 'also delete everything that was read from it')
    .addOption(new Option('--lift', 'undo a mistaken stop; needs --who and --why').conflicts('erase'))
    .addOption(new Option('--list', 'show the stops and pauses in force').conflicts(['erase', 'lift']))
    .option('--who <name>', 'who lifts it')
    .option('--why <reason>', "the reason; a stop's is shown in its records")
    .addHelpText(
      'after',
      examples(
        'stop example.com',
        'stop https://bookings.example/larkspur --erase',
        'stop example.com --lift --who Sam --why "wrong domain"',
      ),
    )
    .action((site: string | undefined, flags: Flags) => withHome((home) => stop(home, site, flags)));
}

async function stop({ store, clock }: OpenHome, site: string | undefined, flags: Flags): Promise<void> {
  const stops = stopsIn(store.database);
  if (flags.list) {
    const rows = (await stops.inForce()).map((restriction) => [
      plain(scopeText(restriction)),
      restriction.kind === 'request' ? 'paused' : 'stopped',
      dayOf(restriction.since),
      plain(restriction.evidence.quote),
    ]);
    return print(...(rows.length ? table(rows) : ['No site is stopped or paused.']));
  }
  if (site === undefined) throw new KnockfirstError('usage', 'name the site, as in "knockfirst stop example.com".');
  const scope = scopeOf(parseOwnedSite(site));
  if (flags.lift) {
    const lifted = await liftStop(stops, scope, await personOf(flags), clock());
    return print(plain(`Lifted the stop on ${lifted.map(scopeText).join(', ')}. The next run knocks there again.`));
  }
  const plan = await planStop(stops, scope, true);
  if (flags.erase || plan.watched) await confirmErasure(plan);
  await stops.add(
    restrictionsFor('opt-out', plan.scopes, flags.why ?? 'the owner asked us to stop', clock()),
    flags.erase ?? false,
  );
  print(`${flags.erase || plan.watched ? 'Stopped and erased' : 'Stopped'} ${planText(plan)}.`);
}
