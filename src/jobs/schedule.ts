import type { Policy } from '../config/profiles.js';
import { hashOf } from '../model/hash.js';
import type { Listing } from '../model/listing.js';
import type { Refusal } from '../model/outcome.js';
import type { Missing, Site } from '../model/store/sites.js';
import { DAY, HOUR, MINUTE } from '../model/time.js';

const FIRST_RETRY_MS = 15 * MINUTE;
const FAILURE_MS = 30 * DAY;
/** After this many deferrals in a row the wait is 64 hours, which is also the wait for a second visit. */
export const SECOND_VISIT_DEFERRALS = 4;

const retryMs = (deferrals: number): number => Math.min(FAILURE_MS, FIRST_RETRY_MS * 4 ** deferrals);

/** A store with this many rows has its visits spread over the days. */
export const SPREAD_FROM_ROWS = 100;
/** A shorter closure is a public holiday, which all businesses share. */
const MIN_CLOSURE_DAYS = 3;
/** A closure's last day has ended everywhere, and the first day after it has begun in most places. */
const AFTER_LAST_DAY_MS = 36 * HOUR;

export interface ListedSite {
  url: string;
  listing: Listing;
  missing: Missing;
  cycleMs: number;
  isSpread: boolean;
}

/** When a site that was listed at `readAt` falls due: early, if a fact has gone from it or a closure ends. */
export function nextVisitAfter(readAt: number, { url, listing, missing, cycleMs, isSpread }: ListedSite): number {
  const secondVisits = Object.values(missing).map((since) => since + retryMs(SECOND_VISIT_DEFERRALS));
  const afterClosures = lastDaysIn(listing)
    .map((day) => Date.parse(day) + AFTER_LAST_DAY_MS)
    .filter((time) => time > readAt)
    .map((time) => Math.max(time, readAt + DAY));
  const waitMs = isSpread ? spreadWaitMs(url, readAt, cycleMs) : cycleMs;
  return Math.min(readAt + waitMs, ...secondVisits, ...afterClosures);
}

/** The last days of the closures that a listing states, and its last open day. */
function lastDaysIn({ specialHours, operatingStatus, closesOn }: Listing): string[] {
  const leastMs = operatingStatus === 'temporarily_closed' ? 0 : (MIN_CLOSURE_DAYS - 1) * DAY;
  return (specialHours ?? [])
    .filter(({ from, through, spans }) => !spans.length && Date.parse(through) - Date.parse(from) >= leastMs)
    .map(({ through }) => through)
    .concat(closesOn ?? []);
}

/** Each URL has its own moment in the cycle, and reaches it in one wait or two, each of half a cycle or more. */
function spreadWaitMs(url: string, readAt: number, cycleMs: number): number {
  const moment = Buffer.from(hashOf(url), 'base64url').readUIntBE(0, 6) % cycleMs;
  const untilMs = cycleMs - ((readAt + cycleMs - moment) % cycleMs);
  return Math.max(DAY, untilMs >= cycleMs / 2 ? untilMs : Math.ceil((untilMs + cycleMs) / 2));
}

/** When `refresh` takes a site again after this refusal; `null` is never. `deferrals` counts earlier ones in a row. */
export function nextCheckAfter(
  refused: Refusal,
  now: number,
  policy: Policy,
  site: { onService: boolean; deferrals: number },
): number | null {
  const { status, reason, until } = refused;
  if (status === 'held' || reason === 'opt-out') return null;
  if (until !== undefined) return until;
  if (status === 'deferred') return now + retryMs(site.deferrals);
  if (status === 'failed') return reason === 'needs-browser' ? now : now + FAILURE_MS;
  return now + (site.onService ? Math.min(policy.termsIntervalMs, policy.serviceIntervalMs) : policy.termsIntervalMs);
}

/** `crawl` leaves a site alone for a day, so that repeating a command resumes it; `again` does not; `refresh` goes by `nextCheckAt`. */
export type Mode = 'crawl' | 'again' | 'refresh';

export function wantsVisit(
  { visitedAt, nextCheckAt }: Site<unknown>,
  mode: Mode,
  batchStartedAt: number,
  now: number,
): boolean {
  // Another row with this URL, or another process, has been there since this batch began.
  if (visitedAt !== null && visitedAt >= batchStartedAt) return false;
  if (nextCheckAt !== null && nextCheckAt <= now) return true;
  return mode === 'again' || (mode === 'crawl' && (visitedAt === null || visitedAt + DAY <= now));
}
