import { LRUCache } from 'lru-cache';
import { businessAt } from '../model/business.js';
import { newId } from '../model/id.js';
import { isRefusal, type Refusal, unavailable } from '../model/outcome.js';
import { MINUTE } from '../model/time.js';
import { Budget } from '../net/budget.js';
import { providerOf } from '../rules/providers.js';
import { parseRobots } from '../rules/robots/robots.js';
import {
  type ConsentServices,
  type Contact,
  type Need,
  type Progress,
  runSteps,
  type Step,
  wantsHome,
  withStoredState,
} from './contact.js';
import { type Cleared, Permit } from './permit.js';
import { deadEnd, type RefusalAt } from './refusals.js';
import { STAGES } from './stages/index.js';
import { runWithinBudget } from './unfinished.js';

export const MAX_MOVES = 2;
const NO_RULES = parseRobots(new Uint8Array(), '', 'https://unread.invalid/robots.txt');

export interface KnockOptions<N extends Need> extends Partial<Pick<Contact, 'visit' | 'browser'>> {
  need: N;
  /** A booking or listing service, whose answers are trusted for a shorter time. */
  onService: boolean;
  signal: AbortSignal;
  /** The origin whose redirect led here, if one did. Its choice of http or https then stands. */
  from?: string;
}

/** Asks a site whether we may read it. This is the only maker of a `Permit`. */
export class FirstContact {
  /** Outages met in the last minute, so that an origin's other rows do not each meet them again. */
  private readonly outages = new LRUCache<string, { refused: Refusal; until: number }>({ max: 10_000 });

  constructor(private readonly services: ConsentServices) {}

  async knock<N extends Need>(url: URL, { from, visit, ...options }: KnockOptions<N>): Promise<Permit<N> | RefusalAt> {
    const { services } = this;
    let start: Contact = {
      ...options,
      services,
      visit,
      business: businessAt(url),
      budget: new Budget(newId(services.clock())),
      cache: { accessReplies: new Map(), allowed: new Set(), shells: new Map() },
      passed: from ? [from] : [],
      target: url,
      robots: NO_RULES,
      gapMs: 0,
      state: {},
      preview: null,
    };
    /** An origin whose home page moved but whose other pages may not have. Both origins must then agree. */
    let stayed: Contact | null = null;
    for (let moves = 0; ; ) {
      const { contact, outcome } = await this.runStages(start);
      if (!outcome) return new Permit<N>({ contact: stayed ?? contact, termsOf: contact } as Cleared<N>);
      const at = (stayed ?? contact).target;
      if (isRefusal(outcome)) return { ...outcome, at };
      const { moveTo, byHomePage } = outcome;
      start = { ...start, target: moveTo, passed: [...start.passed, contact.target.origin] };
      if (!byHomePage) continue;
      if (++moves > MAX_MOVES) return { ...unavailable(moveTo, 'the home page keeps moving'), at };
      if (!wantsHome(contact)) stayed ??= contact;
      const dead = stayed ? null : deadEnd(contact.target, moveTo);
      if (dead) return { ...dead, at: moveTo };
      start = { ...start, onService: start.onService || providerOf(moveTo) !== null };
    }
  }

  /** Whether a URL's host is outside `network.allow`. No request is sent. */
  async isOutside(url: URL): Promise<boolean> {
    const destination = await this.services.gate.destinationOf(url);
    return !isRefusal(destination) && !destination.inside;
  }

  private async runStages(start: Contact): Promise<Progress> {
    const stepsWhere = (isStored: boolean): Step[] =>
      STAGES.flatMap((stage) => (stage.isStored === isStored && stage.needs.includes(start.need) ? stage.steps : []));
    const progress = await runSteps(start, stepsWhere(false));
    if (progress.outcome) return progress;
    return withStoredState(progress.contact, (contact) => this.runUnlessDown(contact, stepsWhere(true)));
  }

  private async runUnlessDown(contact: Contact, steps: Step[]): Promise<Progress> {
    const { clock } = this.services;
    const key = `${contact.need} ${contact.target.origin}`;
    const outage = this.outages.get(key);
    if (outage && outage.until > clock()) return { contact, outcome: outage.refused };
    const progress = await runWithinBudget(contact, steps);
    const { outcome } = progress;
    if (outcome && isRefusal(outcome) && outcome.reason === 'unavailable')
      this.outages.set(key, { refused: outcome, until: clock() + MINUTE });
    return progress;
  }
}
