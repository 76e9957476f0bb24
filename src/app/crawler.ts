import { loadHome } from '../config/home.js';
import type { BatchEvents } from '../jobs/runners.js';
import type { ChangeRecord, CrawlRecord, InputRow } from '../model/record.js';
import type { RecordFilter } from '../model/store/records.js';
import type { Clock } from '../model/time.js';

/** A website, or a row with more about it. A row with no id gets `row-N`. */
export type Row = string | (Pick<InputRow, 'url'> & Partial<Pick<InputRow, 'id' | 'country' | 'kind' | 'columns'>>);

export interface RunOptions extends Pick<BatchEvents, 'onResult'> {
  /** Ends the run early. What was finished stays stored. */
  signal?: AbortSignal;
}

export interface Crawler {
  /** Visits the rows and gives one record for each, in their order. `again` also visits sites seen in the last 24 hours. */
  crawl(rows: Iterable<Row> | AsyncIterable<Row>, options?: RunOptions & { again?: boolean }): Promise<CrawlRecord[]>;
  /** Visits every stored site whose `nextCheckAt` has passed. */
  refresh(options?: RunOptions): Promise<void>;
  /** Every stored record. */
  records(filter?: RecordFilter): AsyncIterable<CrawlRecord>;
  /** Every fact that changed at or after this time, in milliseconds since 1970. */
  changes(since: number): AsyncIterable<ChangeRecord>;
  close(): Promise<void>;
}

export interface CrawlerOptions {
  /** By default `Date.now`. */
  clock?: Clock;
  /** Told of a fault in knockfirst itself that cost one site. By default it becomes a process warning. */
  onFault?(url: string, error: unknown): void;
}

/**
 * Opens a home that `knockfirst init` or `createHome` has made.
 *
 * @example
 * const crawler = await openCrawler('.');
 * const [record] = await crawler.crawl(['https://example.com/']);
 * await crawler.close();
 */
export async function openCrawler(folder: string, { clock, onFault = warn }: CrawlerOptions = {}): Promise<Crawler> {
  // Loaded here, so that importing the library for its pure functions does not load the database.
  const [{ openHome, requireListings }, { wire }, { Batch }] = await Promise.all([
    import('./home.js'),
    import('./wiring.js'),
    import('../jobs/batch.js'),
  ]);
  const settled = loadHome(folder);
  requireListings(settled, 'openCrawler');
  const home = await openHome(settled, clock);

  async function run<T>(
    { signal, onResult }: RunOptions,
    work: (batch: InstanceType<typeof Batch>) => Promise<T>,
  ): Promise<T> {
    const wiring = await wire(home, onFault);
    const batch = new Batch(wiring.context, { onResult }, AbortSignal.any(signal ? [signal] : []));
    try {
      return await work(batch);
    } finally {
      batch.close();
      await wiring.close();
    }
  }

  return {
    crawl: (rows, options = {}) =>
      run(options, async (batch) => {
        await batch.crawl(inputRowsOf(rows), options.again ?? false);
        const records: CrawlRecord[] = [];
        for await (const record of batch.records()) records.push(record);
        return records;
      }),
    refresh: (options = {}) => run(options, (batch) => batch.refresh()),
    records: (filter) => home.store.records.all(filter),
    changes: (since) => home.store.records.changes(since),
    close: () => home.store.close(),
  };
}

async function* inputRowsOf(rows: Iterable<Row> | AsyncIterable<Row>): AsyncGenerator<InputRow> {
  let count = 0;
  for await (const row of rows) {
    const { url, id, country, kind, columns } = typeof row === 'string' ? ({ url: row } as Exclude<Row, string>) : row;
    count++;
    yield {
      url,
      id: id ?? `row-${count}`,
      country: country?.toUpperCase() ?? null,
      kind: kind ?? null,
      columns: columns ?? {},
      problem: null,
    };
  }
}

function warn(url: string, error: unknown): void {
  process.emitWarning(`a fault in knockfirst cost ${url}: ${error instanceof Error ? error.stack : error}`);
}
