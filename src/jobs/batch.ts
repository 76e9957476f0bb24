import type { CrawlRecord } from '../model/record.js';
import type { Store } from '../model/store/index.js';
import type { BatchRow } from '../model/store/lists.js';
import type { Published, StoredRow } from '../model/store/records.js';
import type { SiteTask } from '../model/store/sites.js';
import type { JobContext } from './context.js';
import { type BatchEvents, runHere, runOnWorkers } from './runners.js';
import type { Mode } from './schedule.js';
import { SharedVisits } from './shared-visits.js';
import type { SiteJob } from './site-job.js';

const AT_ONCE = 500;

/** The visits of one `crawl` or `refresh`. Everything is stored as it happens, so running it again carries on. */
export class Batch {
  constructor(
    private readonly context: JobContext,
    private readonly stored: { id: string; startedAt: number },
    private readonly events: BatchEvents,
    private readonly signal: AbortSignal,
  ) {}

  /** Visits the sites of the rows that the batch has in the store. */
  crawl(again: boolean): Promise<void> {
    return this.run(this.tasksOfRows(), again ? 'again' : 'crawl');
  }

  /** Visits the sites that are due, or else these URLs whether they are due or not. */
  refresh({ list, urls }: { list?: string; urls?: string[] }): Promise<void> {
    const { store, clock } = this.context;
    const { id } = this.stored;
    async function* tasks(): AsyncGenerator<SiteTask> {
      let page: SiteTask[] = [];
      async function* flush(): AsyncGenerator<SiteTask> {
        const taken = page.map(({ url }) => url);
        if (taken.length) await store.batches.addPage(id, taken);
        yield* page;
        page = [];
      }
      for await (const task of urls?.map((url) => ({ url, country: null, kind: null })) ??
        store.sites.due(clock(), list))
        if (page.push(task) === AT_ONCE) yield* flush();
      yield* flush();
    }
    return this.run(tasks(), urls ? 'again' : 'refresh');
  }

  private run(tasks: AsyncIterable<SiteTask>, mode: Mode): Promise<void> {
    const { context, signal } = this;
    const batchStartedAt = this.stored.startedAt;
    const visits = new SharedVisits((result) => this.events.onResult?.(result));
    async function* jobs(): AsyncGenerator<SiteJob> {
      for await (const task of tasks) if (visits.isFirst(task.url)) yield { ...task, mode, batchStartedAt };
    }
    const events: BatchEvents = { ...this.events, onResult: (result) => visits.finish(result) };
    return context.queue
      ? runOnWorkers(context, context.queue, jobs(), events, signal)
      : runHere(context, jobs(), events, signal);
  }

  /** A bad row has its outcome at once. */
  private async *tasksOfRows(): AsyncGenerator<SiteTask> {
    for await (const page of rowsOfBatch(this.context.store, this.stored.id))
      for (const { entry, stored } of page) {
        this.signal.throwIfAborted();
        const row = entry.row ?? stored?.row;
        if (row?.problem === null) yield { url: row.url, country: row.country, kind: entry.kind ?? null };
        else if (row) this.events.onResult?.({ url: row.url, status: 'failed', reason: 'input', reused: false });
      }
  }
}

type Entry = Exclude<BatchRow, string>;

/** Each row of a batch, with the stored row of its key unless that has been removed. */
async function* rowsOfBatch(
  { batches, records }: Store,
  id: string,
): AsyncGenerator<{ entry: Entry; stored?: Published & { row: StoredRow } }[]> {
  for await (const page of batches.pages<BatchRow>(id))
    while (page.length) {
      const entries = page.splice(0, AT_ONCE).map((one) => (typeof one === 'string' ? { key: one } : one));
      const found = new Map((await records.of(entries.map(({ key }) => key))).map((one) => [one.row.key, one]));
      yield entries.map((entry) => ({ entry, stored: found.get(entry.key) }));
    }
}

/** One record for each row of a crawl, in their order and as they are now. A chain's branches follow it. */
export async function* recordsOfCrawl(store: Store, id: string): AsyncGenerator<CrawlRecord> {
  for await (const page of rowsOfBatch(store, id)) {
    const branches = await store.records.ofParents(page.map(({ entry }) => entry.key));
    for (const { entry, stored } of page) {
      const { row, problem } = entry;
      if (row && !(stored && row.problem === null && JSON.stringify(row.known) === JSON.stringify(stored.row.known))) {
        const record = await store.records.preview(row);
        if (record) yield record;
      } else if (stored) {
        const { record } = stored;
        if (row) record.columns = row.columns;
        if (problem && record.reason === 'input') record.evidence = { url: record.url, quote: problem };
        yield record;
        yield* (!row && branches.get(entry.key)) || [];
      }
    }
  }
}

/** The records of the sites that a refresh took. */
export async function* recordsOfRefresh(store: Store, id: string, list?: string): AsyncGenerator<CrawlRecord> {
  for await (const urls of store.batches.pages<string>(id)) yield* store.records.ofSites(urls, list);
}
