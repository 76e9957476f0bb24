import { mainHostOf } from '../../model/business.js';
import {
  type Decision,
  type Decisions,
  type DecisionsOnSite,
  type HeldSite,
  STOP_REASON,
} from '../../model/store/decisions.js';
import { domainOf } from '../../model/url.js';
import type { Client, Database } from '../database/database.js';
import { storeFault } from '../database/faults.js';
import { inPages } from '../database/paging.js';
import { among, parsed, rows, type Sql } from '../database/sql.js';
import { strongestRestrictions } from '../gate/restrictions.js';
import { permissionsOn } from './permissions.js';

const asStoreFault = (error: unknown): Promise<never> => Promise.reject(storeFault(error));

export function decisionsIn(database: Database): Decisions {
  const { sql } = database;

  async function inForce(which: { group: string } | DecisionsOnSite): Promise<Undone[]> {
    if ('origins' in which) {
      const found = await sql.all<Undone>`
        SELECT * FROM "Decision" WHERE "origin" IN ${among(which.origins)} AND "undoneAt" IS NULL`;
      return found.filter(({ hold }) => hold === null || which.isMeant((JSON.parse(hold) as HeldSite).url));
    }
    const all = await sql.all<Undone & { at: number }>`
      SELECT * FROM "Decision" WHERE "group" = ${which.group} AND "undoneAt" IS NULL ORDER BY "id" DESC`;
    return all.filter(({ at }) => at === all[0]?.at);
  }

  return {
    async on({ origin, fingerprint, business = '' }, onService) {
      const host = onService ? business : mainHostOf(new URL(origin).hostname);
      const found = await sql.all<Decision & { business: string; undoneAt: number | null }>`
        SELECT * FROM "Decision" WHERE "origin" = ${origin} AND "fingerprint" = ${fingerprint}
        AND "business" IN (${business}, ${host}, '') ORDER BY "id" DESC`.catch(asStoreFault);
      const row = found.find((one) => one.business === business) ?? found[0];
      return row?.undoneAt === null ? row : null;
    },
    permissionFor: async (host, now) => (await permissionsOn(sql, [host], now).catch(asStoreFault)).get(host) ?? null,
    async undo(which, who, at) {
      const decisions = await inForce(which);
      for (const page of inPages(decisions))
        await database.transaction(async (client, sql) => {
          await sql.run`UPDATE "Decision" SET "undoneAt" = ${at}, "undoneBy" = ${who} WHERE "id" IN ${among(page.map(({ id }) => id))}`;
          for (const { origin, verdict, hold } of page)
            if (!hold && verdict === 'refuse') await askAgain(client, origin, at);
          await holdAgain(sql, page, at);
        });
      return decisions.length;
    },
  };
}

type Undone = Record<'id' | 'origin' | 'verdict', string> & { hold: string | null };

/** Where the hold was not kept, the site falls due, and first contact asks its question again. */
async function askAgain({ site }: Client, origin: string, now: number): Promise<void> {
  const domain = domainOf(new URL(origin).hostname);
  await site.updateMany({
    where: { OR: [{ domain }, { finalDomain: domain }], status: 'stopped', reason: { in: Object.values(STOP_REASON) } },
    data: { nextCheckAt: now },
  });
}

async function holdAgain(sql: Sql, decisions: Undone[], now: number): Promise<void> {
  const kept = decisions.flatMap(({ origin, verdict, hold }) => {
    const held = parsed<HeldSite>(hold);
    return held ? [{ ...held, origin, verdict }] : [];
  });
  const restrictions = await strongestRestrictions(
    sql,
    now,
    kept.map(({ url, origin }) => [new URL(url), new URL(origin)]),
  );
  const holds = kept
    .filter((_, at) => !restrictions[at])
    .map(({ url, reason, evidence, question, verdict }) => ({
      url,
      reason,
      evidence: JSON.stringify(evidence),
      question: JSON.stringify(question),
      stoppedFor: verdict === 'refuse' ? STOP_REASON[reason] : null,
    }));
  await sql.run`
    UPDATE "Site" SET "status" = 'held', "reason" = r."reason", "evidence" = r."evidence", "question" = r."question",
      "stoppedAt" = NULL, "nextCheckAt" = NULL
    FROM ${rows({ url: 'text', reason: 'text', evidence: 'text', question: 'text', stoppedFor: 'text' }, holds)} AS r
    WHERE "Site"."url" = r."url" AND CASE WHEN r."stoppedFor" IS NULL THEN "Site"."status" <> 'stopped'
      ELSE "Site"."status" = 'stopped' AND "Site"."reason" = r."stoppedFor" END`;
}
