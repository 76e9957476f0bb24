// How rows, records and search terms are written in their tables' columns.
import { hashOf } from '../../model/hash.js';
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

export function publishedOfCells({ record, state }: Record<'record' | 'state', string>): Published {
  return { record: JSON.parse(record), state: JSON.parse(state) };
}

/** A digest of letters and digits in one case, which a shell, a URL and a full-text index all leave alone. */
export function tokenOf(...parts: string[]): string {
  return Buffer.from(hashOf(JSON.stringify(parts)), 'base64url').toString('hex', 0, 10);
}

export function tokensOf({ words, tags }: SearchTerms): string[] {
  const tagToken = (tag: string): string => (tag.startsWith(LIST_TAG) ? `#${tokenOf(tag)}` : `#${tag}`);
  return [...tags.map(tagToken), ...words];
}

/** The tags in a record's `terms`, but for its list's. */
export function tagsIn(terms: string): string[] {
  return Array.from(terms.matchAll(/#(\S+:\S+)/g), ([, tag = '']) => tag);
}
