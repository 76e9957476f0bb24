import { newId } from '../../model/id.js';
import { covers, type Restriction } from '../../model/restriction.js';
import type { Stops } from '../../model/store/owners.js';
import type { Purpose } from '../../model/store/turns.js';
import { domainOf } from '../../model/url.js';
import type { Client, Database } from '../database/database.js';
import { inPages } from '../database/paging.js';
import { storable } from '../database/sql.js';
import { restrictionOfRow } from '../gate/restrictions.js';
import { countSourceRows } from '../watching/erasure.js';
import { restrictionsOfKind } from '../watching/restrictions.js';
import { applyStop, sitesUnder, updateOutcomes } from './outcomes.js';

export function stopsIn(database: Database): Stops {
  const { prisma, provider, sql } = database;
  return {
    sitesUnder: (restriction) => sitesUnder(sql, restriction),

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

    on: async (url, now) => (await restrictionsOfKind(sql, now, ['opt-out', 'request'], [[url]]))[0] ?? null,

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
          lifted.push(...(await client.restriction.findMany({ where })).map(restrictionOfRow));
          await client.restriction.updateMany({ where, data });
        }
        for (const restriction of lifted) await updateOutcomes(client, provider, restriction, at);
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
