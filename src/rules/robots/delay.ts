import { DAY, HOUR, MINUTE, SECOND } from '../../model/time.js';
import type { Directive } from './groups.js';

export interface CrawlDelay {
  ms: number;
  line: string;
}

const UNIT_MS: Record<string, number> = { ms: 1, mil: 1, s: SECOND, m: MINUTE, h: HOUR, d: DAY };
const DELAY = /^[["']?(\d+(?:[.,]\d+)?|\.\d+) ?(ms|mil|[smhd])?/i;
const RATE = /^(\d+) ?(?:req[a-z]* ?)?(?:\/|per) ?(\d*) ?([smhd])?/i;
/** Keeps an absurd figure finite, so that it survives being stored as JSON. */
const LONGEST_MS = 365 * DAY;

function unitMs(unit = 's'): number {
  return UNIT_MS[unit.toLowerCase()] ?? SECOND;
}

function gapMsOf({ key, value }: Directive): number {
  if (key === 'crawl-delay') {
    const [, amount = '0', unit] = DELAY.exec(value) ?? [];
    return Number(amount.replace(',', '.')) * unitMs(unit);
  }
  if (key !== 'request-rate' && key !== 'rate-limit') return 0;
  const [, requests, period, unit] = RATE.exec(value) ?? [];
  return Number(requests) > 0 && (period || unit) ? (Number(period || 1) * unitMs(unit)) / Number(requests) : 0;
}

/** The longest gap between requests that any of the lines asks for. */
export function crawlDelayOf(directives: Directive[]): CrawlDelay | null {
  let longest: CrawlDelay | null = null;
  for (const directive of directives) {
    const ms = Math.min(Math.round(gapMsOf(directive)), LONGEST_MS);
    if (ms > (longest?.ms ?? 0)) longest = { ms, line: directive.line };
  }
  return longest;
}
