import type { RefusalAt } from '../consent/refusals.js';
import { businessAt, type Hosting, hostingOf } from '../model/business.js';
import { KnockfirstError, messageOf } from '../model/errors.js';
import { evidenceOf, isRefusal, type Reason, refusal, type Status } from '../model/outcome.js';
import { covers, refusalOfRestriction } from '../model/restriction.js';
import { LeaseLost } from '../model/store/leases.js';
import type { Site, SiteTask } from '../model/store/sites.js';
import { isKnownService } from '../read/area.js';
import { type Visited, visit } from '../read/visit.js';
import type { JobContext } from './context.js';
import { asSecondChance, revisited, type SiteMemory } from './revisit.js';
import { type Mode, nextCheckAfter, wantsVisit } from './schedule.js';

export interface SiteJob extends SiteTask {
  mode: Mode;
  batchStartedAt: number;
}

export interface SiteResult {
  url: string;
  status: Status;
  reason: Reason | null;
  /** Whether the stored outcome was recent enough to stand. */
  reused: boolean;
}

/** Visits a site if it is due and stores the outcome. It is safe to run twice, and in two processes at once. */
export async function runSiteJob(context: JobContext, job: SiteJob, signal: AbortSignal): Promise<SiteResult> {
  for (;;) {
    try {
      return await context.store.leases.with(`site ${job.url}`, signal, (held) => runHeld(context, job, held));
    } catch (error) {
      // Another process has taken the site over; taking the lease again waits for its record.
      if (!(error instanceof LeaseLost)) throw error;
    }
  }
}

async function runHeld(context: JobContext, job: SiteJob, signal: AbortSignal): Promise<SiteResult> {
  const { store, clock } = context;
  const { url } = job;
  const site = await store.sites.get<SiteMemory>(url);
  if (site && !wantsVisit(site, job.mode, job.batchStartedAt, clock()))
    return { url, status: site.status, reason: site.reason, reused: true };

  const task: SiteTask = { url, country: job.country ?? site?.country ?? null, kind: job.kind ?? site?.kind ?? null };
  await context.allowance.admit(new URL(url));
  // The gate knows only addresses, and an owner may have named another page of this business.
  const business = site?.business ?? businessAt(new URL(url), hostingOf(task.kind));
  const stop = await store.sites.stopOn({ url, finalUrl: null, business });
  const visited =
    stop && !covers(stop, new URL(url))
      ? { ...refusalOfRestriction(stop), at: new URL(url) }
      : await visitContained(context, task, site, signal);
  signal.throwIfAborted();
  const at = clock();
  const outcome = isRefusal(visited) ? visited : revisited(context, site, visited, at);
  if (isRefusal(outcome)) return saveRefusal(context, task, site, outcome, site?.hosting ?? hostingOf(task.kind));

  const hosting = outcome.memory.onService || task.kind === 'service' ? 'shared' : 'own';
  const restriction = await store.sites.saveListing({ ...task, ...outcome, hosting, at });
  if (restriction)
    return saveRefusal(
      context,
      task,
      site,
      { ...refusalOfRestriction(restriction), at: new URL(outcome.finalUrl) },
      hosting,
    );
  return { url, status: 'listed', reason: null, reused: false };
}

/** A bug that one odd page brings out costs that site, not the batch. */
async function visitContained(
  context: JobContext,
  task: SiteTask,
  site: Site<SiteMemory> | null,
  signal: AbortSignal,
): Promise<Visited | RefusalAt> {
  try {
    return await visit(context, task, site, signal);
  } catch (error) {
    if (signal.aborted || error instanceof KnockfirstError || error instanceof LeaseLost) throw error;
    context.onFault(task.url, error);
    return {
      ...refusal('deferred', 'unavailable', evidenceOf(task.url, `a fault in knockfirst: ${messageOf(error)}`)),
      at: new URL(task.url),
    };
  }
}

async function saveRefusal(
  { store, clock, policy }: JobContext,
  task: SiteTask,
  site: Site<SiteMemory> | null,
  outcome: RefusalAt,
  hosting: Hosting | null,
): Promise<SiteResult> {
  const { url } = task;
  const { refused, deferrals: earlier } = asSecondChance(outcome, site);
  const at = clock();
  const onService = isKnownService(outcome.at, task.kind) || hosting === 'shared';
  await store.sites.saveRefusal({
    ...task,
    finalUrl: outcome.at.href === url ? null : outcome.at.href,
    hosting: onService ? 'shared' : hosting,
    at,
    nextCheckAt: nextCheckAfter(refused, at, policy, { onService, deferrals: earlier }),
    refusal: refused,
    deferrals: refused.status === 'deferred' ? earlier + 1 : 0,
  });
  return { url, status: refused.status, reason: refused.reason, reused: false };
}
