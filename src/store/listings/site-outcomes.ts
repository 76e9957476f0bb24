import { type BookedServices, type Listing, MAX_SERVICES } from '../../model/listing.js';
import type { SiteOutcome } from '../../model/store/records.js';
import { REREADINGS } from '../../model/store/sites.js';
import { among, parsed, type Sql } from '../database/sql.js';
import { branchesOf, withStops } from './branches.js';
import { linkResults } from './link-checks.js';

type SiteCells = Omit<SiteOutcome, 'evidence' | 'listing' | 'rereading' | 'branches'> &
  Record<'evidence' | 'listing', string | null> & { url: string; reread: number; isChain: number };

/** The outcomes of the sites with these URLs, with each booking link's latest status and services. */
export async function outcomesOf(urls: string[], sql: Sql): Promise<Map<string, SiteOutcome>> {
  const sites = await sql.all<SiteCells>`
    SELECT "url", "finalUrl", "status", "reason", "evidence", "readAt", "changedAt", "stoppedAt", "nextCheckAt", "aiUse", "listing", "reread", "isChain"
    FROM "Site" WHERE "url" IN ${among(urls)}`;
  const chains = new Map<string, SiteOutcome['branches']>();
  const chainUrls = sites.flatMap(({ url, isChain }) => (isChain ? url : []));
  for (const [url, branches] of chainUrls.length ? await branchesOf(chainUrls, sql) : [])
    chains.set(url, await withStops(branches, sql));
  const outcomes = sites.map((site) => ({
    ...site,
    branches: chains.get(site.url) ?? null,
    evidence: parsed<SiteOutcome['evidence']>(site.evidence),
    listing: parsed<Listing>(site.listing),
    rereading: REREADINGS[site.reread - 1] ?? null,
  }));
  const links = outcomes.flatMap(({ listing }) => listing?.bookingLinks ?? []);
  const results = links.length
    ? await linkResults(
        links.map(({ url }) => url),
        sql,
      )
    : null;
  for (const link of links) link.status = results?.get(link.url)?.status ?? 'unchecked';
  for (const { listing } of outcomes) {
    const booked = listing?.bookingLinks?.map(({ url }) => results?.get(url)?.booked).find(Boolean);
    // A chain's link may be to one branch, whose prices are not the others'.
    if (listing && booked && !listing.locations && !listing.services?.some(({ price }) => price))
      addBooked(listing, booked);
  }
  return new Map(outcomes.map((outcome) => [outcome.url, outcome]));
}

/** A booking page's services come first, and then those of the site that it does not name. */
function addBooked(listing: Listing, { services, source }: BookedServices): void {
  const names = new Set(services.map(({ name }) => name.toLowerCase()));
  const others = (listing.services ?? []).flatMap((service, at) => {
    const entry = listing.sources.services?.entries?.[at];
    return entry && !names.has(service.name.toLowerCase()) ? { service, entry } : [];
  });
  const entries = [...(source.entries ?? []), ...others.map(({ entry }) => entry)].slice(0, MAX_SERVICES);
  const mean = entries.reduce((sum, { confidence }) => sum + confidence, 0) / entries.length;
  listing.services = [...services, ...others.map(({ service }) => service)].slice(0, MAX_SERVICES);
  listing.sources.services = { ...source, confidence: Math.floor(mean * 100) / 100, entries };
}
