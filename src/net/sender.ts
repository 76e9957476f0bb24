import { MIN_PUBLIC_PACE_MS } from '../config/profiles.js';
import type { Settings } from '../config/settings.js';
import type { Signer } from '../identity/sign.js';
import { evidenceOf, isRefusal, refusal } from '../model/outcome.js';
import type { Purpose, Turn, TurnRequest, Turns } from '../model/store/turns.js';
import { type Clock, SECOND } from '../model/time.js';
import { domainOf } from '../model/url.js';
import { challengeOf } from '../rules/challenge.js';
import { AddressWatch, BLOCK_MS, blockIn, restrictionOfBlock } from './blocks.js';
import { FIRST_CONTACT_REQUESTS } from './budget.js';
import { Connections } from './connections.js';
import { ACCEPT_ENCODING, type Exchange, exchange } from './exchange.js';
import { Pacer, type TurnResult } from './pacer.js';
import { type GateRefusal, type GateRequest, MAX_WAIT_MS, type Reply } from './request.js';
import { type Destination, Resolver } from './resolver.js';
import { pauseMs } from './retry-after.js';

export interface GateOptions {
  settings: Settings;
  turns: Turns;
  sign: Signer;
  clock: Clock;
}

export const MAX_BODY_BYTES = 5 * 2 ** 20;
export const MAX_FEED_BYTES = 50 * 2 ** 20;
const TAKES_A_FEED: ReadonlySet<Purpose> = new Set(['feed', 'survey']);
const PASSING_STATUSES = new Set([502, 504]);

interface Attempt {
  result: Reply | GateRefusal;
  /** Whether asking once more could help. */
  passing: boolean;
}

/** The gate after its rules: address, pace, signature, send and log. Only `Gate` calls it. */
export class Sender {
  readonly resolver: Resolver;
  private readonly pacer: Pacer;
  private readonly connections = new Connections();
  private readonly addressWatch = new AddressWatch();

  constructor(private readonly options: GateOptions) {
    this.resolver = new Resolver(options.settings.network);
    this.pacer = new Pacer(options.turns, options.clock);
  }

  async resolve(url: URL): Promise<[Destination, ...Destination[]] | GateRefusal> {
    const resolution = await this.resolver.resolve(url.hostname);
    if (resolution.kind === 'found') return resolution.destinations;
    const evidence = evidenceOf(url, resolution.quote);
    if (resolution.kind === 'dns-failure') return refusal('deferred', 'dns', evidence);
    return refusal('failed', resolution.kind === 'no-host' ? 'dns' : 'address', evidence);
  }

  /** Sends a request, and once more if it met a passing fault, a short pause or an address that is down. */
  async send(request: GateRequest): Promise<Reply | GateRefusal> {
    const destinations = await this.resolve(request.url);
    if (isRefusal(destinations)) return destinations;
    const { result, passing } = await this.attempt(request, destinations[0]);
    const isDown = isRefusal(result) && result.fault === 'no-connection';
    const next = isDown ? destinations[1] : passing ? destinations[0] : undefined;
    if (!next) return result;
    // The resolver's answer is shared, so the site's later requests start with the address that may work.
    if (isDown) destinations.push(destinations.shift() as Destination);
    return (await this.attempt(request, next)).result;
  }

  close(): void {
    this.resolver.close();
    this.connections.close();
  }

  private async attempt(request: GateRequest, { address, inside }: Destination): Promise<Attempt> {
    const { url, purpose, budget, signal } = request;
    if (budget && !budget.spend(url.origin)) {
      const evidence = evidenceOf(url, `first contact has used its ${FIRST_CONTACT_REQUESTS} requests`);
      return { result: refusal('deferred', 'terms-unread', evidence), passing: false };
    }
    const { paceMs, timeoutMs } = this.options.settings.policy;
    const wanted: TurnRequest = {
      url,
      domain: domainOf(url.hostname),
      address,
      purpose,
      contact: budget?.id ?? null,
      forOwner: request.forOwner ?? false,
      gapMs: Math.max(paceMs, inside ? 0 : MIN_PUBLIC_PACE_MS, request.gapMs ?? 0),
      timeoutMs,
    };
    const attempt = await this.pacer.inTurn(wanted, signal, (turn, leftMs) => this.use(request, wanted, turn, leftMs));
    signal.throwIfAborted();
    return isRefusal(attempt) ? { result: attempt, passing: false } : attempt;
  }

