import { newId } from '../../model/id.js';
import type { Listing } from '../../model/listing.js';
import { covers, type Restriction, scopeText } from '../../model/restriction.js';
import type { Stops } from '../../model/store/owners.js';
import type { Purpose } from '../../model/store/turns.js';
import { domainOf } from '../../model/url.js';
import type { Client, Database } from '../database/database.js';
import { inPages } from '../database/paging.js';
import { among, likePattern, type Sql, storable } from '../database/sql.js';
import { ownersRestrictions, restrictionOfRow } from '../gate/restrictions.js';
import type { Restriction as StoredRestriction } from '../generated/sqlite/client.js';
import { isBranchPage } from '../listings/branches.js';
import { countSourceRows } from '../watching/erasure.js';
import { applyStop, updateOutcomes } from './outcomes.js';
import { permit } from './permitting.js';
import { sitesUnder, stopsOn, withBusiness } from './reach.js';
import { oldStopsIn } from './upgrade.js';

export function stopsIn(database: Database): Stops {
  const { sql } = database;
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
      const links = await sql.all<{
        url: string;
      }>`SELECT "url" FROM "LinkCheck" WHERE "url" LIKE ${likePattern(restriction.host)}`;
      return links.filter(({ url }) => covers(restriction, new URL(url))).length;
    },

    watchedUnder: (restriction) => countSourceRows(sql, restriction),

    async add(restrictions, erasing) {
      let hasDeleted = erasing;
      const ids = await database.transaction(async (client, sql) => {
        const added: string[] = [];
        for (const restriction of restrictions) {
          const id = await insert(client, sql, restriction);
          added.push(id);
          if (restriction.kind === 'request') await updateOutcomes(client, sql, restriction, restriction.since);
          else if (await applyStop(client, sql, restriction, erasing)) hasDeleted = true;
          if (erasing) await client.restriction.update({ where: { id }, data: { erasedAt: restriction.since } });
        }
        return added;
      });
      if (hasDeleted) await database.scrub();
      return ids;
    },

    inForce: async () =>
      (await ownersRestrictions(sql)).filter(({ liftedAt }) => liftedAt === null).map(restrictionOfRow),

    on: (sites) => stopsOn(sql, sites),

    permit: (permission) => database.transaction((client, sql) => permit(client, sql, permission)),

    async purposesUnder(scope) {
      const logged = await sql.all<{ url: string; purpose: Purpose }>`
        SELECT DISTINCT "url", "purpose" FROM "Request" WHERE "domain" = ${domainOf(scope.host)}`;
      const covered = logged.filter(({ url }) => covers({ kind: 'request', ...scope }, new URL(url)));
      return [...new Set(covered.map(({ purpose }) => purpose))];
    },

    async declinedPauses(host, since) {
      const lifted = await sql.all<StoredRestriction>`
        SELECT * FROM "Restriction" WHERE "kind" = 'request' AND "host" = ${host} AND "liftedAt" > ${since}`;
      if (!lifted.length) return [];
      const declined = await sql.all<{ pauses: string }>`
        SELECT "pauses" FROM "OwnerRequest" WHERE "state" = 'declined' AND "decidedAt" > ${since}`;
      const ids = new Set(declined.flatMap(({ pauses }) => JSON.parse(pauses) as string[]));
      return lifted.filter(({ id }) => ids.has(id)).map(restrictionOfRow);
    },

    lift: (ids, { who, why }, at) =>
      database.transaction(async (client, sql) => {
        const lifted: Restriction[] = [];
        const data = { liftedAt: at, liftedBy: storable(who), liftedWhy: storable(why) };
        for (const page of inPages(ids)) {
          const found = await sql.all<StoredRestriction>`
            SELECT * FROM "Restriction" WHERE "id" IN ${among(page)} AND "liftedAt" IS NULL`;
          lifted.push(...found.map(withBusiness));
          await client.restriction.updateMany({ where: { id: { in: page }, liftedAt: null }, data });
        }
        for (const restriction of lifted) await updateOutcomes(client, sql, restriction, at);
      }),
  };
}

/** The same stop twice makes one entry. Each request has entries of its own, to be lifted with it. */
async function insert(client: Client, sql: Sql, restriction: Omit<Restriction, 'id'>): Promise<string> {
  const { kind, host, path, since, until } = restriction;
  const cells = { kind, host, path, evidence: JSON.stringify(restriction.evidence) };
  const business = restriction.business ?? scopeText(restriction);
  const [same] = await sql.all<{ id: string }>`
    SELECT "id" FROM "Restriction" WHERE "host" = ${host} AND "path" = ${path} AND "evidence" = ${cells.evidence}
    AND "kind" = 'opt-out' AND "liftedAt" IS NULL`;
  const id = same && kind === 'opt-out' ? same.id : newId(since);
  await client.restriction.upsert({
    where: { id },
    create: { ...cells, id, since, until, business },
    update: { business },
  });
  return id;
}
