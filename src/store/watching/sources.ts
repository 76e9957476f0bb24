import { addressIn, partiesOf } from '../../model/parties.js';
import type { Restriction } from '../../model/restriction.js';
import type { SourceRow, WatchedSource } from '../../model/source.js';
import type { PollReport, Sources } from '../../model/store/watching.js';
import type { Database } from '../database/database.js';
import type { GroupCommit } from '../database/group-commit.js';
import { among, lastOfEach, parsed, rows, type Sql } from '../database/sql.js';
import { strongestRestrictions } from '../gate/restrictions.js';
import { sourceErasure } from './erasure.js';
import { addItems, failed } from './items.js';
import { relist } from './listing.js';

/** A row of the Source table, as far as a `WatchedSource` needs it. */
type Stored = Omit<
  WatchedSource,
  'class' | 'licence' | 'filters' | 'follow' | 'followedAs' | 'refusal' | 'articleRefusal'
> &
  Record<'class' | 'filters', string> &
  Record<'licence' | 'follow' | 'followedAs' | 'refusal' | 'articleRefusal', string | null>;

export function sourceOfRow<Row extends Stored>(row: Row): Omit<Row, keyof WatchedSource> & WatchedSource {
  return {
    ...row,
    class: row.class as WatchedSource['class'],
    licence: row.licence as WatchedSource['licence'],
    follow: row.follow as WatchedSource['follow'],
    filters: JSON.parse(row.filters),
    followedAs: row.followedAs as WatchedSource['followedAs'],
    refusal: parsed(row.refusal),
    articleRefusal: parsed(row.articleRefusal),
  };
}

export function sourcesIn(database: Database, group: GroupCommit): Sources {
  const { sql } = database;
  const get = group.define('read', async (urls: string[], sql) => {
    const found = await sql.all<Stored & { memory: string | null }>`
      SELECT "url", "name", "class", "licence", "filters", "follow", "feedUrl", "title", "refusal", "failures", "polledAt",
        "answeredAt", "nextPollAt", "memory", "home", "followedAs", "articleRefusal"
      FROM "Source" WHERE "url" IN ${among(urls)}`;
    const sources = new Map(found.map((row) => [row.url, row]));
    return urls.map((url) => sources.get(url));
  });
  const settle = group.defineWrite((ended: { url: string; dueAt: number | null }[], sql) => {
    const times = rows({ url: 'text', dueAt: 'real' }, ended);
    return sql.run`UPDATE "Source" SET "dueAt" = r."dueAt" FROM ${times} AS r WHERE "Source"."url" = r."url"`;
  });
  const relistAll = group.define('claim', async (lists: [string | null, Set<string>][], sql, now) => {
    const lost: string[][] = [];
    for (const [list, urls] of lists) lost.push(await relist(sql, now, list, urls));
    return lost;
  });
  const stopOn = group.define('read', (sets: string[][], sql, now) =>
    strongestRestrictions(sql, now, sets, ['opt-out']),
  );
  return {
    register: group.define('claim', register),
    relist: (list, urls) => relistAll([list, urls]),
    async eraseStopped(source) {
      const stop = await stopOn(partiesOf(source));
      if (stop && (await database.sqlTransaction((sql) => sourceErasure(sql, stop)))) await database.scrub();
    },
    async get(url) {
      const row = await get(url);
      return row ? { ...sourceOfRow(row), memory: parsed(row.memory) } : null;
    },
    seen: async (url) =>
      (await sql.all<{ seen: string | null }>`SELECT "seen" FROM "Source" WHERE "url" = ${url}`.catch(failed))[0]
        ?.seen ?? '',
    due: (now) =>
      sql.all<{ url: string; dueAt: number; removedAt: number | null }>`
      SELECT "url", "dueAt", "removedAt" FROM "Source" WHERE "dueAt" <= ${now} ORDER BY "dueAt", "url"`.catch(failed),
    save: group.define('claim', savePolls),
    settle: (url, dueAt) => settle({ url, dueAt }),
  };
}

/** A new filter, or another thing to follow, wants entries that the stored validators and links would hide, so the source starts afresh. */
async function register(listed: SourceRow[], sql: Sql, now: number): Promise<(Restriction | null)[]> {
  const stops = await strongestRestrictions(
    sql,
    now,
    listed.map(({ url }) => [url]),
    ['opt-out'],
  );
  const free = lastOfEach(
    listed.filter((_, at) => !stops[at]),
    ({ url }) => url,
  );
  const added = rows(
    { url: 'text', name: 'text', class: 'text', licence: 'text', filters: 'text', follow: 'text' },
    free.map((row) => ({ ...row, filters: JSON.stringify(row.filters) })),
  );
  await sql.run`
    INSERT INTO "Source" ("url", "name", "class", "licence", "filters", "follow", "dueAt") SELECT r.*, 0 FROM ${added} AS r ORDER BY "url"
    ON CONFLICT ("url") DO UPDATE SET
      "name" = excluded."name", "class" = excluded."class", "licence" = excluded."licence", "filters" = excluded."filters", "follow" = excluded."follow",
      "memory" = CASE WHEN "Source"."filters" = excluded."filters" AND "Source"."follow" IS NOT DISTINCT FROM excluded."follow" THEN "Source"."memory" END,
      "seen" = CASE WHEN "Source"."filters" = excluded."filters" AND "Source"."follow" IS NOT DISTINCT FROM excluded."follow" THEN "Source"."seen" END`;
  return stops;
}

/** The stop list is read in the same transaction, and no source is created, so a poll cannot undo an erasure. */
async function savePolls(reports: PollReport<unknown>[], sql: Sql, now: number): Promise<(Restriction | null)[]> {
  const restrictions = await strongestRestrictions(sql, now, reports.map(partiesOf), ['opt-out', 'request']);
  const free = reports.filter(({ refusal }, at) => refusal || !restrictions[at]);
  const states = rows(
    {
      url: 'text',
      feedUrl: 'text',
      home: 'text',
      followedAs: 'text',
      title: 'text',
      articleRefusal: 'text',
      refusal: 'text',
      failures: 'real',
      polledAt: 'real',
      answeredAt: 'real',
      nextPollAt: 'real',
      memory: 'text',
      seen: 'text',
    },
    free.map((report) => ({
      ...report,
      refusal: report.refusal && JSON.stringify(report.refusal),
      articleRefusal: report.articleRefusal && JSON.stringify(report.articleRefusal),
      memory: report.memory === null ? null : JSON.stringify(report.memory),
      seen: report.seen ?? null,
    })),
  );
  await sql.run`
    UPDATE "Source" SET "feedUrl" = r."feedUrl", "title" = r."title", "refusal" = r."refusal", "failures" = r."failures",
      "polledAt" = r."polledAt", "answeredAt" = r."answeredAt", "nextPollAt" = r."nextPollAt", "memory" = r."memory",
      "seen" = COALESCE(r."seen", "Source"."seen"), "home" = r."home", "followedAs" = r."followedAs",
      "articleRefusal" = r."articleRefusal",
      "removedAt" = CASE WHEN r."polledAt" > "Source"."removedAt" THEN NULL ELSE "Source"."removedAt" END
    FROM ${states} AS r WHERE "Source"."url" = r."url"`;

  const items = free.flatMap((report) => report.items);
  if (!items.length) return restrictions;
  const stops = await strongestRestrictions(
    sql,
    now,
    items.map(({ url }) => [url, url.includes('?') ? (addressIn(new URL(url))?.href ?? null) : null]),
    ['opt-out'],
  );
  await addItems(
    sql,
    items.filter((_, at) => !stops[at]),
  );
  return restrictions;
}
