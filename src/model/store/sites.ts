import type { Chain } from '../branch.js';
import type { Hosting } from '../business.js';
import type { Kind } from '../input-row.js';
import type { BookedServices, LinkStatus, Listing } from '../listing.js';
import type { AiUse, Reason, Refusal, Status } from '../outcome.js';
import type { Reachable, Restriction } from '../restriction.js';

/** What to visit: a row's normalised URL, and what the user said about it. Rows with one URL share a site. */
export interface SiteTask {
  url: string;
  country: string | null;
  kind: Kind | null;
}

/** What is stored of a site. `Memory` is what a visit keeps for the next one. */
export interface Site<Memory> extends SiteTask {
  status: Status;
  reason: Reason | null;
  listing: Listing | null;
  aiUse: AiUse;
  memory: Memory | null;
  hosting: Hosting | null;
  business: string | null;
  /** When the last attempt ended; `null` once a person's decision has made that attempt out of date. */
  visitedAt: number | null;
  nextCheckAt: number | null;
  /** Attempts in a row that were deferred. */
  deferrals: number;
}

interface Attempt extends SiteTask {
  finalUrl: string | null;
  /** `null` where this attempt has not shown it. */
  hosting: Hosting | null;
  at: number;
  nextCheckAt: number | null;
}

/** A booking link to check, or one whose status the visit has already seen. */
export interface LinkTask {
  url: string;
  /** Whether the link leads off the business's own site. */
  onService: boolean;
}

/** A booking link that differs from the last visit's only by a session id or the like. */
export interface RespeltLink {
  url: string;
  former: string;
}

/** What a newer release found where an older one had made the listing. The `Site` table keeps its place here, from 1. */
export const REREADINGS = ['same-pages', 'same-business'] as const;
export type Rereading = (typeof REREADINGS)[number];

export interface ListedVisit<Memory> extends Attempt {
  /** When its last page was read, if the survey came between that and `at`. */
  readAt?: number;
  finalUrl: string;
  listing: Listing;
  aiUse: AiUse;
  memory: Memory;
  /** Whether the listing is the first, or differs from the last in a fact. */
  isChanged: boolean;
  rereading: Rereading | null;
  links: (LinkTask & { status: LinkStatus | null })[];
  respeltLinks?: RespeltLink[];
  /** Replaces what is stored of its branches. Of the search's pages, only `keptPages` stay. */
  chain?: Chain & { keptPages: string[] };
}

/** When each fact that the site no longer gives, and the listing still has, was first missed. */
export type Missing = Record<string, number>;

/** What bears on a new listing's differences from the last. */
export interface Revisit {
  now: number;
  missing: Missing;
  /** The pages that are gone or barred. */
  lostPages: string[];
  /** Whether the reader has changed, and not the pages. */
  isReread: boolean;
}

export interface Comparison {
  /** The new listing, with the facts that wait for a second visit. */
  listing: Listing;
  missing: Missing;
  /** Whether the visit lacks a fact of the last listing, with no closure to explain that. */
  losesFacts: boolean;
  respeltLinks: RespeltLink[];
  isChanged: boolean;
}

export interface RefusedVisit extends Attempt {
  refusal: Refusal;
  deferrals: number;
}

export type DueSite = SiteTask & { reason: Reason | null; nextCheckAt: number };

export interface Sites {
  get<Memory>(url: string): Promise<Site<Memory> | null>;
  /** The owner's stop or pause that reaches a site. */
  stopOn(site: Reachable): Promise<Restriction | null>;
  /** Stores a finished visit, unless a restriction has come to cover the site: then it stores nothing and gives the restriction. A site whose last row has been removed is not stored either. */
  saveListing<Memory>(visit: ListedVisit<Memory>): Promise<Restriction | null>;
  /** Stores the outcome alone. An earlier listing stays as it is, and so does an opt-out until it is lifted. */
  saveRefusal(visit: RefusedVisit): Promise<void>;
  /** Whether the store has this many rows or more. */
  hasRows(count: number): Promise<boolean>;
  /**
   * The sites whose `nextCheckAt` has passed, the most overdue first. A site is left out if all its rows are held or
   * faulty. The booking links that are due are queued first.
   */
  due(now: number, list?: string): AsyncIterable<SiteTask>;
  /** The same for a caller that asks all the time: no link is queued, and a site that lacks a browser waits a day. */
  dueUnattended(now: number): AsyncIterable<DueSite>;
  /** Asks for a check of the listed sites' booking links that are due under `policy.linkDays`. */
  queueDueLinks(now: number): Promise<void>;
  countDue(now: number, list?: string): Promise<number>;
}

export interface LinkResult {
  status: LinkStatus;
  /** `null` if the page shows none that we may use. Absent if it was down, so that the last ones stay. */
  booked?: BookedServices | null;
}

/** Booking links, checked once however many listings have them. */
export interface LinkChecks {
  /** The next links that wait for a check, after the one with this `ticket`. */
  pending(afterTicket: string): Promise<(LinkTask & { ticket: string })[]>;
  countPending(): Promise<number>;
  isPending(url: string): Promise<boolean>;
  save(url: string, result: LinkResult, at: number): Promise<void>;
}
