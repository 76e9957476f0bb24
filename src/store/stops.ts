import { type Bar, covers } from '../model/bar.js';
import { newId } from '../model/id.js';
import { evidenceOf } from '../model/outcome.js';
import type { CoveredSite, Stops } from '../model/store/owners.js';
import { domainOf } from '../model/url.js';
import { barOfRow, strongestBars } from './bars.js';
import type { Client, Database } from './database.js';
import { bookingLinksOf, erase } from './erasure.js';
import { inPages } from './paging.js';
import { Sql, storable } from './sql.js';
import { countSourceRows, sourceErasure } from './watch-erasure.js';

type Cover = Pick<Bar, 'kind' | 'host' | 'path'>;

const urlsOf = ({ url, finalUrl }: CoveredSite): URL[] => [new URL(url), new URL(finalUrl ?? url)];

export function stopsIn(database: Database): Stops {
  const { prisma, provider } = database;
  return {
    sitesUnder: (bar) => sitesUnder(new Sql(prisma, provider), bar),

    async othersUnder(bar) {
      const links = await prisma.linkCheck.findMany({ where: { url: { contains: bar.host } }, select: { url: true } });
      return {
        links: links.filter(({ url }) => covers(bar, new URL(url))).length,
        watched: await countSourceRows(prisma, bar),
      };
    },

    async add(bars, erasing) {
      let hasDeleted = erasing;
      const ids = await database.transaction(async (client) => {
        const added: string[] = [];
        for (const bar of bars) {
          const id = await insert(client, bar);
          added.push(id);
          if (bar.kind !== 'opt-out') continue;
          const sites = (await sitesUnder(new Sql(client, provider), bar)).map(({ url }) => url);
          await markStopped(client, sites, bar);
          if (erasing) {
            await erase(client, bar, sites);
            await client.bar.update({ where: { id }, data: { erasedAt: bar.since } });
          }
          if (await sourceErasure(client, bar)) hasDeleted = true;
        }
        return added;
      });
      if (hasDeleted) await database.scrub();
      return ids;
    },

    inForce: async () =>
      (
        await prisma.bar.findMany({
          where: { kind: { in: ['opt-out', 'request'] }, liftedAt: null },
          orderBy: { id: 'asc' },
        })
      ).map(barOfRow),

    lift: (ids, { who, why }, at) =>
      database.transaction(async (client) => {
        const sql = new Sql(client, provider);
        const where = { id: { in: ids }, liftedAt: null };
        const bars = (await client.bar.findMany({ where })).map(barOfRow);
        await client.bar.updateMany({
          where,
          data: { liftedAt: at, liftedBy: storable(who), liftedWhy: storable(why) },
        });
        for (const bar of bars)
          for (const sites of inPages(await sitesUnder(sql, bar))) {
            const others = await strongestBars(sql, at, sites.map(urlsOf));
            const free = sites.filter((_, n) => others[n]?.kind !== 'opt-out').map(({ url }) => url);
            const evidence = JSON.stringify(
              evidenceOf(bar.evidence.url, "an owner's stop or pause was lifted; the site waits for the next run"),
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
async function insert(client: Client, { evidence, ...bar }: Omit<Bar, 'id'>): Promise<string> {
  const { kind, host, path } = bar;
  const same = kind === 'opt-out' ? await client.bar.findFirst({ where: { kind, host, path, liftedAt: null } }) : null;
  return (
    same ?? (await client.bar.create({ data: { ...bar, id: newId(bar.since), evidence: JSON.stringify(evidence) } }))
  ).id;
}

async function sitesUnder(sql: Sql, bar: Cover): Promise<CoveredSite[]> {
  const domain = domainOf(bar.host);
  const found = await sql.all<Record<'url' | 'onService' | 'hasListing', string> & { finalUrl: string | null }>`
    SELECT "url", "finalUrl",
      CASE WHEN "kind" = 'service' OR "memory" LIKE '%"onService":true%' THEN 'yes' ELSE 'no' END AS "onService",
      CASE WHEN "listing" IS NULL THEN 'no' ELSE 'yes' END AS "hasListing"
    FROM "Site" WHERE "domain" = ${domain} OR "finalDomain" = ${domain}`;
  return found
    .map((row) => ({ ...row, onService: row.onService === 'yes', hasListing: row.hasListing === 'yes' }))
    .filter((site) => urlsOf(site).some((url) => covers(bar, url)));
}

async function markStopped(client: Client, sites: string[], { evidence, since }: Omit<Bar, 'id'>): Promise<void> {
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
