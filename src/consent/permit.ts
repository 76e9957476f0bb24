import type { Preview } from '../analyse/home-page.js';
import type { Shell } from '../analyse/shell.js';
import type { PageSignals } from '../analyse/signals.js';
import { type Evidence, isRefusal, type Refusal, refusal } from '../model/outcome.js';
import type { Purpose } from '../model/store/turns.js';
import type { GateRefusal, GateRequest, Reply } from '../net/request.js';
import { robotsRefusal } from '../rules/robots/robots.js';
import type { Stance } from '../rules/signals/index.js';
import { type Contact, type Need, runSteps, withStoredState } from './contact.js';
import { FurtherTerms } from './further-terms.js';
import { isLicenceKnown, readLicences } from './licences.js';
import { objectionInSignals, stanceOf } from './objections.js';
import type { HomeNotes } from './origin-state.js';
import type { BrowserSession } from './renderer.js';
import { type Drawn, type DrawnFrom, drawsTheSame, orAppShell, render } from './rendering.js';

declare const CLEARED: unique symbol;

/** Proof that every stage said "go on". No value has this type unless first contact says so. */
export interface Cleared<N extends Need> {
  [CLEARED]: true;
  contact: Contact & { need: N };
  /** The origin whose terms bind: another, where the home page has moved but the wanted page has not. */
  termsOf: Contact;
}

/** What a permit lets its holder fetch. */
type PurposeFor<N extends Need> = N extends 'read'
  ? Extract<Purpose, 'page' | 'survey' | 'booking' | 'article' | 'feed'>
  : 'feed';

export type PermitRequest<N extends Need> = Pick<
  GateRequest,
  'url' | 'signal' | 'validators' | 'servicePath' | 'isPeek'
> & {
  purpose: PurposeFor<N>;
};

/** Permission to poll one origin's feeds, or to read its pages. Code above consent has no other way to send a request. */
export class Permit<N extends Need> {
  readonly need: N;
  #contact: Contact;
  readonly #termsOf: Contact;
  #furtherAiRefusal: Evidence | null = null;

  constructor({ contact, termsOf }: Cleared<N>) {
    this.need = contact.need;
    this.#contact = { ...contact, budget: undefined };
    this.#termsOf = { ...termsOf, budget: undefined };
  }

  /** The URL that was asked for, at the origin where the site turned out to be. */
  get url(): URL {
    return this.#contact.target;
  }

  get sitemaps(): string[] {
    return this.#contact.robots.sitemaps;
  }

  /** The host's home page: where it ended up, and the names that it goes by. */
  get home(): Pick<HomeNotes, 'url' | 'names'> | undefined {
    return this.#termsOf.state.home;
  }

  get browser(): BrowserSession | undefined {
    return this.#contact.browser;
  }

  get preview(): Preview | null {
    return this.#contact.preview;
  }

  /** A refusal of AI use in the terms or on the home page. Other refusals depend on the path: see `stanceOn`. */
  get aiRefusal(): Evidence | null {
    const { terms, home } = this.#termsOf.state;
    return (
      terms?.findings.find(({ aiRefusal }) => aiRefusal)?.aiRefusal ??
      this.#furtherAiRefusal ??
      (home ? stanceOf(this.#termsOf, new URL(home.url), home).aiRefusal : null)
    );
  }

  stanceOn(url: URL, signals?: PageSignals): Stance {
    return stanceOf(this.#contact, url, signals);
  }

  /** What robots.txt and the access files have against a URL of this origin. */
  async objectionTo(url: URL): Promise<Refusal | null> {
    const barred = robotsRefusal(this.#contact.robots, url);
    return barred ? refusal('stopped', 'robots', barred) : objectionInSignals(this.#contact, url);
  }

  /** One GET of this origin. A redirect is given back, not followed. */
  async get(request: PermitRequest<N>): Promise<Reply | GateRefusal> {
    const { services, gapMs, target } = this.#contact;
    if (request.url.origin !== target.origin)
      throw new Error(`a permit for ${target.origin} does not cover ${request.url}`);
    return (await this.objectionTo(request.url)) ?? services.gate.get({ ...request, gapMs });
  }

  /** What a reply's own signals, and the licences that it names, have against using it. */
  async objectionIn(url: URL, signals: PageSignals, signal: AbortSignal): Promise<Refusal | null> {
    if (!signals.licences.every((licence) => isLicenceKnown(this.#contact, licence))) {
      const { contact, outcome } = await withStoredState({ ...this.#contact, signal }, (stored) =>
        runSteps(stored, [(known) => readLicences(known, signals.licences)]),
      );
      this.#contact = contact;
      if (outcome && isRefusal(outcome)) return outcome;
    }
    return objectionInSignals(this.#contact, url, signals);
  }

  /** Runs the scripts of a shell that this permit fetched. */
  render(this: Permit<'read'>, reply: Reply, shell: Shell, url: string, signal: AbortSignal): Promise<Drawn | Refusal> {
    return render({ ...this.#contact, signal }, reply, shell, { url, isTerms: false });
  }

  /** Whether a shell that has not changed would draw what it did. */
  drawsTheSame(
    this: Permit<'read'>,
    reply: Reply,
    earlier: DrawnFrom,
    signal: AbortSignal,
  ): Promise<{ isSame: boolean } | Refusal> {
    return drawsTheSame({ ...this.#contact, signal }, reply, earlier);
  }

  /** The reply, or the app's shell where the reply is a 404 for one of that app's routes. */
  orAppShell(reply: Reply, signal: AbortSignal): Promise<Reply | Refusal> {
    return orAppShell({ ...this.#contact, signal }, reply);
  }

  /** The judge of the terms that one visit, or one article, comes across. */
  furtherTerms(this: Permit<'read'>, signal: AbortSignal): FurtherTerms {
    return new FurtherTerms({ ...this.#termsOf, signal }, ({ aiRefusal }) => {
      this.#furtherAiRefusal ??= aiRefusal;
    });
  }
}
