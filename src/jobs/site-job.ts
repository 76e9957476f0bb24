import type { RefusalAt } from '../consent/refusals.js';
import { businessAt, type Hosting, hostingOf } from '../model/business.js';
import { KnockfirstError, messageOf } from '../model/errors.js';
import type { Publishes } from '../model/listing.js';
import { isRefusal, type Reason, type Status, unavailable } from '../model/outcome.js';
import { covers, refusalOfRestriction } from '../model/restriction.js';
import { LeaseLost } from '../model/store/leases.js';
import type { Site, SiteTask } from '../model/store/sites.js';
import { BLOCK_MS } from '../net/blocks.js';
import { isKnownService } from '../read/area.js';
import { lacksBranches } from '../read/chain/search.js';
import { type Visited, visit } from '../read/visit.js';
import type { JobContext } from './context.js';
import { asSecondChance, revisited, type SiteMemory } from './revisit.js';
import { type Mode, nextCheckAfter, nextVisitAfter, SPREAD_FROM_ROWS, wantsVisit } from './schedule.js';

export interface SiteJob extends SiteTask {
  mode: Mode;
  batchStartedAt: number;
  /** Somebody waits for this one site, so it goes ahead of the others, and its listing is stored before the survey. */
  isLookup?: boolean;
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
  const { store, clock, halt } = context;
  const { url, isLookup = false } = job;
  const site = await store.sites.get<SiteMemory>(url);
  if (site && !wantsVisit(site, job.mode, job.batchStartedAt, clock()) && !(await lacksBranches(context, site)))
    return { url, status: site.status, reason: site.reason, reused: true };

  const task: SiteTask = { url, country: job.country ?? site?.country ?? null, kind: job.kind ?? site?.kind ?? null };
  await context.allowance.admit(new URL(url));
  const isRevisit = Boolean(site?.listing) && (site?.status === 'listed' || site?.status === 'deferred');
  async function attempt(): Promise<SiteResult> {
    const startedAt = clock();
    const visited = await halt.guard(signal, (guarded) => visitWhole(context, { task, site, isLookup }, guarded));
    signal.throwIfAborted();
    const result = await save(context, task, site, visited);
    const wasBlocked = blockSince(visited, startedAt);
    if (isRevisit && wasBlocked !== null) await halt.count(wasBlocked, clock());
    return result;
  }
  return isRevisit && !isLookup ? halt.inWave(attempt) : attempt();
}

/** Whether a visit met a new block. `null` if an earlier block or a pause kept it from finding out. */
function blockSince(visited: Timed | RefusalAt, startedAt: number): boolean | null {
  if (!isRefusal(visited)) return false;
  const { reason, until } = visited;
  if (reason === 'paused' || reason === 'opt-out') return null;
  if (reason !== 'blocked' && reason !== 'payment') return false;
  return until !== undefined && until - BLOCK_MS < startedAt ? null : true;
}

type Timed = Visited & { readAt: number };

/** The pages and then the survey. A bug that one odd page brings out costs that site, not the batch. */
async function visitWhole(
  context: JobContext,
  { task, site, isLookup }: { task: SiteTask; site: Site<SiteMemory> | null; isLookup: boolean },
  signal: AbortSignal,
): Promise<Timed | RefusalAt> {
  const at = new URL(task.url);
  // The gate knows only addresses, and an owner may have named another page of this business.
  const business = site?.business ?? businessAt(at, hostingOf(task.kind));
  const stop = await context.store.sites.stopOn({ url: task.url, finalUrl: null, business });
  if (stop && !covers(stop, at)) return { ...refusalOfRestriction(stop), at };
  try {
    const admission = isLookup ? { admit: async () => {} } : context.admission;
    const visited = await visit({ ...context, admission }, task, site, signal);
    if (isRefusal(visited)) return visited;
    const readAt = context.clock();
    const publishing = (publishes: Publishes | null): Timed => ({
      ...visited,
      readAt,
      listing: { ...visited.listing, publishes },
    });
    if (isLookup) await save(context, task, site, publishing(site?.listing?.publishes ?? null));
    const surveyed = await visited.survey();
    return surveyed && isRefusal(surveyed) ? surveyed : publishing(surveyed);
  } catch (error) {
    if (signal.aborted || error instanceof KnockfirstError || error instanceof LeaseLost) throw error;
    context.onFault(task.url, error);
    return { ...unavailable(task.url, `a fault in knockfirst: ${messageOf(error)}`), at };
  }
}

async function save(
  context: JobContext,
  task: SiteTask,
  site: Site<SiteMemory> | null,
  visited: Timed | RefusalAt,
): Promise<SiteResult> {
  const { store, policy } = context;
  const { url } = task;
  const refuse = (refused: RefusalAt, hosting = site?.hosting ?? hostingOf(task.kind)): Promise<SiteResult> =>
    saveRefusal(context, task, site, refused, hosting);
  if (isRefusal(visited)) return refuse(visited);
  const at = visited.readAt;
  const outcome = revisited(context, site, visited, at);
  if (isRefusal(outcome)) return refuse(outcome);

  const { listing, memory, finalUrl } = outcome;
  const hosting = memory.onService || task.kind === 'service' ? 'shared' : 'own';
  const nextCheckAt = nextVisitAfter(at, {
    ...{ url, listing, missing: memory.missing ?? {}, cycleMs: policy.cycleMs },
    isSpread: await store.sites.hasRows(SPREAD_FROM_ROWS),
  });
  const restriction = await store.sites.saveListing({
    ...task,
    ...outcome,
    hosting,
    at: context.clock(),
    readAt: at,
    nextCheckAt,
  });
  if (restriction) return refuse({ ...refusalOfRestriction(restriction), at: new URL(finalUrl) }, hosting);
  return { url, status: 'listed', reason: null, reused: false };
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
