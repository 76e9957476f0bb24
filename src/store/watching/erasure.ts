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
import type { Client } from '../database/database.js';
import { inPages, PAGE_ROWS, pagesOf } from '../database/paging.js';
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
export async function sourceErasure(client: Client, restriction: Cover): Promise<number> {
  const erasure = await erasureFor(client, restriction);
  const { sources, emptied, items, spared } = erasure;
  for (const ids of inPages(items)) {
    await client.body.deleteMany({ where: { item: { in: ids } } });
    await client.item.deleteMany({ where: { id: { in: ids } } });
  }
  for (const { todo, ...item } of spared) {
    const { id, source, url } = item;
    // Any source that lists it from now on has a better claim.
    const data = { source, url, guid: null, claim: -1, todo, details: JSON.stringify(item) };
    await client.item.update({ where: { id }, data });
  }
  for (const urls of inPages(sources)) await client.source.deleteMany({ where: { url: { in: urls } } });
  for (const urls of inPages(emptied))
    await client.source.updateMany({
      where: { url: { in: urls } },
      data: { title: null, memory: null, seen: null, articleRefusal: null, answeredAt: null },
    });
  return sizeOf(erasure);
}

/** How many sources and items `sourceErasure` would reach. */
export async function countSourceRows(client: Client, restriction: Cover): Promise<number> {
  return sizeOf(await erasureFor(client, restriction));
}

const sizeOf = (erasure: Erasure): number => Object.values(erasure).flat().length;

async function erasureFor(client: Client, stop: Cover): Promise<Erasure> {
  // A stop may cover subdomains, so the database only narrows the search and `covers` decides.
  const near = { contains: stop.host };
  const named = await client.source.findMany({
    where: { OR: [{ url: near }, { feedUrl: near }, { home: near, answeredAt: { not: null } }] },
    select: { url: true, feedUrl: true, home: true },
  });
  const reached = new Map(named.filter((one) => isCovered(stop, ...partiesOf(one))).map((one) => [one.url, one]));
  const erasure: Erasure = { sources: [], emptied: [], items: [], spared: [] };
  for (const { url, feedUrl } of reached.values())
    erasure[isCovered(stop, url, feedUrl) ? 'sources' : 'emptied'].push(url);

  const met = new Set<string>();
  const ofSources = Array.from(inPages([...reached.keys()]), (urls) => ({ source: { in: urls } }));
  for (const where of [...ofSources, { OR: [{ url: near }, { finalUrl: near }] }]) {
    const pages = pagesOf<Row>((last) =>
      client.item.findMany({
        where: { id: { gt: last?.id ?? '' }, ...where },
        orderBy: { id: 'asc' },
        take: PAGE_ROWS,
      }),
    );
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
