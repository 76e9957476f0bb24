import type { ColumnChoices } from '../column-roles.js';
import type { InputRow, Kind } from '../input-row.js';
import type { StoredRow } from './records.js';

/** How a list's file is read. A list remembers this from one input to the next. */
export interface ListReading {
  /** Which column holds what. */
  columns?: ColumnChoices;
  /** A label of the WHATWG Encoding Standard, such as `windows-1252`. */
  encoding?: string;
  /** Whether a chain's branches get records of their own. */
  branches?: boolean;
}

export interface StoredList extends ListReading {
  name: string;
  /** The name of the file that it was last read from. */
  file?: string;
}

/** An input row on its way into the store. Its `url` is normalised, or as typed if it is no website's. */
export interface NewRow extends InputRow {
  /** Typed with no scheme, so the `https://` in `url` is ours. */
  lacksScheme: boolean;
}

/** Each row of the input is counted once. */
export interface RowCounts {
  rows: number;
  added: number;
  changed: number;
  unchanged: number;
  /** Rows that are the same row as an earlier one of the input. */
  repeated: number;
  unusable: number;
}

export interface UnusableRow extends Pick<InputRow, 'url'> {
  /** `null` if it brought none. */
  id: string | null;
  problem: string;
  /** Whether it stands for a stored row, which stays as it is. */
  kept: boolean;
}

/** A stored row that the input no longer has. */
export interface MissingRow extends Pick<StoredRow, 'key' | 'id' | 'url'> {
  name: string | null;
  corrections: number;
}

/** A row of a batch: its key, with what the store does not keep of it. That is the whole `row`, if it was not stored. */
export type BatchRow = string | { key: string; kind?: Kind; problem?: string; row?: StoredRow };

export interface AppliedRows {
  rows: BatchRow[];
  /** The ids of new rows in no named list that also stand with another URL. */
  sharedIds: string[];
}

/** An input, compared with what its list holds. It is kept in a temporary file until it is closed. */
export interface RowPlan {
  counts: RowCounts;
  /** Unusable lines that stand for a stored row, which stays as it is. */
  kept: number;
  /** Rows that move into the list from no list. */
  taken: number;
  /** Why the missing rows may belong in the input: a line that was cut short, or has no id and a broken website. */
  doubtful: string | null;
  /** The rows that the list had, those of them that the input lacks, and their corrections. All 0 unless `findMissing` was set. */
  missing: { before: number; rows: number; corrections: number };
  /** Slips first, then rows that have no website. */
  unusableRows(skip: number, most: number): UnusableRow[];
  /** Those with corrections first. */
  missingRows(most: number): MissingRow[];
  /** Stores the rows, some thousands to a transaction. A site that is new becomes `deferred/pending`. */
  apply(): AsyncIterable<AppliedRows>;
  /** Gives the number of rows removed. */
  removeMissing(): Promise<number>;
  close(): void;
}

export interface PlanTarget {
  /** Empty for no named list. */
  list: string;
  findMissing: boolean;
  takeUnlisted: boolean;
}

export interface Lists {
  all(): Promise<StoredList[]>;
  save(list: StoredList): Promise<void>;
  /** Reads all of the input, and changes nothing. */
  plan(rows: AsyncIterable<NewRow>, target: PlanTarget): Promise<RowPlan>;
}

export interface StoredBatch<Run> {
  run: Run;
  /** Past this time, its process is taken to have died. */
  aliveUntil: number;
}

export interface Batches {
  /** Gives whether another process has asked the batch to stop since it was last saved. */
  save(id: string, run: unknown, aliveUntil: number): Promise<boolean>;
  askToStop(id: string): Promise<void>;
  get<Run>(id: string): Promise<StoredBatch<Run> | null>;
  /** The latest first. */
  all<Run>(): Promise<StoredBatch<Run>[]>;
  addPage(id: string, entries: unknown[]): Promise<void>;
  pages<Entry>(id: string): AsyncIterable<Entry[]>;
  remove(id: string): Promise<void>;
}
