import type { Command } from 'commander';
import { type OpenHome, requireListings, withHome } from '../../app/home.js';
import { isWatching, itemRecordsIn, requireWatching } from '../../app/items.js';
import { changes, records, requireList } from '../../app/records.js';
import { KnockfirstError } from '../../model/errors.js';
import { DAY } from '../../model/time.js';
import { checkWritable, writeOutput } from '../../output/export/file.js';
import { formatDigest } from '../../output/items/digest.js';
import { formatReport, RECENT_DAYS } from '../../output/report/index.js';
import { itemEditorIn } from '../../store/watching/editor.js';
import { parseSince } from '../flags.js';
import { examples } from '../help.js';
import { plain } from '../terminal.js';

interface Flags {
  out: string;
  list?: string;
  since?: (now: number) => number;
}

export function define(command: Command): void {
  command
    .option('--out <file>', 'where to write it, or - for standard output', 'report.html')
    .option('--list <name>', 'only the rows of this list')
    .option('--since <date>', 'in a digest, only items first seen since 2027-01-31, or 7d ago', parseSince)
    .addHelpText('after', examples('report', 'report --out march.html', 'report --since 1d'))
    .action((flags: Flags) => withHome((home) => report(home, flags)));
}

async function report(home: OpenHome, { out, since, list }: Flags): Promise<void> {
  if (list !== undefined) requireListings(home, 'report --list');
  await requireList(home, list);
  if (since) requireWatching(home, '--since');
  // Whoever types `--out listings.csv` wants `export`, and would lose that file to a web page.
  if (/\.(?!html?$)[a-z]+$/i.test(out)) {
    throw new KnockfirstError(
      'usage',
      `A report is a web page, so ${out} should end in .html. "export" writes the other formats.`,
    );
  }
  checkWritable(out);
  await writeOutput(isWatching(home) ? await digestOf(home, since?.(home.clock()) ?? 0) : listingsOf(home, list), out);
  if (out !== '-') console.error(`Wrote ${plain(out)}. Open it in a browser.`);
}

function listingsOf(home: OpenHome, list: string | undefined): AsyncIterable<string> {
  const nowMs = home.clock();
  const recent = changes(home, { since: nowMs - RECENT_DAYS * DAY, list });
  return formatReport({ botName: home.settings.bot.name, nowMs, records: records(home, { list }), changes: recent });
}

async function digestOf(home: OpenHome, sinceMs: number): Promise<AsyncIterable<string>> {
  const { store, settings, clock } = home;
  const nowMs = clock();
  return formatDigest({
    botName: settings.bot.name,
    nowMs,
    sinceMs,
    subjects: Object.keys(settings.subjects),
    items: itemRecordsIn(home, { since: sinceMs, verdicts: [null, 'kept'] }),
    sources: await itemEditorIn(store.database, nowMs).sources(),
  });
}
