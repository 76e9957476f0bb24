import { MIN_PUBLIC_PACE_MS } from '../config/profiles.js';
import type { Settings } from '../config/settings.js';
import type { Signer } from '../identity/sign.js';
import { evidenceOf, isRefusal, refusal } from '../model/outcome.js';
import type { Purpose, Turn, TurnRequest, Turns } from '../model/store/turns.js';
import { type Clock, SECOND } from '../model/time.js';
import { domainOf } from '../model/url.js';
import { challengeOf } from '../rules/challenge.js';
import { AddressWatch, BLOCK_MS, blockIn, meansNoRules, restrictionOfBlock } from './blocks.js';
import { FIRST_CONTACT_REQUESTS } from './budget.js';
import { Connection, Connections } from './connections.js';
import { ACCEPT_ENCODING } from './decompress.js';
import { type Exchange, exchange } from './exchange.js';
import { Pacer, type TurnResult } from './pacer.js';
import { type GateRefusal, type GateRequest, MAX_WAIT_MS, type Reply } from './request.js';
import { type Destination, Resolver } from './resolver.js';
import { pauseMs } from './retry-after.js';
import { Intermediates } from './trust.js';

export interface GateOptions {
  settings: Settings;
  turns: Turns;
  sign: Signer;
  clock: Clock;
}

export const MAX_BODY_BYTES = 5 * 2 ** 20;
const MAX_FEED_BYTES = 50 * 2 ** 20;
const MAX_PEEK_BYTES = 16 * 1024;
const TAKES_A_FEED: ReadonlySet<Purpose> = new Set(['feed', 'survey']);
/** Replies whose last bytes may be a no. */
const STATES_RULES: ReadonlySet<Purpose> = new Set(['robots', 'access-file', 'home', 'terms', 'guessed-terms']);
const MAX_ADDRESSES = 4;
const MAX_CERTIFICATE_BYTES = 64 * 1024;
const MISSING_ISSUER = new Set(['UNABLE_TO_VERIFY_LEAF_SIGNATURE', 'UNABLE_TO_GET_ISSUER_CERT_LOCALLY']);
const PASSING_STATUSES = new Set([502, 504]);

interface Attempt {
  result: Reply | GateRefusal;
  /** Whether asking once more could help. */
  passing: boolean;
  /** The connection, if its certificate came without the issuer's. */
  lacksIssuer?: Connection;
}

/** The gate after its rules: address, pace, signature, send and log. Only `Gate` calls it. */
export class Sender {
  readonly resolver: Resolver;
  private readonly pacer: Pacer;
  private readonly connections = new Connections();
  private readonly addressWatch = new AddressWatch();
  private readonly intermediates = new Intermediates((url) => this.certificateAt(url));
  private readonly closing = new AbortController();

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

  /** Sends a request, and once more if it met a passing fault or a short pause. If an address is down, the next is tried. */
  async send(request: GateRequest): Promise<Reply | GateRefusal> {
    const destinations = await this.resolve(request.url);
    if (isRefusal(destinations)) return destinations;
    const tried = new Set<Destination>();
    for (let [destination] = destinations; ; ) {
      const result = await this.sendTo(request, destination);
      if (!isRefusal(result) || result.fault !== 'no-connection') {
        // The resolver's answer is shared, so the site's later requests start with the address that works.
        if (tried.size) destinations.unshift(...destinations.splice(destinations.indexOf(destination), 1));
        return result;
      }
      tried.add(destination);
      const untried = (): Destination | undefined => destinations.find((each) => !tried.has(each));
      if (!untried()) await this.resolver.addIpv6(request.url.hostname, destinations);
      const next = untried();
      if (!next || tried.size === MAX_ADDRESSES) return result;
      destination = next;
    }
  }

  private async sendTo(request: GateRequest, destination: Destination): Promise<Reply | GateRefusal> {
    const { result, passing, lacksIssuer } = await this.attempt(request, destination);
    const trust =
      lacksIssuer?.refusedCertificate && (await this.intermediates.trustFor(lacksIssuer.refusedCertificate));
    if (trust) lacksIssuer.server.trust = trust;
    return passing || trust ? (await this.attempt(request, destination)).result : result;
  }

  /** Not crawling, but a stranger's certificate names the URL: so the address checks and the stop list hold, and no redirect is followed. */
  private async certificateAt(url: URL): Promise<Uint8Array> {
    const { settings, turns } = this.options;
    const destinations = await this.resolve(url);
    if (isRefusal(destinations) || (await turns.restrictionOn(url))) throw new Error(`${url.host} is closed to us`);
    const connection = new Connection(url, destinations[0].address);
    const { body } = await exchange(connection, {
      url,
      headers: { 'user-agent': settings.bot.userAgent },
      timeoutMs: settings.policy.timeoutMs,
      maxBytes: MAX_CERTIFICATE_BYTES,
      signal: this.closing.signal,
    });
    connection.destroy();
    return body;
  }

  close(): void {
    this.closing.abort();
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
    const maxBytes = request.isPeek ? MAX_PEEK_BYTES : TAKES_A_FEED.has(purpose) ? MAX_FEED_BYTES : MAX_BODY_BYTES;
    const lingers = STATES_RULES.has(purpose);
    const reply = await exchange(connection, { url, headers, timeoutMs, maxBytes, signal, lingers });
    if (reply.failure) connection.destroy();
    else this.connections.giveBack(url, wanted.address, connection);

    const { note, ...used } = this.judge(request, wanted, turn, reply);
    if (MISSING_ISSUER.has(reply.failure?.code ?? '')) used.result.lacksIssuer = connection;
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
    const block =
      this.isMissingRobots(request, reply) && !challenge ? null : blockIn(request, reply, challenge, turn.refusals);
    const asksForPause = !block && (status === 429 || status === 503);
    const addressRestriction = status ? this.addressWatch.note(wanted, status, challenge !== null, endedAt) : null;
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
    if (!failure || status >= 300 || (request.isPeek && status && failure.fault === 'too-large'))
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
      result: {
        result: { ...refused, fault },
        passing: fault === 'reset' || fault === 'timeout' || fault === 'dialect',
      },
    };
  }

  private isMissingRobots({ purpose }: GateRequest, reply: Exchange): boolean {
    return purpose === 'robots' && meansNoRules(reply, this.options.settings.profile);
  }

  /** A watcher's source that refuses robots.txt is closed only until it answers, so it is asked at each interval. */
  private blockMs({ purpose }: GateRequest): number {
    const { profile, policy } = this.options.settings;
    return purpose === 'robots' && profile !== 'listings' ? policy.robotsIntervalMs : BLOCK_MS;
  }
}
