import type { SureRecord } from '../../model/record.js';
import { type Format, formatRecords } from '../../output/export/index.js';
import type { Download } from './endpoint.js';

export const MEDIA_TYPES: Record<Format, string> = {
  jsonl: 'application/x-ndjson',
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  geojson: 'application/geo+json',
  jsonld: 'application/ld+json',
  parquet: 'application/vnd.apache.parquet',
};

export function downloadOf(records: AsyncIterable<SureRecord>, format: Format): Download {
  return { name: `listings.${format}`, type: MEDIA_TYPES[format], chunks: formatRecords(records, format) };
}
