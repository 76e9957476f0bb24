import type { Command } from 'commander';
import { checkWritable, writeOutput } from '../../admin/export/file.js';
import { formatReport, RECENT_DAYS } from '../../admin/report/index.js';
import { KnockfirstError } from '../../model/errors.js';
import { DAY } from '../../model/time.js';
import { examples } from '../help.js';
import { type OpenHome, requireListings, withHome } from '../home.js';
import { plain } from '../terminal.js';

export function define(program: Command): void {
  program
    .command('report')
    .description('write one HTML page: outcomes, coverage, every site with its sources, and recent changes')
    .option('--out <file>', 'where to write it, or - for standard output', 'report.html')
    .addHelpText('after', examples('report', 'report --out march.html'))
    .action(({ out }: { out: string }) => withHome((home) => report(home, out)));
}

async function report(home: OpenHome, out: string): Promise<void> {
  requireListings(home, 'report');
  // Whoever types `--out listings.csv` wants `export`, and would lose that file to a web page.
  if (/\.(?!html?$)[a-z]+$/i.test(out)) {
    throw new KnockfirstError(
      'usage',
      `A report is a web page, so ${out} should end in .html. "export" writes the other formats.`,
    );
  }
  checkWritable(out);
  const { records } = home.store;
  const nowMs = home.clock();
  const changes = records.changes(nowMs - RECENT_DAYS * DAY);
  await writeOutput(formatReport({ botName: home.settings.bot.name, nowMs, records: records.all(), changes }), out);
  if (out !== '-') console.error(`Wrote ${plain(out)}. Open it in a browser.`);
}
