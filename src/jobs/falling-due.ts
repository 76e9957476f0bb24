import { setTimeout as sleep } from 'node:timers/promises';
import type { Job, Queue } from '../model/store/queue.js';
import type { DueSite } from '../model/store/sites.js';
import { DAY, HOUR } from '../model/time.js';
import { domainOf } from '../model/url.js';
import type { JobContext } from './context.js';
import { runPool } from './pool.js';
import { queueJobOf } from './runners.js';
import { runSiteJob, type SiteJob, type SiteResult } from './site-job.js';

const JOBS_AT_ONCE = 500;
/** A lookup adds its row just before it visits, and must not find its site taken by a slower visit. */
const NEW_ROW_TICKS = 5;
/** Looking for due sites reads past those that are not to be taken, so each due site adds this to the wait between two looks. */
const WAIT_FOR_EACH_MS = 1;

/** Starts each site as it falls due, here or on the workers, so that a slow domain holds up no other. */
export class FallingDue {
  /** When each site that is still due was taken, by its URL and due time. */
  private taken = new Map<string, number>();
  private dueCount = 0;

  constructor(
    private readonly context: JobContext,
    /** Gives the test for the sites that are not to be taken just now. */
    private readonly leftAlone: () => Promise<(site: DueSite) => boolean>,
    private readonly tickMs: number,
    private readonly signal: AbortSignal,
  ) {}

  /** Ends when no visit of its own is under way. */
  async visit(onResult: (result: SiteResult) => void): Promise<void> {
    const { queue, halt } = this.context;
    try {
      await halt.check();
      await (queue ? this.queue(queue) : this.visitHere(onResult));
      await this.rest(0);
    } catch (error) {
      this.taken.clear();
      throw error;
    }
  }

  private async queue(queue: Queue): Promise<void> {
    const jobs: Job[] = [];
    try {
      // A job that was lost is queued again after an hour, and one that still waits stays one.
      for await (const job of this.newlyDue(HOUR))
        if (jobs.push(await queueJobOf(this.context, job)) === JOBS_AT_ONCE) await queue.add(jobs.splice(0));
    } finally {
      await queue.add(jobs);
    }
  }

  private visitHere(onResult: (result: SiteResult) => void): Promise<void> {
    const { context, signal } = this;
    const round = { underWay: 0, hasFailed: false };
    const keyOf = ({ url }: SiteJob): string => domainOf(new URL(url).hostname);
    return runPool(this.whileBusy(round), { limit: context.policy.sitesInFlight, keyOf, signal }, async (job) => {
      try {
        onResult(await runSiteJob(context, job, signal));
      } catch (error) {
        round.hasFailed = true;
        throw error;
      }
      round.underWay--;
    });
  }

  private async *whileBusy(round: { underWay: number; hasFailed: boolean }): AsyncGenerator<SiteJob> {
    do {
      for await (const job of this.newlyDue(DAY)) {
        round.underWay++;
        yield job;
      }
      if (round.underWay) await this.rest(this.tickMs);
    } while (round.underWay && !round.hasFailed);
  }

  private rest(leastMs: number): Promise<void> {
    return sleep(leastMs + WAIT_FOR_EACH_MS * this.dueCount, undefined, { signal: this.signal });
  }

  private async *newlyDue(againAfterMs: number): AsyncGenerator<SiteJob> {
    const now = this.context.clock();
    const stillDue = new Map<string, number>();
    const isLeftAlone = await this.leftAlone();
    this.dueCount = 0;
    for await (const site of this.context.store.sites.dueUnattended(now)) {
      this.signal.throwIfAborted();
      this.dueCount++;
      const { url, country, kind, reason, nextCheckAt } = site;
      const isBrandNew = reason === 'pending' && nextCheckAt + NEW_ROW_TICKS * this.tickMs > now;
      if (isBrandNew || isLeftAlone(site)) continue;
      const key = `${nextCheckAt} ${url}`;
      const takenAt = this.taken.get(key);
      const isTaken = takenAt !== undefined && takenAt + againAfterMs > now;
      stillDue.set(key, isTaken ? takenAt : now);
      if (!isTaken) yield { url, country, kind, mode: 'refresh', batchStartedAt: now };
    }
    this.taken = stillDue;
  }
}
