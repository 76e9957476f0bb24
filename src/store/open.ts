import { KnockfirstError } from '../model/errors.js';
import type { Store } from '../model/store/index.js';
import type { Clock } from '../model/time.js';
import type { Database } from './database.js';
import { decisionsIn } from './decisions.js';
import { storeFault } from './faults.js';
import { GroupCommit } from './group-commit.js';
import { LeasedHolds } from './holds.js';
import { keyRecordsIn } from './keys.js';
import { linkChecksIn } from './link-checks.js';
import { notesIn } from './notes.js';
import { recordsIn } from './records.js';
import { sitesIn } from './sites.js';
import { Sql } from './sql.js';
import { tidy } from './tidy.js';
import { turnsIn } from './turns.js';

export interface StoreOptions {
  dataFolder: string;
  botName: string;
  policy: { paceMs: number; timeoutMs: number; logDays: number };
  clock: Clock;
}

export interface OpenStore extends Store {
  /** For the parts of the store that only some commands load. */
  database: Database;
  group: GroupCommit;
  close(): Promise<void>;
}

/** Opens a bot's store, applying any migrations that it lacks and deleting what has expired. */
export async function openStore(options: StoreOptions): Promise<OpenStore> {
  const { policy, clock } = options;
  const database = await connect(options).catch((error: unknown) => Promise.reject(storeFault(error)));
  // Gathering for a thirtieth of the pace slows a site by little, and lets one commit serve many.
  const group = new GroupCommit(database, clock, Math.min(100, Math.max(2, policy.paceMs / 30)));
  const holds = new LeasedHolds(group, clock, policy.timeoutMs + policy.paceMs);
  return {
    database,
    group,
    holds,
    turns: turnsIn(group),
    notes: notesIn(group),
    decisions: decisionsIn(database),
    sites: sitesIn(database, group),
    linkChecks: linkChecksIn(database, group),
    records: recordsIn(database, group, clock),
    keys: keyRecordsIn(database),
    async close() {
      holds.close();
      await group.flush();
      await database.close();
    },
  };
}

async function connect({ dataFolder, botName, policy, clock }: StoreOptions): Promise<Database> {
  const database = await (await import('./sqlite.js')).openSqlite(dataFolder);
  try {
    await checkBotName(database, botName);
    if (await tidy(database, clock(), policy.logDays)) await database.scrub();
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** A store's stops and blocks were given to one bot, and must not be slipped by a change of name. */
async function checkBotName({ prisma, provider }: Database, botName: string): Promise<void> {
  const sql = new Sql(prisma, provider);
  const stored = async (): Promise<string | undefined> =>
    (await sql.all<{ value: string }>`SELECT "value" FROM "Meta" WHERE "key" = 'bot'`)[0]?.value;
  if (!(await stored()))
    await sql.run`INSERT INTO "Meta" ("key", "value") VALUES ('bot', ${botName}) ON CONFLICT DO NOTHING`;
  const name = await stored();
  if (name !== botName)
    throw new KnockfirstError(
      'settings',
      `this store belongs to ${name}, but bot.name is ${botName}. Sites that refused ${name} must not meet it under another name: put the name back, or give the other bot a home of its own.`,
    );
}
