import type { Listing } from '../../model/listing.js';
import { type Cover, covers } from '../../model/restriction.js';
import { domainOf } from '../../model/url.js';
import type { Client } from '../database/database.js';
import { inPages } from '../database/paging.js';
import { parsed } from '../database/sql.js';
import { eraseFromRows, sitesKeeping } from './former-sites.js';

/** The booking links of these sites' listings. */
export async function bookingLinksOf(client: Client, urls: string[]): Promise<string[]> {
  const sites = await client.site.findMany({ where: { url: { in: urls } }, select: { listing: true } });
  return sites.flatMap(({ listing }) => parsed<Listing>(listing)?.bookingLinks?.map(({ url }) => url) ?? []);
}

/**
 * Deletes all that was learnt under a stop. The user's rows stay, so that each still has a record, and so do the
 * sites' addresses, which the stop needs.
 */
export async function erase(client: Client, restriction: Cover, sites: string[]): Promise<void> {
  await eraseFromRows(client, restriction);
  for (const urls of inPages([...sites, ...(await sitesKeeping(client, restriction))])) {
    for (const links of inPages(await bookingLinksOf(client, urls))) {
      const domains = links.map((link) => domainOf(new URL(link).hostname));
      await client.linkCheck.deleteMany({ where: { url: { in: links } } });
      await client.request.deleteMany({
        where: { domain: { in: domains }, url: { in: links.map((link) => link.replace(/#.*/, '')) } },
      });
    }
    await client.site.updateMany({
      where: { url: { in: urls } },
      data: { listing: null, memory: null, readAt: null, changedAt: null },
    });
  }

  const where = { domain: domainOf(restriction.host) };
  const covered = <Row extends { url: string }>(rows: Row[]): Row[] =>
    rows.filter(({ url }) => covers(restriction, new URL(url)));
  for (const page of inPages(covered(await client.request.findMany({ where, select: { id: true, url: true } }))))
    await client.request.deleteMany({ where: { id: { in: page.map(({ id }) => id) } } });
  for (const page of inPages(covered(await client.note.findMany({ where, select: { url: true } })))) {
    const urls = page.map(({ url }) => url);
    await client.note.deleteMany({ where: { ...where, url: { in: urls } } });
    await client.decision.deleteMany({ where: { origin: { in: urls } } });
  }
}
