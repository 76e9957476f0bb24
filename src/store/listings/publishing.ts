// Records are kept ready to read. Triggers mark a row as stale whenever the row, its site or one of its links is
// written, and every transaction ends by publishing the stale rows: so the records, the feed, the counts and the search
// index change together, and no writer has to remember them.
import type { ChangeLine, CrawlRecord } from '../../model/record.js';
import type { Draft, Published, Publisher } from '../../model/store/records.js';
import { type Clock, DAY } from '../../model/time.js';
import { MAX_URL_CHARS } from '../../model/url.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS } from '../database/paging.js';
import { among, rows, type Sql } from '../database/sql.js';
import { removeOrphans, syncBranchRows } from './branch-rows.js';
import { forgetChains } from './branches.js';
import { CountChanges } from './counts.js';
import { markDuplicates } from './duplicates.js';
import { appendToFeed, deleteFactsFromFeed } from './feed.js';
import { outcomesOf } from './site-outcomes.js';
import {
  editsCell,
  publishedOfCells,
  type RowCells,
  recordCell,
  rowOfCells,
  tagsIn,
  tokenOf,
  tokensOf,
} from './tables.js';
import { upgradeRows } from './upgrade.js';

/** The rules are loaded when the first record is published, which most commands never do. */
export type LoadPublisher = () => Promise<Publisher>;

type Nullable<T> = { [K in keyof T]: T[K] | null };
type StaleCells = { key: string } & Nullable<
  Omit<RowCells, 'key'> & Record<'added' | 'record' | 'state' | 'terms' | 'business', string>
>;

/** A stale row: what was published of it, and what is to be. A removed row has no draft. */
export interface Work {
  key: string;
  cells: StaleCells;
  earlier: Published | null;
  draft: Draft | null;
  /** The draft's business, within its list. */
  business: string | null;
  facts: string | null;
}

/**
 * The same database, with every transaction publishing what it has made stale. First it publishes what was written
 * without the rules at hand: by an earlier release, or by a move.
 */
export async function withPublishing(database: Database, load: LoadPublisher, clock: Clock): Promise<Database> {
  await upgradeRows(database);
  const dayOf = (time: number): number => Math.floor(time / DAY);
  let sweptDay = dayOf(clock());
  if ((await database.sql.all`SELECT "key" FROM "Record" WHERE "lapsesAt" <= ${clock()} LIMIT 1`).length)
    await database.sqlTransaction((sql) => markLapsed(sql, clock()));
  if ((await database.sql.all`SELECT "key" FROM "StaleRow" LIMIT 1`).length)
    while (await database.sqlTransaction((sql) => publishPage(sql, load, clock)));
  async function publishing<T>(work: Promise<T>, sql: Sql): Promise<T> {
    const result = await work;
    const day = dayOf(clock());
    if (day !== sweptDay) await markLapsed(sql, clock());
    while (await publishPage(sql, load, clock));
    sweptDay = day;
    return result;
  }
  return {
    ...database,
    transaction: (work, timeoutMs) =>
      database.transaction((client, sql) => publishing(work(client, sql), sql), timeoutMs),
    sqlTransaction: (work) => database.sqlTransaction((sql) => publishing(work(sql), sql)),
  };
}

/** Dates pass at midnight, so this is needed when a store is opened and in each day's first transaction. */
async function markLapsed(sql: Sql, now: number): Promise<void> {
  await sql.run`INSERT INTO "StaleRow" ("key") SELECT "key" FROM "Record" WHERE "lapsesAt" <= ${now} ON CONFLICT DO NOTHING`;
}

