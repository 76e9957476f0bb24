import { loadHome } from '../config/home.js';
import { KnockfirstError } from '../model/errors.js';
import type { ChangeRecord, CrawlRecord, SureRecord } from '../model/record.js';
import type { FeedFilter } from '../model/store/records.js';
import type { Clock } from '../model/time.js';
import type { BatchOptions, BatchSummary, CrawlOptions, RefreshOptions } from './batches.js';
import { warnOfFault } from './faults.js';
import type { OpenHome } from './home.js';
import type * as Operations from './operations.js';
import type { RecordSelection } from './records.js';
import type { Row } from './rows.js';

export type RunOptions = Pick<BatchOptions, 'signal' | 'onResult'>;

/** Each operation, without its first parameter. */
type OnHome<T> = {
  [Name in keyof T]: T[Name] extends (home: OpenHome, ...args: infer A) => infer R ? (...args: A) => R : never;
};

export interface Crawler extends Omit<OnHome<typeof Operations>, 'records'> {
  /** Every selected record, in the order of input. */
  records(selection?: RecordSelection & { minConfidence?: undefined }): AsyncGenerator<CrawlRecord>;
  /** Facts below `minConfidence` are `null`, even a name. */
  records(selection?: RecordSelection): AsyncGenerator<SureRecord>;
  /** Visits the rows and gives one record for each, in their order. */
  crawl(rows: Iterable<Row> | AsyncIterable<Row>, options?: RunOptions & CrawlOptions): Promise<CrawlRecord[]>;
  /** Visits every stored site whose `nextCheckAt` has passed, or the given rows now. */
  refresh(options?: RunOptions & RefreshOptions): Promise<BatchSummary>;
  /** Carries on with a batch that `canContinue`. */
  continueBatch(id: string, options?: RunOptions): Promise<BatchSummary>;
  /** The change feed: after a cursor, or from a time in milliseconds since 1970. */
  changes(from?: number | FeedFilter): AsyncIterable<ChangeRecord>;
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
export async function openCrawler(
  folder: string,
  { clock, onFault = warnOfFault }: CrawlerOptions = {},
): Promise<Crawler> {
  // Loaded here, so that importing the library for its pure functions does not load the database.
  const [{ openHome, requireListings }, { runBatch }, operations] = await Promise.all([
    import('./home.js'),
    import('./batches.js'),
    import('./operations.js'),
  ]);
  const settled = loadHome(folder);
  requireListings(settled, 'openCrawler');
  const home = await openHome(settled, clock);
  const bound = Object.entries<(home: OpenHome, ...args: never[]) => unknown>(operations).map(([name, operation]) => [
    name,
    operation.bind(null, home),
  ]);

  return {
    ...(Object.fromEntries(bound) as Pick<Crawler, keyof typeof Operations>),
    async crawl(rows, { signal, onResult, ...options } = {}) {
      const all: CrawlRecord[] = [];
      async function onDone(records: AsyncIterable<CrawlRecord>): Promise<void> {
        for await (const record of records) all.push(record);
      }
      const { refusedPruning } = await runBatch(
        home,
        { ...options, crawl: rows },
        { signal, onResult, onFault, onDone, title: 'Rows from a program' },
      );
      if (refusedPruning) throw new KnockfirstError('confirm', refusedPruning, { advice: 'confirm-removal' });
      return all;
    },
    refresh: ({ signal, onResult, ...options } = {}) => runBatch(home, options, { signal, onResult, onFault }),
    continueBatch: (id, options) => runBatch(home, { resume: id }, { ...options, onFault }),
    changes: (from) => operations.changes(home, typeof from === 'number' ? { since: from } : from),
    close: () => home.store.close(),
  };
}
