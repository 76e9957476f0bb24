import { extname } from 'node:path';
import { KnockfirstError } from '../../model/errors.js';
import { RECORD_COLUMNS } from '../../model/listing-columns.js';
import type { ChangeRecord, SureRecord } from '../../model/record.js';
import { CHANGE_COLUMNS, FURTHER_RECORD_COLUMNS } from './columns.js';
import { formatCsv } from './csv.js';
import type { Output } from './file.js';
import { featureOf } from './geojson.js';
import { businessNodes } from './jsonld.js';
import { tableOf } from './table.js';

export const FORMATS = ['jsonl', 'csv', 'xlsx', 'geojson', 'jsonld', 'parquet'] as const;
export type Format = (typeof FORMATS)[number];

/** The format that a file's extension names. A device, such as /dev/stdout, has none and gets JSON Lines. */
export function formatOfFile(path: string): Format {
  const extension = extname(path).slice(1).toLowerCase();
  if (extension === 'ndjson' || (!extension && /^(-$|\/dev\/|\/proc\/self\/fd\/)/.test(path))) return 'jsonl';
  if (extension === 'geoparquet') return 'parquet';
  const format = FORMATS.find((known) => known === extension);
  if (format) return format;
  const known = FORMATS.map((name) => `.${name}`).join(', ');
  throw new KnockfirstError(
    'usage',
    `Cannot tell which format to write from the name ${path}. End it in one of ${known}.`,
  );
}

export async function* formatJsonLines(items: AsyncIterable<unknown>): AsyncGenerator<string> {
  for await (const item of items) yield `${JSON.stringify(item)}\n`;
}

/** One JSON document that holds an array, with an item on each line. */
async function* enclosed(opening: string, items: AsyncIterable<string>): AsyncGenerator<string> {
  yield `${opening}[`;
  let separator = '\n';
  for await (const item of items) {
    yield separator + item;
    separator = ',\n';
  }
  yield '\n]}\n';
}

async function* features(records: AsyncIterable<SureRecord>): AsyncGenerator<string> {
  for await (const record of records) yield JSON.stringify(featureOf(record));
}

async function* workbookOf(records: AsyncIterable<SureRecord>): AsyncGenerator<Uint8Array> {
  const { formatXlsx } = await import('./xlsx.js');
  yield* formatXlsx(tableOf(records, RECORD_COLUMNS, FURTHER_RECORD_COLUMNS));
}

async function* parquetOf(records: AsyncIterable<SureRecord>): AsyncGenerator<Uint8Array> {
  const { formatParquet } = await import('./parquet.js');
  yield* formatParquet(records);
}

/** A file of records, in pieces. JSON-LD describes businesses, so it leaves out records with no listing. */
export function formatRecords(records: AsyncIterable<SureRecord>, format: Format): Output {
  switch (format) {
    case 'jsonl':
      return formatJsonLines(records);
    case 'csv':
      return formatCsv(tableOf(records, RECORD_COLUMNS, FURTHER_RECORD_COLUMNS));
    case 'xlsx':
      return workbookOf(records);
    case 'parquet':
      return parquetOf(records);
    case 'geojson':
      return enclosed('{"type":"FeatureCollection","features":', features(records));
    case 'jsonld':
      return enclosed('{"@context":"https://schema.org","@graph":', businessNodes(records));
  }
}

export function formatChanges(changes: AsyncIterable<ChangeRecord>, format: 'jsonl' | 'csv'): AsyncIterable<string> {
  return format === 'csv' ? formatCsv(tableOf(changes, CHANGE_COLUMNS)) : formatJsonLines(changes);
}
