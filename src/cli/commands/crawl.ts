import { statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { type InputOptions, readRows } from '../../input/rows.js';
import type { CrawlOptions } from '../../jobs/batch.js';
import { KnockfirstError } from '../../model/errors.js';
import { FORMATS, type Format } from '../../output/export/index.js';
import { examples } from '../help.js';
import { runBatchCommand } from '../run-batch.js';

interface Flags extends CrawlOptions, InputOptions {
  out?: string;
  format?: Format;
}

export function define(command: Command): void {
  command
    .argument(
      '<source...>',
      'a CSV, TSV, xlsx, JSON, GeoJSON, Parquet or plain list file, "-" for standard input, or a website',
    )
    .option('--out <file>', 'write the records here (.jsonl, .csv, .xlsx, .geojson or .jsonld), not to standard output')
    .addOption(new Option('--format <format>', "the records' format, whatever the file's name").choices(FORMATS))
    .option('--url-column <name>', 'the column that holds the websites')
    .option('--id-column <name>', 'the column that holds the ids')
    .option('--encoding <name>', 'the encoding of text that is not UTF-8, such as windows-1252')
    .option('--again', 'also visit sites that were visited in the last 24 hours')
    .option('--list <name>', 'keep the rows as a named list, in which an id alone identifies a row')
    .option('--prune', "also remove the list's rows that the input no longer has")
    .option('--yes', 'let --prune remove over half of the list')
    .addHelpText('after', examples('crawl sites.csv --out listings.csv', 'crawl www.example.com example.org'))
    .action(crawl);
}

function crawl(sources: string[], { out, format, again, list, prune, yes, ...input }: Flags): Promise<void> {
  if (out !== undefined) refuseToOverwrite(sources, out);
  const counting = new AbortController();
  return runBatchCommand({
    name: 'crawl',
    out,
    format,
    async plan(_, progress) {
      // The bar needs a total. It is counted beside the batch, whose own reading reports any fault in the file.
      if (process.stderr.isTTY && sources.every(canBeReadTwice))
        countRows(sources, input, counting.signal).then(
          (total) => progress.expect(total),
          () => {},
        );
      return { crawl: readRows(sources, undefined, input), again, list, prune, yes };
    },
    records: (ofBatch) => ofBatch,
  }).finally(() => counting.abort());
}

function fileAt(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined; // a website, or a missing file that the reader will name
  }
}

function canBeReadTwice(source: string): boolean {
  return source !== '-' && (fileAt(source)?.isFile() ?? true);
}

function refuseToOverwrite(sources: string[], out: string): void {
  const target = fileAt(out);
  const same = sources.find(
    (source) => target?.isFile() && fileAt(source)?.ino === target.ino && fileAt(source)?.dev === target.dev,
  );
  if (same)
    throw new KnockfirstError('usage', `--out would replace your list, ${same}. Give the results another name.`);
}

async function countRows(sources: string[], input: InputOptions, signal: AbortSignal): Promise<number> {
  let total = 0;
  for await (const _ of readRows(sources, undefined, input)) {
    signal.throwIfAborted();
    total++;
  }
  return total;
}
