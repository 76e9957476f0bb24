import type { DueSite } from '../../model/store/sites.js';
import { type LoggedRun, loggedRuns, shownRun } from '../batch-log.js';
import type { BatchRuns } from '../batch-runs.js';
import type { OpenHome } from '../home.js';

const wasInterrupted = (run: LoggedRun): boolean =>
  run.title !== '' && run.state === 'stopped' && !run.wasCancelled && shownRun(run).canContinue;

/** Continues the oldest batch whose process has ended, once no other is running. One that a person stopped stays so. */
export async function continueBatch(home: OpenHome, batches: BatchRuns, signal: AbortSignal): Promise<void> {
  async function next(): Promise<LoggedRun | undefined> {
    const runs = await loggedRuns(home);
    return runs.every(({ endedAt }) => endedAt) ? runs.findLast(wasInterrupted) : undefined;
  }
  if (!(await next())) return;
  await home.store.leases.with('batches', signal, async () => {
    const run = await next();
    if (run) await batches.start({ resume: run.id });
  });
}

/**
 * Tells the sites that a running or stopped batch has added, and that are left to it. Otherwise Stop would stop nothing.
 * They are known by their due time, which is when they were stored.
 */
export async function leftToBatches(home: OpenHome): Promise<(site: DueSite) => boolean> {
  const spans = (await loggedRuns(home))
    .filter(({ work, endedAt, wasCancelled }) => work.kind === 'crawl' && (!endedAt || wasCancelled))
    .map(({ startedAt, storedAt, endedAt }) => ({
      from: Date.parse(startedAt),
      to: storedAt ?? (endedAt ? Date.parse(endedAt) : Number.POSITIVE_INFINITY),
    }));
  return ({ reason, nextCheckAt }) =>
    reason === 'pending' && spans.some(({ from, to }) => from <= nextCheckAt && nextCheckAt <= to);
}
