import type { Listing } from './listing.js';
import type { AiUse, Evidence, Reason, Status } from './outcome.js';

/** Whether a row is the business's own site, or its page on a booking or listing service. */
export type Kind = 'own' | 'service';

/** One row of a user's list. */
export interface InputRow {
  id: string;
  /** The address as the user wrote it. */
  url: string;
  /** ISO 3166-1 alpha-2. */
  country: string | null;
  kind: Kind | null;
  /** The user's other columns, which come back beside the result. */
  columns: Record<string, string>;
  /** What is wrong with the row, if reading the file already showed it. The row becomes `failed/input`. */
  problem: string | null;
}

/** The result for one input row. Times are ISO 8601. */
export interface CrawlRecord {
  id: string;
  url: string;
  finalUrl: string | null;
  status: Status;
  reason: Reason | null;
  evidence: Evidence | null;
  readAt: string | null;
  changedAt: string | null;
  stoppedAt: string | null;
  nextCheckAt: string | null;
  aiUse: AiUse;
  listing: Listing | null;
  columns: Record<string, string>;
}

/** One fact that differs between two visits. */
export interface FactChange {
  /** A listing's field; for hours, with the day: `hours.sa`. */
  field: string;
  before: unknown;
  after: unknown;
  /** The change in plain words: "Saturday now closes at 16:00". */
  summary: string;
}

/** A change in a row's listing, as exported. */
export interface ChangeRecord extends FactChange {
  id: string;
  url: string;
  name: string | null;
  changedAt: string;
}
