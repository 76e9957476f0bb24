// A URL that once led to a site and now leads elsewhere still holds that site's facts: in a listing that was kept, and in
// its rows' history. No index finds these, so an erasure searches the text.
import type { Edits } from '../../model/edits.js';
import type { BookedServices, Listing } from '../../model/listing.js';
import type { ChangeLine } from '../../model/record.js';
import { type Cover, covers } from '../../model/restriction.js';
import type { Published } from '../../model/store/records.js';
import { inPages } from '../database/paging.js';
import { among, likePattern, parsed, type Sql } from '../database/sql.js';
import { editsCell } from '../listings/tables.js';

const wasReadUnder = (stop: Cover, listing: Listing | null | undefined): boolean =>
  Object.values(listing?.sources ?? {}).some(({ url }) => covers(stop, new URL(url)));

/** The sites whose last visit gave no listing, and whose earlier one was read under the stop. */
export async function sitesKeeping(sql: Sql, stop: Cover): Promise<string[]> {
  const sites = await sql.all<Record<'url' | 'listing', string>>`
    SELECT "url", "listing" FROM "Site" WHERE "status" <> 'listed' AND "listing" LIKE ${likePattern(stop.host)}`;
  return sites.filter(({ listing }) => wasReadUnder(stop, parsed<Listing>(listing))).map(({ url }) => url);
}

/** Deletes the listings that rows kept from under the stop, and has every row that was ever there forget its history. */
export async function eraseFromRows(sql: Sql, stop: Cover): Promise<void> {
  const keys = new Set([
    ...(await dropKeptListings(sql, stop)),
    ...(await dropBookedServices(sql, stop)),
    ...(await rowsOnceUnder(sql, stop)),
  ]);
  for (const page of inPages([...keys])) {
    const records = await sql.all<
      Record<'key' | 'state', string>
    >`SELECT "key", "state" FROM "Record" WHERE "key" IN ${among(page)}`;
    for (const { key, state } of records) {
      const marked: Published['state'] = { ...JSON.parse(state), mustForget: true };
      await sql.run`UPDATE "Record" SET "state" = ${JSON.stringify(marked)} WHERE "key" = ${key}`;
      await sql.run`INSERT INTO "StaleRow" ("key") VALUES (${key}) ON CONFLICT DO NOTHING`;
    }
  }
}

async function dropKeptListings(sql: Sql, stop: Cover): Promise<string[]> {
  const keys: string[] = [];
  const rows = await sql.all<Record<'key' | 'edits', string>>`
    SELECT "key", "edits" FROM "Row" WHERE "edits" LIKE ${likePattern(stop.host)}`;
  for (const { key, edits } of rows) {
    const { identity, ...aboutFacts } = parsed<Edits>(edits) ?? {};
    if (!identity || !wasReadUnder(stop, identity.kept?.listing)) continue;
    // Until the new business is accepted, the corrections are of the listing that was kept.
    const left: Edits = {
      ...(identity.answer?.verdict === 'allow' && aboutFacts),
      identity: { ...identity, kept: null, setAside: undefined, isKeptErased: true },
    };
    await sql.run`UPDATE "Row" SET "edits" = ${editsCell(left)} WHERE "key" = ${key}`;
    keys.push(key);
  }
  return keys;
}

/** Other sites' listings hold the services of the booking pages that they link to. */
async function dropBookedServices(sql: Sql, stop: Cover): Promise<string[]> {
  const keys: string[] = [];
  const links = await sql.all<Record<'url' | 'booked', string>>`
    SELECT "url", "booked" FROM "LinkCheck" WHERE "booked" LIKE ${likePattern(stop.host)}`;
  for (const { url, booked } of links) {
    if (!covers(stop, new URL(parsed<BookedServices>(booked)?.source.url ?? url))) continue;
    await sql.run`UPDATE "LinkCheck" SET "booked" = NULL WHERE "url" = ${url}`;
    for (const { key } of await sql.all<{ key: string }>`SELECT "key" FROM "RecordLink" WHERE "url" = ${url}`)
      keys.push(key);
  }
  return keys;
}

async function rowsOnceUnder(sql: Sql, stop: Cover): Promise<string[]> {
  const commits = await sql.all<Record<'key' | 'lines', string>>`
    SELECT "key", "lines" FROM "Change" WHERE "lines" LIKE ${likePattern(stop.host)}`;
  const leadsUnder = (line: ChangeLine | null): boolean =>
    Boolean(line?.also?.finalUrl && covers(stop, new URL(line.also.finalUrl)));
  return commits.filter(({ lines }) => JSON.parse(lines).some(leadsUnder)).map(({ key }) => key);
}
