import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { KnockfirstError } from '../model/errors.js';
import type { SourceRow } from '../model/source.js';
import type { Job, Queue } from '../model/store/queue.js';
import type { Sources } from '../model/store/watching.js';
import { SECOND } from '../model/time.js';
import { domainOf } from '../model/url.js';
import type { JobContext } from './context.js';
import { dispatch } from './dispatch.js';
import { runPool } from './pool.js';
import { runSourceJob, type SourceResult, watchingOf } from './source-job.js';

const TICK_MS = 2 * SECOND;
const SOURCES_AT_ONCE = 2000;

export interface WatchOptions {
  /** Take the sources that are due now, and end. */
  once: boolean;
  signal: AbortSignal;
  /** A source has had its turn. A long watch on workers is not told: they log it. */
  onResult(result: SourceResult): void;
  /** An owner's stop covers this row, so it is not watched. */
  onOptedOut(url: string): void;
  /** Names the list, so that the sources that it loses can be told; `null` for addresses that were typed out. */
  list?: string | null;
  /** These sources are no longer on the list. */
  onRemoved?(urls: string[]): void;
  /** Work is not moving, for this reason. */
  onStalled(why: string): void;
  /** The list, if it has changed since it was last given. A long watch asks every few seconds. */
  changedRows?(): Promise<SourceRow[] | null>;
  /** Deletes what has expired. A long watch calls it every few seconds. */
  tidy(): Promise<void>;
}

/** One run of `watch`. Everything is stored as it happens, so the next run carries on wherever this one ends. */
export class Watch {
  /** `null` stands for every stored source that is still on a list. */
  private watched: Set<string> | null = null;
  /** A changed list that the store has not taken yet. */
  private unregistered: SourceRow[] | null = null;
  /** Each source counts once against the limit on an unpublished key, however often it is polled. */
  private readonly admitted = new Set<string>();
  /** Ends the search for due sources, when the run is interrupted or has failed. */
  private readonly ending = new AbortController();

  private readonly sources: Sources;

  constructor(
    private readonly context: JobContext,
    private readonly options: WatchOptions,
  ) {
    this.sources = watchingOf(context).sources;
  }

  async run(rows: SourceRow[] | null): Promise<void> {
    const { queue } = this.context;
    const { once, signal } = this.options;
    // Every source in flight listens to it, which Node would otherwise warn of as a leak.
    setMaxListeners(0, signal);
    signal.addEventListener('abort', () => this.ending.abort(), { once: true });
    if (rows) await this.register(rows);
    signal.throwIfAborted();
    if (!queue) return this.pollHere();
    return once ? this.pollOnWorkers(queue) : this.keepQueueing(queue);
  }

  private async register(rows: SourceRow[]): Promise<void> {
    const watched = new Set<string>();
    for (let from = 0; from < rows.length; from += SOURCES_AT_ONCE) {
      const page = rows.slice(from, from + SOURCES_AT_ONCE);
      const stops = await Promise.all(page.map((row) => this.sources.register(row)));
      for (const [at, { url }] of page.entries())
        if (stops[at]) this.options.onOptedOut(url);
        else watched.add(url);
    }
    this.watched = watched;
    const removed = await this.sources.relist(this.options.list ?? null, watched);
    if (removed.length) this.options.onRemoved?.(removed);
  }

  private async keepUp(): Promise<void> {
    await this.options.tidy();
    this.unregistered = (await this.options.changedRows?.()) ?? this.unregistered;
    if (this.unregistered) await this.register(this.unregistered);
    this.unregistered = null;
  }

  private async due(): Promise<{ url: string; dueAt: number }[]> {
    return (await this.sources.due(this.context.clock())).filter(
      ({ url, removedAt }) => this.watched?.has(url) ?? removedAt === null,
    );
  }

  private async admit(url: string): Promise<void> {
    if (this.admitted.has(url)) return;
    this.admitted.add(url);
    await this.context.allowance.admit(new URL(url));
  }

  /** Waits a moment, and says whether the watch goes on. */
  private async tick(): Promise<boolean> {
    if (this.options.once) return false;
    await sleep(TICK_MS, undefined, { signal: this.ending.signal }).catch(() => {});
    return !this.ending.signal.aborted;
  }

  /** Each source starts as it falls due, so a slow one holds up no other. */
  private pollHere(): Promise<void> {
    const { context, options } = this;
    const { signal } = options;
    const underWay = new Set<string>();
    const keyOf = ({ url }: { url: string }): string => domainOf(new URL(url).hostname);
    const pool = { limit: context.policy.sitesInFlight, keyOf, signal };
    return runPool(this.fallingDue(underWay), pool, async ({ url }) => {
      try {
        await this.admit(url);
        const result = await runSourceJob(context, url, signal);
        if (result) options.onResult(result);
      } catch (error) {
        if (!this.isOutage(error)) {
          this.ending.abort();
          throw error;
        }
      } finally {
        underWay.delete(url);
      }
    });
  }

  private async *fallingDue(underWay: Set<string>): AsyncGenerator<{ url: string }> {
    do {
      const before = new Set(underWay);
      const due = (await this.tidyAndFindDue()).filter(({ url }) => !before.has(url));
      for (const { url } of due) underWay.add(url);
      yield* due;
    } while (await this.tick());
  }

  private async tidyAndFindDue(): Promise<{ url: string; dueAt: number }[]> {
    try {
      if (!this.options.once) await this.keepUp();
      return await this.due();
    } catch (error) {
      if (!this.isOutage(error)) throw error;
      return [];
    }
  }

  /** A long watch outlasts a store that is busy or away: without it no request is sent, and the source stays due. */
  private isOutage(error: unknown): boolean {
    const isOutage = !this.options.once && error instanceof KnockfirstError && error.code === 'store';
    if (isOutage) this.options.onStalled(error.message);
    return isOutage;
  }

  private async *jobsOf(due: { url: string }[]): AsyncGenerator<Job> {
    for (const { url } of due) {
      await this.admit(url);
      yield { task: 'source', key: `source ${url}`, payload: { url } };
    }
  }

  private async pollOnWorkers(queue: Queue): Promise<void> {
    const { signal, onResult, onStalled } = this.options;
    const { clock } = this.context;
    await dispatch<SourceResult | null>(this.jobsOf(await this.due()), {
      queue,
      clock,
      signal,
      onStalled,
      onResult: (result) => result && onResult(result),
    });
  }

  /** A source is queued once for each time that it falls due, and again after a cycle in case its job was lost. */
  private async keepQueueing(queue: Queue): Promise<void> {
    const { clock, policy } = this.context;
    const queued = new Map<string, { dueAt: number; at: number }>();
    do {
      const at = clock();
      const all = await this.tidyAndFindDue();
      const due = all.filter(({ url, dueAt }) => {
        const last = queued.get(url);
        return last?.dueAt !== dueAt || last.at + policy.cycleMs <= at;
      });
      try {
        const jobs: Job[] = [];
        for await (const job of this.jobsOf(due)) jobs.push(job);
        await queue.add(jobs);
        for (const { url, dueAt } of due) queued.set(url, { dueAt, at });
        if (all.length > due.length && !(await queue.liveWorkers().catch(() => 1)))
          this.options.onStalled('Sources are queued, but no worker is running. Start one with "knockfirst worker".');
      } catch (error) {
        if (!this.isOutage(error)) throw error;
      }
    } while (await this.tick());
    this.options.signal.throwIfAborted();
  }
}
