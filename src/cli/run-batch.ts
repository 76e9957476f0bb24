import { statSync } from 'node:fs';
import { type OpenHome, requireListings, withHome } from '../app/home.js';
import { wire } from '../app/wiring.js';
import { Batch } from '../jobs/batch.js';
import type { CrawlRecord } from '../model/record.js';
import { checkWritable, writeOutput } from '../output/export/file.js';
import { type Format, formatOfFile, formatRecords } from '../output/export/index.js';
import { interruption } from './interrupt.js';
import { createProgress, type Progress } from './progress.js';
import { adviceOn, summaryOf } from './summary.js';

export interface BatchCommand {
  name: string;
  out?: string;
  format?: Format;
  run(batch: Batch, home: OpenHome, progress: Progress): Promise<void>;
  /** The records to write, or `null` if none are wanted. */
  records(batch: Batch, home: OpenHome): AsyncIterable<CrawlRecord> | null;
}

/** What `crawl` and `refresh` share: the checks before, the progress, the output and the summary. */
export function runBatch(command: BatchCommand): Promise<void> {
  const { out } = command;
  const format = command.format ?? (out === undefined ? 'jsonl' : formatOfFile(out));
  if (out !== undefined) checkWritable(out);
  const signal = interruption();

  return withHome(async (home) => {
    requireListings(home, command.name);
    const startedAt = performance.now();
    const progress = createProgress();
    const wiring = await wire(home, (url, error) => progress.fault(url, error));
    const write = async (): Promise<void> => {
      const records = command.records(batch, home);
      if (records) await writeOutput(formatRecords(records, format), out);
    };
    const batch = new Batch(
      wiring.context,
      {
        onResult: (result) => progress.result(result),
        onStalled: (why) => progress.say(why),
        onLinksLeft: (left) => progress.linksLeft(left),
        // Checks on a busy booking service can take hours, and the listings should not wait for them.
        async onListed() {
          if (out === undefined || !canBeRewritten(out) || !(await home.store.linkChecks.countPending())) return;
          await write();
          progress.say(`Wrote ${out}. It will be written again when the booking links have been checked.`);
        },
      },
      signal,
    );
    try {
      await command.run(batch, home, progress);
      const advice = await adviceOn(progress.tally, home);
      if (out === undefined) progress.stop();
      await write();
      progress.end(
        summaryOf(progress.tally, performance.now() - startedAt),
        out === undefined ? advice : [`Wrote ${out}.`, ...advice],
      );
    } catch (error) {
      progress.end();
      throw error;
    } finally {
      batch.close();
      await wiring.close();
    }
  });
}

/** A pipe or a device would get every record twice. */
function canBeRewritten(path: string): boolean {
  return path !== '-' && !path.startsWith('/dev/') && (statSync(path, { throwIfNoEntry: false })?.isFile() ?? true);
}
