import type { Status } from '../outcome.js';
import type { ChangeRecord, CrawlRecord } from '../record.js';

/** An input row as it is stored. It is identified by `id` and `url` together. */
export interface StoredRow {
  id: string;
  /** Normalised; as typed if the row has a problem. */
  url: string;
  columns: Record<string, string>;
  problem: string | null;
}

export interface RecordFilter {
  statuses?: Status[];
  changedSince?: number;
}

export interface Records {
  addRow(row: StoredRow): Promise<void>;
  /** The records of these rows, in their order. A row whose site has no outcome yet gives none. */
  of(rows: StoredRow[]): Promise<CrawlRecord[]>;
  /** Every record, in the order of input. */
  all(filter?: RecordFilter): AsyncIterable<CrawlRecord>;
  /** Every change of a fact at or after `since`, oldest first. */
  changes(since: number): AsyncIterable<ChangeRecord>;
}
