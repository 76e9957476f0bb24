import { newId } from '../../model/id.js';
import { evidenceOf } from '../../model/outcome.js';
import { covers, type Restriction } from '../../model/restriction.js';
import type { CoveredSite, Stops } from '../../model/store/owners.js';
import { domainOf } from '../../model/url.js';
import type { Client, Database } from '../database/database.js';
import { inPages } from '../database/paging.js';
import { Sql, storable } from '../database/sql.js';
import { restrictionOfRow, strongestRestrictions } from '../gate/restrictions.js';
import { countSourceRows, sourceErasure } from '../watching/erasure.js';
import { bookingLinksOf, erase } from './erasure.js';

type Cover = Pick<Restriction, 'kind' | 'host' | 'path'>;

const urlsOf = ({ url, finalUrl }: CoveredSite): URL[] => [new URL(url), new URL(finalUrl ?? url)];

export function stopsIn(database: Database): Stops {
  const { prisma, provider } = database;
  return {
    sitesUnder: (restriction) => sitesUnder(new Sql(prisma, provider), restriction),

    async othersUnder(restriction) {
      const links = await prisma.linkCheck.findMany({
        where: { url: { contains: restriction.host } },
        select: { url: true },
      });
      return {
        links: links.filter(({ url }) => covers(restriction, new URL(url))).length,
        watched: await countSourceRows(prisma, restriction),
      };
    },

    async add(restrictions, erasing) {
      let hasDeleted = erasing;
      const ids = await database.transaction(async (client) => {
        const added: string[] = [];
        for (const restriction of restrictions) {
          const id = await insert(client, restriction);
          added.push(id);
          if (restriction.kind !== 'opt-out') continue;
          const sites = (await sitesUnder(new Sql(client, provider), restriction)).map(({ url }) => url);
          await markStopped(client, sites, restriction);
          if (erasing) {
            await erase(client, restriction, sites);
            await client.restriction.update({ where: { id }, data: { erasedAt: restriction.since } });
          }
          if (await sourceErasure(client, restriction)) hasDeleted = true;
        }
        return added;
      });
      if (hasDeleted) await database.scrub();
      return ids;
    },

    inForce: async () =>
      (
        await prisma.restriction.findMany({
          where: { kind: { in: ['opt-out', 'request'] }, liftedAt: null },
          orderBy: { id: 'asc' },
        })
      ).map(restrictionOfRow),

    lift: (ids, { who, why }, at) =>
      database.transaction(async (client) => {
        const sql = new Sql(client, provider);
        const where = { id: { in: ids }, liftedAt: null };
        const restrictions = (await client.restriction.findMany({ where })).map(restrictionOfRow);
        await client.restriction.updateMany({
          where,
          data: { liftedAt: at, liftedBy: storable(who), liftedWhy: storable(why) },
        });
        for (const restriction of restrictions)
          for (const sites of inPages(await sitesUnder(sql, restriction))) {
            const others = await strongestRestrictions(sql, at, sites.map(urlsOf));
            const free = sites.filter((_, n) => others[n]?.kind !== 'opt-out').map(({ url }) => url);
            const evidence = JSON.stringify(
              evidenceOf(
                restriction.evidence.url,
                "an owner's stop or pause was lifted; the site waits for the next run",
              ),
            );
            await client.site.updateMany({
              where: { url: { in: free }, reason: { in: ['opt-out', 'paused'] } },
              data: { status: 'deferred', reason: 'paused', evidence, nextCheckAt: at, visitedAt: null },
            });
          }
      }),
  };
}

/** Stopping a site twice makes one entry. Each request has a pause of its own, to be lifted with it. */
async function insert(client: Client, { evidence, ...restriction }: Omit<Restriction, 'id'>): Promise<string> {
  const { kind, host, path } = restriction;
  const same =
    kind === 'opt-out' ? await client.restriction.findFirst({ where: { kind, host, path, liftedAt: null } }) : null;
  return (
    same ??
    (await client.restriction.create({
      data: { ...restriction, id: newId(restriction.since), evidence: JSON.stringify(evidence) },
    }))
  ).id;
}

async function sitesUnder(sql: Sql, restriction: Cover): Promise<CoveredSite[]> {
  const domain = domainOf(restriction.host);
  const found = await sql.all<Record<'url' | 'onService' | 'hasListing', string> & { finalUrl: string | null }>`
    SELECT "url", "finalUrl",
      CASE WHEN "kind" = 'service' OR "memory" LIKE '%"onService":true%' THEN 'yes' ELSE 'no' END AS "onService",
      CASE WHEN "listing" IS NULL THEN 'no' ELSE 'yes' END AS "hasListing"
    FROM "Site" WHERE "domain" = ${domain} OR "finalDomain" = ${domain}`;
  return found
    .map((row) => ({ ...row, onService: row.onService === 'yes', hasListing: row.hasListing === 'yes' }))
    .filter((site) => urlsOf(site).some((url) => covers(restriction, url)));
}

async function markStopped(
  client: Client,
  sites: string[],
  { evidence, since }: Omit<Restriction, 'id'>,
): Promise<void> {
  for (const urls of inPages(sites)) {
    const url = { in: urls };
    await client.site.updateMany({ where: { url, stoppedAt: null }, data: { stoppedAt: since } });
    await client.site.updateMany({
      where: { url },
      data: {
        status: 'stopped',
        reason: 'opt-out',
        evidence: JSON.stringify(evidence),
        question: null,
        nextCheckAt: null,
      },
    });
    for (const links of inPages(await bookingLinksOf(client, urls)))
      await client.linkCheck.deleteMany({ where: { url: { in: links }, ticket: { not: null } } });
  }
}
