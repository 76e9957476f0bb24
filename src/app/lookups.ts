import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { JobContext } from '../jobs/context.js';
import { runLinkJob } from '../jobs/link-jobs.js';
import { visitOnWorkers } from '../jobs/runners.js';
import { runSiteJob, type SiteJob } from '../jobs/site-job.js';
import { KnockfirstError } from '../model/errors.js';
import type { CrawlRecord } from '../model/record.js';
import type { NewRow } from '../model/store/lists.js';
import { SECOND } from '../model/time.js';
import { type Found, pendingLinksOf, recordAt, recordMovedTo } from '../store/listings/lookup.js';
import { type OpenHome, requireListings } from './home.js';
import { add } from './lists.js';
import { newRowsOf } from './rows.js';
import { type Wiring, wire } from './wiring.js';

const MAX_LOOKUPS = 500;
/** Under the minute after which proxies and MCP clients give up. */
export const USUAL_WAIT_SECONDS = 50;
const POLL_MS = 100;

export interface Lookup {
  url: string;
  country?: string;
  /** In seconds since the site's last visit. By default a record stands until its `nextCheckAt`. */
  maxAge?: number;
  /** How many seconds to wait for a new record. */
  wait?: number;
}

/** `isFresh` is false where the wait ended first. The visit goes on, and the record is the one that is stored meanwhile. */
export interface LookedUp {
  record: CrawlRecord;
  isFresh: boolean;
}

/** The ways in which a list may have written this address, itself first. */
function spellingsOf({ href, host, pathname, search }: URL): [string, ...string[]] {
  const [name, path] = [host.replace(/^www\./, ''), pathname.replace(/\/$/, '')];
  const starts = ['https://', 'https://www.', 'http://', 'http://www.'];
  return [href, ...starts.flatMap((start) => [path, `${path}/`].map((end) => start + name + end + search))];
}

/** Gives one site's record to somebody who is waiting. It has threads and a browser of its own, so no batch is in its way. */
export class Lookups {
  private readonly visits = new Map<string, Promise<void>>();
  private readonly closing = new AbortController();
  private wiring: Promise<Wiring> | undefined;

  constructor(
    private readonly home: OpenHome,
    private readonly onFault: JobContext['onFault'],
  ) {
    setMaxListeners(0, this.closing.signal);
  }

  async get({ url, country, maxAge, wait = USUAL_WAIT_SECONDS }: Lookup): Promise<LookedUp> {
    const { home } = this;
    requireListings(home, 'a lookup');
    const askedAt = home.clock();
    const rows = [{ url, country }];
    const row: NewRow = (await newRowsOf(rows, {}).next()).value;
    if (row.problem) throw new KnockfirstError('input', `${row.problem}.`);
    const spellings = spellingsOf(new URL(row.url));
    const stored = await this.storedAt(spellings);
    if (stored && isFresh(stored, askedAt, maxAge, row.country)) return { record: stored.record, isFresh: true };

    if (!this.visits.has(stored?.record.url ?? row.url) && this.visits.size >= MAX_LOOKUPS)
      throw new KnockfirstError('busy', `${MAX_LOOKUPS} lookups are under way. Try again shortly.`);
    // Another lookup, here or in another process, may be adding the same site in another spelling.
    const first =
      stored ??
      (await home.store.leases.with(`lookup ${spellings[1]}`, this.closing.signal, async () => {
        const added = await this.storedAt(spellings);
        if (!added) await add(home, rows);
        return added;
      }));
    const href = first?.record.url ?? row.url;
    const job: SiteJob = {
      ...{ url: href, country: first?.country ?? row.country, kind: null },
      ...{ mode: 'again', batchStartedAt: askedAt, isLookup: true },
    };
    const ended = this.visit(job).then(() => true);
    ended.catch(() => {}); // the wait may end first
    const until = performance.now() + wait * SECOND;
    for (let hasEnded = false; ; hasEnded = await Promise.race([ended, sleep(POLL_MS, false)])) {
      const found = await recordAt(home.store.database, [href]);
      if (!found) throw new KnockfirstError('not-found', 'the row was removed while its site was being visited.');
      const isFresh = hasEnded || (found.visitedAt ?? 0) >= askedAt;
      if (isFresh || performance.now() >= until) return { record: found.record, isFresh };
    }
  }

  /** What was finished stays stored, and a site that was not is due. */
  async close(): Promise<void> {
    this.closing.abort(new KnockfirstError('busy', 'this process is ending.'));
    await Promise.allSettled(this.visits.values());
    await (await this.wiring?.catch(() => {}))?.close();
  }

  private async storedAt(spellings: [string, ...string[]]): Promise<Found | null> {
    const { database } = this.home.store;
    return (await recordAt(database, spellings)) ?? recordMovedTo(database, spellings);
  }

  /** Those who ask for one site share its visit. */
  private visit(job: SiteJob): Promise<void> {
    const visit = this.visits.get(job.url) ?? this.work(job).finally(() => this.visits.delete(job.url));
    this.visits.set(job.url, visit);
    return visit;
  }

  private async work(job: SiteJob): Promise<void> {
    const { signal } = this.closing;
    const { database } = this.home.store;
    signal.throwIfAborted();
    this.wiring ??= wire(this.home, this.onFault).catch((error: unknown) => {
      this.wiring = undefined;
      throw error;
    });
    const { context } = await this.wiring;
    if (context.queue) return visitOnWorkers(context, context.queue, [job], {}, signal);
    await runSiteJob(context, job, signal);
    const found = await recordAt(database, [job.url]);
    // The next lookup need not wait for these. One that fails stays pending, for `run` or the next batch.
    for (const link of found ? await pendingLinksOf(database, found.record.key) : []) {
      const key = `link ${link.url}`;
      const check = (): Promise<void> => runLinkJob(context, link, signal).catch(() => {});
      if (!this.visits.has(key))
        this.visits.set(
          key,
          check().finally(() => this.visits.delete(key)),
        );
    }
  }
}

function isFresh(stored: Found, now: number, maxAge: number | undefined, country: string | null): boolean {
  const { record, visitedAt } = stored;
  // A held site or an owner's stop has no `nextCheckAt`, and only a person changes that.
  if (record.nextCheckAt === null) return true;
  if (visitedAt === null || (record.reason === 'no-facts' && country && !stored.country)) return false;
  return maxAge === undefined ? now < Date.parse(record.nextCheckAt) : now - visitedAt < maxAge * SECOND;
}
