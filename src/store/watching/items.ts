import { type Item, LINK_ID_CHARS } from '../../model/item.js';
import type { Body, ClaimedItem, Items } from '../../model/store/watching.js';
import type { Database } from '../database/database.js';
import { storeFault } from '../database/faults.js';
import type { GroupCommit } from '../database/group-commit.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { among, lastOfEach, type RowOf, rows, type Sql } from '../database/sql.js';
import { strongestRestrictions } from '../gate/restrictions.js';

/** `details` is the whole item. The other columns repeat the parts that queries go by. */
const COLUMNS = {
  id: 'text',
  source: 'text',
  finalUrl: 'text',
  sortAt: 'real',
  readAt: 'real',
  unlistedAt: 'real',
  todo: 'text',
  retryAt: 'real',
  details: 'text',
} as const;

function rowOf(item: Item): RowOf<typeof COLUMNS> {
  // A person's decision changes `todo` in its column, so it has no second place.
  const details = JSON.stringify({ ...item, todo: undefined, claim: undefined });
  return { ...item, sortAt: item.publishedAt ?? item.seenAt, unlistedAt: item.limits.unlistedAt, details };
}

export type ItemRow = { details: string; todo: string | null };

export function itemOfRow({ details, todo }: ItemRow): Item {
  return { ...JSON.parse(details), todo };
}

/** A failed read is the store's fault, and must not be taken for one in the source that was being polled. */
export function failed(error: unknown): never {
  throw storeFault(error);
}

export function itemsIn(database: Database, group: GroupCommit): Items {
  const { sql } = database;

  const known = group.define('read', findKnown);
  const leadingTo = group.define('read', findLeadingTo);
  const update = group.defineWrite(updateItems);
  const hasPending = group.define('read', async (sources: string[], sql, now) => {
    const found = await sql.all<{ source: string }>`
      SELECT DISTINCT "source" FROM "Item" WHERE "todo" = 'work' AND "source" IN ${among(sources)} AND "retryAt" <= ${now}`;
    const waiting = new Set(found.map(({ source }) => source));
    return sources.map((source) => (waiting.has(source) ? now : null));
  });
  return {
    known: (source, ids, guids) => known({ source, ids, guids }),
    leadingTo: (article, except) => leadingTo({ ...article, except }),
    async pending(source, most) {
      const now = await hasPending(source);
      if (now === null) return [];
      const found = await sql.all<ItemRow>`
        SELECT "details", "todo" FROM "Item" WHERE "todo" = 'work' AND "source" = ${source} AND "retryAt" <= ${now}
        ORDER BY "sortAt" DESC LIMIT CAST(${most} AS INTEGER)`.catch(failed);
      return found.map(itemOfRow);
    },
    async *ofSource(source) {
      const pages = pagesOf<ItemRow & { id: string }>((last) =>
        sql.all<ItemRow & { id: string }>`
          SELECT "id", "details", "todo" FROM "Item" WHERE "source" = ${source} AND "id" > ${last?.id ?? ''}
          ORDER BY "id" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`.catch(failed),
      );
      for await (const page of pages) yield page.map(itemOfRow);
    },
    bodyOf: async (item) =>
      (await sql.all<{ text: string }>`SELECT "text" FROM "Body" WHERE "item" = ${item}`.catch(failed))[0]?.text ??
      null,
    update: (item, body) => update({ item, body }),
    scrub: () => database.scrub(),
  };
}

async function findKnown(
  asked: { source: string; ids: string[]; guids: string[] }[],
  sql: Sql,
): Promise<ClaimedItem[][]> {
  type Found = ItemRow & { claim: number };
  const guids = rows(
    { source: 'text', guid: 'text' },
    asked.flatMap(({ source, guids }) => guids.map((guid) => ({ source, guid }))),
  );
  const found = await sql.all<Found>`
    SELECT "details", "todo", "claim" FROM ${among(asked.flatMap(({ ids }) => ids))} AS r CROSS JOIN "Item"
    WHERE "id" >= r."item" AND "id" < r."item" || 'g'
    UNION SELECT "details", "todo", "claim" FROM "Item" WHERE ("source", "guid") IN ${guids}`;
  const byId = new Map<string, ClaimedItem[]>();
  const bySource = new Map<string, ClaimedItem[]>(asked.map(({ source }) => [source, []]));
  for (const row of found) {
    const item = { ...itemOfRow(row), claim: row.claim };
    const linkId = item.id.slice(0, LINK_ID_CHARS);
    if (!byId.get(linkId)?.push(item)) byId.set(linkId, [item]);
    bySource.get(item.source)?.push(item);
  }
  return asked.map(({ source, ids }) => [
    ...new Set([...ids.flatMap((id) => byId.get(id) ?? []), ...(bySource.get(source) ?? [])]),
  ]);
}

