import type { Geo, Listing, SureListing } from './listing.js';
import type { AiUse, Evidence, Reason, Status } from './outcome.js';

/** The facts that a row can already know. */
export const MATCHED = ['name', 'phones', 'address', 'hours'] as const;
export type Matched = (typeof MATCHED)[number];

/** `new`: only the site states the fact. `unstated`: only the row does. */
export const AGREEMENTS = ['confirmed', 'contradicted', 'new', 'unstated'] as const;
export type Agreement = (typeof AGREEMENTS)[number];
export type Match = Record<Matched, Agreement | null>;

/** The result for one input row. Times are ISO 8601. */
export interface CrawlRecord {
  /** An opaque name that never changes. */
  key: string;
  list: string | null;
  /** On a record that `--branches` made: the key of its chain's row. */
  parent: string | null;
  id: string;
  url: string;
  finalUrl: string | null;
  status: Status;
  reason: Reason | null;
  evidence: Evidence | null;
  readAt: string | null;
  /** When a fact of the listing last changed. */
  changedAt: string | null;
  /** When anything but the record's dates last changed. */
  updatedAt: string;
  stoppedAt: string | null;
  nextCheckAt: string | null;
  /** Always `withheld` where there is no listing. */
  aiUse: AiUse;
  listing: Listing | null;
  /** How the row's known facts compare with the listing; `null` without either. */
  match: Match | null;
  /** The key of the first row of the same list that reached the same business. */
  duplicateOf: string | null;
  /** The row's own position on the map, where its file gave one. */
  point: Geo | null;
  columns: Record<string, string>;
}

/** A record without its doubtful facts, of which the name can be one. */
export interface SureRecord extends Omit<CrawlRecord, 'listing'> {
  listing: SureListing | null;
}

/** The part of a record that is the user's own row. */
export type RowFields = Pick<CrawlRecord, 'key' | 'list' | 'parent' | 'id' | 'url' | 'point' | 'columns'>;

/** One fact that differs between two listings. */
export interface FactChange {
  /** A listing's field; for hours, with the day: `hours.sa`. */
  field: string;
  before: unknown;
  after: unknown;
  /** The change in plain words: "Saturday now closes at 16:00". */
  summary: string;
  /** Set where there is no news: another spelling, a date that has passed, a source, a short outage. */
  minor?: true;
}

export const CHANGE_KINDS = [
  'closed',
  'closing',
  'reopened',
  'moved',
  'address',
  'name',
  'phone',
  'hours',
  'price',
  'services',
  'link',
  'link-broken',
  'branches',
  'details',
  'taken-down',
  'stopped',
  'status',
  'ai-use',
  'added',
  'removed',
  'row',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** One change in a record. Beside a fact's name, `field` can be `row`, `status` or `listing`. */
export interface ChangeLine extends FactChange {
  /** On a `status` line. */
  reason?: Reason | null;
  evidence?: Evidence | null;
  /** On each line that is not `minor`. */
  kind?: ChangeKind;
  event?: string;
  /** The record's other fields that changed at the same time, with their new values. */
  also?: Partial<Omit<CrawlRecord, 'listing'>> & { listing?: Partial<Listing> };
}

/** A line of the change feed. */
export interface ChangeRecord extends ChangeLine, Pick<CrawlRecord, 'key' | 'list' | 'id' | 'url'> {
  /** Give it as `after` to get the lines that follow this one. */
  cursor: string;
  /** The same for the lines of one visit to one record, or of one thing that a person did to it. */
  event: string;
  name: string | null;
  changedAt: string;
}
