import { stripVTControlCharacters } from 'node:util';
import type { BatchSummary } from '../app/batches.js';
import { createLog } from '../app/log.js';
import type { SiteResult } from '../jobs/site-job.js';
import { messageOf } from '../model/errors.js';
import { STATUSES } from '../model/outcome.js';
import { HOUR, MINUTE, SECOND } from '../model/time.js';
import { summaryOf } from './summary.js';
import { Tally } from './tally.js';
import { count, paint, plain, STATUS_STYLE } from './terminal.js';

/** How a running batch shows itself on stderr. */
export interface Progress {
  readonly tally: Tally;
  expect(total: number): void;
  result(result: SiteResult): void;
  linksLeft(count: number): void;
  fault(url: string, error: unknown): void;
  say(message: string): void;
  /** Clears the bar, so that results can be printed where it stood. */
  stop(): void;
  /** Ends the display; with `summary` and `advice` if the batch ran to its end. */
  end(summary?: BatchSummary, advice?: string[]): void;
}

const REDRAW_MS = 200;
const BAR_CELLS = 20;

/** A bar on a terminal; elsewhere, JSON lines. */
export function createProgress(): Progress {
  return process.stderr.isTTY ? new ProgressBar(process.stderr) : logLines();
}

function logLines(): Progress {
  const log = createLog();
  const tally = new Tally();
  let loggedLinksAt = 0;
  return {
    tally,
    expect: (total) => log.info({ total }, 'batch started'),
    result(result) {
      tally.add(result);
      log.info(result, 'site done');
    },
    linksLeft(left) {
      if (performance.now() - loggedLinksAt < 5 * SECOND) return;
      loggedLinksAt = performance.now();
      log.info({ left }, 'booking links to check');
    },
    fault: (url, err) => log.error({ url, err }, 'a fault in knockfirst cost this site'),
    say: (message) => log.info(message),
    stop() {},
    end(summary, advice) {
      if (!summary) return log.info({ rows: tally.done, reused: tally.reused, outcomes: tally }, 'batch ended early');
      const { records: rows, statuses, reused, match, contradicted, duplicates, repeats, pruned } = summary;
      const outcomes = {
        ...Object.fromEntries(Object.entries(statuses).filter(([, count]) => count)),
        ...summary.outcomes,
      };
      log.info({ rows, reused, outcomes, match, contradicted, duplicates, repeats, pruned, advice }, 'batch done');
    },
  };
}

function durationText(ms: number): string {
  if (ms < 90 * SECOND) return `${Math.ceil(ms / SECOND)} s`;
  const minutes = Math.round(ms / MINUTE);
  return ms < 1.5 * HOUR ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

class ProgressBar implements Progress {
  readonly tally = new Tally();
  private readonly startedAt = performance.now();
  private readonly timer = setInterval(() => this.draw(), REDRAW_MS).unref();
  private total: number | undefined;
  private links = 0;

  constructor(private readonly stream: NodeJS.WriteStream) {}

  expect(total: number): void {
    this.total = total;
  }

  result(result: SiteResult): void {
    this.tally.add(result);
  }

  linksLeft(left: number): void {
    this.links = left;
  }

  fault(url: string, error: unknown): void {
    this.say(plain(`A fault in knockfirst cost ${url}: ${messageOf(error)}`));
  }

  say(message: string): void {
    this.replaceLine(`${message}\n`);
  }

  stop(): void {
    clearInterval(this.timer);
    this.replaceLine('');
  }

  end(summary?: BatchSummary, advice: string[] = []): void {
    this.stop();
    const counts = summary ? summaryOf(summary, durationText(performance.now() - this.startedAt)) : [];
    const lines = advice.length ? [...counts, '', ...advice] : counts;
    this.replaceLine(lines.map((line) => `${line}\n`).join(''));
  }

  private draw(): void {
    const { tally, total, stream } = this;
    const filled = total ? Math.min(BAR_CELLS, Math.floor((BAR_CELLS * tally.done) / total)) : 0;
    const parts = [
      total === undefined
        ? `${tally.done} done`
        : `${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)} ${tally.done}/${total}`,
      this.timeText(),
      ...STATUSES.filter((status) => tally.of(status)).map((status) =>
        paint(STATUS_STYLE[status], `${tally.of(status)} ${status}`, stream),
      ),
    ];
    // A line that wraps cannot be drawn over.
    while (parts.length > 1 && stripVTControlCharacters(parts.join('  ')).length >= (stream.columns || 80)) parts.pop();
    this.replaceLine(parts.join('  '));
  }

  /** The first sites all take a minute or so, and refusals come long before, so early figures are left out. */
  private timeText(): string {
    const { tally, total = 0 } = this;
    const elapsedMs = performance.now() - this.startedAt;
    if (tally.done >= total && this.links) return `${count(this.links, 'booking link')} to check`;
    const visited = tally.done - tally.reused;
    if (!visited || !tally.of('listed') || tally.done >= total) return `${durationText(elapsedMs)} so far`;
    return `about ${durationText((elapsedMs / visited) * (total - tally.done))} left`;
  }

  private replaceLine(text: string): void {
    this.stream.cursorTo(0);
    this.stream.clearLine(1);
    this.stream.write(text);
  }
}
