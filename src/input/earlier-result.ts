import type { CrawlRecord } from '../model/record.js';

/** The columns of our own CSV, beyond those that a row is read from. A test holds this list to the writer's. */
const CSV_COLUMNS = new Set(
  `status reason name category phone other_phones street locality region postal_code latitude longitude opening_hours
  monday tuesday wednesday thursday friday saturday sunday special_hours services booking_links booking_link_statuses
  emails socials locations operating_status ai_use final_url source_urls evidence_url evidence_quote read_at changed_at
  stopped_at next_check_at updated_at match_name match_phones match_address match_hours duplicate_of record_key
  record_list your_columns:`.split(/\s+/),
);

const RECORD_KEYS: ReadonlySet<string> = new Set<keyof CrawlRecord>([
  'key',
  'list',
  'updatedAt',
  'match',
  'duplicateOf',
  'point',
  'finalUrl',
  'status',
  'reason',
  'evidence',
  'readAt',
  'changedAt',
  'stoppedAt',
  'nextCheckAt',
  'aiUse',
  'listing',
  'columns',
]);

type Columns = Record<string, string>;

function without(columns: Columns, names: ReadonlySet<string>): Columns {
  return Object.fromEntries(Object.entries(columns).filter(([name]) => !names.has(name)));
}

function nestedColumns(json = ''): Columns {
  try {
    return Object.fromEntries(Object.entries(JSON.parse(json)).map(([name, value]) => [name, String(value)]));
  } catch {
    return json ? { columns: json } : {};
  }
}

/**
 * The user's own columns, where the row comes from a file that we wrote. Otherwise each round would carry the last one's
 * listing along as the user's data, stale and beyond the reach of an owner's request to erase it.
 */
export function withoutEarlierResult(columns: Columns): Columns {
  if ('ai_use' in columns && 'next_check_at' in columns)
    return Object.fromEntries(
      Object.entries(without(columns, CSV_COLUMNS)).filter(([name]) => !name.startsWith('custom.')),
    );
  if (!('aiUse' in columns && 'nextCheckAt' in columns)) return columns;
  return { ...nestedColumns(columns.columns), ...without(columns, RECORD_KEYS) };
}
