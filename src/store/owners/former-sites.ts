// A URL that once led to a site and now leads elsewhere still holds that site's facts: in a listing that was kept, and in
// its rows' history. No index finds these, so an erasure searches the text.
import type { Edits } from '../../model/edits.js';
import type { BookedServices, Listing } from '../../model/listing.js';
import type { ChangeLine } from '../../model/record.js';
import { type Cover, covers } from '../../model/restriction.js';
import type { Published } from '../../model/store/records.js';
import type { Client } from '../database/database.js';
import { inPages } from '../database/paging.js';
import { parsed } from '../database/sql.js';
import { editsCell } from '../listings/tables.js';

const wasReadUnder = (stop: Cover, listing: Listing | null | undefined): boolean =>
  Object.values(listing?.sources ?? {}).some(({ url }) => covers(stop, new URL(url)));

/** The sites whose last visit gave no listing, and whose earlier one was read under the stop. */
export async function sitesKeeping(client: Client, stop: Cover): Promise<string[]> {
  const sites = await client.site.findMany({
    where: { status: { not: 'listed' }, listing: { contains: stop.host } },
    select: { url: true, listing: true },
  });
  return sites.filter(({ listing }) => wasReadUnder(stop, parsed<Listing>(listing))).map(({ url }) => url);
}

/** Deletes the listings that rows kept from under the stop, and has every row that was ever there forget its history. */
export async function eraseFromRows(client: Client, stop: Cover): Promise<void> {
  const keys = new Set([
    ...(await dropKeptListings(client, stop)),
    ...(await dropBookedServices(client, stop)),
    ...(await rowsOnceUnder(client, stop)),
  ]);
  for (const page of inPages([...keys]))
    for (const { key, state } of await client.record.findMany({
      where: { key: { in: page } },
      select: { key: true, state: true },
    })) {
      const marked: Published['state'] = { ...JSON.parse(state), mustForget: true };
      await client.record.updateMany({ where: { key }, data: { state: JSON.stringify(marked) } });
      await client.staleRow.upsert({ where: { key }, create: { key }, update: {} });
    }
}

async function dropKeptListings(client: Client, stop: Cover): Promise<string[]> {
  const keys: string[] = [];
  const rows = await client.row.findMany({
    where: { edits: { contains: stop.host } },
    select: { key: true, edits: true },
  });
  for (const { key, edits } of rows) {
    const { identity, ...aboutFacts } = parsed<Edits>(edits) ?? {};
    if (!identity || !wasReadUnder(stop, identity.kept?.listing)) continue;
    // Until the new business is accepted, the corrections are of the listing that was kept.
    const left: Edits = {
      ...(identity.answer?.verdict === 'allow' && aboutFacts),
      identity: { ...identity, kept: null, setAside: undefined, isKeptErased: true },
    };
    await client.row.updateMany({ where: { key }, data: { edits: editsCell(left) } });
    keys.push(key);
  }
  return keys;
}

/** Other sites' listings hold the services of the booking pages that they link to. */
async function dropBookedServices(client: Client, stop: Cover): Promise<string[]> {
  const keys: string[] = [];
  for (const { url, booked } of await client.linkCheck.findMany({ where: { booked: { contains: stop.host } } })) {
    if (!covers(stop, new URL(parsed<BookedServices>(booked)?.source.url ?? url))) continue;
    await client.linkCheck.updateMany({ where: { url }, data: { booked: null } });
    for (const { key } of await client.recordLink.findMany({ where: { url } })) keys.push(key);
  }
  return keys;
}

async function rowsOnceUnder(client: Client, stop: Cover): Promise<string[]> {
  const commits = await client.change.findMany({
    where: { lines: { contains: stop.host } },
    select: { key: true, lines: true },
  });
  const leadsUnder = (line: ChangeLine | null): boolean =>
    Boolean(line?.also?.finalUrl && covers(stop, new URL(line.also.finalUrl)));
  return commits.filter(({ lines }) => JSON.parse(lines).some(leadsUnder)).map(({ key }) => key);
}
