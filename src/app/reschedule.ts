import { PROFILES } from '../config/profiles.js';
import { nextVisitAfter, SPREAD_FROM_ROWS } from '../jobs/schedule.js';
import { rescheduleIn } from '../store/listings/rescheduling.js';
import type { OpenHome } from './home.js';

/**
 * Brings the stored listings' dates into line with `policy.refreshDays`, if that has changed. With `always`, it also
 * finds those that a process with the old settings has stored since.
 */
export async function reschedule({ store, settings }: OpenHome, { always = false } = {}): Promise<void> {
  if (settings.profile !== 'listings') return;
  const { cycleMs } = settings.policy;
  const formerMs = (await store.state.read('refreshMs')) ?? PROFILES.listings.cycleMs;
  if (cycleMs === formerMs && !always) return;
  const isSpread = await store.sites.hasRows(SPREAD_FROM_ROWS);
  await rescheduleIn(store.database, cycleMs > formerMs ? 0 : cycleMs, ({ readAt, ...site }) =>
    nextVisitAfter(readAt, { ...site, cycleMs, isSpread }),
  );
  await store.state.update('refreshMs', () => cycleMs);
}
