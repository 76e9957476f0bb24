import { type Command, Option } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { deletes, effectText } from '../../app/owner-text.js';
import { liftSite, listStops, previewStop, stopSite } from '../../app/stops.js';
import { KnockfirstError } from '../../model/errors.js';
import { readable } from '../../model/readable-url.js';
import type { Person } from '../../model/store/owners.js';
import { examples } from '../help.js';
import { confirmErasure, dayIn } from '../owners.js';
import { personOf } from '../person.js';
import { plain, print, table } from '../terminal.js';

type Flags = Partial<Person> & { erase?: boolean; lift?: boolean; list?: boolean };

export function define(command: Command): void {
  command
    .argument('[site]', 'a domain with its subdomains, or the URL of one business or branch')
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

async function stop(home: OpenHome, site: string | undefined, flags: Flags): Promise<void> {
  if (flags.list) {
    const rows = (await listStops(home)).map((one) => [
      plain(readable(one.site)),
      one.state,
      dayIn(one.since),
      plain(one.why),
    ]);
    return print(...(rows.length ? table(rows) : ['No site is stopped or paused.']));
  }
  if (site === undefined) throw new KnockfirstError('usage', 'name the site, as in "knockfirst stop example.com".');
  if (flags.lift) {
    const lifted = await liftSite(home, site, await personOf(flags));
    return print(plain(`Lifted the stop on ${lifted.map(readable).join(', ')}. The next run knocks there again.`));
  }
  await confirmErasure(await previewStop(home, site, flags));
  const effect = await stopSite(home, site, flags);
  print(`${deletes(effect) ? 'Stopped and erased' : 'Stopped'} ${plain(effectText(effect))}.`);
}
