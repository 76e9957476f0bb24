import { setMaxListeners } from 'node:events';
import type { Job, Queue } from '../model/store/queue.js';
import { domainOf } from '../model/url.js';
import type { JobContext } from './context.js';
import { dispatch, waitOnWorkers } from './dispatch.js';
import { halted } from './halt.js';
import { checkPendingLinks } from './link-jobs.js';
import { runPool } from './pool.js';
import { runSiteJob, type SiteJob, type SiteResult } from './site-job.js';

export interface BatchEvents {
  /** A row has its outcome. */
  onResult?(result: SiteResult): void;
  /** Every row has its outcome, though booking links may still wait. */
  onListed?(): Promise<void>;
  /** The number of booking links that wait for a check has changed. */
  onLinksLeft?(count: number): void;
  /** Queued work is not moving, for this reason. */
  onStalled?(why: string): void;
}

/** Runs a batch's visits and booking checks in this process. */
export async function runHere(
  context: JobContext,
  jobs: AsyncIterable<SiteJob>,
  events: BatchEvents,
  signal: AbortSignal,
): Promise<void> {
  const { sitesInFlight } = context.policy;
  const giveUpLinks = new AbortController();
  const linkSignal = AbortSignal.any([signal, giveUpLinks.signal]);
  // Every site in flight listens to these, which Node would otherwise warn of as a leak.
  setMaxListeners(0, signal, linkSignal);
  let isOpen = true;
  const links = checkPendingLinks(context, {
    isOpen: () => isOpen,
    onLeft: (count) => events.onLinksLeft?.(count),
    signal: linkSignal,
  });
  links.catch(() => {}); // awaited below, once the visits have ended
  try {
    const keyOf = ({ url }: SiteJob): string => domainOf(new URL(url).hostname);
    await runPool(jobs, { limit: sitesInFlight, keyOf, signal }, async (job) => {
      const result = await runSiteJob(context, job, signal);
      events.onResult?.(result);
    });
    isOpen = false;
    await events.onListed?.();
  } catch (error) {
    giveUpLinks.abort();
    await links.catch(() => {});
    throw error;
  }
  await links;
}

/** Gives a batch to the workers, and follows it. Ending this early ends none of the work. */
export async function runOnWorkers(
  context: JobContext,
  queue: Queue,
  jobs: AsyncIterable<SiteJob>,
  events: BatchEvents,
  signal: AbortSignal,
): Promise<void> {
  const { store, halt } = context;
  await visitOnWorkers(context, queue, jobs, events, signal);
  await events.onListed?.();
  await waitOnWorkers({ queue, signal, onStalled: (why) => events.onStalled?.(why) }, async () => {
    const left = await store.linkChecks.countPending();
    events.onLinksLeft?.(left);
    if (left) await halt.check();
    return left === 0;
  });
}

/** Gives visits to the workers, and waits for their results. */
export function visitOnWorkers(
  context: JobContext,
  queue: Queue,
  jobs: AsyncIterable<SiteJob> | SiteJob[],
  events: BatchEvents,
  signal: AbortSignal,
): Promise<void> {
  async function* queued(): AsyncGenerator<Job> {
    for await (const job of jobs) yield queueJobOf(context, job);
  }
  return dispatch<SiteResult | { status: 'halted' }>(queued(), {
    ...{ queue, signal, clock: context.clock },
    onStalled: (why) => events.onStalled?.(why),
    onResult(result) {
      if (result.status === 'halted') throw halted();
      events.onResult?.(result);
    },
  });
}

/** A visit as the shared queue takes it. This counts it against the limit on an unpublished key. */
export async function queueJobOf({ allowance }: JobContext, payload: SiteJob): Promise<Job> {
  const { url, mode, isLookup } = payload;
  await allowance.admit(new URL(url));
  return { task: 'site', key: `${isLookup ? 'lookup' : mode} ${url}`, payload, isUrgent: isLookup };
}
