// Which stored sites an owner's stop or pause reaches, and the reverse.
import { addressOfIdentity, businessAt, isView } from '../../model/business.js';
import {
  type Cover,
  type Reachable,
  type Restriction,
  reaches,
  restrictionHostsOf,
  scopeText,
  strongest,
} from '../../model/restriction.js';
import type { CoveredSite } from '../../model/store/owners.js';
import { domainOf } from '../../model/url.js';
import { among, type Sql } from '../database/sql.js';
import { type RestrictionRow, restrictionOfRow } from '../gate/restrictions.js';

type SiteCells = Omit<CoveredSite, 'business' | 'hasListing'> & { business: string | null; hasListing: string };

export const withBusiness = (row: RestrictionRow): Restriction => ({
  ...restrictionOfRow(row),
  business: row.business,
});

/** Text that stands in the business of every page that a restriction covers, if there is any. It spares reading a whole service. */
function clueOf(restriction: Cover): string {
  const named = scopeText(restriction);
  if ((restriction.business ?? named) !== named) return '';
  const { steps, params } = addressOfIdentity(named);
  return params[0] ?? steps.findLast((step) => !isView(step)) ?? '';
}

export async function sitesUnder(sql: Sql, restriction: Cover): Promise<CoveredSite[]> {
  const [domain, clue] = [domainOf(restriction.host), clueOf(restriction)];
  const found = await sql.all<SiteCells>`
    SELECT "url", "finalUrl", "business", "hosting", "reason",
      CASE WHEN "listing" IS NULL THEN 'no' ELSE 'yes' END AS "hasListing",
      (SELECT CAST(COUNT(*) AS INTEGER) FROM "Row" WHERE "Row"."url" = "Site"."url") AS "records"
    FROM "Site" WHERE ("domain" = ${domain} OR "finalDomain" = ${domain})
    AND (${clue} = '' OR "business" IS NULL OR "hosting" = 'own' OR "finalUrl" <> "url" OR REPLACE("business", ${clue}, '') <> "business")`;
  return found
    .map((site) => ({
      ...site,
      // A restore applies stops before an older store's sites have their businesses.
      business: site.business ?? businessAt(new URL(site.finalUrl ?? site.url), site.hosting),
      hasListing: site.hasListing === 'yes',
      records: Number(site.records),
    }))
    .filter((site) => reaches(restriction, site));
}

/** For each site, the owner's stop, or else the pause, that reaches it. */
export async function stopsOn(sql: Sql, sites: Reachable[]): Promise<(Restriction | null)[]> {
  const hosts = sites.flatMap(({ url, finalUrl }) =>
    [url, finalUrl ?? url].flatMap((href) => restrictionHostsOf(new URL(href))),
  );
  const found = await sql.all<RestrictionRow>`
    SELECT * FROM "Restriction" WHERE "host" IN ${among(hosts)} AND "liftedAt" IS NULL AND "kind" IN ('opt-out', 'request')`;
  const inForce = found.map(withBusiness);
  return sites.map((site) => strongest(inForce.filter((restriction) => reaches(restriction, site))));
}
