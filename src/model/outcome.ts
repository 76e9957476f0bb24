/** The line or clause that decided, and where it stands. */
export interface Evidence {
  url: string;
  quote: string;
  /** Set where it was a person who took the quote for a no. */
  refusedBy?: { who: string; why: string };
}

/** The sentences on either side of a quote. */
export interface Context {
  before: string;
  after: string;
}

/** Every status of a record, with the reasons that it can have. */
export const REASONS = {
  listed: [],
  stopped: ['robots', 'signal', 'terms', 'blocked', 'payment', 'opt-out'],
  held: ['terms', 'signal', 'terms-unread', 'pace', 'identity'],
  deferred: ['pending', 'dns', 'unavailable', 'paused', 'terms-unread'],
  failed: ['input', 'dns', 'address', 'tls', 'needs-browser', 'parked', 'no-facts'],
} as const;

export type Status = keyof typeof REASONS;
export type Reason<S extends Status = Status> = (typeof REASONS)[S][number];

/** Why a whole site can be held. `identity` holds one row. */
export type SiteHoldReason = Exclude<Reason<'held'>, 'identity'>;

export const WAITING_FOR_VISIT = 'the site has not been visited yet, and waits for the next run';

/** What a person is asked to decide about a held site. */
export interface Question {
  origin: string;
  /** Which of the origin's businesses was held. A question that 0.2.0 stored has none. */
  business?: string;
  /** Changes when the text in question does, so that a decision lapses with it. */
  fingerprint: string;
  platform: string | null;
  context?: Context;
}

interface Grounds {
  evidence: Evidence;
  /** Set where the cause has its own end, such as a pause or a block. */
  until?: number;
  /** Set on a held site. */
  question?: Question;
}

/** Why something was not read. */
export type Refusal = {
  [S in Exclude<Status, 'listed'>]: { status: S; reason: Reason<S> } & Grounds;
}[Exclude<Status, 'listed'>];

export type Outcome = { status: 'listed'; reason: null; evidence: null } | Refusal;

/** Whether a site's content may be given to AI tools. */
export type AiUse = 'allowed' | 'withheld';

const MAX_QUOTE_CHARS = 600;

export function evidenceOf(url: string | URL, quote: string): Evidence {
  return {
    url: String(url),
    quote: quote.length > MAX_QUOTE_CHARS ? `${quote.slice(0, MAX_QUOTE_CHARS - 1)}…` : quote,
  };
}

export function refusal<S extends Refusal['status']>(
  status: S,
  reason: Reason<S>,
  evidence: Evidence,
  until?: number,
): Refusal {
  // The signature ties the reason to the status; the compiler cannot carry that into the union.
  return { status, reason, evidence, ...(until === undefined ? {} : { until }) } as Refusal;
}

/** The site, or one page of it, did not answer properly, and may next time. */
export function unavailable(url: URL | string, why: string): Refusal {
  return refusal('deferred', 'unavailable', evidenceOf(url, why));
}

/** The site answered, but with nothing that we can use. */
export function noFacts(url: URL | string, why: string): Refusal {
  return refusal('failed', 'no-facts', evidenceOf(url, why));
}

export function isRefusal<T extends object>(result: T | Refusal): result is Refusal {
  return 'reason' in result && result.reason !== null;
}

export const STATUSES = Object.keys(REASONS) as Status[];
