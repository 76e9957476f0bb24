import { setMaxListeners } from 'node:events';
import type { Job, Queue } from '../model/store/queue.js';
import { domainOf } from '../model/url.js';
import type { JobContext } from './context.js';
import { dispatch, waitOnWorkers } from './dispatch.js';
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
  const { store, clock, allowance } = context;
  const following = { queue, signal, onStalled: (why: string) => events.onStalled?.(why) };
  async function* queued(): AsyncGenerator<Job> {
    for await (const payload of jobs) {
      await allowance.admit(new URL(payload.url));
      yield { task: 'site', key: `${payload.mode} ${payload.url}`, payload };
    }
  }
  await dispatch<SiteResult>(queued(), { ...following, clock, onResult: (result) => events.onResult?.(result) });
  await events.onListed?.();
  await waitOnWorkers(following, async () => {
    const left = await store.linkChecks.countPending();
    events.onLinksLeft?.(left);
    return left === 0;
  });
}
