import { extname } from 'node:path';
import { KnockfirstError } from '../../model/errors.js';
import type { ItemRecord } from '../../model/item.js';
import { formatCsv } from '../export/csv.js';
import { formatJsonLines, formatOfFile } from '../export/index.js';
import { type TableColumns, tableOf } from '../export/table.js';
import { formatAtom, type OwnFeed } from './atom.js';
import { type CitationStyle, citationOf } from './citations.js';
import { changeTextOf } from './records.js';

const ITEM_FORMATS = ['jsonl', 'csv', 'atom'] as const;
export type ItemFormat = (typeof ITEM_FORMATS)[number];

/** What items can be downloaded as: the formats of an export, and the styles of citation. */
export const ITEM_FILES = {
  text: { label: 'Citations', extension: 'txt', type: 'text/plain; charset=utf-8' },
  bibtex: { label: 'BibTeX', extension: 'bib', type: 'application/x-bibtex' },
  ris: { label: 'RIS', extension: 'ris', type: 'application/x-research-info-systems' },
  csv: { label: 'CSV', extension: 'csv', type: 'text/csv; charset=utf-8' },
  jsonl: { label: 'JSON Lines', extension: 'jsonl', type: 'application/x-ndjson' },
  atom: { label: 'Atom', extension: 'atom', type: 'application/atom+xml' },
} satisfies Record<ItemFormat | CitationStyle, object>;

const FIELDS: Exclude<keyof ItemRecord, 'change'>[] = [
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
  'publishedOn',
  'headlineBy',
];
const COLUMNS: TableColumns<ItemRecord> = {
  ...Object.fromEntries(FIELDS.map((field) => [field, (item: ItemRecord) => item[field]])),
  change: changeTextOf,
};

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
  format: ItemFormat | CitationStyle,
  feed: OwnFeed,
): AsyncIterable<string> {
  if (format === 'atom') return formatAtom(items, feed);
  if (format === 'csv') return formatCsv(tableOf(items, COLUMNS));
  return format === 'jsonl' ? formatJsonLines(items) : formatCitations(items, format);
}

async function* formatCitations(items: AsyncIterable<ItemRecord>, style: CitationStyle): AsyncGenerator<string> {
  for await (const item of items) yield `${citationOf(item, style)}\n\n`;
}
