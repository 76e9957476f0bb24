// What sites, their owners and the operator have refused, and which keys are revoked. Going back in time must undo none of it.
import { join } from 'node:path';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { type Database, SQLITE_FILE } from '../database/database.js';
import { DAMAGE } from '../database/faults.js';
import { migrateSqlite, openSqlite, requireUnused, withSqlite } from '../database/sqlite.js';
import { ownersRestrictions, restrictionOfRow } from '../gate/restrictions.js';
import { type LoadPublisher, withPublishing } from '../listings/publishing.js';
import { applyStop, updateOutcomes } from '../owners/outcomes.js';
import { metaValue } from '../work/state.js';
import { snapshot } from './snapshot.js';

const STOP_LIST = ['Restriction', 'Domain', 'KeyRecord', 'OwnerRequest'];
/** An older verdict on a site's terms or robots.txt would let us read a site that has said no since. */
const CONSENT = ['Note', 'Decision'];
/** A paused site's own outcome is in the second. */
const OUTCOMES = ['Site', 'PausedSite'];

const copyTable = (table: string): string =>
  `INSERT OR REPLACE INTO main."${table}" SELECT * FROM "present"."${table}"`;
const copyRefusals = (table: string): string => `
  UPDATE main."Site" AS restored SET "status" = later."status", "reason" = later."reason", "evidence" = later."evidence",
    "question" = later."question", "stoppedAt" = later."stoppedAt", "nextCheckAt" = later."nextCheckAt"
  FROM "present"."${table}" AS later
  WHERE later."url" = restored."url" AND later."status" IN ('stopped', 'held') AND later."reason" <> 'opt-out'`;
/** Rows that are held for another business, or whose URL a person has marked as wrong. */
const DOUBTED_ROWS = `
  SELECT "key", "url", "edits" -> '$.identity' AS "hold" FROM "present"."Row"
  WHERE "edits" ->> '$.identity' IS NOT NULL AND "edits" ->> '$.identity.answer.verdict' IS NOT 'allow'`;
/** A hold lasts only while its site shows the business that was found, so the later reading comes with it. */
const COPY_IDENTITY_HOLDS = [
  `UPDATE main."Site" AS restored SET "finalUrl" = later."finalUrl", "finalDomain" = later."finalDomain",
    "business" = later."business", "hosting" = later."hosting", "aiUse" = later."aiUse",
    "listing" = later."listing", "memory" = later."memory", "readAt" = later."readAt", "changedAt" = later."changedAt", "reread" = later."reread"
  FROM "present"."Site" AS later
  WHERE later."url" = restored."url" AND later."url" IN (SELECT "url" FROM (${DOUBTED_ROWS}) JOIN main."Row" USING ("key", "url"))`,
  `UPDATE main."Row" AS restored SET "edits" = json_set(COALESCE(restored."edits", '{}'), '$.identity', json(later."hold"))
  FROM (${DOUBTED_ROWS}) AS later WHERE later."key" = restored."key" AND later."url" = restored."url"`,
];
const COPY_AI_REFUSALS = `
  UPDATE main."Site" SET "aiUse" = 'withheld'
  WHERE "aiUse" <> 'withheld' AND "url" IN (SELECT "url" FROM "present"."Site" WHERE "aiUse" = 'withheld')`;

function unlessDamage(error: unknown): false {
  if (DAMAGE.test(messageOf(error))) return false;
  throw error;
}

/** Migrates the embedded store that is to be replaced. It throws if that is in use, and gives false if it is damaged. */
export async function isReadable(file: string): Promise<boolean> {
  try {
    requireUnused(file);
    await migrateSqlite(file);
    return true;
  } catch (error) {
    return unlessDamage(error);
  }
}

/** Copies what `carryOver` reads to `file`, and gives that; `null` if the database is down, empty or another bot's. */
export async function copyOfPostgresql(databaseUrl: string, botName: string, file: string): Promise<string | null> {
  const { openPostgresql } = await import('../database/postgresql.js');
  const database = await openPostgresql(databaseUrl).catch((error: unknown) =>
    // Only a fault of the server or the connection has a cause. A store from a later release must not be passed over.
    error instanceof KnockfirstError && error.cause ? null : Promise.reject(error),
  );
  const bot = database && (await metaValue(database.sql, 'bot').finally(() => database.close()));
  if (bot !== botName) return null;
  await snapshot({ databaseUrl, tables: [...STOP_LIST, ...CONSENT, ...OUTCOMES, 'Row'] }, file);
  return file;
}

/** Applies what the `present` stores hold to the restored one in `folder`. Gives false if a part of them was damaged. */
export async function carryOver(
  present: string[],
  folder: string,
  now: number,
  loadPublisher: LoadPublisher,
): Promise<boolean> {
  async function withStore<T>(work: (database: Database) => Promise<T>): Promise<T> {
    const database = await openSqlite(folder);
    return withPublishing(database, loadPublisher, () => now)
      .then(work)
      .finally(() => database.close());
  }
  const draft = join(folder, SQLITE_FILE);
  const before = await withStore(({ sql }) => ownersRestrictions(sql));
  const known = new Map(before.map((row) => [row.id, row]));
  const hasStopList = await runAttached(draft, present, [...STOP_LIST.map(copyTable), ...COPY_IDENTITY_HOLDS]);

  // A stop that has been lifted since still deleted what it deleted.
  await withStore(async (database) => {
    for (const row of await ownersRestrictions(database.sql)) {
      const erasing = row.erasedAt !== (known.get(row.id)?.erasedAt ?? null);
      if (row.kind === 'opt-out' && (erasing || !known.has(row.id)))
        await database.transaction((client, sql) => applyStop(client, sql, restrictionOfRow(row), erasing));
    }
  });
  const hasRefusals = await runAttached(draft, present, [
    ...CONSENT.map(copyTable),
    ...OUTCOMES.map(copyRefusals),
    COPY_AI_REFUSALS,
  ]);
  await withStore(async (database) => {
    const rows = await ownersRestrictions(database.sql);
    await database.transaction(async (client, sql) => {
      for (const row of rows)
        if (row.liftedAt === null || row.liftedAt !== known.get(row.id)?.liftedAt)
          await updateOutcomes(client, sql, restrictionOfRow(row), now);
    });
    await database.scrub();
  });
  return hasStopList && hasRefusals;
}

/** Each statement is tried, since damage to one table need not reach the others. */
function runAttached(draft: string, present: string[], statements: string[]): Promise<boolean> {
  return withSqlite(draft, async (store) => {
    let isWhole = true;
    for (const file of present) {
      store.prepare('ATTACH ? AS "present"').run(file);
      for (const statement of statements)
        try {
          store.exec(statement);
        } catch (error) {
          isWhole = unlessDamage(error);
        }
      store.exec('DETACH "present"');
    }
    return isWhole;
  });
}
