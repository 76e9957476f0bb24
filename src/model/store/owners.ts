import type { Hosting } from '../business.js';
import type { Reason } from '../outcome.js';
import type { Permission } from '../permission.js';
import type { Cover, Reachable, Restriction } from '../restriction.js';
import type { Purpose } from './turns.js';

/** A host without `www.`, and `/` or the path and query of one business on it. */
export type Scope = Pick<Restriction, 'host' | 'path' | 'business'>;

/** A stored site that a scope reaches. */
export interface CoveredSite extends Reachable {
  business: string;
  /** `null` until its row or a visit has shown it. */
  hosting: Hosting | null;
  reason: Reason | null;
  hasListing: boolean;
  /** How many rows have its URL. */
  records: number;
}

/** The facts of a listing that tell one business from another. */
export interface Nameplate {
  name: string;
  phones: string[] | null;
  street: string | null;
}

export type OldStop = Restriction & { isErased: boolean };

/** What earlier releases stored without a business. */
export interface OldStops {
  /** Gives the sites and decisions theirs. */
  nameBusinesses(): Promise<void>;
  withoutBusiness(): Promise<OldStop[]>;
  /** Takes each of these that still has none for the business at its own address. */
  keepAsTheyAre(ids: string[]): Promise<void>;
}

export interface Person {
  who: string;
  why: string;
}

/** Owners' stops and pauses. */
export interface Stops extends OldStops {
  sitesUnder(restriction: Cover): Promise<CoveredSite[]>;
  /** Whether this is the page of one of a chain's stored branches. */
  isBranchPage(url: URL): Promise<boolean>;
  /** By URL, for those of these sites that have a listing. */
  nameplates(urls: string[]): Promise<Map<string, Nameplate>>;
  /** How many booking links a restriction would cover. */
  linksUnder(restriction: Cover): Promise<number>;
  /** How many watched sources and items it would. */
  watchedUnder(restriction: Cover): Promise<number>;
  /**
   * Puts restrictions on the stop list and gives their ids. In the same transaction their sites are marked. An opt-out
   * deletes its watched rows, and with `erase` all else that was learnt from them.
   */
  add(restrictions: Omit<Restriction, 'id'>[], erase: boolean): Promise<string[]>;
  inForce(): Promise<Restriction[]>;
  /** For each site, the stop, or else the pause, that is in force on it. */
  on(sites: Reachable[]): Promise<(Restriction | null)[]>;
  /** Records an owner's proved permission. Its host's sites fall due, and those that its terms stopped or held wait for a visit. */
  permit(permission: Permission): Promise<void>;
  /** What the logged requests in a scope were for. */
  purposesUnder(scope: Scope): Promise<Purpose[]>;
  /** The pauses on a host that requests declined since then had. */
  declinedPauses(host: string, since: number): Promise<Restriction[]>;
  /** Lifts restrictions. A paused site gets its former outcome back, and a stopped one falls due at once. */
  lift(ids: string[], by: Person, at: number): Promise<void>;
}

export const REQUEST_KINDS = ['stop', 'takedown', 'permit', 'problem'] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];

export interface OwnerRequest {
  id: string;
  secretHash: string;
  kind: RequestKind;
  /** A problem need not name a site. */
  site: string | null;
  /** What it covers; `null` for a problem. */
  scope: Scope | null;
  /** The other addresses of that business. */
  aliases: Scope[];
  /** How many listings, sources and items it has deleted. */
  erased: number;
  /** Whether the store held anything from that scope when it came. */
  isKnown: boolean;
  /** This and the message are empty from a year after the request was closed. */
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
  /** The soonest due first. */
  list(which: 'all' | 'unanswered'): Promise<OwnerRequest[]>;
  countSince(at: number, isKnown: boolean): Promise<number>;
  /** How many open requests pause something. */
  countPausing(isKnown: boolean): Promise<number>;
}

/** Where a request's token is looked for: on the owner's page, or in a file and a DNS record of their host. */
export type ProofPlaces = { of: 'page'; url: URL } | { of: 'host'; url: URL; dnsName: string };

/** `barred`: robots.txt keeps us from the address. `unreached`: it was not asked for, or gave no answer. */
export type Proof = 'proved' | 'not-found' | 'barred' | 'unreached';
