import { header, type ReplyHeaders } from '../model/headers.js';
import { DAY, SECOND } from '../model/time.js';

const FIRST_BACK_OFF_MS = 15 * SECOND;
/** After this many 429s or 503s in a row, a short Retry-After has plainly not been enough. */
const STUBBORN = 3;

/** How long a 429 or 503 pauses its domain. `earlier` counts the ones in a row before it. */
export function pauseMs(headers: ReplyHeaders, earlier: number, now: number): number {
  const asked = retryAfterMs(headers, now);
  const backOff = (step: number): number => FIRST_BACK_OFF_MS * 4 ** step;
  if (asked === null) return Math.min(DAY, backOff(earlier));
  return Math.min(DAY, earlier < STUBBORN ? asked : Math.max(asked, backOff(earlier - STUBBORN)));
}

function retryAfterMs(headers: ReplyHeaders, now: number): number | null {
  const value = header(headers, 'retry-after')?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(value)) return Math.ceil(Number(value) * SECOND);
  const until = httpDate(value);
  // Measured against the server's own clock, which may be wrong.
  return until === null ? null : Math.max(0, until - (httpDate(header(headers, 'date') ?? '') ?? now));
}

/** RFC 9110 section 5.6.7. `Date.parse` alone takes "-1" for a date, and the asctime form for local time. */
function httpDate(text: string): number | null {
  if (!/\d\d:\d\d:\d\d/.test(text)) return null;
  const time = Date.parse(/ \d{4}$/.test(text) ? `${text} GMT` : text);
  return Number.isNaN(time) ? null : time;
}
