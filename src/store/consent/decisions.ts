import { type Decision, type Decisions, type HeldSite, STOP_REASON } from '../../model/store/decisions.js';
import { domainOf } from '../../model/url.js';
import type { Client, Database } from '../database/database.js';
import { storeFault } from '../database/faults.js';
import { inPages } from '../database/paging.js';
import { parsed, Sql, storable } from '../database/sql.js';
import { strongestRestrictions } from '../gate/restrictions.js';

export function decisionsIn(database: Database): Decisions {
  const { prisma, provider } = database;

  async function standing(which: { group: string } | { origins: string[] }): Promise<Undone[]> {
    if ('origins' in which)
      return prisma.decision.findMany({ where: { origin: { in: which.origins }, undoneAt: null } });
    const all = await prisma.decision.findMany({
      where: { group: storable(which.group), undoneAt: null },
      orderBy: { id: 'desc' },
    });
    return all.filter(({ at }) => at === all[0]?.at);
  }

  return {
    async on({ origin, fingerprint }) {
      const row = await prisma.decision
        .findFirst({ where: { origin, fingerprint }, orderBy: { id: 'desc' } })
        .catch((error: unknown) => Promise.reject(storeFault(error)));
      return row && row.undoneAt === null ? { ...row, verdict: row.verdict as Decision['verdict'] } : null;
    },
    async undo(which, who, at) {
      const decisions = await standing(which);
      for (const page of inPages(decisions))
        await database.transaction(async (client) => {
          const where = { id: { in: page.map(({ id }) => id) } };
          await client.decision.updateMany({ where, data: { undoneAt: at, undoneBy: storable(who) } });
          for (const decision of page) await holdAgain(client, new Sql(client, provider), decision, at);
        });
      return decisions.length;
    },
  };
}

type Undone = Record<'id' | 'origin' | 'verdict', string> & { hold: string | null };

async function holdAgain({ site }: Client, sql: Sql, { origin, verdict, hold }: Undone, now: number): Promise<void> {
  const held = parsed<HeldSite>(hold);
  if (!held) {
    // The hold was not kept, so the site falls due, and first contact asks its question again.
    const domain = domainOf(new URL(origin).hostname);
    const where = {
      OR: [{ domain }, { finalDomain: domain }],
      status: 'stopped',
      reason: { in: Object.values(STOP_REASON) },
    };
    if (verdict === 'refuse') await site.updateMany({ where, data: { nextCheckAt: now } });
    return;
  }
  const { url, reason, evidence, question } = held;
  const [restriction] = await strongestRestrictions(sql, now, [[new URL(url), new URL(origin)]]);
  if (restriction) return;
  await site.updateMany({
    where:
      verdict === 'refuse'
        ? { url, status: 'stopped', reason: STOP_REASON[reason] }
        : { url, status: { not: 'stopped' } },
    data: {
      status: 'held',
      reason,
      evidence: JSON.stringify(evidence),
      question: JSON.stringify(question),
      stoppedAt: null,
      nextCheckAt: null,
    },
  });
}
