import type { Geo } from './listing.js';

/** Whether a row is the business's own site, or its page on a booking or listing service. */
export type Kind = 'own' | 'service';

/** What a row already says about its business, as the user wrote it. Parts of an address are joined by commas. */
export interface KnownFacts {
  name?: string;
  phones?: string;
  address?: string;
  hours?: string;
}

/** One row of a user's list. */
export interface InputRow {
  id: string;
  /** False where the row brought no id, and was given `row-N`. */
  hasId: boolean;
  /** The address as the user wrote it. */
  url: string;
  /** ISO 3166-1 alpha-2. */
  country: string | null;
  kind: Kind | null;
  /** The user's other columns, which come back beside the result. */
  columns: Record<string, string>;
  known: KnownFacts | null;
  /** The row's own position on the map. */
  point: Geo | null;
  /** Whether a chain's branches get records of their own. If absent, a row keeps those that it has. */
  branches?: boolean;
  /** Where a file's row stands, for messages: `shops.csv, line 12`. */
  place?: string;
  /** What is wrong with the row, if reading the file already showed it. The row becomes `failed/input`. */
  problem: string | null;
  /**
   * Set where the `problem` is a slip in the file, such as a stray comma or a mistyped country, and not the lack of a
   * website. Such a row must change no stored row. It has an id only if that can be trusted.
   */
  unreadable?: true;
  /** Why a row that reads well may yet be a slip. It can be added, but changes no stored row. */
  doubt?: string;
  /** On the last row of a text file that has no final line end: the cell that the file ends in, which may be cut short. */
  openCell?: 'id' | 'url' | 'country' | { column: string };
}
