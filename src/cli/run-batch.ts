import { statSync } from 'node:fs';
import { type BatchPlan, runBatch } from '../app/batches.js';
import { type OpenHome, requireListings, withHome } from '../app/home.js';
import { KnockfirstError } from '../model/errors.js';
import type { CrawlRecord } from '../model/record.js';
import { checkWritable, writeOutput } from '../output/export/file.js';
import { type Format, formatOfFile, formatRecords } from '../output/export/index.js';
import { interruption } from './interrupt.js';
import { createProgress } from './progress.js';
import { adviceOn } from './summary.js';

export interface BatchCommand {
  name: string;
  out?: string;
  format?: Format;
  plan(home: OpenHome): Promise<BatchPlan>;
  /** What the console calls the batch. One without a title is not listed. */
  title?: string;
  /** The records to write, given the batch's own, or `null` if none are wanted. */
  records(ofBatch: AsyncIterable<CrawlRecord>, home: OpenHome): AsyncIterable<CrawlRecord> | null;
}

/** What `crawl` and `refresh` share: the checks before, the progress, the output and the summary. */
export function runBatchCommand(command: BatchCommand): Promise<void> {
  const { out } = command;
  const format = command.format ?? (out === undefined ? 'jsonl' : formatOfFile(out));
  if (out !== undefined) checkWritable(out);
  const signal = interruption();

  return withHome(async (home) => {
    requireListings(home, command.name);
    const progress = createProgress();
    const write = async (ofBatch: AsyncIterable<CrawlRecord>): Promise<void> => {
      const records = command.records(ofBatch, home);
      if (records) await writeOutput(formatRecords(records, format), out);
    };
    const run = async (): Promise<string | null> => {
      const summary = await runBatch(home, await command.plan(home), {
        signal,
        title: command.title,
        onStart: ({ run }) => progress.expect(run.total),
        onFault: (url, error) => progress.fault(url, error),
        onResult: (result) => progress.result(result),
        onStalled: (why) => progress.say(why),
        onLinksLeft: (left) => progress.linksLeft(left),
        // Checks on a busy booking service can take hours, and the listings should not wait for them.
        async onListed(records) {
          if (out === undefined || !canBeRewritten(out) || !(await home.store.linkChecks.countPending())) return;
          await write(records);
          progress.say(`Wrote ${out}. It will be written again when the booking links have been checked.`);
        },
        onDone(records) {
          if (out === undefined) progress.stop();
          return write(records);
        },
      });
      progress.end(summary, [...(out === undefined ? [] : [`Wrote ${out}.`]), ...(await adviceOn(summary, home))]);
      return summary.refusedPruning;
    };
    const refusedPruning = await run().catch((error: unknown) => {
      progress.end();
      throw error;
    });
    if (refusedPruning) throw new KnockfirstError('confirm', refusedPruning, { advice: 'confirm-removal' });
  });
}

/** A pipe or a device would get every record twice. */
function canBeRewritten(path: string): boolean {
  return path !== '-' && !path.startsWith('/dev/') && (statSync(path, { throwIfNoEntry: false })?.isFile() ?? true);
}
