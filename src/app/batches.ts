import { Batch, recordsOfCrawl, recordsOfRefresh } from '../jobs/batch.js';
import type { JobContext } from '../jobs/context.js';
import type { BatchEvents } from '../jobs/runners.js';
import { KnockfirstError, messageOf } from '../model/errors.js';
import { newId } from '../model/id.js';
import type { CrawlRecord } from '../model/record.js';
import { BatchCancelled } from '../model/store/queue.js';
import { type Counts, TagCounter, tagsOf } from '../model/tags.js';
import { isoOf } from '../model/time.js';
import { BatchLog, type BatchNotes, type LoggedRun, loggedRun, shownRun } from './batch-log.js';
import { type InList, listNamed, rowNamed } from './find-rows.js';
import type { OpenHome } from './home.js';
import { applyPlan, type Consent, type Planned, type PlanOptions, readPlan } from './lists.js';
import { requireList } from './records.js';
import type { Input } from './rows.js';
import { wire } from './wiring.js';

export interface CrawlOptions extends PlanOptions, Consent {
  /** Also visits sites that were visited in the last 24 hours. */
  again?: boolean;
}

export interface RefreshOptions extends InList {
  /** Keys, ids or URLs of rows to visit now. By default, every site whose `nextCheckAt` has passed. */
  rows?: string[];
}

/** Rows to crawl, the id of a batch to continue, or what to refresh. */
export type BatchPlan = ({ crawl: Input } & CrawlOptions) | { resume: string } | RefreshOptions;

export interface BatchOptions extends Omit<BatchEvents, 'onListed'> {
  /** What the list of batches calls it. A batch without one is not kept. */
  title?: string;
  /** Ends the batch early. What was finished stays stored. */
  signal?: AbortSignal;
  /** Told of a fault in knockfirst itself that cost one site. */
  onFault: JobContext['onFault'];
  /** Its input has been read, and nothing of it is stored yet. */
  onStart?(log: BatchLog): void;
  /** Every row has its outcome, though booking links may still wait. */
  onListed?(records: AsyncIterable<CrawlRecord>): Promise<void>;
  /** The batch has ended. Its records, one for each row in their order, can be read until this returns. */
  onDone?(records: AsyncIterable<CrawlRecord>): Promise<void>;
}

/** The counts of a batch's records, and what it noticed in its input. */
export type BatchSummary = Omit<Counts, 'questions'> & BatchNotes;

const NO_NOTES: BatchNotes = {
  ...{ reused: 0, repeats: 0, kept: 0, sharedIds: 0, sharedId: null },
  ...{ pruned: 0, refusedPruning: null, incomplete: null },
};

/** Runs a batch to its end, here or on the workers. */
export async function runBatch(home: OpenHome, plan: BatchPlan, options: BatchOptions): Promise<BatchSummary> {
  const wiring = await wire(home, options.onFault);
  let planned: Planned | undefined;
  try {
    if ('crawl' in plan) planned = await readPlan(home, plan.crawl, { ...plan, signal: options.signal });
    const log = new BatchLog(home, await runOf(home, plan, planned, options.title));
    const signal = AbortSignal.any(options.signal ? [options.signal, log.signal] : [log.signal]);
    try {
      await log.begin();
      options.onStart?.(log);
      if (planned && 'crawl' in plan) await storeRows(home, planned, plan, log, signal);
      const summary = await visit(home, wiring.context, log.run, { ...options, signal });
      // A visit's outcome is the site's. The records also know of rows that show another business.
      const { statuses, records: total, refusedPruning: message } = summary;
      await log.end({ state: 'done', statuses, total, finished: total, message });
      return summary;
    } catch (error) {
      const ending = signal.aborted
        ? { state: 'stopped', message: null }
        : { state: 'failed', message: messageOf(error) };
      await log.end(ending as Partial<LoggedRun>).catch(() => {}); // the first fault is the one to report
      throw log.signal.aborted ? new KnockfirstError('busy', 'the batch was stopped from the console.') : error;
    }
  } finally {
    planned?.rows.close();
    await wiring.close();
  }
}

/** A batch's records as they are now. Those of a crawl are in the order of its rows. */
export function recordsOfBatch({ store }: OpenHome, { id, list, work }: LoggedRun): AsyncIterable<CrawlRecord> {
  return work.kind === 'crawl' ? recordsOfCrawl(store, id) : recordsOfRefresh(store, id, list ?? undefined);
}

