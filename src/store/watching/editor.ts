import { KnockfirstError } from '../../model/errors.js';
import type { EditedItem, ItemVerdict, OwnWords } from '../../model/item.js';
import type { Source } from '../../model/source.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { parsed, storable } from '../database/sql.js';
import { type ItemRow, itemOfRow } from './items.js';
import { sourceOfRow } from './sources.js';

type Row = ItemRow & { id: string; sortAt: number } & Record<'written' | 'verdict' | 'note', string | null>;

/** A watching home as a person reads and edits it. An item that its publisher has unlisted is here only if it was kept. */
export interface ItemEditor {
  /** The items that were first seen at or after `since`, the latest published first. */
  items(since: number): AsyncIterable<EditedItem>;
  /** The items with one verdict, in the same order, from the start or after the item with this id. */
  withVerdict(verdict: ItemVerdict | null, after?: string): AsyncIterable<EditedItem>;
  item(id: string): Promise<EditedItem | null>;
  /** A licensed copy. Text that expires is never given out. */
  copyOf(id: string): Promise<string | null>;
  /** Changes all the items or none. */
  edit(
    ids: string[],
    change: { verdict?: ItemVerdict | null; note?: string | null; byPerson?: OwnWords },
  ): Promise<void>;
  sources(): Promise<Source[]>;
}

function editedOf(row: Row): EditedItem {
  return {
    ...itemOfRow(row),
    byPerson: parsed(row.written),
    verdict: row.verdict as ItemVerdict | null,
    note: row.note,
  };
}

export function itemEditorIn(database: Database, now: number): ItemEditor {
  const { prisma, sql } = database;
  const listed = [{ unlistedAt: null }, { unlistedAt: { gt: now } }, { verdict: 'kept' }];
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
      const start = after === undefined ? null : await prisma.item.findUnique({ where: { id: after } });
      if (after !== undefined && !start)
        throw new KnockfirstError('cursor', 'the item that this page follows is gone. Start from the first page.');
      const pages = pagesOf<Row>((last = start ?? undefined) =>
        prisma.item.findMany({
          where: {
            verdict,
            OR: listed,
            ...(last && { sortAt: { lte: last.sortAt }, NOT: { sortAt: last.sortAt, id: { gte: last.id } } }),
          },
          orderBy: [{ sortAt: 'desc' }, { id: 'desc' }],
          take: PAGE_ROWS,
        }),
      );
      for await (const page of pages) yield* page.map(editedOf);
    },
    async item(id) {
      const row = await prisma.item.findFirst({ where: { id, OR: listed } });
      return row && editedOf(row);
    },
    copyOf: async (item) => (await prisma.body.findFirst({ where: { item, until: null } }))?.text ?? null,
    edit: (ids, { verdict, note, byPerson }) =>
      database.transaction(async (client) => {
        const data = { verdict, note: note && storable(note), written: byPerson && JSON.stringify(byPerson) };
        for (const id of ids) await client.item.updateMany({ where: { id }, data });
      }),
    async sources() {
      const found = await prisma.source.findMany({ omit: { memory: true, seen: true }, orderBy: { url: 'asc' } });
      return found.map(sourceOfRow);
    },
  };
}
