import { LRUCache } from 'lru-cache';
import type { Settings } from '../config/settings.js';
import { evidenceOf, isRefusal, refusal } from '../model/outcome.js';
import type { Notes } from '../model/store/notes.js';
import type { Clock } from '../model/time.js';
import { domainOf } from '../model/url.js';
import { parseRobots, type Robots } from '../rules/robots/robots.js';
import { JUDGE_VERSION } from '../rules/terms/verdict.js';
import { meansNoRules } from './blocks.js';
import { followRedirects } from './redirects.js';
import { type GateRefusal, type GateRequest, isOk, locationOf, type Reply, type RequestOptions } from './request.js';

/** An origin's robots.txt as last read. */
export interface OriginRules {
  at: number;
  /** The terms judge that read its comments. */
  judge?: number;
  robots: Robots;
  /** The origin of the same domain that it redirected to, where first contact carries on. */
  movedTo: string | null;
}

type Answer = OriginRules | GateRefusal;
type Send = (request: GateRequest) => Promise<Reply | GateRefusal>;

export interface RobotsSourceOptions {
  agent: string;
  profile: Settings['profile'];
  intervalMs: number;
  notes: Notes;
  clock: Clock;
  /** Sends with no regard to rules, which is right only for robots.txt itself. */
  send: Send;
  /** Sends under these rules. */
  sendUnder(rules: OriginRules, request: GateRequest): Promise<Reply | GateRefusal>;
}

/** An outage is shared among the rows that ask at about the same time, so that each does not find it out again. */
const FAILURE_SHARED_MS = 60_000;
/** A few sites have megabytes of rules. What drops out of memory is read from the store again. */
const MAX_KNOWN_CHARS = 32 * 2 ** 20;

/** Reads each origin's robots.txt once an interval, however many callers need it. */
export class RobotsSource {
  private readonly known = new LRUCache<string, { answer: Answer; until: number }>({
    max: 10_000,
    maxSize: MAX_KNOWN_CHARS,
    sizeCalculation: ({ answer }) => JSON.stringify(answer).length,
  });
  private readonly underWay = new Map<string, Promise<Answer>>();
  /** Which origin's rules each fetch is waiting for. A circle here is a redirect loop, and would never end. */
  private readonly waitsFor = new Map<string, string>();

  constructor(private readonly options: RobotsSourceOptions) {}

  async of(origin: string, options: RequestOptions): Promise<Answer> {
    const known = this.known.get(origin);
    if (known && known.until > this.options.clock()) return known.answer;
    const shared = this.underWay.get(origin);
    if (shared) {
      // The other caller may be interrupted, run out of requests, or be let through where this one is not.
      await shared.catch(() => {});
      options.signal.throwIfAborted();
      return this.of(origin, options);
    }
    const loading = this.load(origin, options).finally(() => this.underWay.delete(origin));
    this.underWay.set(origin, loading);
    return loading;
  }

  private async load(origin: string, options: RequestOptions): Promise<Answer> {
    const { notes, clock, intervalMs } = this.options;
    const stored = await notes.read<OriginRules>('robots', origin);
    const answer =
      stored?.judge === JUDGE_VERSION && stored.at + intervalMs > clock() ? stored : await this.fetch(origin, options);
    if (!isRefusal(answer)) {
      if (answer !== stored) await notes.write('robots', origin, answer);
      this.known.set(origin, { answer, until: answer.at + intervalMs });
    } else if (answer.reason === 'unavailable' || answer.reason === 'tls') {
      this.known.set(origin, { answer, until: clock() + FAILURE_SHARED_MS });
    }
    return answer;
  }

  private async fetch(origin: string, options: RequestOptions): Promise<Answer> {
    const { agent, profile, clock, send, sendUnder } = this.options;
    const first = new URL('/robots.txt', origin);
    const closed = (why: string): GateRefusal => refusal('deferred', 'unavailable', evidenceOf(first, why));
    const failedAway = ({ evidence, until }: GateRefusal): GateRefusal => ({
      ...closed(`robots.txt redirects to ${evidence.url}: ${evidence.quote}`),
      until,
    });
    const endless = (): GateRefusal => closed('robots.txt redirects in a loop');
    const { signal, budget, forOwner } = options;
    const at = clock();
    const isOwnFile = (url: URL): boolean =>
      url.pathname === first.pathname && domainOf(url.hostname) === domainOf(first.hostname);
    /** Another origin's robots.txt is asked for as that origin's own, and so only once. */
    const isAnothers = (url: URL): boolean => url.origin !== origin && url.pathname === first.pathname;

    return followRedirects<Answer, GateRefusal>(first, {
      get: async (url) => {
        const request: GateRequest = { signal, budget, forOwner, url, purpose: 'robots' };
        if (url.origin === origin) return send(request);
        const away = await this.ofAnother(origin, url.origin, options);
        if (away === 'loop') return endless();
        const reply = isRefusal(away) ? away : await sendUnder(away, request);
        return isRefusal(reply) ? failedAway(reply) : reply;
      },
      follows: (to) => !isAnothers(to),
      read: async (reply) => {
        if (isRefusal(reply)) return reply;
        if (isOk(reply) || meansNoRules(reply, profile))
          return {
            at,
            judge: JUDGE_VERSION,
            robots: parseRobots(isOk(reply) ? reply.body : new Uint8Array(), agent, first.href),
            movedTo: null,
          };
        const next = locationOf(reply);
        if (!next) return closed(`robots.txt answered HTTP ${reply.status}`);
        const away = await this.ofAnother(origin, next.origin, options);
        if (away === 'loop') return endless();
        if (isRefusal(away)) return isOwnFile(next) ? away : failedAway(away);
        return { ...away, movedTo: isOwnFile(next) ? (away.movedTo ?? next.origin) : null };
      },
      endless,
    });
  }

  private async ofAnother(asking: string, origin: string, options: RequestOptions): Promise<Answer | 'loop'> {
    for (let link: string | undefined = origin; link; link = this.waitsFor.get(link))
      if (link === asking) return 'loop';
    this.waitsFor.set(asking, origin);
    try {
      return await this.of(origin, options);
    } finally {
      this.waitsFor.delete(asking);
    }
  }
}
