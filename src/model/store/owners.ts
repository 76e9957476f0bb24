import type { Cover, Restriction } from '../restriction.js';
import type { Purpose } from './turns.js';

/** A host without `www.`, and `/` or the path of one business on it. */
export type Scope = Pick<Restriction, 'host' | 'path'>;

/** A stored site whose URL, or the URL that it led to, lies in a scope. */
export interface CoveredSite {
  url: string;
  finalUrl: string | null;
  onService: boolean;
  /** Whether its row or a visit says that the host is the business's own. */
  onOwnHost: boolean;
  hasListing: boolean;
}

export interface Person {
  who: string;
  why: string;
}

/** Owners' stops and pauses. */
export interface Stops {
  sitesUnder(restriction: Cover): Promise<CoveredSite[]>;
  /** How many booking links, and how many watched sources and items, a restriction would cover. */
  othersUnder(restriction: Cover): Promise<{ links: number; watched: number }>;
  /**
   * Puts restrictions on the stop list and gives their ids. In the same transaction their sites are marked. An opt-out
   * deletes its watched rows, and with `erase` all else that was learnt from them.
   */
  add(restrictions: Omit<Restriction, 'id'>[], erase: boolean): Promise<string[]>;
  inForce(): Promise<Restriction[]>;
  /** The stop, or else the pause, that is in force on a URL. */
  on(url: string, now: number): Promise<Restriction | null>;
  /** What the logged requests in a scope were for. */
  purposesUnder(scope: Scope): Promise<Purpose[]>;
  /** The pauses on a host that requests declined since then had. */
  declinedPauses(host: string, since: number): Promise<Restriction[]>;
  /** Lifts restrictions. A paused site gets its former outcome back, and a stopped one falls due at once. */
  lift(ids: string[], by: Person, at: number): Promise<void>;
}

export const REQUEST_KINDS = ['stop', 'takedown', 'problem'] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];

export interface OwnerRequest {
  id: string;
  secretHash: string;
  kind: RequestKind;
  /** A problem need not name a site. */
  site: string | null;
  /** What it covers; `null` for a problem. */
  scope: Scope | null;
  /** Whether the store held anything from that scope when it came. */
  isKnown: boolean;
  email: string;
  message: string;
  token: string;
  receivedAt: number;
  dueAt: number;
  state: 'open' | 'done' | 'declined';
  /** The ids of the restrictions that pause the site while this is open. */
  pauses: string[];
  proofTries: number;
  triedAt: number | null;
  provedAt: number | null;
  /** What the owner proved control of. */
  proof: 'host' | 'page' | null;
  decidedAt: number | null;
  decidedBy: string | null;
  decidedWhy: string | null;
  /** The operator's own words to the owner. */
  answer: string | null;
  /** Until this is set, the request is in the operator's queue. */
  answeredAt: number | null;
  /** The host whose terms it waives, for a year from `provedAt`. A stop clears it. */
  permits: string | null;
}

export interface OwnerRequests {
  add(request: OwnerRequest): Promise<void>;
  update(id: string, changes: Partial<OwnerRequest>): Promise<void>;
  byId(id: string): Promise<OwnerRequest | null>;
  bySecretHash(secretHash: string): Promise<OwnerRequest | null>;
  /** The soonest due first. `unscoped` are the stops and takedowns that 0.1.0 stored. */
  list(which: 'all' | 'unanswered' | 'unscoped'): Promise<OwnerRequest[]>;
  countSince(at: number, isKnown: boolean): Promise<number>;
  /** How many open requests pause something. */
  countPausing(isKnown: boolean): Promise<number>;
}

/** Where a request's token is looked for: on the owner's page, or in a file and a DNS record of their host. */
export type ProofPlaces = { of: 'page'; url: URL } | { of: 'host'; url: URL; dnsName: string };

/** `barred`: robots.txt keeps us from the address. `unreached`: it was not asked for, or gave no answer. */
export type Proof = 'proved' | 'not-found' | 'barred' | 'unreached';
