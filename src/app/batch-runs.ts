import { KnockfirstError } from '../model/errors.js';
import type { CrawlRecord } from '../model/record.js';
import { type BatchLog, type BatchRun, getBatch, listBatches, loggedRun, shownRun } from './batch-log.js';
import { type BatchOptions, type BatchPlan, recordsOfBatch, runBatch } from './batches.js';
import { type OpenHome, requireListings } from './home.js';

/** Each running batch has its own threads and browser. */
const MAX_RUNNING = 4;

/** Runs batches in the background of a long-lived process, and shows those of every process. */
export class BatchRuns {
  private readonly running = new Set<{ plan: BatchPlan; log?: BatchLog; ended?: Promise<unknown> }>();
  private readonly closer = new AbortController();

  constructor(
    private readonly home: OpenHome,
    private readonly onFault: BatchOptions['onFault'],
  ) {}

  /** Gives the batch once its input has been read. */
  async start(plan: BatchPlan, title?: string): Promise<BatchRun> {
    const { home, onFault, running } = this;
    const { signal } = this.closer;
    requireListings(home, 'a batch');
    if ([...running].filter(({ log }) => !log?.run.endedAt).length >= MAX_RUNNING)
      throw new KnockfirstError('busy', `${MAX_RUNNING} batches are running. Wait for one to end, or stop one.`);
    if (
      'resume' in plan &&
      [...running].some((one) => !one.log && 'resume' in one.plan && one.plan.resume === plan.resume)
    )
      throw new KnockfirstError('busy', 'this batch is being continued already.');
    return new Promise((resolve, reject) => {
      const entry: { plan: BatchPlan; log?: BatchLog; ended?: Promise<unknown> } = { plan };
      const onStart = (log: BatchLog): void => {
        entry.log = log;
        resolve(shownRun(log.run));
      };
      running.add(entry);
      entry.ended = runBatch(home, plan, { title, signal, onFault, onStart })
        .catch((error: unknown) => {
          if (!entry.log) reject(error);
          else if (!signal.aborted && !(error instanceof KnockfirstError)) onFault(entry.log.run.title, error);
        })
        .finally(() => running.delete(entry));
    });
  }

  /** The latest first. */
  async list(): Promise<BatchRun[]> {
    return (await listBatches(this.home)).map((run) => this.fresh(run));
  }

  async get(id: string): Promise<BatchRun> {
    return this.fresh(await getBatch(this.home, id));
  }

  /** A batch of another process stops within a second or two. */
  async stop(id: string): Promise<BatchRun> {
    const run = await this.get(id);
    if (run.endedAt) return run;
    const log = this.logOf(id);
    if (log) log.stop();
    else await this.home.store.batches.askToStop(id);
    return { ...run, state: 'stopping' };
  }

  async records(id: string): Promise<AsyncIterable<CrawlRecord>> {
    return recordsOfBatch(this.home, await loggedRun(this.home, id));
  }

  /** Queued jobs are left to the workers. */
  async close(): Promise<void> {
    this.closer.abort();
    for (const { ended } of this.running) await ended;
  }

  private logOf(id: string): BatchLog | undefined {
    return [...this.running].find(({ log }) => log?.run.id === id && !log.run.endedAt)?.log;
  }

  /** The store is up to a second behind this process's own batches. */
  private fresh(run: BatchRun): BatchRun {
    const log = this.logOf(run.id);
    return log ? shownRun(log.run) : run;
  }
}