async function findLeadingTo(
  asked: { id: string; url: string; except: string }[],
  sql: Sql,
): Promise<(string | null)[]> {
  // An item that still waits to be read will find this one in its turn.
  const found = await sql.all<{ id: string; finalUrl: string | null }>`
    SELECT "id", "finalUrl" FROM "Item" WHERE "unlistedAt" IS NULL AND ("readAt" IS NOT NULL OR "todo" IS NULL)
      AND ("id" IN ${among(asked.map(({ id }) => id))}
        OR ("readAt" IS NOT NULL AND "finalUrl" IN ${among(asked.map(({ url }) => url))}))`;
  return asked.map(
    ({ id, url, except }) =>
      found.find((row) => row.id !== except && (row.id === id || row.finalUrl === url))?.id ?? null,
  );
}

/** Adds items to sources that still exist. */
export async function addItems(sql: Sql, items: ClaimedItem[]): Promise<void> {
  const best = lastOfEach(
    items.toSorted((a, b) => a.claim - b.claim),
    ({ id }) => id,
  );
  const added = rows(
    { ...COLUMNS, claim: 'real', guid: 'text', url: 'text', seenAt: 'real' },
    best.map(({ claim, ...item }) => ({ ...item, ...rowOf(item), claim })),
  );
  await sql.run`
    INSERT INTO "Item" ("id", "source", "finalUrl", "sortAt", "readAt", "unlistedAt", "todo", "retryAt", "details",
      "claim", "guid", "url", "seenAt")
    SELECT * FROM ${added} AS r WHERE r."source" IN (SELECT "url" FROM "Source") ORDER BY "id"
    ON CONFLICT ("id") DO UPDATE SET
      "source" = excluded."source", "claim" = excluded."claim", "guid" = excluded."guid", "url" = excluded."url",
      "seenAt" = excluded."seenAt", "sortAt" = excluded."sortAt", "unlistedAt" = excluded."unlistedAt",
      "todo" = excluded."todo", "retryAt" = excluded."retryAt", "details" = excluded."details"
    WHERE excluded."claim" > "Item"."claim" AND "Item"."readAt" IS NULL AND "Item"."unlistedAt" IS NULL`;
}

/** What was read while an owner's stop or pause came in is dropped, and no erased item is created again. */
async function updateItems(changes: { item: Item; body?: Body }[], sql: Sql, now: number): Promise<void> {
  const restrictions = await strongestRestrictions(
    sql,
    now,
    changes.map(({ item }) => (item.readAt === null ? [] : [item.url, item.finalUrl])),
    ['opt-out', 'request'],
  );
  const free = lastOfEach(
    changes.filter((_, at) => !restrictions[at]),
    ({ item }) => item.id,
  );
  const changed = rows(
    COLUMNS,
    free.map(({ item }) => rowOf(item)),
  );
  const updated = await sql.all<{ id: string }>`
    UPDATE "Item" SET "finalUrl" = r."finalUrl", "sortAt" = r."sortAt", "readAt" = r."readAt", "unlistedAt" = r."unlistedAt",
      "todo" = r."todo", "retryAt" = r."retryAt", "details" = r."details"
    FROM ${changed} AS r WHERE "Item"."id" = r."id" AND "Item"."source" = r."source" RETURNING "Item"."id"`;
  const stored = new Set(updated.map(({ id }) => id));
  const kept = free.filter(({ item }) => stored.has(item.id));

  const refused = kept.filter(({ item }) => item.limits.noCopy).map(({ item }) => item.id);
  if (refused.length) await sql.run`DELETE FROM "Body" WHERE "item" IN ${among(refused)}`;
  const bodies = kept.flatMap(({ item, body }) => (body && !item.limits.noCopy ? { item: item.id, ...body } : []));
  if (!bodies.length) return;
  await sql.run`
    INSERT INTO "Body" ("item", "text", "until") SELECT * FROM ${rows({ item: 'text', text: 'text', until: 'real' }, bodies)} AS r
    ORDER BY "item" ON CONFLICT ("item") DO NOTHING`;
}
