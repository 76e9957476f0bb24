import type { Item } from '../../model/item.js';
import {
  addressIn,
  hasMoved,
  isDestinationUnknown,
  isSameSite,
  partiesOf,
  type SourceParties,
} from '../../model/parties.js';
import { type Cover, covers } from '../../model/restriction.js';
import { inPages, PAGE_ROWS, pagesOf } from '../database/paging.js';
import { among, likePattern, type Sql } from '../database/sql.js';
import { type ItemRow, itemOfRow } from './items.js';

interface Erasure {
  /** To delete; and sources at a feed host, which stay only so that they are not polled again. */
  sources: string[];
  emptied: string[];
  items: string[];
  /** Other publishers' items, without what the stopped site gave to them. */
  spared: Item[];
}

type Row = ItemRow & { id: string } & Record<'written' | 'verdict' | 'note', string | null>;

const isCovered = (stop: Cover, ...urls: (string | URL | null)[]): boolean =>
  urls.some((url) => url !== null && covers(stop, new URL(url)));

/** Deletes what is a stopped site's: its sources, its articles' items and its feed's words. Gives the number of rows that it reached. */
export async function sourceErasure(sql: Sql, restriction: Cover): Promise<number> {
  const erasure = await erasureFor(sql, restriction);
  const { sources, emptied, items, spared } = erasure;
  for (const ids of inPages(items)) {
    await sql.run`DELETE FROM "Body" WHERE "item" IN ${among(ids)}`;
    await sql.run`DELETE FROM "Item" WHERE "id" IN ${among(ids)}`;
  }
  for (const { todo, ...item } of spared) {
    const { id, source, url } = item;
    // Any source that lists it from now on has a better claim.
    await sql.run`
      UPDATE "Item" SET "source" = ${source}, "url" = ${url}, "guid" = NULL, "claim" = -1, "todo" = ${todo},
        "details" = ${JSON.stringify(item)} WHERE "id" = ${id}`;
  }
  await sql.run`DELETE FROM "Source" WHERE "url" IN ${among(sources)}`;
  await sql.run`
    UPDATE "Source" SET "title" = NULL, "memory" = NULL, "seen" = NULL, "articleRefusal" = NULL, "answeredAt" = NULL
    WHERE "url" IN ${among(emptied)}`;
  return sizeOf(erasure);
}

/** How many sources and items `sourceErasure` would reach. */
export async function countSourceRows(sql: Sql, restriction: Cover): Promise<number> {
  return sizeOf(await erasureFor(sql, restriction));
}

const sizeOf = (erasure: Erasure): number => Object.values(erasure).flat().length;

async function erasureFor(sql: Sql, stop: Cover): Promise<Erasure> {
  // A stop may cover subdomains, so the database only narrows the search and `covers` decides.
  const near = likePattern(stop.host);
  const named = await sql.all<SourceParties>`
    SELECT "url", "feedUrl", "home" FROM "Source"
    WHERE "url" LIKE ${near} OR "feedUrl" LIKE ${near} OR ("home" LIKE ${near} AND "answeredAt" IS NOT NULL)`;
  const reached = new Map(named.filter((one) => isCovered(stop, ...partiesOf(one))).map((one) => [one.url, one]));
  const erasure: Erasure = { sources: [], emptied: [], items: [], spared: [] };
  for (const { url, feedUrl } of reached.values())
    erasure[isCovered(stop, url, feedUrl) ? 'sources' : 'emptied'].push(url);

  const met = new Set<string>();
  const ofSources = Array.from(inPages([...reached.keys()]), (urls) =>
    pagesOf<Row>(
      (last) => sql.all`
        SELECT * FROM "Item" WHERE "source" IN ${among(urls)} AND "id" > ${last?.id ?? ''}
        ORDER BY "id" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
    ),
  );
  const onHost = pagesOf<Row>(
    (last) => sql.all`
      SELECT * FROM "Item" WHERE ("url" LIKE ${near} OR "finalUrl" LIKE ${near}) AND "id" > ${last?.id ?? ''}
      ORDER BY "id" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
  );
  for (const pages of [...ofSources, onHost]) {
    for await (const page of pages)
      for (const row of page.filter(({ id }) => !met.has(id))) {
        met.add(row.id);
        const item = itemOfRow(row);
        const left = leftOf(item, row, stop, reached.get(item.source));
        if (!left) erasure.items.push(item.id);
        else if (left !== item) erasure.spared.push(left);
      }
  }
  return erasure;
}

/** What a stop leaves of an item. `source` is given if the stop covers it. */
function leftOf(item: Item, row: Row, stop: Cover, source: SourceParties | undefined): Item | null {
  const article = item.finalUrl ?? item.url;
  const isLinkCovered = isCovered(stop, item.url);
  if (isCovered(stop, article, addressIn(new URL(article)))) return null;
  if (isLinkCovered && (hasMoved(item) || isSameSite(article, item.url))) return null;
  const direct = isLinkCovered ? { ...item, url: article } : item;
  if (!source) return direct;

  const isOwn = partiesOf(source).some((party) => isCovered(stop, party) && isSameSite(article, party));
  // With nothing from its publisher or from the editor, an item is no more than the feed's entry.
  const isOnlyEntry = item.readAt === null && row.verdict !== 'kept' && row.note === null && row.written === null;
  if (isOwn || isOnlyEntry || isDestinationUnknown(item, source)) return null;
  return {
    ...direct,
    source: isCovered(stop, item.source) ? new URL('/', article).href : item.source,
    guid: null,
    snippet: null,
    byModel: item.readAt === null ? null : item.byModel,
    toRead: false,
    todo: null,
  };
}
