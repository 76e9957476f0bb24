import { Watch, type WatchOptions } from '../jobs/watch.js';
import type { SourceRow } from '../model/source.js';
import { SECOND } from '../model/time.js';
import { storeFault } from '../store/database/faults.js';
import { tidy } from '../store/upkeep/tidy.js';
import type { OpenHome } from './home.js';
import { wire } from './wiring.js';

const TIDY_INTERVAL_MS = 30 * SECOND;

export type WatchEvents = Omit<WatchOptions, 'tidy'> & { onFault(url: string, error: unknown): void };

/** Watches these sources in a `news` or `research` home; with `null`, every stored one that is still on a list. */
export async function runWatch(
  home: OpenHome,
  rows: SourceRow[] | null,
  { onFault, ...options }: WatchEvents,
): Promise<void> {
  const { context, close } = await wire(home, onFault);
  try {
    await new Watch(context, { ...options, tidy: tidying(home) }).run(rows);
  } finally {
    await close();
  }
}

/** What opening the store does for every other command, for one that stays open for weeks. */
function tidying({ store, settings, clock }: OpenHome): () => Promise<void> {
  let tidiedAt = clock();
  let owesScrub = false;
  return async () => {
    if (clock() - tidiedAt < TIDY_INTERVAL_MS) return;
    tidiedAt = clock();
    try {
      if (await tidy(store.database, tidiedAt, settings.policy.logDays)) owesScrub = true;
      if (owesScrub) await store.database.scrub();
      owesScrub = false;
    } catch (error) {
      throw storeFault(error);
    }
  };
}
