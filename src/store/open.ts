import type { Store } from '../model/store/index.js';
import type { Clock } from '../model/time.js';
import { decisionsIn } from './consent/decisions.js';
import { notesIn } from './consent/notes.js';
import type { Database } from './database/database.js';
import { storeFault } from './database/faults.js';
import { GroupCommit } from './database/group-commit.js';
import { keyRecordsIn } from './gate/keys.js';
import { turnsIn } from './gate/turns.js';
import { branchesIn } from './listings/branches.js';
import { feedIn } from './listings/feed.js';
import { linkChecksIn } from './listings/link-checks.js';
import { type LoadPublisher, withPublishing } from './listings/publishing.js';
import { recordsIn } from './listings/records.js';
import { rowsIn } from './listings/rows.js';
import { sitesIn } from './listings/sites.js';
import { batchesIn } from './lists/batches.js';
import { listsIn } from './lists/lists.js';
import { checkBotName } from './upkeep/bot-name.js';
import { removeDrafts } from './upkeep/drafts.js';
import { checkOwnStore, checkStoreKind } from './upkeep/own-store.js';
import { tidy } from './upkeep/tidy.js';
import { StoredLeases } from './work/leases.js';
import { stateIn } from './work/state.js';

export interface StoreOptions {
  dataFolder: string;
  /** PostgreSQL's address; without one, the store is SQLite in `dataFolder`. */
  databaseUrl?: string;
  botName: string;
  policy: { paceMs: number; timeoutMs: number; logDays: number; linkDays?: number };
  clock: Clock;
  loadPublisher: LoadPublisher;
}

export interface OpenStore extends Store {
  /** For the parts of the store that only some commands load. */
  database: Database;
  group: GroupCommit;
  close(): Promise<void>;
}

/** Opens a bot's store, applying any migrations that it lacks and deleting what has expired. */
export async function openStore(options: StoreOptions): Promise<OpenStore> {
  const { policy, clock, loadPublisher } = options;
  const database = await connect(options).catch((error: unknown) => Promise.reject(storeFault(error)));
  // Gathering for a thirtieth of the pace slows a site by little, and lets one commit serve many.
  const group = new GroupCommit(database, clock, Math.min(100, Math.max(2, policy.paceMs / 30)));
  const leases = new StoredLeases(group, clock, policy.timeoutMs + policy.paceMs);
  return {
    database,
    group,
    leases,
    turns: turnsIn(group),
    notes: notesIn(group),
    decisions: decisionsIn(database),
    sites: sitesIn(database, group, policy.linkDays),
    branches: branchesIn(group),
    linkChecks: linkChecksIn(database, group),
    rows: rowsIn(database),
    lists: listsIn(database, clock),
    batches: batchesIn(database),
    records: recordsIn(database, loadPublisher, clock),
    feed: feedIn(database, loadPublisher),
    keys: keyRecordsIn(database),
    state: stateIn(database, group),
    async close() {
      leases.close();
      await group.flush();
      await database.close();
    },
  };
}

async function connect(options: StoreOptions): Promise<Database> {
  const { dataFolder, databaseUrl, botName, policy, clock, loadPublisher } = options;
  checkStoreKind(dataFolder, databaseUrl);
  const database = databaseUrl
    ? await (await import('./database/postgresql.js')).openPostgresql(databaseUrl)
    : await (await import('./database/sqlite.js')).openSqlite(dataFolder);
  try {
    await checkBotName(database, botName);
    await checkOwnStore(database, dataFolder);
    await removeDrafts(database, dataFolder, clock());
    const published = {
      ...(await withPublishing(database, loadPublisher, clock)),
      async scrub() {
        await removeDrafts(database, dataFolder, clock());
        await database.scrub();
        await (await import('./upkeep/old-copies.js')).scrubOldCopies(database, options);
      },
    };
    if (await tidy(database, clock(), policy.logDays)) await published.scrub();
    return published;
  } catch (error) {
    await database.close();
    throw error;
  }
}
