import type { Listing } from '../../model/listing.js';
import type { SiteOutcome } from '../../model/store/records.js';
import { REREADINGS } from '../../model/store/sites.js';
import { among, parsed, type Sql } from '../database/sql.js';
import { linkStatuses } from './link-checks.js';

type SiteCells = Omit<SiteOutcome, 'evidence' | 'listing' | 'rereading'> &
  Record<'evidence' | 'listing', string | null> & { url: string; reread: number };

/** The outcomes of the sites with these URLs, with each booking link's latest status. */
export async function outcomesOf(urls: string[], sql: Sql): Promise<Map<string, SiteOutcome>> {
  const sites = await sql.all<SiteCells>`
    SELECT "url", "finalUrl", "status", "reason", "evidence", "readAt", "changedAt", "stoppedAt", "nextCheckAt", "aiUse", "listing", "reread"
    FROM "Site" WHERE "url" IN ${among(urls)}`;
  const outcomes = sites.map((site) => ({
    ...site,
    evidence: parsed<SiteOutcome['evidence']>(site.evidence),
    listing: parsed<Listing>(site.listing),
    rereading: REREADINGS[site.reread - 1] ?? null,
  }));
  const links = outcomes.flatMap(({ listing }) => listing?.bookingLinks ?? []);
  const statuses = links.length
    ? await linkStatuses(
        links.map(({ url }) => url),
        sql,
      )
    : null;
  for (const link of links) link.status = statuses?.get(link.url) ?? 'unchecked';
  return new Map(outcomes.map((outcome) => [outcome.url, outcome]));
}
