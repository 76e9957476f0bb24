import { type Command, Option } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { get } from '../../app/record-details.js';
import { counts } from '../../app/records.js';
import {
  decide,
  decideHeld,
  heldGroups,
  questions,
  type RecordToReview,
  undoDecision,
  undoHeld,
} from '../../app/review.js';
import type { HeldGroup } from '../../listings/review.js';
import { QUESTION_KINDS, type QuestionKind, type Verdict } from '../../model/edits.js';
import { codeOf, KnockfirstError } from '../../model/errors.js';
import type { CrawlRecord } from '../../model/record.js';
import type { Person } from '../../model/store/owners.js';
import { examples } from '../help.js';
import { personOf } from '../person.js';
import { groupLines, questionLines, recordLines } from '../review-text.js';
import { ask, canAsk, count, plain, print } from '../terminal.js';

interface Flags extends Partial<Person> {
  allow?: boolean;
  refuse?: boolean;
  undo?: boolean;
  /** With no name it only asks for a listing. */
  list?: string | true;
  kind?: QuestionKind;
  json?: boolean;
}

/** What waits for a person. `more` counts the records that are left out. */
interface Waiting {
  groups: HeldGroup[];
  records: RecordToReview[];
  more: number;
}

const SITES_SHOWN = 5;
const RECORDS_SHOWN = 20;

export function define(command: Command): void {
  command
    .argument('[which]', "a group's id, a site, or a row's key, id or URL; everything if left out")
    .argument('[field]', 'the fact in question')
    .addOption(
      new Option('--allow', "read the held site, or take the site's word about a row").conflicts(['refuse', 'undo']),
    )
    .addOption(new Option('--refuse', "stop at the held site, or reject the site's word about a row").conflicts('undo'))
    .option('--undo', 'take the last decision back')
    .option('--who <name>', 'who decides')
    .option('--why <reason>', 'the reason, kept with the decision')
    .option('--list [name]', "only list, even on a terminal; with a name, look at that list's rows only")
    .addOption(
      new Option('--kind <kind>', 'only questions of this kind about rows, and all of them').choices(QUESTION_KINDS),
    )
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'review',
        'review 3fa94c07d1 --allow --who Sam --why "the clause binds only resellers"',
        'review 17 phones --refuse --who Sam --why "rang them"',
      ),
    )
    .action((which: string | undefined, field: string | undefined, flags: Flags) =>
      withHome((home) => review(home, which, field, flags)),
    );
}

const listIn = ({ list }: Flags): string | undefined => (list === true ? undefined : list);
const isNotFound = (error: unknown): boolean => codeOf(error) === 'not-found';

async function review(
  home: OpenHome,
  which: string | undefined,
  field: string | undefined,
  flags: Flags,
): Promise<void> {
  const action = (['allow', 'refuse', 'undo'] as const).find((name) => flags[name]);
  if (action) {
    if (which === undefined || flags.list === true)
      throw new KnockfirstError(
        'usage',
        `--${action} needs a group's id, a site or a row, and no bare --list. "knockfirst review --list" shows them.`,
      );
    const result = await (action === 'undo'
      ? undo(home, which, field, flags)
      : settle(home, which, field, action, flags));
    return print(
      flags.json ? JSON.stringify(typeof result === 'number' ? { sites: result } : result) : resultText(action, result),
    );
  }
  const waiting = await (which === undefined ? everything(home, flags) : only(home, which, flags));
  if (flags.json) return print(JSON.stringify(waiting));
  if (!waiting.groups.length && !waiting.records.length) return print('No site is held, and no row has a question.');
  if (!flags.list && canAsk()) return askAbout(home, waiting, flags);
  for (const group of waiting.groups)
    print(...groupLines(group, which === undefined ? SITES_SHOWN : group.sites.length), '');
  for (const record of waiting.records) print(...recordLines(record));
  if (waiting.more)
    print(
      `${count(waiting.more, 'more row')} with a question: add --kind ${QUESTION_KINDS.join('|')} to see all of one kind.`,
    );
  print('To decide: knockfirst review GROUP|ROW [FIELD] --allow|--refuse --who NAME --why REASON');
}

