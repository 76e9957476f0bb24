import { setTimeout as sleep } from 'node:timers/promises';
import { KnockfirstError } from '../model/errors.js';
import { LeaseLost } from '../model/store/leases.js';
import type { LinkResult, LinkTask } from '../model/store/sites.js';
import { domainOf } from '../model/url.js';
import { checkLink } from '../read/booking-check.js';
import type { JobContext } from './context.js';
import { runPool } from './pool.js';

/** Checks one booking link, unless another process has. It is safe to run twice. */
export async function runLinkJob(context: JobContext, task: LinkTask, signal: AbortSignal): Promise<void> {
  const { store, clock } = context;
  try {
    await store.leases.with(`link ${task.url}`, signal, async (held) => {
      if (!(await store.linkChecks.isPending(task.url))) return;
      const result = await context.halt.guard(held, (guarded) => checkContained(context, task, guarded));
      await store.linkChecks.save(task.url, result, clock());
    });
  } catch (error) {
    if (!(error instanceof LeaseLost)) throw error;
  }
}

async function checkContained(context: JobContext, task: LinkTask, signal: AbortSignal): Promise<LinkResult> {
  try {
    return await checkLink(context, task, signal);
  } catch (error) {
    if (signal.aborted || error instanceof KnockfirstError || error instanceof LeaseLost) throw error;
    context.onFault(task.url, error);
    return { status: 'unchecked' };
  }
}

export interface LinkRun {
  /** Whether more links may yet be queued. */
  isOpen(): boolean;
  /** Told whenever the number of links that are known to wait has changed. */
  onLeft(count: number): void;
  signal: AbortSignal;
}

/** Works through the pending booking links beside the visits, in a pool of their own, so that a busy service holds up no site. */
export function checkPendingLinks(context: JobContext, { isOpen, onLeft, signal }: LinkRun): Promise<void> {
  const { store, policy } = context;
  let left = 0;

  async function* pending(): AsyncGenerator<LinkTask> {
    for (let ticket = ''; ; ) {
      const wasOpen = isOpen();
      const tasks = await store.linkChecks.pending(ticket);
      left += tasks.length;
      if (tasks.length) onLeft(left);
      yield* tasks;
      ticket = tasks.at(-1)?.ticket ?? ticket;
      if (tasks.length) continue;
      if (!wasOpen) return;
      await sleep(Math.min(500, Math.max(20, policy.paceMs)), undefined, { signal });
    }
  }

  const keyOf = ({ url }: LinkTask): string => domainOf(new URL(url).hostname);
  return runPool(pending(), { limit: Math.ceil(policy.sitesInFlight / 4), keyOf, signal }, async (task) => {
    await runLinkJob(context, task, signal);
    onLeft(--left);
  });
}
