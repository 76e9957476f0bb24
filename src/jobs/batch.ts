import type { CrawlRecord, InputRow } from '../model/record.js';
import type { SiteTask } from '../model/store/sites.js';
import { parseSiteUrl } from '../model/url.js';
import type { JobContext } from './context.js';
import { RowSpool } from './row-spool.js';
import { type BatchEvents, runHere, runOnWorkers } from './runners.js';
import type { Mode } from './schedule.js';
import type { SiteJob } from './site-job.js';

/** Rows are stored this many at a time, ahead of their visits. */
const ROWS_AHEAD = 2000;
/** Enough to recognise what was typed, and little enough for either database to index. */
const MAX_BAD_URL_CHARS = 600;

/** One run of `crawl` or `refresh`. Everything is stored as it happens, so an interrupted batch is resumed by running it again. */
export class Batch {
  private readonly spool = new RowSpool();

  constructor(
    private readonly context: JobContext,
    private readonly events: BatchEvents,
    private readonly signal: AbortSignal,
  ) {}

  crawl(rows: AsyncIterable<InputRow> | Iterable<InputRow>, again: boolean): Promise<void> {
    return this.run(this.tasksOf(rows), again ? 'again' : 'crawl');
  }

  refresh(): Promise<void> {
    return this.run(this.context.store.sites.due(this.context.clock()), 'refresh');
  }

  /** One record for each row given to `crawl`, in their order. */
  async *records(): AsyncGenerator<CrawlRecord> {
    for await (const page of this.spool.pages()) yield* await this.context.store.records.of(page);
  }

  close(): void {
    this.spool.close();
  }

  private run(tasks: AsyncIterable<SiteTask>, mode: Mode): Promise<void> {
    const { context, events, signal } = this;
    const batchStartedAt = context.clock();
    async function* jobs(): AsyncGenerator<SiteJob> {
      for await (const task of tasks) yield { ...task, mode, batchStartedAt };
    }
    return context.queue
      ? runOnWorkers(context, context.queue, jobs(), events, signal)
      : runHere(context, jobs(), events, signal);
  }

  /** Stores each row, and gives the sites to visit. A bad row has its outcome at once. */
  private async *tasksOf(rows: AsyncIterable<InputRow> | Iterable<InputRow>): AsyncGenerator<SiteTask> {
    let storing: Promise<void>[] = [];
    for await (const { id, url: typed, country, kind, columns, problem } of rows) {
      const url = parseSiteUrl(typed);
      const fault =
        problem ?? (url ? null : typed.trim() ? 'this is not the address of a website' : 'the row has no website');
      const row = { id, url: url?.href ?? typed.slice(0, MAX_BAD_URL_CHARS), columns, problem: fault };
      this.spool.add(row);
      const stored = this.context.store.records.addRow(row);
      stored.catch(() => {}); // awaited below, with its neighbours
      if (storing.push(stored) === ROWS_AHEAD) {
        await Promise.all(storing);
        storing = [];
      }
      if (fault === null) yield { url: row.url, country, kind };
      else this.events.onResult?.({ url: row.url, status: 'failed', reason: 'input', reused: false });
    }
    await Promise.all(storing);
  }
}
