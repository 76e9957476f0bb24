import { createLog } from '../app/log.js';
import type { SourceResult } from '../jobs/source-job.js';
import { messageOf } from '../model/errors.js';
import { MINUTE } from '../model/time.js';
import { SOURCE_TONES } from '../output/items/source-words.js';
import { count, paint, plain, STATUS_STYLE } from './terminal.js';

/** How a running watch shows itself on stderr: lines for people on a terminal, and JSON lines elsewhere. */
export class WatchProgress {
  private readonly log = process.stderr.isTTY ? null : createLog();
  private readonly totals = { sources: 0, newItems: 0, read: 0, broken: 0, held: 0, stopped: 0, paused: 0 };
  private last = { message: '', at: 0 };

  result(result: SourceResult): void {
    const { url, status, cause, newItems, read, held, summaryFault } = result;
    const { totals } = this;
    totals.sources++;
    totals.newItems += newItems;
    totals.read += read;
    if (status === 'broken' || status === 'stopped' || status === 'paused') totals[status]++;
    if (status === 'held' || held) totals.held++;
    if (this.log) this.log[status === 'broken' ? 'warn' : 'info'](result, 'source done');
    else if (cause || newItems || held) {
      const state = paint(STATUS_STYLE[SOURCE_TONES[status]], status.padEnd(7), process.stderr);
      const news = `${count(newItems, 'new item')}${held ? `, ${count(held, 'article')} held` : ''}`;
      console.error(`${state}  ${plain(url)}  ${plain(cause ?? news)}`);
    }
    if (summaryFault) this.warn(`The summariser gave no summary: ${summaryFault}.`);
  }

  /** The same warning is given at most once a minute. */
  warn(message: string): void {
    if (message === this.last.message && performance.now() - this.last.at < MINUTE) return;
    this.last = { message, at: performance.now() };
    if (this.log) this.log.warn(message);
    else console.error(plain(message));
  }

  fault(url: string, err: unknown): void {
    if (this.log) this.log.error({ url, err }, 'a fault in knockfirst cost this source or article');
    else console.error(plain(`A fault in knockfirst cost ${url}: ${messageOf(err)}`));
  }

  say(message: string): void {
    if (this.log) this.log.info(message);
    else console.error(message);
  }

  end(): void {
    const { sources, newItems, read, broken, held, stopped, paused } = this.totals;
    const lines = [
      sources
        ? `${count(sources, 'source')}: ${count(newItems, 'new item')}, ${count(read, 'article')} read.`
        : 'No source is due.',
      broken + stopped > 0 && `${broken} broken and ${stopped} stopped: "knockfirst why SOURCE" gives the cause.`,
      paused > 0 && `${paused} paused by ${paused === 1 ? 'its site' : 'their sites'}.`,
      held > 0 && `${held} with a question for a person: "knockfirst review".`,
    ];
    const summary = lines.filter(Boolean).join(' ');
    if (this.log) this.log.info(this.totals, summary);
    else console.error(summary);
  }
}
