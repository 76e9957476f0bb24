import { KnockfirstError } from '../../model/errors.js';
import type { EditedItem, ItemVerdict } from '../../model/item.js';
import type { SourceStanding } from '../../model/source.js';
import { HOUR } from '../../model/time.js';
import type { Database } from '../database/database.js';
import { inPages, PAGE_ROWS, pagesOf } from '../database/paging.js';
import { parsed, storable } from '../database/sql.js';
import type { Source } from '../generated/sqlite/client.js';
import { type ItemRow, itemOfRow } from './items.js';
import { removeSources } from './listing.js';
import { sourceOfRow } from './sources.js';

/** A poll that is this late is not merely waiting for its turn. */
const OVERDUE_MS = HOUR;

type Row = ItemRow & { id: string; sortAt: number } & Record<'written' | 'verdict' | 'note', string | null>;

/** A watching home as a person reads and edits it. An item that its publisher has unlisted is here only if a person has decided on it. */
export interface ItemEditor {
  /** The items that were first seen at or after `since`, the latest published first. Of the unlisted, only the kept. */
  items(since: number): AsyncIterable<EditedItem>;
  /** The items with one verdict, in the same order, from the start or after the item with this id. */
  withVerdict(verdict: ItemVerdict | null, after?: string): AsyncIterable<EditedItem>;
  item(id: string): Promise<EditedItem | null>;
  /** A licensed copy. Text that expires is never given out. */
  copyOf(id: string): Promise<string | null>;
  /** Changes all the items or none. */
  mark(ids: string[], verdict: ItemVerdict | null, note?: string | null): Promise<void>;
  /** Stores a person's part of an item, and gives `false` if that is no longer as in `before`. */
  replace(before: EditedItem, after: EditedItem): Promise<boolean>;
  /** Dismisses those that are still undecided, and gives their number. `unsweep` puts back the ones with no decision since. */
  sweep(ids: string[], at: number): Promise<number>;
  unsweep(at: number): Promise<number>;
  sources(): Promise<SourceStanding[]>;
  removeSource(url: string): Promise<boolean>;
}

function editedOf(row: Row): EditedItem {
  return {
    ...itemOfRow(row),
    byPerson: parsed(row.written),
    verdict: row.verdict as ItemVerdict | null,
    note: row.note,
  };
}

function personsColumnsOf({ verdict, note, byPerson }: EditedItem): Pick<Row, 'verdict' | 'note' | 'written'> {
  return { verdict, note: note && storable(note), written: byPerson && JSON.stringify(byPerson) };
}

export function itemEditorIn(database: Database, now: number): ItemEditor {
  const { sql } = database;
  return {
    async *items(since) {
      const pages = pagesOf<Row>(
        (last) => sql.all`
          SELECT "id", "sortAt", "details", "todo", "written", "verdict", "note" FROM "Item"
          WHERE ("sortAt", "id") < (${last?.sortAt ?? Number.MAX_SAFE_INTEGER}, ${last?.id ?? ''}) AND "seenAt" >= ${since}
            AND ("unlistedAt" IS NULL OR "unlistedAt" > ${now} OR "verdict" = 'kept')
          ORDER BY "sortAt" DESC, "id" DESC LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
      );
      for await (const page of pages) yield* page.map(editedOf);
    },
    async *withVerdict(verdict, after) {
      const [start] = after === undefined ? [] : await sql.all<Row>`SELECT * FROM "Item" WHERE "id" = ${after}`;
      if (after !== undefined && !start)
        throw new KnockfirstError('cursor', 'the item that this page follows is gone. Start from the first page.');
      const pages = pagesOf<Row>((last = start) => {
        const [sortAt, id] = [last?.sortAt ?? Number.MAX_SAFE_INTEGER, last?.id ?? ''];
        return verdict === null
          ? sql.all`
              SELECT * FROM "Item" WHERE "verdict" IS NULL AND ("unlistedAt" IS NULL OR "unlistedAt" > ${now})
              AND ("sortAt", "id") < (${sortAt}, ${id}) ORDER BY "sortAt" DESC, "id" DESC LIMIT CAST(${PAGE_ROWS} AS INTEGER)`
          : sql.all`
              SELECT * FROM "Item" WHERE "verdict" = ${verdict}
              AND ("sortAt", "id") < (${sortAt}, ${id}) ORDER BY "sortAt" DESC, "id" DESC LIMIT CAST(${PAGE_ROWS} AS INTEGER)`;
      });
      for await (const page of pages) yield* page.map(editedOf);
    },
    async item(id) {
      const [row] = await sql.all<Row>`
        SELECT * FROM "Item" WHERE "id" = ${id} AND ("unlistedAt" IS NULL OR "unlistedAt" > ${now} OR "verdict" IS NOT NULL)`;
      return row ? editedOf(row) : null;
    },
    copyOf: async (item) =>
      (await sql.all<{ text: string }>`SELECT "text" FROM "Body" WHERE "item" = ${item} AND "until" IS NULL`)[0]
        ?.text ?? null,
    mark: (ids, verdict, note) =>
      database.transaction(async ({ item }) => {
        const data = { verdict, note: note && storable(note), sweptAt: null };
        for (const page of inPages(ids)) await item.updateMany({ where: { id: { in: page } }, data });
      }),
    replace: (before, after) =>
      database.transaction(async ({ item }) => {
        const { id, verdict } = before;
        const data = { ...personsColumnsOf(after), ...(after.verdict !== verdict && { sweptAt: null }) };
        return (await item.updateMany({ where: { id, ...personsColumnsOf(before) }, data })).count > 0;
      }),
    sweep: (ids, sweptAt) =>
      database.transaction(async ({ item }) => {
        const data = { verdict: 'dismissed', sweptAt };
        let swept = 0;
        for (const page of inPages(ids))
          swept += (await item.updateMany({ where: { id: { in: page }, verdict: null }, data })).count;
        return swept;
      }),
    unsweep: (sweptAt) =>
      database.transaction(async ({ item }) => {
        const data = { verdict: null, sweptAt: null };
        return (await item.updateMany({ where: { verdict: 'dismissed', sweptAt }, data })).count;
      }),
    async sources() {
      const found = await sql.all<Omit<Source, 'memory' | 'seen'>>`
        SELECT "url", "name", "class", "licence", "filters", "follow", "feedUrl", "home", "followedAs", "title", "refusal",
          "articleRefusal", "failures", "polledAt", "answeredAt", "nextPollAt", "dueAt", "list", "removedAt"
        FROM "Source" ORDER BY "url"`;
      const held = await sql.all<ItemRow & { source: string; count: bigint | number }>`
        SELECT "source", "todo", COUNT(*) AS "count", MAX("details") AS "details" FROM "Item"
        WHERE "todo" = 'review' GROUP BY "todo", "source"`;
      const heldBySource = new Map(held.map((row) => [row.source, row]));
      return found.map((row) => {
        const articles = heldBySource.get(row.url);
        const refusal = articles && itemOfRow(articles).refusal;
        return {
          ...sourceOfRow(row),
          isOverdue: row.nextPollAt > 0 && row.nextPollAt + OVERDUE_MS < now,
          heldArticles: refusal ? { count: Number(articles.count), refusal } : null,
        };
      });
    },
    removeSource: async (url) => (await database.sqlTransaction((sql) => removeSources(sql, now, [url]))) > 0,
  };
}
