import { InvalidArgumentError } from 'commander';
import { SECOND } from '../model/time.js';
import { parseSince } from './flags.js';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const COMMON_LOG = /^(\d\d)\/([a-z]{3})\/(\d{4}):(\d\d:\d\d:\d\d(?:\.\d+)?) ([+-]\d{4})$/i;

/** A time as access logs write it: nginx's and Apache's `[31/Jan/2027:09:00:05 +0000]`, Caddy's seconds since 1970, or ISO. */
export function parseLogTime(typed: string): (now: number) => number {
  const text = typed.trim().replace(/^\[|\]$/g, '');
  if (/^\d{10}(\.\d+)?$/.test(text)) return () => Number(text) * SECOND;
  if (/^\d{13}$/.test(text)) return () => Number(text);
  const iso = text
    .replace(COMMON_LOG, (_, day: string, name: string, year: string, time: string, zone: string) => {
      const month = String(MONTHS.indexOf(name.toLowerCase()) + 1).padStart(2, '0');
      return `${year}-${month}-${day}T${time}${zone}`;
    })
    .replace(/([+-]\d\d)(\d\d)$/, '$1:$2');
  try {
    return parseSince(iso);
  } catch {
    throw new InvalidArgumentError(
      'Give a time with its zone: "31/Jan/2027:09:00:05 +0000", 2027-01-31T09:00:05Z, or seconds since 1970.',
    );
  }
}
