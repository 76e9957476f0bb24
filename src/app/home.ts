import { type Home, loadHome } from '../config/home.js';
import { KnockfirstError } from '../model/errors.js';
import { type Clock, systemClock } from '../model/time.js';
import { isDatabaseError, storeFault } from '../store/database/faults.js';
import type { LoadPublisher } from '../store/listings/publishing.js';
import { type OpenStore, openStore } from '../store/open.js';
import { needsBusinessUpgrade } from '../store/owners/requests.js';
import { type Erased, erasedBy } from '../store/upkeep/erased.js';
import { reschedule } from './reschedule.js';

/** A home with its store open. */
export interface OpenHome extends Home {
  store: OpenStore;
  clock: Clock;
}

export const loadPublisher: LoadPublisher = async () => (await import('../listings/publisher.js')).publisher;

export async function openHome(home: Home, clock: Clock = systemClock): Promise<OpenHome> {
  const { bot, policy, database } = home.settings;
  const open = {
    ...home,
    clock,
    store: await openStore({
      dataFolder: home.dataFolder,
      databaseUrl: database,
      botName: bot.name,
      policy,
      clock,
      loadPublisher,
    }),
  };
  try {
    const { database } = open.store;
    if (await needsBusinessUpgrade(database)) {
      const queue = (await import('./request-queue.js')).requestQueueOf(open);
      warnOfErasure(await erasedBy(database, () => queue.upgradeToBusinesses()));
    }
    await reschedule(open);
    return open;
  } catch (error) {
    await open.store.close();
    throw storeFault(error);
  }
}

/** Nobody asked this command to erase anything, so it must not go unsaid. */
function warnOfErasure({ sites, items }: Erased): void {
  const erased = [...sites.map((url) => `the listing of ${url}`), ...(items ? [`watched items (${items})`] : [])];
  if (erased.length)
    process.emitWarning(
      `upgrading this store gave owners' earlier requests their full effect, and so erased ${erased.join(', ')}. "knockfirst requests --all" shows the requests.`,
    );
}

/** Runs a command in the working directory's home, and closes the store after it. */
export async function withHome<T>(work: (home: OpenHome) => Promise<T>): Promise<T> {
  const home = await openHome(loadHome(process.cwd()));
  try {
    return await work(home);
  } catch (error) {
    throw isDatabaseError(error) ? storeFault(error) : error;
  } finally {
    await home.store.close();
  }
}

export function requireListings({ settings }: Home, command: string): void {
  if (settings.profile !== 'listings')
    throw new KnockfirstError(
      'usage',
      `"${command}" is for the listings profile, and this home's is ${settings.profile}.`,
      { advice: 'make-listings-home' },
    );
}
