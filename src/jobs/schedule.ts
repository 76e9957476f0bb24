import type { Policy } from '../config/profiles.js';
import type { Refusal } from '../model/outcome.js';
import type { Missing, Site } from '../model/store/sites.js';
import { DAY, MINUTE } from '../model/time.js';

const FIRST_RETRY_MS = 15 * MINUTE;
const FAILURE_MS = 30 * DAY;
/** After this many deferrals in a row the wait is 64 hours, which is also the wait for a second visit. */
export const SECOND_VISIT_DEFERRALS = 4;

const retryMs = (deferrals: number): number => Math.min(FAILURE_MS, FIRST_RETRY_MS * 4 ** deferrals);

/** When `refresh` takes a listed site again: soon, if a fact has gone from it. */
export function nextVisitAfter(now: number, policy: Policy, missing: Missing): number {
  const firstMissed = Object.values(missing).reduce((first, since) => Math.min(first, since), Number.POSITIVE_INFINITY);
  return Math.min(now + policy.cycleMs, firstMissed + retryMs(SECOND_VISIT_DEFERRALS));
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