async function runOf(home: OpenHome, plan: BatchPlan, planned: Planned | undefined, title = ''): Promise<LoggedRun> {
  const statuses = { listed: 0, stopped: 0, held: 0, deferred: 0, failed: 0 };
  const start = { state: 'running', endedAt: null, finished: 0, statuses, linksLeft: 0, message: null } as const;
  if ('resume' in plan) {
    const run = await loggedRun(home, plan.resume);
    if (!shownRun(run).canContinue)
      throw new KnockfirstError(
        'usage',
        `this batch cannot be continued: ${shownRun(run).message ?? `it is ${run.state}.`}`,
      );
    run.wasCancelled = false;
    if (run.work.kind === 'crawl') return { ...run, ...start };
    await home.store.batches.remove(run.id);
    return { ...run, ...start, total: await sizeOf(home, run.work.urls, run.list) };
  }
  const now = home.clock();
  const fresh = { id: newId(now), title, startedAt: isoOf(now), notes: null, ...start };
  if (planned) {
    const { list, rows: total } = planned.plan;
    return { ...fresh, list, total, work: { kind: 'crawl', again: (plan as CrawlOptions).again ?? false } };
  }
  const urls = await urlsToRefresh(home, plan);
  const list = (await listNamed(home, plan.list)) ?? null;
  return { ...fresh, list, total: await sizeOf(home, urls, list), work: { kind: 'refresh', urls } };
}

async function storeRows(
  home: OpenHome,
  planned: Planned,
  options: CrawlOptions & { crawl: Input },
  log: BatchLog,
  signal: AbortSignal,
): Promise<void> {
  const file = typeof options.crawl === 'function' ? log.run.title : undefined;
  const notes = await applyPlan(home, planned, { ...options, file }, async (rows) => {
    await home.store.batches.addPage(log.run.id, rows);
    // Stop holds back the visits only, so that Continue finds every row. A process that is ending cannot wait.
    if (!(signal.reason instanceof BatchCancelled)) signal.throwIfAborted();
  });
  planned.rows.close();
  log.run.notes = { ...notes, reused: 0 };
  log.run.storedAt = home.clock();
  await log.save();
}

async function visit(
  home: OpenHome,
  context: JobContext,
  run: LoggedRun,
  { signal, onListed, onDone, onResult, onStalled, onLinksLeft }: BatchOptions & { signal: AbortSignal },
): Promise<BatchSummary> {
  let reused = 0;
  const events: BatchEvents = {
    onListed: async () => onListed?.(recordsOfBatch(home, run)),
    onStalled(message) {
      run.message = message;
      onStalled?.(message);
    },
    onLinksLeft(left) {
      run.linksLeft = left;
      onLinksLeft?.(left);
    },
    onResult(result) {
      if (result.reused) reused++;
      run.statuses[result.status]++;
      run.total = Math.max(run.total, ++run.finished);
      run.message = null;
      onResult?.(result);
    },
  };
  const { id, work, list } = run;
  const batch = new Batch(context, { id, startedAt: Date.parse(run.startedAt) }, events, signal);
  await (work.kind === 'crawl' ? batch.crawl(work.again) : batch.refresh({ ...work, list: list ?? undefined }));

  const counter = new TagCounter();
  let isCounted = false;
  async function* counted(): AsyncGenerator<CrawlRecord> {
    isCounted = true;
    for await (const record of recordsOfBatch(home, run)) {
      counter.add(tagsOf(record));
      yield record;
    }
  }
  await onDone?.(counted());
  if (!isCounted) for await (const _ of counted());
  const { questions: _, ...counts } = counter.counts();
  run.notes = { ...(run.notes ?? NO_NOTES), reused };
  return { ...counts, ...run.notes };
}

/** How many sites a refresh would take. It throws for a list or a row that is not there. */
export async function sizeOfRefresh(home: OpenHome, plan: RefreshOptions): Promise<number> {
  return sizeOf(home, await urlsToRefresh(home, plan), (await listNamed(home, plan.list)) ?? null);
}

async function sizeOf({ store, clock }: OpenHome, urls: string[] | undefined, list: string | null): Promise<number> {
  return urls?.length ?? store.sites.countDue(clock(), list ?? undefined);
}

async function urlsToRefresh(home: OpenHome, { rows, list }: RefreshOptions): Promise<string[] | undefined> {
  await requireList(home, list);
  if (!rows) return undefined;
  const urls = new Set<string>();
  for (const name of rows) {
    const { url, problem } = await rowNamed(home, name, { list });
    if (problem === null) urls.add(url);
  }
  return [...urls];
}
