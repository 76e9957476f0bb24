import type { BatchNotes } from '../jobs/batch.js';
import { KnockfirstError, messageOf } from '../model/errors.js';
import { newId } from '../model/id.js';
import type { Status } from '../model/outcome.js';
import type { CrawlRecord } from '../model/record.js';
import { BatchCancelled } from '../model/store/queue.js';
import { isoOf } from '../model/time.js';
import { type BatchOptions, type BatchPlan, type BatchRecords, runBatch, sizeOfRefresh } from './batches.js';
import { listName } from './find-rows.js';
import { type OpenHome, requireListings } from './home.js';

/** Each running batch has its own threads and browser. */
const MAX_RUNNING = 4;
const MAX_KEPT = 50;

export const RUN_STATES = ['running', 'stopping', 'stopped', 'done', 'failed'] as const;

/** A batch that was started in the background. Times are ISO 8601. */
export interface BatchRun {
  id: string;
  title: string;
  list: string | null;
  state: (typeof RUN_STATES)[number];
  startedAt: string;
  endedAt: string | null;
  /** How many rows, or for a refresh sites, it has and has finished. */
  total: number;
  finished: number;
  statuses: Record<Status, number>;
  /** Booking links that wait for a check. */
  linksLeft: number;
  /** Why it failed or is not moving. */
  message: string | null;
  /** Set once it is done. */
  notes: BatchNotes | null;
}

interface Entry {
  run: BatchRun;
  stopper: AbortController;
  ended?: Promise<void>;
  kept?: BatchRecords;
}

/** The batches of one long-lived process. Their records are in the store; this list lasts as long as the process. */
export class BatchRuns {
  private readonly entries = new Map<string, Entry>();

  constructor(
    private readonly home: OpenHome,
    private readonly onFault: BatchOptions['onFault'],
  ) {}

  /** Gives the batch at once. A crawl comes with the number of its rows. */
  async start(plan: BatchPlan, title: string, rows?: number): Promise<BatchRun> {
    const { home } = this;
    requireListings(home, 'a batch');
    const total = rows ?? (await sizeOfRefresh(home, plan));
    if (this.list().filter(({ endedAt }) => !endedAt).length >= MAX_RUNNING)
      throw new KnockfirstError('busy', `${MAX_RUNNING} batches are running. Wait for one to end, or stop one.`);
    const run: BatchRun = {
      ...{ id: newId(home.clock()), title, list: listName(plan.list) ?? null, state: 'running' },
      ...{
        startedAt: isoOf(home.clock()),
        endedAt: null,
        total,
        finished: 0,
        linksLeft: 0,
        message: null,
        notes: null,
      },
      statuses: { listed: 0, stopped: 0, held: 0, deferred: 0, failed: 0 },
    };
    const entry: Entry = { run, stopper: new AbortController() };
    this.entries.set(run.id, entry);
    entry.ended = this.work(entry, plan);
    for (const { id } of this.list().filter(({ endedAt }, at) => endedAt && at >= MAX_KEPT)) {
      this.entry(id).kept?.close();
      this.entries.delete(id);
    }
    return run;
  }

  /** The latest first. */
  list(): BatchRun[] {
    return [...this.entries.values()].map(({ run }) => run).reverse();
  }

  get(id: string): BatchRun {
    return this.entry(id).run;
  }

  /** What was finished stays stored, and jobs that no worker has begun leave the queue. */
  stop(id: string): BatchRun {
    const { run, stopper } = this.entry(id);
    if (run.state === 'running') run.state = 'stopping';
    stopper.abort(new BatchCancelled());
    return run;
  }

  /** The batch's records as they are now, in the order of its rows. A row that has no outcome yet is left out. */
  records(id: string): AsyncIterable<CrawlRecord> {
    const { kept } = this.entry(id);
    return (async function* () {
      if (kept) yield* kept.records();
    })();
  }

  /** Queued jobs are left to the workers. */
  async close(): Promise<void> {
    for (const { stopper } of this.entries.values()) stopper.abort();
    for (const entry of this.entries.values()) {
      await entry.ended;
      entry.kept?.close();
    }
  }

  private entry(id: string): Entry {
    const entry = this.entries.get(id);
    if (entry) return entry;
    throw new KnockfirstError(
      'not-found',
      `there is no such batch. The console lists its last ${MAX_KEPT} until it ends; their records stay in the store.`,
    );
  }

  private async work(entry: Entry, plan: BatchPlan): Promise<void> {
    const { run, stopper } = entry;
    try {
      const { statuses, reused, repeats, sharedIds, sharedId, pruned, refusedPruning } = await runBatch(
        this.home,
        plan,
        {
          signal: stopper.signal,
          onFault: this.onFault,
          keep: (kept) => Object.assign(entry, { kept }),
          onStalled: (message) => Object.assign(run, { message }),
          onLinksLeft: (linksLeft) => Object.assign(run, { linksLeft }),
          onResult({ status }) {
            run.statuses[status]++;
            run.total = Math.max(run.total, ++run.finished);
            run.message = null;
          },
        },
      );
      run.notes = { reused, repeats, sharedIds, sharedId, pruned, refusedPruning };
      // A visit's outcome is the site's. The records also know of rows that show another business.
      const total = Object.values(statuses).reduce((sum, rows) => sum + rows);
      Object.assign(run, { state: 'done', statuses, total, finished: total, message: refusedPruning });
    } catch (error) {
      const isStopped = stopper.signal.aborted;
      if (!isStopped && !(error instanceof KnockfirstError)) this.onFault(run.title, error);
      Object.assign(
        run,
        isStopped ? { state: 'stopped', message: null } : { state: 'failed', message: messageOf(error) },
      );
    }
    run.endedAt = isoOf(this.home.clock());
  }
}
