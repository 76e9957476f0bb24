import type { RefusalAt } from '../consent/refusals.js';
import { businessAt, type Hosting, hostingOf } from '../model/business.js';
import { KnockfirstError, messageOf } from '../model/errors.js';
import { evidenceOf, isRefusal, type Reason, refusal, type Status } from '../model/outcome.js';
import { covers, refusalOfRestriction } from '../model/restriction.js';
import { LeaseLost } from '../model/store/leases.js';
import type { Site, SiteTask } from '../model/store/sites.js';
import { isKnownService } from '../read/area.js';
import type { VisitMemory } from '../read/page-memo.js';
import { type Visited, visit } from '../read/visit.js';
import type { JobContext } from './context.js';
import { rereadingOf } from './rereading.js';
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
  const { store, clock, policy } = context;
  const { url } = job;
  const site = await store.sites.get<VisitMemory>(url);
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
  if (isRefusal(visited)) return saveRefusal(context, task, site, visited, site?.hosting ?? hostingOf(task.kind));

  const hosting = visited.memory.onService || task.kind === 'service' ? 'shared' : 'own';
  const restriction = await store.sites.saveListing({
    ...task,
    ...visited,
    hosting,
    at,
    nextCheckAt: at + policy.cycleMs,
    isChanged: !site?.listing || context.changesBetween(site.listing, visited.listing).length > 0,
    rereading: rereadingOf(site, visited.memory),
  });
  if (restriction)
    return saveRefusal(
      context,
      task,
      site,
      { ...refusalOfRestriction(restriction), at: new URL(visited.finalUrl) },
      hosting,
    );
  return { url, status: 'listed', reason: null, reused: false };
}

/** A bug that one odd page brings out costs that site, not the batch. */
async function visitContained(
  context: JobContext,
  task: SiteTask,
  site: Site<VisitMemory> | null,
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
  site: Site<VisitMemory> | null,
  outcome: RefusalAt,
  hosting: Hosting | null,
): Promise<SiteResult> {
  const { url } = task;
  // A resolver that is cut off can answer "no such name" to everything, so a listed site gets a second chance.
  const isSuddenlyGone = outcome.status === 'failed' && outcome.reason === 'dns' && site?.status === 'listed';
  const refused = isSuddenlyGone ? refusal('deferred', 'dns', outcome.evidence) : outcome;
  const at = clock();
  const earlier = site?.deferrals ?? 0;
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
