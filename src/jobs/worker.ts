import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { KnockfirstError } from '../model/errors.js';
import type { Job, JobEnd, Queue } from '../model/store/queue.js';
import type { LinkTask } from '../model/store/sites.js';
import { MINUTE, SECOND } from '../model/time.js';
import { domainOf } from '../model/url.js';
import type { JobContext } from './context.js';
import { isHalt } from './halt.js';
import { runLinkJob } from './link-jobs.js';
import { AT_ONCE_FOR_A_KEY } from './pool.js';
import { runSiteJob, type SiteJob } from './site-job.js';

/** Every payload names the URL whose domain sets its pace. */
type Payload = { url: string; isLookup?: boolean };
/** The queue keeps payloads as JSON, so each task takes back the type that it was queued with. */
type Task = (context: JobContext, payload: Payload, signal: AbortSignal) => Promise<unknown>;

const TASKS: Record<string, Task> = {
  site: (context, job, signal) => runSiteJob(context, job as SiteJob, signal),
  link: (context, task, signal) => runLinkJob(context, task as LinkTask, signal).then(() => null),
  // Loaded here, so that a worker for listings does not load the feed parsers.
  source: async (context, { url }, signal) => (await import('./source-job.js')).runSourceJob(context, url, signal),
};
export const TASK_NAMES = Object.keys(TASKS);

const STORE_RETRY_MS = SECOND;
const REWIND_MS = 10 * MINUTE;

/** What a worker does with the jobs that it is handed. */
export class JobRunner {
  running = 0;
  private readonly byDomain = new Map<string, number>();
  /** When each crowded domain's last postponed job is to come back. */
  private readonly postponedTo = new LRUCache<string, number>({ max: 10_000 });

  constructor(private readonly context: JobContext) {}

  async handle({ task, payload }: Job, signal: AbortSignal): Promise<JobEnd> {
    const domain = domainOf(new URL((payload as Payload).url).hostname);
    const busy = this.byDomain.get(domain) ?? 0;
    if (busy >= AT_ONCE_FOR_A_KEY && !(payload as Payload).isLookup) return { notBefore: this.postpone(domain) };
    setMaxListeners(0, signal);
    this.byDomain.set(domain, busy + 1);
    this.running++;
    try {
      return { result: await this.throughOutages(TASKS[task] as Task, payload as Payload, signal) };
    } finally {
      this.running--;
      const left = (this.byDomain.get(domain) ?? 1) - 1;
      if (left) this.byDomain.set(domain, left);
      else this.byDomain.delete(domain);
    }
  }

  /** A domain's thousands of jobs must not fill every slot. Each takes a request at least, so they come back a pace apart. */
  private postpone(domain: string): number {
    const { clock, policy } = this.context;
    const notBefore = Math.max(clock() + SECOND, this.postponedTo.get(domain) ?? 0) + policy.paceMs;
    this.postponedTo.set(domain, notBefore);
    return notBefore;
  }

  /** Without its database a job can claim no turn, and so sends nothing. It starts again when the database is back. */
  private async throughOutages(task: Task, payload: Payload, signal: AbortSignal): Promise<unknown> {
    for (;;) {
      try {
        return await task(this.context, payload, signal);
      } catch (error) {
        // The site stays due, and the link pending, so the job need not wait in the queue.
        if (isHalt(error)) return { status: 'halted' };
        if (!(error instanceof KnockfirstError) || error.code !== 'store') throw error;
        await sleep(STORE_RETRY_MS, undefined, { signal });
      }
    }
  }
}

/** Keeps putting the booking links that wait for a check on the queue, until `signal` is aborted. */
export async function queuePendingLinks(
  { store, clock }: JobContext,
  queue: Queue,
  signal: AbortSignal,
): Promise<void> {
  let ticket = '';
  let rewoundAt = clock();
  while (!signal.aborted) {
    try {
      const tasks = await store.linkChecks.pending(ticket);
      await queue.add(
        tasks.map(({ url, onService }) => ({ task: 'link', key: `link ${url}`, payload: { url, onService } })),
      );
      ticket = tasks.at(-1)?.ticket ?? ticket;
      if (tasks.length) continue;
    } catch {
      // The heartbeat reports an outage, and these links are still pending after it.
    }
    // A machine whose clock is behind can give out a ticket that this one has passed.
    if (clock() - rewoundAt > REWIND_MS) [ticket, rewoundAt] = ['', clock()];
    await sleep(SECOND, undefined, { signal }).catch(() => {});
  }
}