  private async use(
    request: GateRequest,
    wanted: TurnRequest,
    turn: Turn,
    timeoutMs: number,
  ): Promise<TurnResult<Attempt>> {
    const { url, purpose, validators, signal } = request;
    const { settings, sign, clock } = this.options;
    const { keyid, headers: signature } = sign(url, turn.revokedKeys);
    const headers: Record<string, string> = {
      'user-agent': settings.bot.userAgent,
      accept: 'text/html,application/xhtml+xml,*/*;q=0.8',
      'accept-encoding': ACCEPT_ENCODING,
      ...signature,
    };
    if (validators?.etag) headers['if-none-match'] = validators.etag;
    if (validators?.lastModified) headers['if-modified-since'] = validators.lastModified;

    const at = clock();
    const connection = this.connections.take(url, wanted.address);
    const maxBytes = TAKES_A_FEED.has(purpose) ? MAX_FEED_BYTES : MAX_BODY_BYTES;
    const reply = await exchange(connection, { url, headers, timeoutMs, maxBytes, signal });
    if (reply.failure) connection.destroy();
    else this.connections.giveBack(url, wanted.address, connection);

    const { note, ...used } = this.judge(request, wanted, turn, reply);
    return { ...used, sent: { at, keyid, status: reply.status || null, bytes: reply.body.length, note } };
  }

  /** What a reply means for its caller, its domain and the stop list. */
  private judge(
    request: GateRequest,
    wanted: TurnRequest,
    turn: Turn,
    reply: Exchange,
  ): Omit<TurnResult<Attempt>, 'sent'> & { note: string | null } {
    const { url } = request;
    const { status, headers, body, failure } = reply;
    // The clock counts whole milliseconds, and the reply may have ended late in this one.
    const endedAt = this.options.clock() + 1;
    const challenge = status ? challengeOf(status, headers, body) : null;
    const block = blockIn(request, reply, challenge, turn.refusals);
    const asksForPause = !block && (status === 429 || status === 503);
    const addressRestriction = status
      ? this.addressWatch.note(wanted.address, wanted.domain, url, status === 429 || challenge !== null, endedAt)
      : null;
    const report = {
      endedAt,
      nextAt: endedAt + wanted.gapMs,
      pauses: asksForPause ? turn.pauses + 1 : status ? 0 : turn.pauses,
      refusals:
        request.servicePath === undefined || !status
          ? turn.refusals
          : block && block.path !== '/'
            ? turn.refusals + 1
            : 0,
      restrictions: addressRestriction ? [addressRestriction] : [],
    };

    if (block) {
      const restriction = restrictionOfBlock(block, url, endedAt, endedAt + this.blockMs(request));
      const result = refusal('stopped', block.kind, restriction.evidence, restriction.until ?? undefined);
      return {
        ...report,
        restrictions: [...report.restrictions, restriction],
        note: block.quote,
        result: { result, passing: false },
      };
    }
    if (asksForPause) {
      const waitMs = pauseMs(headers, turn.pauses, endedAt);
      const nextAt = Math.max(report.nextAt, endedAt + waitMs);
      const note = `HTTP ${status}: paused for ${Math.round(waitMs / SECOND)} s`;
      return {
        ...report,
        nextAt,
        note,
        result: {
          result: refusal('deferred', 'paused', evidenceOf(url, note), nextAt),
          passing: waitMs <= MAX_WAIT_MS,
        },
      };
    }
    // An error or a redirect says all that it has to say in its headers, whatever became of its body.
    if (!failure || status >= 300)
      return {
        ...report,
        note: null,
        result: { result: { url, status, headers, body }, passing: PASSING_STATUSES.has(status) },
      };
    const { fault, quote } = failure;
    const refused =
      fault === 'tls'
        ? refusal('failed', 'tls', evidenceOf(url, quote))
        : refusal('deferred', 'unavailable', evidenceOf(url, quote));
    return {
      ...report,
      note: quote,
      result: { result: { ...refused, fault }, passing: fault === 'reset' || fault === 'timeout' },
    };
  }

  /** A watcher's source that refuses robots.txt is closed only until it answers, so it is asked at each interval. */
  private blockMs({ purpose }: GateRequest): number {
    const { profile, policy } = this.options.settings;
    return purpose === 'robots' && profile !== 'listings' ? policy.robotsIntervalMs : BLOCK_MS;
  }
}
