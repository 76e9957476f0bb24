import { type Command, Option } from 'commander';
import { checkWritable, writeOutput } from '../../admin/export/file.js';
import { FORMATS, type Format, formatChanges, formatOfFile, formatRecords } from '../../admin/export/index.js';
import { KnockfirstError } from '../../model/errors.js';
import type { Status } from '../../model/outcome.js';
import { parseSince, parseStatuses } from '../flags.js';
import { examples } from '../help.js';
import { type OpenHome, withHome } from '../home.js';

interface Flags {
  out?: string;
  format?: Format;
  status?: Status[];
  changedSince?: (now: number) => number;
  changes?: boolean;
}

export function define(program: Command): void {
  program
    .command('export')
    .description('write every stored record')
    .option('--out <file>', 'write here (.jsonl, .csv, .geojson or .jsonld), not to standard output')
    .addOption(
      new Option('--format <format>', "the format, whatever the file's name (default: jsonl)").choices(FORMATS),
    )
    .option('--status <statuses>', 'only records with one of these statuses, such as listed,held', parseStatuses)
    .option('--changed-since <date>', 'only listings that are new or changed since 2027-01-31, or 7d ago', parseSince)
    .addOption(
      new Option('--changes', 'write one line for each fact that changed, in place of records').conflicts('status'),
    )
    .addHelpText('after', examples('export --status listed --out listings.csv', 'export --changes --changed-since 7d'))
    .action((flags: Flags) => withHome((home) => writeOutput(chunksOf(home, flags), flags.out)));
}

function chunksOf({ store, clock }: OpenHome, { out, status, changes, ...flags }: Flags): AsyncIterable<string> {
  const format = flags.format ?? (out === undefined ? 'jsonl' : formatOfFile(out));
  if (out !== undefined) checkWritable(out);
  const changedSince = flags.changedSince?.(clock());
  if (!changes) return formatRecords(store.records.all({ statuses: status, changedSince }), format);
  if (format !== 'jsonl' && format !== 'csv')
    throw new KnockfirstError('usage', `--changes are written as jsonl or csv, not ${format}.`);
  return formatChanges(store.records.changes(changedSince ?? 0), format);
}
