import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { evidenceOf, isRefusal, type Refusal, refusal } from '../model/outcome.js';
import { refusalOfRestriction } from '../model/restriction.js';
import type { Turn, TurnReport, TurnRequest, Turns } from '../model/store/turns.js';
import { type Clock, isoOf } from '../model/time.js';
import { Limiter } from './limiter.js';
import { MAX_WAIT_MS } from './request.js';

const REQUESTS_TO_AN_ADDRESS = 8;
const MIN_POLL_MS = 25;

/** What came of a turn: its report, less what the pacer knows already, and the caller's own result. */
export type TurnResult<T> = Omit<TurnReport, 'id' | 'domain'> & { result: T };

/** Gives out turns: one request at a time to a domain, then its pace, in this process and through the store in all. */
export class Pacer {
  private readonly domains = new Limiter(1);
  private readonly addresses = new Limiter(REQUESTS_TO_AN_ADDRESS);
  /** Our own last replies. `tick` is on the monotonic clock, so that a step of the wall clock cannot shorten the pace. */
  private readonly last = new LRUCache<string, { tick: number; gapMs: number }>({ max: 50_000 });
  /** When each pause that we know of ends, on the monotonic clock too. */
  private readonly pauseEnds = new LRUCache<string, number>({ max: 50_000 });

  /** Reports that the store could not take. One may hold a block, so no turn is claimed until they are in. */
  private readonly owed = new Set<TurnReport>();

  constructor(
    private readonly turns: Turns,
    private readonly clock: Clock,
  ) {}

  /** Waits for the domain's turn and calls `use`, which must end within the time that it is given. */
  inTurn<T>(
    request: TurnRequest,
    signal: AbortSignal,
    use: (turn: Turn, timeoutMs: number) => Promise<TurnResult<T>>,
  ): Promise<T | Refusal> {
    // Only the first in a domain's queue sleeps, so a domain has one timer however many wait for it.
    return this.domains.run(request.domain, () => this.waitAndUse(request, signal, use), signal);
  }

  private async waitAndUse<T>(
    request: TurnRequest,
    signal: AbortSignal,
    use: (turn: Turn, timeoutMs: number) => Promise<TurnResult<T>>,
  ): Promise<T | Refusal> {
    const { domain, gapMs, timeoutMs } = request;
    const last = this.last.get(domain);
    // A pause is the store's to confirm, along with any restriction that outranks it.
    let waitMs = last ? last.tick + Math.max(gapMs, last.gapMs) - performance.now() : 0;
    for (;;) {
      if (waitMs > 0) await sleep(waitMs + 1, undefined, { signal });
      const leaveAddress = await this.addresses.enter(request.address, signal);
      let used: TurnResult<T>;
      let id: string;
      try {
        const claimed = await this.claim(request, signal);
        if (typeof claimed === 'number') {
          waitMs = claimed;
          continue;
        }
        if (isRefusal(claimed)) return claimed;
        id = claimed.id;
        used = await use(claimed, claimed.at + timeoutMs - this.clock());
      } finally {
        leaveAddress();
      }
      const { result, ...report } = used;
      this.last.set(domain, { tick: performance.now(), gapMs });
      if (report.pauses) this.pauseEnds.set(domain, performance.now() + report.nextAt - report.endedAt);
      const released = this.release({ ...report, id, domain });
      // A restriction or pause must be safe before anyone acts on it.
      if (report.restrictions.length || report.pauses) await released;
      else released.catch(() => {});
      return result;
    }
  }

  private async release(report: TurnReport): Promise<void> {
    this.owed.delete(report);
    try {
      await this.turns.release(report);
    } catch (error) {
      this.owed.add(report);
      throw error;
    }
  }

  /** A turn, a refusal, or how long to wait before asking again. */
  private async claim(request: TurnRequest, signal: AbortSignal): Promise<Turn | Refusal | number> {
    const { url, domain, gapMs, timeoutMs } = request;
    if (this.owed.size) await Promise.all([...this.owed].map((report) => this.release(report)));
    const pausedMs = Math.max(0, (this.pauseEnds.get(domain) ?? 0) - performance.now());
    const answer = await this.turns.claim({ ...request, pausedMs });
    const now = this.clock();
    if (answer.kind === 'barred') return refusalOfRestriction(answer.restriction);
    if (answer.kind !== 'granted') {
      const waitMs = answer.until - now;
      if (answer.kind === 'busy') return Math.min(waitMs, Math.max(gapMs, MIN_POLL_MS));
      if (waitMs <= Math.max(MAX_WAIT_MS, gapMs + 1)) return waitMs;
      if (!pausedMs) this.pauseEnds.set(domain, performance.now() + waitMs);
      return refusal(
        'deferred',
        'paused',
        evidenceOf(url, `${domain} asked us to wait until ${isoOf(answer.until)}`),
        answer.until,
      );
    }
    // After a stall the turn may have lapsed, or leave the server too little of its time.
    if (!signal.aborted && now - answer.at < timeoutMs / 2) return answer;
    const { id, at, pauses, refusals } = answer;
    await this.turns.release({
      id,
      domain,
      endedAt: at - gapMs,
      nextAt: at,
      pauses,
      refusals,
      sent: null,
      restrictions: [],
    });
    signal.throwIfAborted();
    return 0;
  }
}
