import type { Restriction } from '../../model/restriction.js';
import type { Source, SourceRow } from '../../model/source.js';
import type { PollReport, Sources } from '../../model/store/watching.js';
import type { Database } from '../database/database.js';
import type { GroupCommit } from '../database/group-commit.js';
import { among, lastOfEach, parsed, rows, type Sql } from '../database/sql.js';
import { addItems, failed } from './items.js';
import { restrictionsOfKind } from './restrictions.js';

/** A row of the Source table, as far as a `Source` needs it. */
type Stored = Omit<Source, 'class' | 'licence' | 'filters' | 'follow' | 'refusal'> &
  Record<'class' | 'filters', string> &
  Record<'licence' | 'follow' | 'refusal', string | null>;

export function sourceOfRow<Row extends Stored>(row: Row): Omit<Row, keyof Source> & Source {
  return {
    ...row,
    class: row.class as Source['class'],
    licence: row.licence as Source['licence'],
    follow: row.follow as Source['follow'],
    filters: JSON.parse(row.filters),
    refusal: parsed(row.refusal),
  };
}

export function sourcesIn({ prisma, sql }: Database, group: GroupCommit): Sources {
  const get = group.define('read', async (urls: string[], sql) => {
    const found = await sql.all<Stored & { memory: string | null }>`
      SELECT "url", "name", "class", "licence", "filters", "follow", "feedUrl", "title", "refusal", "failures", "polledAt",
        "answeredAt", "nextPollAt", "memory"
      FROM "Source" WHERE "url" IN ${among(urls)}`;
    const sources = new Map(found.map((row) => [row.url, row]));
    return urls.map((url) => sources.get(url));
  });
  const settle = group.defineWrite((ended: { url: string; dueAt: number | null }[], sql) => {
    const times = rows({ url: 'text', dueAt: 'real' }, ended);
    return sql.run`UPDATE "Source" SET "dueAt" = r."dueAt" FROM ${times} AS r WHERE "Source"."url" = r."url"`;
  });
  return {
    register: group.define('claim', register),
    async get(url) {
      const row = await get(url);
      return row ? { ...sourceOfRow(row), memory: parsed(row.memory) } : null;
    },
    seen: async (url) =>
      (await prisma.source.findUnique({ where: { url }, select: { seen: true } }).catch(failed))?.seen ?? '',
    due: (now) =>
      sql.all<{ url: string; dueAt: number }>`
      SELECT "url", "dueAt" FROM "Source" WHERE "dueAt" <= ${now} ORDER BY "dueAt", "url"`.catch(failed),
    save: group.define('claim', savePolls),
    settle: (url, dueAt) => settle({ url, dueAt }),
  };
}

/** A new filter, or another thing to follow, wants entries that the stored validators and links would hide, so the source starts afresh. */
async function register(listed: SourceRow[], sql: Sql, now: number): Promise<(Restriction | null)[]> {
  const stops = await restrictionsOfKind(
    sql,
    now,
    ['opt-out'],
    listed.map(({ url }) => [url]),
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
  const restrictions = await restrictionsOfKind(
    sql,
    now,
    ['opt-out', 'request'],
    reports.map(({ url, feedUrl, refusal }) => (refusal ? [] : [url, feedUrl])),
  );
  const free = reports.filter((_, at) => !restrictions[at]);
  const states = rows(
    {
      url: 'text',
      feedUrl: 'text',
      title: 'text',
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
      memory: report.memory === null ? null : JSON.stringify(report.memory),
      seen: report.seen ?? null,
    })),
  );
  await sql.run`
    UPDATE "Source" SET "feedUrl" = r."feedUrl", "title" = r."title", "refusal" = r."refusal", "failures" = r."failures",
      "polledAt" = r."polledAt", "answeredAt" = r."answeredAt", "nextPollAt" = r."nextPollAt", "memory" = r."memory",
      "seen" = COALESCE(r."seen", "Source"."seen")
    FROM ${states} AS r WHERE "Source"."url" = r."url"`;

  const items = free.flatMap((report) => report.items);
  if (!items.length) return restrictions;
  const stops = await restrictionsOfKind(
    sql,
    now,
    ['opt-out'],
    items.map(({ url }) => [url]),
  );
  await addItems(
    sql,
    items.filter((_, at) => !stops[at]),
  );
  return restrictions;
}