async function everything(home: OpenHome, flags: Flags): Promise<Waiting> {
  const { kind, json } = flags;
  const list = listIn(flags);
  const totals = (await counts(home, { list })).questions;
  const waiting: Waiting = { groups: kind || list ? [] : await heldGroups(home), records: [], more: 0 };
  for (const one of kind ? [kind] : QUESTION_KINDS) {
    const before = waiting.records.length;
    for (let after: string | undefined = '0'; after; ) {
      const page = await questions(home, { kinds: [one], list, after, limit: kind || json ? 500 : RECORDS_SHOWN });
      waiting.records.push(...page.items);
      after = kind || json ? (page.next ?? undefined) : undefined;
    }
    waiting.more += Math.max(0, totals[one] - (waiting.records.length - before));
  }
  return waiting;
}

async function only(home: OpenHome, which: string, flags: Flags): Promise<Waiting> {
  const groups = await heldGroups(home, which);
  if (groups.length) return { groups, records: [], more: 0 };
  const row = await get(home, which, { list: listIn(flags) }).catch((error: unknown) =>
    isNotFound(error) ? null : Promise.reject(error),
  );
  if (row?.questions.length) return { groups, records: [{ record: row.record, questions: row.questions }], more: 0 };
  const held = row?.record.status === 'held' ? await heldGroups(home, row.record.url) : [];
  if (held.length) return { groups: held, records: [], more: 0 };
  const refused = row?.record.evidence?.refusedBy;
  if (refused)
    throw new KnockfirstError(
      'not-found',
      `${which} is no longer held: ${refused.who} refused it: ${refused.why}. "knockfirst review ${which} --undo" takes that back.`,
    );
  throw new KnockfirstError(
    'not-found',
    `no held site or group, and no row with a question, is called ${which}. Only a held site can be decided, never one that has stopped us; "knockfirst review --list" shows them.`,
  );
}

async function settle(
  home: OpenHome,
  which: string,
  field: string | undefined,
  verdict: Verdict,
  flags: Flags,
): Promise<number | CrawlRecord> {
  const { groups, records } = await only(home, which, flags);
  const person = await personOf(flags);
  if (records[0]) return decide(home, records[0].record.key, verdict, { ...person, field });
  let sites = 0;
  for (const group of groups) sites += await decideHeld(home, group, verdict, person);
  return sites;
}

/** A row's own answer if it has one, and otherwise the decision on its site or on the group. */
async function undo(
  home: OpenHome,
  which: string,
  field: string | undefined,
  flags: Flags,
): Promise<number | CrawlRecord> {
  const row = await get(home, which, { list: listIn(flags) }).catch((error: unknown) =>
    error instanceof KnockfirstError ? error : Promise.reject(error),
  );
  const isRow = !(row instanceof KnockfirstError);
  if (isRow && (row.decisions.length || field)) return undoDecision(home, row.record.key, { field });
  return undoHeld(home, isRow ? row.record.url : which, await personOf(flags)).catch((error: unknown) =>
    Promise.reject(codeOf(row) === 'ambiguous' && isNotFound(error) ? row : error),
  );
}

function resultText(action: Verdict | 'undo', result: number | CrawlRecord): string {
  const verb = { allow: 'Allowed', refuse: 'Refused', undo: 'Undid the decision on' }[action];
  if (typeof result === 'number')
    return `${verb} ${count(result, 'site')}${action === 'allow' ? ', to be read by the next run' : ''}.`;
  return plain(
    `${verb} ${action === 'undo' ? '' : "the site's word on "}row ${result.id}, which is now ${result.status}${result.reason ? `/${result.reason}` : ''}.`,
  );
}

async function askAbout(home: OpenHome, { groups, records }: Waiting, { who }: Flags): Promise<void> {
  const items = [
    ...groups.map((group) => ({
      lines: groupLines(group, SITES_SHOWN),
      answer: (verdict: Verdict, person: Person) => decideHeld(home, group, verdict, person),
    })),
    ...records.flatMap(({ record, questions }) =>
      questions.map((question) => ({
        lines: questionLines(record, question),
        answer: (verdict: Verdict, person: Person) =>
          decide(home, record.key, verdict, { ...person, field: question.field ?? undefined }),
      })),
    ),
  ];
  for (const item of items) {
    print('', ...item.lines);
    let answer = '';
    while (!/^(a|allow|r|refuse|s|skip|q|quit)$/.test(answer))
      answer = (await ask('allow, refuse, skip or quit? [a/r/s/q] ')).toLowerCase();
    if (answer.startsWith('q')) return;
    if (answer.startsWith('s')) continue;
    const person = await personOf({ who });
    who = person.who;
    const verdict = answer.startsWith('a') ? 'allow' : 'refuse';
    print(resultText(verdict, await item.answer(verdict, person)));
  }
}
