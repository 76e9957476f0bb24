import type { Branch } from '../branch.js';
import type { Edits, Reading } from '../edits.js';
import type { InputRow } from '../input-row.js';
import type { Listing } from '../listing.js';
import type { AiUse, Evidence, Reason, Status } from '../outcome.js';
import type { ChangeKind, ChangeLine, ChangeRecord, CrawlRecord } from '../record.js';
import type { Restriction } from '../restriction.js';
import type { Rereading } from './sites.js';

export interface StoredRow
  extends Pick<InputRow, 'id' | 'url' | 'country' | 'known' | 'point' | 'columns' | 'problem' | 'branches'> {
  key: string;
  list: string | null;
  edits: Edits;
  /** On a row that `--branches` made, whose `url` is the chain's: the branch's id, and the key of the chain's row. */
  branch?: { id: string; parent: string };
}

/** A branch, with the owner's stop or pause on its own page. */
export type BranchOutcome = Branch & { stop: Restriction | null };

/** What a record takes from its site. */
export interface SiteOutcome {
  finalUrl: string | null;
  status: Status;
  reason: Reason | null;
  evidence: Evidence | null;
  aiUse: AiUse;
  readAt: number | null;
  changedAt: number | null;
  stoppedAt: number | null;
  nextCheckAt: number | null;
  listing: Listing | null;
  rereading: Rereading | null;
  /** `null` unless the site is a chain's. */
  branches: BranchOutcome[] | null;
}

/** What the feed's lines that are not `minor` have said, where the record no longer shows it. */
export interface Told {
  /** A deferral that is no news so far, and the outcome that it came after. */
  outage?: { since: number; after: string };
  /** The links that were broken and are now unchecked. */
  brokenLinks?: string[];
  /** The row had a listing, and its new URL is yet to be visited. */
  awaitsListing?: true;
}

/** A record, and what is kept beside it from one publishing to the next. */
export interface Published {
  record: CrawlRecord;
  state: {
    /** The reading behind the record, where corrections or a faulty row hide it. */
    reading?: Reading;
    /** Whether the site had a listing. */
    wasRead: boolean;
    /** Set until the next publishing, by the erasure of a site that the row has led to. */
    mustForget?: true;
    told?: Told;
    /** The id of the branch that the row named. */
    branch?: string;
  };
}

/** A record that lacks only `duplicateOf` and the dates of its changes. */
export interface Draft extends Published {
  edits: Edits;
  known: StoredRow['known'];
  /** The same for rows that reached the same business. */
  business: string | null;
  /** The same for rows whose listings have the same name, phone and address. */
  facts: string | null;
  /** Whether the facts that the row had must be deleted: a site that it led to was erased, or it has another URL. */
  forgets: boolean;
  /** Whether a newer release has just read the same pages. */
  isReread: boolean;
  /** When a date in its listing passes. */
  lapsesAt: number | null;
}

/** What finds a record: the words of its text, and tags such as `status:held`, which are counted too. */
export interface SearchTerms {
  words: string[];
  tags: string[];
}

/** The rules by which a row and its site become a record. The store applies them whenever either has changed. */
export interface Publisher {
  /** `null` while a new row's site has no outcome. */
  draft(row: StoredRow, site: SiteOutcome | null, earlier: Published | null, now: number): Draft | null;
  /** Dates the draft's record, and gives its lines for the feed, its terms and the state to keep. */
  finish(
    draft: Draft,
    earlier: Published | null,
    now: number,
  ): { lines: ChangeLine[]; terms: SearchTerms; state: Published['state'] };
  /** The ids of the branches that these rows name, by their pages or their known facts. */
  branchesNamed(
    rows: (Pick<StoredRow, 'url' | 'known'> & { finalUrl: string | null })[],
    branches: Branch[],
  ): Set<string>;
  removalOf(record: CrawlRecord): ChangeLine;
  /** What may stay of an earlier line when a row's facts are deleted. */
  withoutFacts(line: ChangeLine): ChangeLine | null;
  /** Gives a kind to a commit's lines that were stored without one. */
  withKinds(lines: (ChangeLine | null)[]): (ChangeLine | null)[];
}

export interface Rows {
  /** Whether this URL has rows, and none of them said `https://` itself. */
  lackScheme(url: string): Promise<boolean>;
  /** The rows with this key, this id or one of these URLs. */
  find(name: string, urls: string[], list: string | undefined, most: number): Promise<StoredRow[]>;
  /** Gives the number that were there. A site goes with its last row. */
  remove(keys: string[]): Promise<number>;
  /** Replaces a row's edits, in the transaction that read them. Gives `false` if the row has no record. */
  edit(key: string, change: (row: StoredRow, published: Published) => Edits): Promise<boolean>;
}

export interface RecordFilter {
  statuses?: Status[];
  list?: string;
  /** Only records whose `updatedAt` is at or after this time, in milliseconds since 1970. */
  changedSince?: number;
}

/** A record must have one term of each group. A term that ends in `*` stands for all that start so. */
export type Query = SearchTerms[];

export interface Records {
  /** The rows with these keys that have a record, in the order asked for. */
  of(keys: string[]): Promise<(Published & { row: StoredRow })[]>;
  /** The records that `--branches` made for the rows with these keys, by key. */
  ofParents(keys: string[]): Promise<Map<string, CrawlRecord[]>>;
  ofSites(urls: string[], list?: string): AsyncIterable<CrawlRecord>;
  /** The record that a row would have, with nothing stored. */
  preview(row: StoredRow): Promise<CrawlRecord | null>;
  /** Every record, in the order of input. */
  all(filter?: RecordFilter): AsyncIterable<CrawlRecord>;
  /** The first matches after the record with this number, oldest record first. */
  search(query: Query, after: number, most: number): Promise<{ key: string; number: number }[]>;
  /** How many records of each list have each tag. */
  counts(): Promise<{ list: string | null; tag: string; count: number }[]>;
}

export interface FeedFilter {
  /** A line's `cursor`. One that this store never gave is refused. */
  after?: string;
  /** In milliseconds since 1970. */
  since?: number;
  list?: string;
  /** Only the lines of these kinds, and so none that is `minor`. */
  kinds?: ChangeKind[];
}

export interface Feed {
  /** In the order of commit. */
  read(filter?: FeedFilter): AsyncIterable<ChangeRecord>;
  /** The lines of one record's latest commits, oldest first. */
  historyOf(key: string, commits: number): Promise<ChangeRecord[]>;
  /** The cursor of the last line. */
  end(): Promise<string | null>;
}
