import { LRUCache } from 'lru-cache';
import { newId } from '../model/id.js';
import { evidenceOf, isRefusal, type Refusal, refusal } from '../model/outcome.js';
import { DAY, MINUTE } from '../model/time.js';
import { domainOf } from '../model/url.js';
import { Budget } from '../net/budget.js';
import { isProviderFrontPage, providerOf } from '../rules/providers.js';
import { type ConsentOptions, Contact, type Knock, type Need, type Step } from './contact.js';
import { unavailable } from './documents.js';
import { type Cleared, Permit } from './permit.js';
import { STAGES, type Stage } from './stages/index.js';

export const MAX_MOVES = 2;

export interface KnockOptions<N extends Need> {
  need: N;
  /** A booking or listing service, whose answers are trusted for a shorter time. */
  onService: boolean;
  signal: AbortSignal;
  /** The origin whose redirect led here, if one did. Its choice of http or https then stands. */
  from?: string;
}

/** A refusal, and the URL that the row had reached. */
export type RefusalAt = Refusal & { at: URL };

/** Asks a site whether we may read it. This is the only maker of a `Permit`. */
export class FirstContact {
  /** Outages met in the last minute, so that an origin's other rows do not each meet them again. */
  private readonly outages = new LRUCache<string, { refused: Refusal; until: number }>({ max: 10_000 });

  constructor(private readonly options: ConsentOptions) {}

  async knock<N extends Need>(
    url: URL,
    { need, onService, signal, from }: KnockOptions<N>,
  ): Promise<Permit<N> | RefusalAt> {
    const budget = new Budget(newId(this.options.clock()));
    const knock: Knock = {
      need,
      onService,
      signal,
      budget,
      passed: new Set(from ? [from] : []),
      accessReplies: new Map(),
    };
    /** An origin whose home page moved but whose other pages may not have. Both origins must then agree. */
    let stayed: Contact | null = null;
    let target = url;
    for (let moves = 0; ; ) {
      const contact: Contact = new Contact(this.options, knock, target);
      const step = await this.runStages(contact);
      const at = (stayed ?? contact).target;
      if (step === 'go') return new Permit<N>({ need, contact: stayed ?? contact, termsOf: contact } as Cleared<N>);
      if (isRefusal(step)) return { ...step, at };

      knock.passed.add(contact.target.origin);
      target = step.moveTo;
      if (!step.byHomePage) continue;
      if (++moves > MAX_MOVES) return { ...unavailable(target, 'the home page keeps moving'), at };
      if (!contact.wantsHome) stayed ??= contact;
      const dead = stayed ? null : deadEnd(contact.target, target);
      if (dead) return { ...dead, at: target };
      knock.onService ||= providerOf(target) !== null;
    }
  }

  /** Whether a URL's host is outside `network.allow`. No request is sent. */
  async isOutside(url: URL): Promise<boolean> {
    const destination = await this.options.gate.destinationOf(url);
    return !isRefusal(destination) && !destination.inside;
  }

  private async runStages(contact: Contact): Promise<Step> {
    const { knock } = contact;
    const stages = STAGES.filter(({ needs }) => needs.includes(knock.need));
    const step = await runEach(
      contact,
      stages.filter(({ onState }) => !onState),
    );
    if (step !== 'go') return step;
    return contact.withState(knock.signal, (signal) => {
      contact.knock = { ...knock, signal };
      return this.runOnState(
        contact,
        stages.filter(({ onState }) => onState),
      );
    });
  }

  private async runOnState(contact: Contact, stages: Stage[]): Promise<Step> {
    const { clock } = this.options;
    const key = `${contact.knock.need} ${contact.target.origin}`;
    const outage = this.outages.get(key);
    if (outage && outage.until > clock()) return outage.refused;

    const { state } = contact;
    if (!contact.isFresh(state.unfinished?.at, 'termsIntervalMs')) state.unfinished = undefined;
    const isResting = state.unfinished && (state.unfinished.times > 1 || state.unfinished.at + DAY > clock());
    if (isResting && contact.knock.need === 'read') {
      const refused = await outOfRequests(contact);
      if (refused) return refused;
    }

    const step = await runEach(contact, stages);
    if (step === 'go' || !isRefusal(step) || step.status !== 'deferred') {
      if (state.terms) state.unfinished = undefined;
      return step;
    }
    if (step.reason === 'unavailable') this.outages.set(key, { refused: step, until: clock() + MINUTE });
    if (step.reason !== 'terms-unread') return step;
    state.unfinished = {
      at: clock(),
      times: (state.unfinished?.times ?? 0) + 1,
      evidence: step.evidence,
      search: contact.search,
    };
    return (await outOfRequests(contact)) ?? runEach(contact, stages);
  }
}

async function runEach(contact: Contact, stages: Stage[]): Promise<Step> {
  for (const stage of stages) {
    const step = await stage.run(contact);
    if (step !== 'go') return step;
  }
  return 'go';
}

/** The first time that the requests run out, the site waits a day; the second time, for a person, who may waive the rest. */
async function outOfRequests(contact: Contact): Promise<Refusal | null> {
  const { state } = contact;
  if (!state.unfinished) return null;
  const { at, times, evidence, search } = state.unfinished;
  if (times === 1) return refusal('deferred', 'terms-unread', evidence, at + DAY);
  const held = await contact.ask('terms-unread', evidence);
  if (!held && search) state.terms = { at, tried: search.tried, findings: search.findings };
  return held;
}

/** A business's domain that now leads to a domain seller, or to the front page of a platform, is no longer its site. */
export function deadEnd(from: URL, to: URL): Refusal | null {
  const isDead = providerOf(to)?.kind === 'parking' || (isProviderFrontPage(to) && !isProviderFrontPage(from));
  return isDead
    ? refusal('failed', 'parked', evidenceOf(from, `the site now leads to ${domainOf(to.hostname)}`))
    : null;
}