/** Publishes some stale rows, and tells whether there were any. */
async function publishPage(sql: Sql, load: LoadPublisher, clock: Clock): Promise<boolean> {
  const marked = await sql.all<{ key: string }>`SELECT "key" FROM "StaleRow" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`;
  if (!marked.length) return false;
  const keys = among(marked.map(({ key }) => key));
  const stale = await sql.all<StaleCells>`
    SELECT s."item" AS "key", r."list", r."id", r."url", r."added", r."columns", r."given", r."problem", r."edits",
      p."record", p."state", p."terms", p."business"
    FROM ${keys} AS s LEFT JOIN "Row" AS r ON r."key" = s."item" LEFT JOIN "Record" AS p ON p."key" = s."item"
    ORDER BY r."position"`;
  const publisher = await load();
  const sites = await outcomesOf(
    stale.flatMap(({ url }) => url ?? []),
    sql,
  );
  const works = stale
    .map((cells): Work => {
      const { key, url, record, state } = cells;
      const earlier = record === null || state === null ? null : publishedOfCells({ record, state });
      const draft =
        url === null ? null : publisher.draft(rowOfCells(cells as RowCells), sites.get(url) ?? null, earlier, clock());
      return {
        key,
        cells,
        earlier,
        draft,
        business: draft?.business ? tokenOf(cells.list ?? '', draft.business) : null,
        facts: draft?.facts ? tokenOf(cells.list ?? '', draft.facts) : null,
      };
    })
    .filter(({ earlier, draft }) => earlier || draft);

  await saveEdits(works, sql);
  await sql.run`DELETE FROM "StaleRow" WHERE "key" IN ${keys}`;
  if (!works.length) return true;
  await saveBranchRows(works, publisher, sql);
  await markDuplicates(works, sql);
  await saveLinks(works, sql);
  await forget(works, publisher, sql);
  await saveRecords(works, publisher, sql, clock());
  return true;
}

async function saveEdits(works: Work[], sql: Sql): Promise<void> {
  const changed = works.flatMap(({ key, cells, draft }) => {
    const edits = draft ? editsCell(draft.edits) : null;
    return edits === cells.edits ? [] : { key, edits };
  });
  if (changed.length)
    await sql.run`UPDATE "Row" SET "edits" = r."edits" FROM ${rows({ key: 'text', edits: 'text' }, changed)} AS r WHERE "Row"."key" = r."key"`;
}

/** The rows that this adds or removes are stale, and are published in their turn. */
async function saveBranchRows(works: Work[], publisher: Publisher, sql: Sql): Promise<void> {
  const users = works.filter(({ earlier, draft }) => !(draft ?? earlier)?.record.parent);
  const urls = users.flatMap(({ earlier, draft }) => [earlier?.record.url ?? [], draft?.record.url ?? []].flat());
  if (urls.length) await syncBranchRows([...new Set(urls)], publisher, sql);
  const left = users.flatMap(({ key, earlier, draft }) =>
    earlier && earlier.record.url !== draft?.record.url ? key : [],
  );
  if (left.length) await removeOrphans(left, sql);
}

function linksOf(published: Published | null): string[] {
  const links = (published?.state.reading ?? published?.record)?.listing?.bookingLinks ?? [];
  return links.map(({ url }) => url).filter((url) => url.length <= MAX_URL_CHARS);
}

async function saveLinks(works: Work[], sql: Sql): Promise<void> {
  const changed = works.filter(({ earlier, draft }) => linksOf(earlier).join(' ') !== linksOf(draft).join(' '));
  const hadLinks = changed.filter(({ earlier }) => linksOf(earlier).length).map(({ key }) => key);
  if (hadLinks.length) await sql.run`DELETE FROM "RecordLink" WHERE "key" IN ${among(hadLinks)}`;
  const links = changed.flatMap(({ key, draft }) => linksOf(draft).map((url) => ({ key, url })));
  if (links.length)
    await sql.run`
      INSERT INTO "RecordLink" ("key", "url") SELECT * FROM ${rows({ key: 'text', url: 'text' }, links)} AS r WHERE TRUE ON CONFLICT DO NOTHING`;
}

