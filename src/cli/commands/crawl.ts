import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import type { CrawlOptions } from '../../app/batches.js';
import { requireListings, withHome } from '../../app/home.js';
import { plan } from '../../app/lists.js';
import type { Input } from '../../app/rows.js';
import { parseChoices } from '../../input/choices.js';
import { choicesOf, readRows } from '../../input/rows.js';
import { KnockfirstError } from '../../model/errors.js';
import { FORMATS, type Format } from '../../output/export/index.js';
import { examples } from '../help.js';
import { runBatchCommand } from '../run-batch.js';

interface Flags extends CrawlOptions {
  column?: string[];
  urlColumn?: string;
  idColumn?: string;
  dryRun?: boolean;
  out?: string;
  format?: Format;
}

export function define(command: Command): void {
  command
    .argument(
      '<source...>',
      'a CSV, TSV, xlsx, JSON, GeoJSON, Parquet or plain list file, "-" for standard input, or a website',
    )
    .option(
      '--out <file>',
      'write the records here (.jsonl, .csv, .xlsx, .geojson, .jsonld or .parquet), not to standard output',
    )
    .addOption(new Option('--format <format>', "the records' format, whatever the file's name").choices(FORMATS))
    .option(
      '--column <role=header>',
      'what a column holds: url, id, country, kind, name, phone, address, street, locality, postalCode, hours or none',
      (pair: string, earlier: string[] = []) => [...earlier, pair],
    )
    .option('--url-column <name>', 'short for --column url=NAME')
    .option('--id-column <name>', 'short for --column id=NAME')
    .option('--encoding <name>', 'the encoding of text that is not UTF-8, such as windows-1252')
    .option('--again', 'also visit sites that were visited in the last 24 hours')
    .option('--list <name>', 'keep the rows as a named list, which remembers how its file is read')
    .option('--take-unlisted', "move the input's rows that are in no list into this new list")
    .option('--branches', 'also make a record for each branch of a chain')
    .option('--no-branches', 'make the list forget --branches')
    .option('--prune', "also remove the list's rows that the input no longer has")
    .option('--yes', 'let --prune remove over half of the list')
    .option('--dry-run', 'print what would be added, changed and removed, and do none of it')
    .addHelpText(
      'after',
      examples(
        'crawl sites.csv --out listings.csv',
        'crawl crm.csv --list north --column name=Shop --prune --dry-run',
        'crawl www.example.com example.org',
      ),
    )
    .action(crawl);
}

function crawl(
  sources: string[],
  { out, format, dryRun, column = [], urlColumn, idColumn, ...flags }: Flags,
): Promise<void> {
  const options = { ...flags, columns: choicesOf({ urlColumn, idColumn, columns: parseChoices(column) }) };
  const input: Input = (reading) => readRows(sources, undefined, reading);
  if (dryRun)
    return withHome(async (home) => {
      requireListings(home, 'crawl');
      console.log(JSON.stringify(await plan(home, input, options)));
    });
  if (out !== undefined) refuseToOverwrite(sources, out);
  const [first = '', ...others] = sources.map((source) => (source === '-' ? 'Standard input' : basename(source)));
  return runBatchCommand({
    ...{ name: 'crawl', out, format, title: others.length ? `${first} and ${others.length} more` : first },
    plan: async () => ({ ...options, crawl: input }),
    records: (ofBatch) => ofBatch,
  });
}

function fileAt(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined; // a website, or a missing file that the reader will name
  }
}

function refuseToOverwrite(sources: string[], out: string): void {
  const target = fileAt(out);
  const same = sources.find(
    (source) => target?.isFile() && fileAt(source)?.ino === target.ino && fileAt(source)?.dev === target.dev,
  );
  if (same)
    throw new KnockfirstError('usage', `--out would replace your list, ${same}. Give the results another name.`);
}
