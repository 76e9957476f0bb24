import type { Command } from 'commander';
import { withHome } from '../../app/home.js';
import { type HomeStatus, status } from '../../app/status.js';
import { examples } from '../help.js';
import { count, paint, plain, print, table } from '../terminal.js';

export function define(command: Command): void {
  command
    .option('--json', 'as JSON')
    .addHelpText('after', examples('status', 'status --json'))
    .action(({ json }: { json?: boolean }) =>
      withHome(async (home) => {
        const found = await status(home);
        print(...(json ? [JSON.stringify(found)] : linesOf(found)));
      }),
    );
}

const minuteOf = (time: string): string => `${time.slice(0, 16).replace('T', ' ')} UTC`;

/** `12 records: 9 listed, 3 held`. */
function tally(counts: Record<string, number>, noun: string): string {
  const found = Object.entries(counts).filter(([, number]) => number);
  const total = found.reduce((sum, [, number]) => sum + number, 0);
  const parts = found.map(([name, number]) => `${number.toLocaleString('en')} ${name}`);
  return count(total, noun) + (total ? `: ${parts.join(', ')}` : '');
}

function linesOf(found: HomeStatus): string[] {
  const { sources, items, running, due, nextDueAt, held, questions, queue, requests, keys, linksToCheck } = found;
  const noun = sources ? 'source' : 'site';
  const doubted = questions.correction + questions.contradiction + questions.doubt;
  const run = (when: number, command: string): string => (when ? `. Run "knockfirst ${command}"` : '');
  const overdue = requests.overdue ? paint('red', `, ${requests.overdue} OVERDUE`) : '';
  const rows: [string, string | null | false][] = [
    ['Stored', sources ? tally(sources, 'source') : tally(found.records, 'record')],
    ['', items && tally(items, 'item')],
    ['Running', count(running, 'visit') + (linksToCheck ? `; ${count(linksToCheck, 'booking link')} to check` : '')],
    ['Last run', found.lastRunAt && minuteOf(found.lastRunAt)],
    ['Queue', queue && `${count(queue.depth, 'job')}, ${count(queue.workers, 'worker')}`],
    [
      'Due',
      `${count(due, noun)}${nextDueAt ? `; the next on ${minuteOf(nextDueAt)}` : ''}${run(due, sources ? 'watch FILE' : 'refresh')}`,
    ],
    [
      'Held',
      `${count(held, sources ? 'source' : 'record')}${doubted ? `; ${count(doubted, 'question')} about facts` : ''}${run(held + doubted, 'review')}`,
    ],
    [
      'Owners',
      `${count(requests.open, 'open request')}${overdue}${requests.firstDueAt ? `; the first due on ${requests.firstDueAt.slice(0, 10)}` : ''}${run(requests.open, 'requests')}`,
    ],
    ...requests.longestOverdue.map(({ id, site, dueAt }): [string, string] => [
      '',
      plain(`${id}, due on ${dueAt.slice(0, 10)}${site ? `: ${site}` : ''}`),
    ]),
    ['Keys', keys.signing && `${keys.signing} signs; rotate by ${keys.rotateBy?.slice(0, 10)}`],
    ['Proofs', keys.proofsExpireAt ? `publish again before ${minuteOf(keys.proofsExpireAt)}` : 'none in static files'],
  ];
  return [
    `${paint('bold', found.bot)}, ${found.profile} profile, ${minuteOf(found.at)}`,
    '',
    ...table(rows.flatMap(([label, text]) => (text ? [[paint('gray', label), text]] : []))),
    ...found.alerts.flatMap(({ message }) => ['', `${paint('red', 'ALERT')} ${plain(message)}`]),
  ];
}
