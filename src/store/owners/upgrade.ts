// What earlier releases stored has no business. SQL cannot work one out, so no migration can do this.
import { businessAt, type Hosting } from '../../model/business.js';
import { scopeText } from '../../model/restriction.js';
import type { HeldSite } from '../../model/store/decisions.js';
import type { OldStops } from '../../model/store/owners.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS } from '../database/paging.js';
import { among, rows, type Sql } from '../database/sql.js';
import { ownersRestrictions, restrictionOfRow } from '../gate/restrictions.js';
import type { Restriction } from '../generated/sqlite/client.js';

const NAMED = { key: 'text', business: 'text' } as const;

export function oldStopsIn(database: Database): OldStops {
  const { prisma, sql } = database;
  return {
    async nameBusinesses() {
      // Decisions go first: only sites show that there is work left.
      for (const namePage of [nameDecisions, nameSites]) while (await database.sqlTransaction(namePage));
    },
    withoutBusiness: async () =>
      (await ownersRestrictions(sql))
        .filter(({ liftedAt, business }) => liftedAt === null && business === null)
        .map((row) => ({ ...restrictionOfRow(row), isErased: row.erasedAt !== null })),
    async keepAsTheyAre(ids) {
      const found =
        await sql.all<Restriction>`SELECT * FROM "Restriction" WHERE "id" IN ${among(ids)} AND "business" IS NULL`;
      for (const row of found)
        await prisma.restriction.update({ where: { id: row.id }, data: { business: scopeText(row) } });
    },
  };
}

async function nameSites(sql: Sql): Promise<number> {
  const old = await sql.all<{ url: string; finalUrl: string | null; hosting: Hosting | null }>`
    SELECT "url", "finalUrl", "hosting" FROM "Site" WHERE "business" IS NULL LIMIT CAST(${PAGE_ROWS} AS INTEGER)`;
  const named = old.map(({ url, finalUrl, hosting }) => ({
    key: url,
    business: businessAt(new URL(finalUrl ?? url), hosting),
  }));
  return sql.run`UPDATE "Site" SET "business" = r."business" FROM ${rows(NAMED, named)} AS r WHERE "Site"."url" = r."key"`;
}

async function nameDecisions(sql: Sql): Promise<number> {
  const old = await sql.all<{ id: string; hold: string }>`
    SELECT "id", "hold" FROM "Decision" WHERE "business" = '' AND "hold" IS NOT NULL LIMIT CAST(${PAGE_ROWS} AS INTEGER)`;
  const named = old.map(({ id, hold }) => ({
    key: id,
    business: businessAt(new URL((JSON.parse(hold) as HeldSite).url)),
  }));
  return sql.run`UPDATE "Decision" SET "business" = r."business" FROM ${rows(NAMED, named)} AS r WHERE "Decision"."id" = r."key"`;
}
