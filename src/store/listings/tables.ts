// How rows, records and search terms are written in their tables' columns.
import { hash } from 'node:crypto';
import type { CrawlRecord } from '../../model/record.js';
import type { Published, SearchTerms, StoredRow } from '../../model/store/records.js';
import { LIST_TAG } from '../../model/tags.js';
import { parsed } from '../database/sql.js';

export interface RowCells {
  key: string;
  list: string;
  id: string;
  url: string;
  columns: string;
  given: string;
  problem: string | null;
  edits: string | null;
}

export function rowOfCells({ key, list, id, url, columns, given, problem, edits }: RowCells): StoredRow {
  const own = { columns: JSON.parse(columns), edits: parsed<StoredRow['edits']>(edits) ?? {} };
  return { key, list: list || null, id, url, ...givenOf(given), problem, ...own };
}

type Given = Pick<StoredRow, 'country' | 'known' | 'point' | 'branches' | 'branch'>;

export function givenOf(cell: string): Given {
  return { country: null, known: null, point: null, ...JSON.parse(cell) };
}

export function givenCell({ country, known, point, branches, branch }: Given): string {
  const facts = { country: country ?? undefined, known: known ?? undefined, point: point ?? undefined };
  return JSON.stringify({ ...facts, branches, branch });
}

export function editsCell(edits: StoredRow['edits']): string | null {
  const json = JSON.stringify(edits);
  return json === '{}' ? null : json;
}

/** A record's fields in their order, each with the value that is left out of its cell. Stored cells depend on these values. */
const BARE_RECORD = {
  ...{ key: '', list: null, parent: null, id: '', url: '', finalUrl: null, status: 'failed', reason: null },
  ...{ evidence: null, readAt: null, changedAt: null, updatedAt: '', stoppedAt: null, nextCheckAt: null },
  ...{ aiUse: 'withheld', listing: null, match: null, duplicateOf: null, point: null, columns: {} },
} satisfies CrawlRecord;

export function recordCell(record: CrawlRecord): string {
  const cell: Record<string, unknown> = {};
  for (const name of Object.keys(record) as (keyof CrawlRecord)[])
    if (record[name] !== BARE_RECORD[name]) cell[name] = record[name];
  return JSON.stringify(cell);
}

export function recordOfCell(cell: string): CrawlRecord {
  return { ...BARE_RECORD, ...JSON.parse(cell) };
}

export function publishedOfCells({ record, state }: Record<'record' | 'state', string>): Published {
  return { record: recordOfCell(record), state: JSON.parse(state) };
}

/** A digest of letters and digits in one case, which a shell, a URL and a full-text index all leave alone. */
export function tokenOf(...parts: string[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 20);
}

export function tokensOf({ words, tags }: SearchTerms): string[] {
  const tagToken = (tag: string): string => (tag.startsWith(LIST_TAG) ? `#${tokenOf(tag)}` : `#${tag}`);
  return [...tags.map(tagToken), ...words];
}

/** The tags in a record's `terms`, but for its list's. */
export function tagsIn(terms: string): string[] {
  return Array.from(terms.matchAll(/#(\S+:\S+)/g), ([, tag = '']) => tag);
}
