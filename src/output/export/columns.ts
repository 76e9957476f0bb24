import { DIVIDER } from '../../model/listing-columns.js';
import type { Cell } from '../../model/listing-fields.js';
import { spansText } from '../../model/listing-text.js';
import type { ChangeRecord, SureRecord } from '../../model/record.js';
import type { FurtherColumns, TableColumns } from './table.js';

export const FURTHER_RECORD_COLUMNS: FurtherColumns<SureRecord> = {
  ours: ({ listing }) =>
    Object.fromEntries(Object.entries(listing?.custom ?? {}).map(([name, value]) => [`custom.${name}`, value])),
  divider: DIVIDER,
  users: ({ columns }) => columns,
};

/** Text and lists of text as they are; anything with a structure as JSON. */
function factCell(value: unknown): Cell {
  if (value === null || value === undefined || typeof value === 'string') return value;
  if (!Array.isArray(value) || !value.every((entry) => typeof entry === 'string')) return JSON.stringify(value);
  // The only empty list in a listing is a closed day.
  return value.length ? value : spansText(value);
}

export const CHANGE_COLUMNS: TableColumns<ChangeRecord> = {
  id: ({ id }) => id,
  url: ({ url }) => url,
  name: ({ name }) => name,
  changed_at: ({ changedAt }) => changedAt,
  field: ({ field }) => field,
  summary: ({ summary }) => summary,
  before: ({ before }) => factCell(before),
  after: ({ after }) => factCell(after),
  reason: ({ reason }) => reason,
  key: ({ key }) => key,
  list: ({ list }) => list,
  cursor: ({ cursor }) => cursor,
  event: ({ event }) => event,
  kind: ({ kind }) => kind,
};
