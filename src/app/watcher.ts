import { loadHome } from '../config/home.js';
import type { SourceResult } from '../jobs/source-job.js';
import { KnockfirstError } from '../model/errors.js';
import type { ItemRecord, ItemVerdict } from '../model/item.js';
import type { CrawlerOptions } from './crawler.js';
import { warnOfFault } from './faults.js';

/** A source's address, or a row with the columns of a list of sources. */
export type SourceInput =
  | string
  | { url: string; name?: string; class?: 'primary' | 'press'; licence?: string; filter?: string; follow?: 'text' };

export interface WatchRunOptions {
  /** Polls the sources that are due and resolves. Without it, the watch runs until `signal` is aborted. */
  once?: boolean;
  signal?: AbortSignal;
  /** A source has been polled. */
  onResult?(result: SourceResult): void;
}

export interface ItemQuery {
  /** Only items first seen at or after this time, in milliseconds since 1970. */
  since?: number;
  subject?: string;
  /** `null` stands for the items that nobody has decided on. By default, all. */
  verdicts?: (ItemVerdict | null)[];
}

export interface Watcher {
  /** Watches these sources. A row that cannot be used is refused before anything is polled. */
  watch(sources: Iterable<SourceInput>, options?: WatchRunOptions): Promise<void>;
  /** The stored items, the latest first. */
  items(query?: ItemQuery): AsyncIterable<ItemRecord>;
  close(): Promise<void>;
}

/**
 * Opens a `news` or `research` home.
 *
 * @example
 * const watcher = await openWatcher('.');
 * await watcher.watch(['https://example.com/feed.xml'], { once: true });
 * for await (const item of watcher.items()) console.log(item.url);
 * await watcher.close();
 */
export async function openWatcher(
  folder: string,
  { clock, onFault = warnOfFault }: CrawlerOptions = {},
): Promise<Watcher> {
  // Loaded here, so that importing the library for its pure functions does not load the database.
  const [{ openHome }, { itemRecordsIn, requireWatching }, { runWatch }, { sourceListOf }] = await Promise.all([
    import('./home.js'),
    import('./items.js'),
    import('./watch.js'),
    import('../input/source-list.js'),
  ]);
  const settled = loadHome(folder);
  requireWatching(settled, 'openWatcher');
  const home = await openHome(settled, clock);
  return {
    async watch(sources, { once = false, signal: given, onResult = () => {} } = {}) {
      const { rows, problems } = sourceListOf(
        Array.from(sources, (source, at) => {
          const {
            url,
            name = '',
            class: kind = '',
            licence = '',
            filter = '',
            follow = '',
          } = typeof source === 'string' ? ({ url: source } as Exclude<SourceInput, string>) : source;
          return {
            values: { url, name, class: kind, licence, filter, follow },
            place: `source ${at + 1}`,
            problem: null,
          };
        }),
      );
      if (problems.length) throw new KnockfirstError('input', problems.join('\n'));
      const signal = AbortSignal.any(given ? [given] : []);
      const events = { onResult, onFault, onOptedOut() {}, onStalled: (why: string) => process.emitWarning(why) };
      // Being aborted is how a long watch ends.
      await runWatch(home, rows, { once, signal, list: 'program', ...events }).catch((error: unknown) => {
        if (once || !signal.aborted) throw error;
      });
    },
    items: ({ verdicts = [null, 'kept', 'dismissed'], ...query }: ItemQuery = {}) =>
      itemRecordsIn(home, { ...query, verdicts }),
    close: () => home.store.close(),
  };
}
