import { type Cover, covers } from '../../model/restriction.js';
import type { Client } from '../database/database.js';
import { inPages, PAGE_ROWS, pagesOf } from '../database/paging.js';

const isCovered = (stop: Cover, ...urls: (string | null)[]): boolean =>
  urls.some((url) => url !== null && covers(stop, new URL(url)));

/** Deletes the sources that a stop covers with all their items, and any other item that leads there. Gives their number. */
export async function sourceErasure(client: Client, restriction: Cover): Promise<number> {
  const { sources, items } = await rowsCovered(client, restriction);
  for (const ids of inPages(items)) {
    await client.body.deleteMany({ where: { item: { in: ids } } });
    await client.item.deleteMany({ where: { id: { in: ids } } });
  }
  for (const urls of inPages(sources)) await client.source.deleteMany({ where: { url: { in: urls } } });
  return sources.length + items.length;
}

/** How many sources and items `sourceErasure` would delete. */
export async function countSourceRows(client: Client, restriction: Cover): Promise<number> {
  const { sources, items } = await rowsCovered(client, restriction);
  return sources.length + items.length;
}

async function rowsCovered(client: Client, stop: Cover): Promise<{ sources: string[]; items: string[] }> {
  // A stop may cover subdomains, so the database only narrows the search and `covers` decides.
  const near = { contains: stop.host };
  const named = await client.source.findMany({
    where: { OR: [{ url: near }, { feedUrl: near }] },
    select: { url: true, feedUrl: true },
  });
  const sources = named.filter(({ url, feedUrl }) => isCovered(stop, url, feedUrl)).map(({ url }) => url);

  const items = new Set<string>();
  for (const urls of inPages(sources))
    for (const { id } of await client.item.findMany({ where: { source: { in: urls } }, select: { id: true } }))
      items.add(id);
  const linking = pagesOf<{ id: string; url: string; finalUrl: string | null }>((last) =>
    client.item.findMany({
      where: { id: { gt: last?.id ?? '' }, OR: [{ url: near }, { finalUrl: near }] },
      select: { id: true, url: true, finalUrl: true },
      orderBy: { id: 'asc' },
      take: PAGE_ROWS,
    }),
  );
  for await (const page of linking)
    for (const { id, url, finalUrl } of page) if (isCovered(stop, url, finalUrl)) items.add(id);
  return { sources, items: [...items] };
}
