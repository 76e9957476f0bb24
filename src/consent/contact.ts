import type { Analyser } from '../analyse/analyser.js';
import type { Preview } from '../analyse/home-page.js';
import type { Settings } from '../config/settings.js';
import type { Refusal } from '../model/outcome.js';
import type { Store } from '../model/store/index.js';
import type { Purpose } from '../model/store/turns.js';
import type { Clock } from '../model/time.js';
import type { Budget } from '../net/budget.js';
import type { Gate } from '../net/gate.js';
import type { GateRefusal, Reply, RequestOptions } from '../net/request.js';
import type { Robots } from '../rules/robots/robots.js';
import type { OriginState } from './origin-state.js';
import type { BrowserSession, Renderer } from './renderer.js';

export interface ConsentServices {
  gate: Gate;
  store: Pick<Store, 'notes' | 'leases' | 'decisions'>;
  settings: Settings;
  clock: Clock;
  analyser: Analyser;
  renderer: Renderer;
}

/** Polling a feed needs stages 1 to 3; reading a page needs all five. */
export type Need = 'poll' | 'read';

/** What one row's knock need not find out twice, whichever origins it leads through. */
export interface KnockCache {
  /** Access files that one origin's redirects fetched from the next. */
  accessReplies: Map<string, Reply>;
  /** The questions that a person has answered with "allow". */
  allowed: Set<string>;
  /** By origin, the first page whose scripts were run. */
  shells: Map<string, Reply>;
}

/** What is known of one origin. First contact starts with little, and each step gives what it adds. */
export type Contact = Readonly<{
  services: ConsentServices;
  need: Need;
  onService: boolean;
  /** The business whose address was knocked at, wherever that leads. A person's decision is about it alone. */
  business: string;
  signal: AbortSignal;
  /** Absent once first contact is over: later requests are not counted. */
  budget: Budget | undefined;
  cache: KnockCache;
  /** A visit's session, which keeps its page open from one render to the next. */
  browser?: BrowserSession;
  /** The origins that the row has been at. Their schemes are settled, and going back to one would be a loop. */
  passed: readonly string[];
  /** Set where a visit follows the knock. One that remembers the home page has no use for a preview of it. */
  visit:
    | {
        country: string | null;
        wantsPreview: boolean;
        /** Whether the target's `https://` is ours, not the user's. */
        lacksScheme?(): Promise<boolean>;
      }
    | undefined;
  /** The page or feed that is wanted. */
  target: URL;
  robots: Robots;
  /** The wait that the site asks for beyond what the gate finds by itself. */
  gapMs: number;
  /** The part that is stored. */
  state: Readonly<OriginState>;
  preview: Preview | null;
}>;

/** The site is at another URL, where first contact starts again. */
export interface Move {
  moveTo: URL;
  byHomePage: boolean;
}

/** What a step learnt, and the outcome if it ends first contact with this origin. With no outcome, the next step runs. */
export interface StepResult {
  learnt?: Partial<Pick<Contact, 'target' | 'robots' | 'gapMs' | 'state' | 'preview'>>;
  outcome?: Refusal | Move | null;
}

export type Step = (contact: Contact) => Promise<StepResult>;

/** What is known after some steps, and how they ended. */
export interface Progress {
  contact: Contact;
  outcome: Refusal | Move | null;
}

/** Runs steps in order, each on what the ones before it learnt, until one has an outcome. */
export async function runSteps(first: Contact, steps: Step[]): Promise<Progress> {
  let contact = first;
  for (const step of steps) {
    const { learnt, outcome } = await step(contact);
    if (learnt) contact = { ...contact, ...learnt, state: { ...contact.state, ...learnt.state } };
    if (outcome) return { contact, outcome };
  }
  return { contact, outcome: null };
}

/** Runs `work` on the origin's stored state, which no other worker touches meanwhile, and stores what it learnt. */
export function withStoredState(contact: Contact, work: (contact: Contact) => Promise<Progress>): Promise<Progress> {
  const { leases, notes } = contact.services.store;
  const { origin } = contact.target;
  return leases.with(`consent ${origin}`, contact.signal, async (signal) => {
    const state = (await notes.read<OriginState>('consent', origin)) ?? {};
    const after = await work({ ...contact, state, signal });
    const learnt = after.contact.state;
    const parts = Object.keys(learnt) as (keyof OriginState)[];
    if (parts.some((part) => learnt[part] !== state[part])) await notes.write('consent', origin, learnt);
    return { ...after, contact: { ...after.contact, signal: contact.signal } };
  });
}

export function homeOf({ target }: Contact): URL {
  return new URL('/', target);
}

export function wantsHome({ target }: Contact): boolean {
  return target.href === `${target.origin}/`;
}

export function requestOptionsOf({ signal, budget, gapMs }: Contact): RequestOptions {
  return { signal, budget, gapMs };
}

/** A request for something that tells us what we may do, which may lie on another host. */
export function request(contact: Contact, url: URL, purpose: Purpose): Promise<Reply | GateRefusal> {
  const { services, signal, budget, gapMs, target } = contact;
  return services.gate.get({ url, purpose, signal, budget, gapMs: url.origin === target.origin ? gapMs : 0 });
}

/** Whether something read at this time can still be trusted. */
export function isFresh(
  { services: { settings, clock }, onService }: Contact,
  at: number | undefined,
  interval: 'accessFilesIntervalMs' | 'termsIntervalMs' | 'robotsIntervalMs',
): boolean {
  const { policy } = settings;
  const intervalMs = onService ? Math.min(policy[interval], policy.serviceIntervalMs) : policy[interval];
  return at !== undefined && at + intervalMs > clock();
}
