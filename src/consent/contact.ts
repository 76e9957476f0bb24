import type { Settings } from '../config/settings.js';
import { hashOf } from '../model/hash.js';
import { type Evidence, evidenceOf, type Reason, type Refusal, refusal } from '../model/outcome.js';
import { STOP_REASON } from '../model/store/decisions.js';
import type { Store } from '../model/store/index.js';
import type { Purpose } from '../model/store/turns.js';
import type { Clock } from '../model/time.js';
import type { Budget } from '../net/budget.js';
import type { Gate } from '../net/gate.js';
import { type GateRefusal, MAX_WAIT_MS, type Reply, type RequestOptions } from '../net/request.js';
import type { Page } from '../page/page.js';
import { parseRobots, type Robots } from '../rules/robots/robots.js';
import { type Stance, type Statement, stanceOn } from '../rules/signals/index.js';
import type { Finding, OriginState, TermsSearch } from './origin-state.js';
import type { Renderer } from './renderer.js';

export interface ConsentOptions {
  gate: Gate;
  store: Pick<Store, 'notes' | 'leases' | 'decisions'>;
  settings: Settings;
  clock: Clock;
  renderer: Renderer;
  /** The names that a page goes by. */
  namesOf(page: Page): string[];
}

/** Polling a feed needs stages 1 to 3; reading a page needs all five. */
export type Need = 'poll' | 'read';

/** One row's knock, which may lead through several origins. */
export interface Knock {
  need: Need;
  onService: boolean;
  signal: AbortSignal;
  budget: Budget;
  /** The origins that the row has been at. Their schemes are settled, and going back to one would be a loop. */
  passed: Set<string>;
  /** Access files that one origin's redirects fetched from the next, which need not be asked for them again. */
  accessReplies: Map<string, Reply>;
}

/** A stage's answer: go on, carry on at another URL, or stop, hold, defer or fail with evidence. */
export type Step = 'go' | { moveTo: URL; byHomePage: boolean } | Refusal;

const NO_RULES = parseRobots(new Uint8Array(), '', 'https://unread.invalid/robots.txt');

/** The state of first contact with one origin, which the stages read and add to. */
export class Contact {
  robots: Robots = NO_RULES;
  state: OriginState = {};
  /** The wait that the site asks for beyond what the gate finds by itself. */
  gapMs = 0;
  /** The search for the terms, once it has begun. */
  search: TermsSearch | undefined;
  /** The first page whose scripts were run. */
  shell: Reply | undefined;
  /** The fingerprints of questions that a person has answered with "allow". */
  private readonly allowed = new Set<string>();

  constructor(
    readonly options: ConsentOptions,
    public knock: Knock,
    /** The page or feed that is wanted. */
    public target: URL,
  ) {}

  get home(): URL {
    return new URL('/', this.target);
  }

  get wantsHome(): boolean {
    return this.target.href === this.home.href;
  }

  /** Runs `work` on the origin's stored standing, which no other worker touches meanwhile, and stores what it changed. */
  withState<T>(signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { leases, notes } = this.options.store;
    const { origin } = this.target;
    return leases.with(`consent ${origin}`, signal, async (held) => {
      this.state = (await notes.read<OriginState>('consent', origin)) ?? {};
      const before = JSON.stringify(this.state);
      const result = await work(held);
      if (JSON.stringify(this.state) !== before) await notes.write('consent', origin, this.state);
      return result;
    });
  }

  get requestOptions(): RequestOptions {
    return { signal: this.knock.signal, budget: this.knock.budget, gapMs: this.gapMs };
  }

  /** A request of first contact, counted against its budget. */
  get(url: URL, purpose: Purpose): Promise<Reply | GateRefusal> {
    const sameOrigin = url.origin === this.target.origin;
    return this.options.gate.get({ ...this.requestOptions, gapMs: sameOrigin ? this.gapMs : 0, url, purpose });
  }

  /** Whether something read at this time can still be trusted. */
  isFresh(at: number | undefined, interval: 'accessFilesIntervalMs' | 'termsIntervalMs' | 'robotsIntervalMs'): boolean {
    const { policy } = this.options.settings;
    const intervalMs = this.knock.onService ? Math.min(policy[interval], policy.serviceIntervalMs) : policy[interval];
    return at !== undefined && at + intervalMs > this.options.clock();
  }

  /** What robots.txt, the access files and a reply's own statements say together about one URL. */
  stanceOn(url: URL, own: Statement[] = [], ownLicences: string[] = []): Stance {
    const { files, licences = {} } = this.state;
    const named = [...this.robots.licences, ...ownLicences].flatMap((licence) => licences[licence]?.statements ?? []);
    return stanceOn(url, this.robots, [...(files?.statements ?? []), ...named, ...own], this.options.clock());
  }

  /** The refusal in a stance, if it holds one. A TDMRep reservation bars reading but not polling. */
  async objectionIn({ stop, reserved, unclear }: Stance): Promise<Refusal | null> {
    const no = stop ?? (this.knock.need === 'read' ? reserved : null);
    if (no) return refusal('stopped', 'signal', no);
    return unclear && this.ask('signal', unclear);
  }

  async objectionInTerms(findings: Finding[]): Promise<Refusal | null> {
    const ban = findings.find(({ verdict }) => verdict === 'forbids');
    if (ban) return refusal('stopped', 'terms', ban.evidence);
    for (const { verdict, evidence, fingerprint } of findings) {
      const held =
        verdict === 'permits'
          ? null
          : await this.ask(verdict === 'unclear' ? 'terms' : 'terms-unread', evidence, fingerprint);
      if (held) return held;
    }
    return null;
  }

  /** Takes on a wait that the site asks for. One over a minute needs a person's agreement, and is never shortened. */
  async keepDelay(delay: { ms: number; line: string } | null, url: string): Promise<Refusal | null> {
    if (!delay) return null;
    const held = delay.ms > MAX_WAIT_MS ? await this.ask('pace', evidenceOf(url, delay.line)) : null;
    if (!held) this.gapMs = Math.max(this.gapMs, delay.ms);
    return held;
  }

  /** Holds the site for a person, unless one has answered this very question within the terms interval. */
  async ask(reason: Reason<'held'>, evidence: Evidence, text = hashOf(evidence.quote)): Promise<Refusal | null> {
    const question = {
      origin: this.target.origin,
      fingerprint: `${reason}:${text}`,
      platform: this.state.home?.platform ?? null,
    };
    if (this.allowed.has(question.fingerprint)) return null;
    const decision = await this.options.store.decisions.on(question);
    if (!decision || !this.isFresh(decision.at, 'termsIntervalMs'))
      return { ...refusal('held', reason, evidence), question };
    if (decision.verdict === 'refuse') return refusal('stopped', STOP_REASON[reason], evidence);
    this.allowed.add(question.fingerprint);
    return null;
  }
}
