import { newId } from '../../model/id.js';
import type { Listing } from '../../model/listing.js';
import { covers, type Restriction, scopeText } from '../../model/restriction.js';
import type { Stops } from '../../model/store/owners.js';
import type { Purpose } from '../../model/store/turns.js';
import { domainOf } from '../../model/url.js';
import type { Client, Database } from '../database/database.js';
import { inPages } from '../database/paging.js';
import { among, storable } from '../database/sql.js';
import { restrictionOfRow } from '../gate/restrictions.js';
import { isBranchPage } from '../listings/branches.js';
import { countSourceRows } from '../watching/erasure.js';
import { applyStop, updateOutcomes } from './outcomes.js';
import { permit } from './permitting.js';
import { sitesUnder, stopsOn, withBusiness } from './reach.js';
import { oldStopsIn } from './upgrade.js';

export function stopsIn(database: Database): Stops {
  const { prisma, provider, sql } = database;
  return {
    ...oldStopsIn(database),
    sitesUnder: (restriction) => sitesUnder(sql, restriction),
    isBranchPage: (url) => isBranchPage(url, sql),

    async nameplates(urls) {
      const sites = await sql.all<Record<'url' | 'listing', string>>`
        SELECT "url", "listing" FROM "Site" WHERE "url" IN ${among(urls)} AND "listing" IS NOT NULL`;
      return new Map(
        sites.map(({ url, listing }) => {
          const { name, phones, address } = JSON.parse(listing) as Listing;
          return [url, { name, phones, street: address?.street ?? null }];
        }),
      );
    },

    async linksUnder(restriction) {
      const links = await prisma.linkCheck.findMany({
        where: { url: { contains: restriction.host } },
        select: { url: true },
      });
      return links.filter(({ url }) => covers(restriction, new URL(url))).length;
    },

    watchedUnder: (restriction) => countSourceRows(prisma, restriction),

    async add(restrictions, erasing) {
      let hasDeleted = erasing;
      const ids = await database.transaction(async (client) => {
        const added: string[] = [];
        for (const restriction of restrictions) {
          const id = await insert(client, restriction);
          added.push(id);
          if (restriction.kind === 'request') await updateOutcomes(client, provider, restriction, restriction.since);
          else if (await applyStop(client, provider, restriction, erasing)) hasDeleted = true;
          if (erasing) await client.restriction.update({ where: { id }, data: { erasedAt: restriction.since } });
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

    on: (sites) => stopsOn(sql, sites),

    permit: (permission) => database.transaction((client, sql) => permit(client, sql, permission)),

    async purposesUnder(scope) {
      const logged = await sql.all<{ url: string; purpose: Purpose }>`
        SELECT DISTINCT "url", "purpose" FROM "Request" WHERE "domain" = ${domainOf(scope.host)}`;
      const covered = logged.filter(({ url }) => covers({ kind: 'request', ...scope }, new URL(url)));
      return [...new Set(covered.map(({ purpose }) => purpose))];
    },

    async declinedPauses(host, since) {
      const lifted = await prisma.restriction.findMany({ where: { kind: 'request', host, liftedAt: { gt: since } } });
      if (!lifted.length) return [];
      const declined = await prisma.ownerRequest.findMany({
        where: { state: 'declined', decidedAt: { gt: since } },
        select: { pauses: true },
      });
      const ids = new Set(declined.flatMap(({ pauses }) => JSON.parse(pauses) as string[]));
      return lifted.filter(({ id }) => ids.has(id)).map(restrictionOfRow);
    },

    lift: (ids, { who, why }, at) =>
      database.transaction(async (client) => {
        const lifted: Restriction[] = [];
        const data = { liftedAt: at, liftedBy: storable(who), liftedWhy: storable(why) };
        for (const page of inPages(ids)) {
          const where = { id: { in: page }, liftedAt: null };
          lifted.push(...(await client.restriction.findMany({ where })).map(withBusiness));
          await client.restriction.updateMany({ where, data });
        }
        for (const restriction of lifted) await updateOutcomes(client, provider, restriction, at);
      }),
  };
}

/** The same stop twice makes one entry. Each request has entries of its own, to be lifted with it. */
async function insert(client: Client, restriction: Omit<Restriction, 'id'>): Promise<string> {
  const { kind, host, path, since, until } = restriction;
  const cells = { kind, host, path, evidence: JSON.stringify(restriction.evidence) };
  const business = restriction.business ?? scopeText(restriction);
  const same = kind === 'opt-out' ? await client.restriction.findFirst({ where: { ...cells, liftedAt: null } }) : null;
  const id = same?.id ?? newId(since);
  await client.restriction.upsert({
    where: { id },
    create: { ...cells, id, since, until, business },
    update: { business },
  });
  return id;
}
