import { Batch, type BatchNotes, type CrawlOptions } from '../jobs/batch.js';
import type { JobContext } from '../jobs/context.js';
import type { BatchEvents } from '../jobs/runners.js';
import type { CrawlRecord } from '../model/record.js';
import { type Counts, TagCounter, tagsOf } from '../model/tags.js';
import { type InList, listName, rowNamed } from './find-rows.js';
import type { OpenHome } from './home.js';
import { requireList } from './records.js';
import { inputRowsOf, type RowSource } from './rows.js';
import { wire } from './wiring.js';

export interface RefreshOptions extends InList {
  /** Keys, ids or URLs of rows to visit now. By default, every site whose `nextCheckAt` has passed. */
  rows?: string[];
}

/** Rows to crawl, or what to refresh. */
export type BatchPlan = ({ crawl: RowSource } & CrawlOptions) | ({ crawl?: undefined } & RefreshOptions);

/** A batch's records, which can be read at any time until it is closed. */
export type BatchRecords = Pick<Batch, 'records' | 'close'>;

export interface BatchOptions extends Omit<BatchEvents, 'onListed'> {
  /** Ends the batch early. What was finished stays stored. */
  signal?: AbortSignal;
  /** Told of a fault in knockfirst itself that cost one site. */
  onFault: JobContext['onFault'];
  /** Every row has its outcome, though booking links may still wait. */
  onListed?(records: AsyncIterable<CrawlRecord>): Promise<void>;
  /** Called at the start, by one who wants the records for longer and will close them. */
  keep?(records: BatchRecords): void;
  /** The batch has ended. Its records, one for each row in their order, can be read until this returns. */
  onDone?(records: AsyncIterable<CrawlRecord>): Promise<void>;
}

/** The counts of a batch's records, and what it noticed in its input. */
export type BatchSummary = Omit<Counts, 'questions'> & BatchNotes;

/** Runs a batch to its end, here or on the workers. */
export async function runBatch(home: OpenHome, plan: BatchPlan, options: BatchOptions): Promise<BatchSummary> {
  const { signal, onFault, onListed, onDone, keep, ...events } = options;
  const list = listName(plan.list);
  const urls = plan.crawl ? undefined : await urlsToRefresh(home, plan);
  const wiring = await wire(home, onFault);
  const batch: Batch = new Batch(
    wiring.context,
    { ...events, onListed: async () => onListed?.(batch.records()) },
    AbortSignal.any(signal ? [signal] : []),
  );
  keep?.(batch);
  try {
    await (plan.crawl ? batch.crawl(inputRowsOf(plan.crawl), { ...plan, list }) : batch.refresh({ list, urls }));
    const counter = new TagCounter();
    let isCounted = false;
    async function* counted(): AsyncGenerator<CrawlRecord> {
      isCounted = true;
      for await (const record of batch.records()) {
        counter.add(tagsOf(record));
        yield record;
      }
    }
    await onDone?.(counted());
    if (!isCounted) for await (const _ of counted());
    const { questions: _, ...counts } = counter.counts();
    return { ...counts, ...batch.notes };
  } finally {
    if (!keep) batch.close();
    await wiring.close();
  }
}

/** How many sites a refresh would take. It throws for a list or a row that is not there. */
export async function sizeOfRefresh(home: OpenHome, plan: RefreshOptions): Promise<number> {
  return (await urlsToRefresh(home, plan))?.length ?? home.store.sites.countDue(home.clock(), listName(plan.list));
}

async function urlsToRefresh(home: OpenHome, { rows, list }: RefreshOptions): Promise<string[] | undefined> {
  await requireList(home, list);
  if (!rows) return undefined;
  const urls = new Set<string>();
  for (const name of rows) {
    const { url, problem } = await rowNamed(home, name, { list });
    if (problem === null) urls.add(url);
  }
  return [...urls];
}
