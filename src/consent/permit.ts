import { hashOf } from '../model/hash.js';
import { type Evidence, isRefusal, type Refusal, refusal } from '../model/outcome.js';
import type { Purpose } from '../model/store/turns.js';
import type { GateRefusal, GateRequest, Reply } from '../net/request.js';
import type { Page } from '../page/page.js';
import { robotsRefusal } from '../rules/robots/robots.js';
import type { Stance, Statement } from '../rules/signals/index.js';
import type { TermsLink } from '../rules/terms/index.js';
import type { Contact, Need } from './contact.js';
import { orAppShell, rendered } from './documents.js';
import { readLicences } from './licences.js';
import type { Finding } from './origin-state.js';
import { readTerms, type TermsResult } from './terms-reader.js';

declare const CLEARED: unique symbol;

/** Proof that every stage said "go on". No value has this type unless first contact says so. */
export interface Cleared<N extends Need> {
  [CLEARED]: true;
  need: N;
  contact: Contact;
  /** The origin whose terms bind: another, where the home page has moved but the wanted page has not. */
  termsOf: Contact;
}

/** What a permit lets its holder fetch. */
type PurposeFor<N extends Need> = N extends 'read'
  ? Extract<Purpose, 'page' | 'survey' | 'booking' | 'article' | 'feed'>
  : 'feed';

export type PermitRequest<N extends Need> = Pick<GateRequest, 'url' | 'signal' | 'validators' | 'servicePath'> & {
  purpose: PurposeFor<N>;
};

/** What a reply says about its own use. Plain JSON, to keep beside its validators. */
export interface PageSignals {
  statements: Statement[];
  licences: string[];
}

/** Leave to poll one origin's feeds, or to read its pages. Code above consent has no other way to send a request. */
export class Permit<N extends Need> {
  readonly need: N;
  readonly #contact: Contact;
  readonly #termsOf: Contact;
  readonly #further: Finding[] = [];

  constructor({ need, contact, termsOf }: Cleared<N>) {
    this.need = need;
    this.#contact = contact;
    this.#termsOf = termsOf;
  }

  /** The URL that was asked for, at the origin where the site turned out to be. */
  get url(): URL {
    return this.#contact.target;
  }

  get sitemaps(): string[] {
    return this.#contact.robots.sitemaps;
  }

  /** The host's home page: where it ended up, and the names that it goes by. */
  get home(): { url: string; names: string[] } | undefined {
    return this.#termsOf.state.home;
  }

  /** A refusal of AI use in the terms or on the home page. Other refusals depend on the path: see `stanceOn`. */
  get aiRefusal(): Evidence | null {
    const { terms, home } = this.#termsOf.state;
    const inTerms = [...(terms?.findings ?? []), ...this.#further].find(({ aiRefusal }) => aiRefusal)?.aiRefusal;
    return (
      inTerms ?? (home ? this.#termsOf.stanceOn(new URL(home.url), home.statements, home.licences).aiRefusal : null)
    );
  }

  stanceOn(url: URL, signals?: PageSignals): Stance {
    return this.#contact.stanceOn(url, signals?.statements, signals?.licences);
  }

  /** What robots.txt and the access files have against a URL of this origin. */
  async objectionTo(url: URL): Promise<Refusal | null> {
    const barred = robotsRefusal(this.#contact.robots, url);
    return barred ? refusal('stopped', 'robots', barred) : this.#contact.objectionIn(this.stanceOn(url));
  }

  /** One GET of this origin. A redirect is given back, not followed. */
  async get(request: PermitRequest<N>): Promise<Reply | GateRefusal> {
    const { options, gapMs, target } = this.#contact;
    if (request.url.origin !== target.origin)
      throw new Error(`a permit for ${target.origin} does not cover ${request.url}`);
    return (await this.objectionTo(request.url)) ?? options.gate.get({ ...request, gapMs });
  }

  /** What a reply's own signals, and the licences that it names, have against using it. */
  async objectionIn(url: URL, signals: PageSignals, signal: AbortSignal): Promise<Refusal | null> {
    const contact = this.#contact;
    const isUnread = signals.licences.some(
      (licence) => !contact.isFresh(contact.state.licences?.[licence]?.at, 'accessFilesIntervalMs'),
    );
    const refused = isUnread
      ? await contact.withState(signal, (held) =>
          readLicences(contact, signals.licences, (licence) => this.#ask(licence, 'access-file', held)),
        )
      : null;
    return refused ?? contact.objectionIn(this.stanceOn(url, signals));
  }

  /** Runs the scripts of a shell that this permit fetched. */
  render(this: Permit<'read'>, reply: Reply, url: string, signal: AbortSignal): Promise<Page | Refusal> {
    return rendered(this.#contact, reply, url, signal);
  }

  /** The reply, or the app's shell where the reply is a 404 for one of that app's routes. */
  orAppShell(reply: Reply): Reply {
    return orAppShell(this.#contact, reply);
  }

  /** Whether first contact has read this terms link already. */
  hasRead({ url }: TermsLink): boolean {
    const { tried = [], findings = [] } = this.#termsOf.state.terms ?? {};
    return tried.includes(url) || findings.some(({ evidence }) => evidence.url === url);
  }

  /**
   * Judges further terms that a page links to or holds, reading a link once in each terms interval. An objection is
   * kept with the origin's standing, so that later knocks for anything `under` that path meet it before any page is read.
   */
  async objectionInTerms(
    this: Permit<'read'>,
    terms: TermsLink | Finding,
    under: string,
    signal: AbortSignal,
  ): Promise<Refusal | null> {
    const finding = 'verdict' in terms ? terms : await this.#readFurther(terms, signal);
    if (!finding || isRefusal(finding)) return finding;
    this.#further.push(finding);
    const contact = this.#termsOf;
    const objection = await contact.objectionInTerms([finding]);
    if (objection)
      await contact.withState(signal, async () => {
        const kept = (contact.state.objections ?? []).filter(({ at }) => contact.isFresh(at, 'termsIntervalMs'));
        contact.state.objections = [...kept, { at: contact.options.clock(), under, finding }];
      });
    return objection;
  }

  #readFurther(link: TermsLink, signal: AbortSignal): Promise<Finding | Refusal | null> {
    const contact = this.#termsOf;
    const { store, clock } = contact.options;
    // What a link gives depends on the site that asks, since a copy of that site's home page is no terms.
    const key = `${contact.target.origin}/#${hashOf(link.url)}`;
    return store.leases.with(`terms ${key}`, signal, async (held) => {
      const stored = await store.notes.read<{ at: number; result: TermsResult }>('terms', key);
      const isFresh = stored && contact.isFresh(stored.at, 'termsIntervalMs');
      const result = isFresh
        ? stored.result
        : await readTerms(contact, link.url, {
            kind: link.kind,
            signal: held,
            get: (url) => this.#ask(url, 'terms', held),
          });
      if (isRefusal(result)) return result;
      if (!isFresh) await store.notes.write('terms', key, { at: clock(), result });
      return result.kind === 'absent' || (link.kind === 'notice' && result.finding.verdict === 'unread')
        ? null
        : result.finding;
    });
  }

  /** A request for something that tells us what we may do, which may lie on another host. */
  #ask(url: URL, purpose: Purpose, signal: AbortSignal): Promise<Reply | GateRefusal> {
    const { options, target, gapMs } = this.#contact;
    return options.gate.get({ url, purpose, signal, gapMs: url.origin === target.origin ? gapMs : 0 });
  }
}
