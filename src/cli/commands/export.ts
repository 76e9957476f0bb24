import { type Command, Option } from 'commander';
import { type OpenHome, requireListings, withHome } from '../../app/home.js';
import { isWatching, itemRecordsIn, requireWatching } from '../../app/items.js';
import { changes, records, requireList, type Selection } from '../../app/records.js';
import { lacksConfidence } from '../../listings/min-confidence.js';
import { KnockfirstError } from '../../model/errors.js';
import type { ItemVerdict } from '../../model/item.js';
import type { Status } from '../../model/outcome.js';
import type { ChangeKind, SureRecord } from '../../model/record.js';
import { checkWritable, type Output, writeOutput } from '../../output/export/file.js';
import { FORMATS, type Format, formatChanges, formatOfFile, formatRecords } from '../../output/export/index.js';
import { formatItems, itemFormatOf } from '../../output/items/export.js';
import { parseConfidence, parseList, parseSince, parseStatuses } from '../flags.js';
import { examples } from '../help.js';
import { count } from '../terminal.js';

interface Flags {
  out?: string;
  format?: Format | 'atom';
  status?: Status[];
  changedSince?: (now: number) => number;
  changes?: boolean;
  after?: string;
  kind?: ChangeKind[];
  list?: string;
  match?: Selection['match'];
  minConfidence?: number;
  since?: (now: number) => number;
  subject?: string;
  kept?: boolean;
}

export function define(command: Command): void {
  command
    .option(
      '--out <file>',
      'write here (.jsonl, .csv, .xlsx, .geojson, .jsonld or .parquet; .atom for items), not to standard output',
    )
    .addOption(
      new Option('--format <format>', "the format, whatever the file's name (default: jsonl)").choices([
        ...FORMATS,
        'atom',
      ]),
    )
    .option('--status <statuses>', 'only records with one of these statuses, such as listed,held', parseStatuses)
    .option('--list <name>', 'only the rows of this list')
    .option(
      '--match <result>',
      'only rows with a known fact that is contradicted, say, or phones:contradicted',
      parseList,
    )
    .option('--min-confidence <n>', 'leave out the facts whose confidence is below this, such as 0.9', parseConfidence)
    .option('--changed-since <date>', 'only records that are new or changed since 2027-01-31, or 7d ago', parseSince)
    .addOption(
      new Option('--changes', 'write the change feed in place of records').conflicts([
        'status',
        'match',
        'minConfidence',
      ]),
    )
    .option('--after <cursor>', 'with --changes, only the lines after this one')
    .option('--kind <kinds>', 'with --changes, only lines of these kinds, such as closed,moved,taken-down', parseList)
    .option('--since <date>', 'only items first seen since 2027-01-31, or 7d ago', parseSince)
    .option('--subject <name>', 'only items under this subject')
    .option('--kept', 'only items that a person has kept')
    .addHelpText(
      'after',
      examples(
        'export --status listed --out listings.csv',
        'export --match contradicted --out to-check.csv',
        'export --changes --changed-since 7d',
        'export --changes --kind closed,moved',
        'export --since 1d --out news.atom',
      ),
    )
    .action((flags: Flags) =>
      withHome(async (home) => writeOutput(await (isWatching(home) ? itemsOf : recordsOf)(home, flags), flags.out)),
    );
}

/** Data files hold every item, with its `verdict`. A feed is for reading, and leaves out what was dismissed. */
function itemsOf(home: OpenHome, { out, since, subject, kept, ...flags }: Flags): AsyncIterable<string> {
  if (
    flags.status ||
    flags.changes ||
    flags.changedSince ||
    flags.after ||
    flags.kind ||
    flags.list ||
    flags.match ||
    flags.minConfidence
  )
    requireListings(home, 'export --status, --list, --match, --min-confidence, --changes or --changed-since');
  const format = itemFormatOf(flags.format, out);
  if (out !== undefined) checkWritable(out);
  const { bot } = home.settings;
  const nowMs = home.clock();
  const verdicts: (ItemVerdict | null)[] = kept
    ? ['kept']
    : format === 'atom'
      ? ['kept', null]
      : ['kept', 'dismissed', null];
  const items = itemRecordsIn(home, { since: since?.(nowMs), subject, verdicts });
  return formatItems(items, format, { botName: bot.name, botUrl: bot.url, nowMs });
}

async function recordsOf(
  home: OpenHome,
  { out, status, list, match, after, kind, minConfidence, ...flags }: Flags,
): Promise<Output> {
  if (flags.since || flags.subject !== undefined || flags.kept) requireWatching(home, '--since, --subject or --kept');
  const format = flags.format ?? (out === undefined ? 'jsonl' : formatOfFile(out));
  if (format === 'atom')
    throw new KnockfirstError('usage', `Listings are written as ${FORMATS.join(', ')}, not as atom.`);
  if (out !== undefined) checkWritable(out);
  const changedSince = flags.changedSince?.(home.clock());
  await requireList(home, list);
  if (!flags.changes) {
    if (after !== undefined || kind)
      throw new KnockfirstError('usage', `${kind ? '--kind' : '--after'} follows the change feed: add --changes.`);
    const selected = records(home, { statuses: status, list, match, changedSince, minConfidence });
    return formatRecords(minConfidence ? countingUnscored(selected) : selected, format);
  }
  if (format !== 'jsonl' && format !== 'csv')
    throw new KnockfirstError('usage', `--changes are written as jsonl or csv, not ${format}.`);
  return formatChanges(changes(home, { since: changedSince, list, after, kinds: kind }), format);
}

async function* countingUnscored(selected: AsyncIterable<SureRecord>): AsyncGenerator<SureRecord> {
  let unscored = 0;
  for await (const record of selected) {
    if (record.listing && lacksConfidence(record.listing)) unscored++;
    yield record;
  }
  if (unscored)
    process.stderr.write(
      `--min-confidence could not judge ${count(unscored, 'listing')} from 0.1.0, which stored no confidence, and kept those facts. The next visit gives them one: "crawl FILE --again" makes it now.\n`,
    );
}
