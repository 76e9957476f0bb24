import { extname } from 'node:path';
import { KnockfirstError } from '../../model/errors.js';
import type { ItemRecord } from '../../model/item.js';
import { formatCsv } from '../export/csv.js';
import { formatJsonLines, formatOfFile } from '../export/index.js';
import { type TableColumns, tableOf } from '../export/table.js';
import { formatAtom, type OwnFeed } from './atom.js';

const ITEM_FORMATS = ['jsonl', 'csv', 'atom'] as const;
export type ItemFormat = (typeof ITEM_FORMATS)[number];

const FIELDS: (keyof ItemRecord)[] = [
  'id',
  'publishedAt',
  'publisher',
  'sourceHeadline',
  'url',
  'subjects',
  'headline',
  'summary',
  'summaryBy',
  'snippet',
  'quotes',
  'author',
  'aiUse',
  'verdict',
  'note',
  'source',
  'seenAt',
  'readAt',
];
const COLUMNS: TableColumns<ItemRecord> = Object.fromEntries(
  FIELDS.map((field) => [field, (item: ItemRecord) => item[field]]),
);

/** The format that was asked for, or else the one that the file's name gives. */
export function itemFormatOf(asked: string | undefined, out: string | undefined): ItemFormat {
  const extension = extname(out ?? '')
    .slice(1)
    .toLowerCase();
  const byName = { xml: 'atom', ndjson: 'jsonl' }[extension] ?? extension;
  const name = asked ?? (byName || formatOfFile(out ?? '-'));
  const format = ITEM_FORMATS.find((known) => known === name);
  if (!format) throw new KnockfirstError('usage', `Items are written as ${ITEM_FORMATS.join(', ')}, not as ${name}.`);
  return format;
}

export function formatItems(
  items: AsyncIterable<ItemRecord>,
  format: ItemFormat,
  feed: OwnFeed,
): AsyncIterable<string> {
  if (format === 'atom') return formatAtom(items, feed);
  return format === 'csv' ? formatCsv(tableOf(items, COLUMNS)) : formatJsonLines(items);
}
