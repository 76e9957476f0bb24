import { ADDED_COLUMNS, DIVIDER, RECORD_COLUMNS } from '../model/listing-columns.js';
import type { CrawlRecord } from '../model/record.js';

/** Those of our own CSV's columns that a row is read from. */
const ROW_COLUMNS = ['id', 'url', 'country'];

const RECORD_KEYS: ReadonlySet<string> = new Set<keyof CrawlRecord>([
  'key',
  'list',
  'updatedAt',
  'match',
  'parent',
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
  if ('ai_use' in columns && 'next_check_at' in columns) {
    const names = Object.keys(columns);
    // A file from before we had some column may have one of the user's by that name, behind the divider.
    const isOurs = (name: string, at: number): boolean =>
      Object.hasOwn(ADDED_COLUMNS, name)
        ? !(DIVIDER in columns && at > names.indexOf(DIVIDER))
        : name === DIVIDER || name.startsWith('custom.') || Object.hasOwn(RECORD_COLUMNS, name);
    return without(columns, new Set(names.filter((name, at) => isOurs(name, at) && !ROW_COLUMNS.includes(name))));
  }
  if (!('aiUse' in columns && 'nextCheckAt' in columns)) return columns;
  return { ...nestedColumns(columns.columns), ...without(columns, RECORD_KEYS) };
}
