import type { Listing } from '../../model/listing.js';
import { type Cover, covers } from '../../model/restriction.js';
import { domainOf } from '../../model/url.js';
import type { Client } from '../database/database.js';
import { inPages } from '../database/paging.js';
import { among, parsed, type Sql } from '../database/sql.js';
import { eraseFromRows, sitesKeeping } from './former-sites.js';

/** The booking links of these sites' listings. */
export async function bookingLinksOf(sql: Sql, urls: string[]): Promise<string[]> {
  const sites = await sql.all<{ listing: string | null }>`SELECT "listing" FROM "Site" WHERE "url" IN ${among(urls)}`;
  return sites.flatMap(({ listing }) => parsed<Listing>(listing)?.bookingLinks?.map(({ url }) => url) ?? []);
}

/**
 * Deletes all that was learnt under a stop. The user's rows stay, so that each still has a record, and so do the
 * sites' addresses, which the stop needs.
 */
export async function erase(client: Client, sql: Sql, restriction: Cover, sites: string[]): Promise<void> {
  await eraseFromRows(sql, restriction);
  for (const urls of inPages([...sites, ...(await sitesKeeping(sql, restriction))])) {
    for (const links of inPages(await bookingLinksOf(sql, urls))) {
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

  const domain = domainOf(restriction.host);
  const isCovered = ({ url }: { url: string }): boolean => covers(restriction, new URL(url));
  const requests = await sql.all<{
    id: string;
    url: string;
  }>`SELECT "id", "url" FROM "Request" WHERE "domain" = ${domain}`;
  for (const page of inPages(requests.filter(isCovered)))
    await client.request.deleteMany({ where: { id: { in: page.map(({ id }) => id) } } });
  const notes = await sql.all<{ url: string }>`SELECT "url" FROM "Note" WHERE "domain" = ${domain}`;
  for (const urls of inPages(notes.filter(isCovered).map(({ url }) => url))) {
    await client.note.deleteMany({ where: { domain, url: { in: urls } } });
    await client.decision.deleteMany({ where: { origin: { in: urls } } });
  }
}