/** Deletes the facts of rows that were removed, erased or given another URL, and the sites and links that no row has now. */
async function forget(works: Work[], publisher: Publisher, sql: Sql): Promise<void> {
  const earlier = works.flatMap(({ earlier, draft }) => (earlier && (!draft || draft.forgets) ? earlier : []));
  if (!earlier.length) return;
  await deleteFactsFromFeed(
    earlier.map(({ record }) => record.key),
    publisher,
    sql,
  );
  await sql.run`
    DELETE FROM "Site" WHERE "url" IN ${among(earlier.map(({ record }) => record.url))}
    AND NOT EXISTS (SELECT 1 FROM "Row" WHERE "Row"."url" = "Site"."url")`;
  await forgetChains(
    earlier.map(({ record }) => record.url),
    sql,
  );
  await sql.run`
    DELETE FROM "PausedSite" WHERE "url" IN ${among(earlier.map(({ record }) => record.url))}
    AND NOT EXISTS (SELECT 1 FROM "Site" WHERE "Site"."url" = "PausedSite"."url")`;
  await sql.run`
    DELETE FROM "LinkCheck" WHERE "url" IN ${among(earlier.flatMap(linksOf))}
    AND NOT EXISTS (SELECT 1 FROM "RecordLink" WHERE "RecordLink"."url" = "LinkCheck"."url")`;
}

const RECORD = {
  key: 'text',
  number: 'real',
  business: 'text',
  facts: 'text',
  added: 'text',
  duplicateOf: 'text',
  status: 'text',
  updatedAt: 'real',
  nextCheckAt: 'real',
  lapsesAt: 'real',
  terms: 'text',
  state: 'text',
  record: 'text',
} as const;

async function saveRecords(works: Work[], publisher: Publisher, sql: Sql, now: number): Promise<void> {
  const [last] = await sql.all<{ id: string | null; number: number | null }>`
    SELECT (SELECT MAX("id") FROM "Change") AS "id", (SELECT MAX("number") FROM "Record") AS "number"`;
  // Numbers follow the clock, so that two homes can be moved into one database.
  let number = Math.max(Number(last?.number ?? 0), Math.floor(now) * 1000);
  const counts = new CountChanges();
  const commits: { record: CrawlRecord; lines: ChangeLine[] }[] = [];
  const removed: string[] = [];
  const saved = works.flatMap(({ key, cells, earlier, draft, business, facts }) => {
    if (earlier) counts.add(earlier.record.list, tagsIn(cells.terms ?? ''), -1);
    if (!draft) {
      if (earlier)
        commits.push({ record: { ...earlier.record, listing: null }, lines: [publisher.removalOf(earlier.record)] });
      removed.push(key);
      return [];
    }
    const { record } = draft;
    const finished = publisher.finish(draft, earlier, now);
    const terms = tokensOf(finished.terms).join(' ');
    counts.add(record.list, tagsIn(terms), 1);
    if (finished.lines.length) commits.push({ record, lines: finished.lines });
    return {
      key,
      status: record.status,
      duplicateOf: record.duplicateOf,
      number: ++number,
      business,
      facts,
      added: cells.added,
      updatedAt: Date.parse(record.updatedAt),
      nextCheckAt: record.nextCheckAt === null ? null : Date.parse(record.nextCheckAt),
      lapsesAt: draft.lapsesAt,
      terms,
      state: JSON.stringify(finished.state),
      record: recordCell(record),
    };
  });
  if (removed.length) await sql.run`DELETE FROM "Record" WHERE "key" IN ${among(removed)}`;
  await sql.run`
    INSERT INTO "Record" ("key", "number", "business", "facts", "added", "duplicateOf", "status", "updatedAt", "nextCheckAt", "lapsesAt", "terms", "state", "record")
    SELECT * FROM ${rows(RECORD, saved)} AS r WHERE TRUE
    ON CONFLICT ("key") DO UPDATE SET "business" = excluded."business", "facts" = excluded."facts", "duplicateOf" = excluded."duplicateOf", "status" = excluded."status",
      "updatedAt" = excluded."updatedAt", "nextCheckAt" = excluded."nextCheckAt", "terms" = excluded."terms", "state" = excluded."state",
      "lapsesAt" = excluded."lapsesAt", "record" = excluded."record"`;
  await appendToFeed(commits, last?.id ?? null, sql, now);
  await counts.save(sql);
}
