import type { KnownFacts } from './input-row.js';
import type { Address, Facts, Listing } from './listing.js';
import { DAY } from './time.js';

/** A branch that no search has seen for this long is let go, though none of them was whole. */
export const MAX_UNSEEN_MS = 180 * DAY;

/** The facts that differ from one branch of a chain to the next. */
export const PLACE_FIELDS = [
  'address',
  'phones',
  'geo',
  'hours',
  'openingHours',
  'specialHours',
  'operatingStatus',
] as const;
export type PlaceField = (typeof PLACE_FIELDS)[number];

export interface BranchFacts extends Pick<Facts, PlaceField> {
  /** What the chain calls it, which is often only its town. */
  name: string | null;
  address: Address;
  sources: Listing['sources'];
}

/** One of a chain's premises. */
export interface Branch {
  /** Given when it is first found, and kept for as long as it stays in the locator. */
  id: string;
  /** Its own page. */
  url: string | null;
  /** `null` once they have been erased. */
  facts: BranchFacts | null;
  /** The chain's own id for it. */
  ref?: string;
  /** When a whole locator first lacked it. */
  missingSince?: number;
}

/** What is known of a site's branches. A chain whose locator cannot be read has none. */
export interface Chain {
  isChain: boolean;
  branches: Branch[];
}

/** What the rows of a site ask of it as a chain. */
export interface BranchWants {
  all: boolean;
  /** The known facts that could name a branch. */
  known: KnownFacts[];
}
