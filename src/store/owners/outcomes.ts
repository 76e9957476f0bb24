// How owners' stops and pauses show on the Site rows, and so on records and in the change feed.
import { evidenceOf } from '../../model/outcome.js';
import type { Cover, Restriction } from '../../model/restriction.js';
import type { Client } from '../database/database.js';
import { inPages } from '../database/paging.js';
import type { Sql } from '../database/sql.js';
import type { PausedSite } from '../generated/sqlite/client.js';
import { eraseBranches, markChainsAt } from '../listings/branches.js';
import { sourceErasure } from '../watching/erasure.js';
import { bookingLinksOf, erase } from './erasure.js';
import { endPermissions } from './permitting.js';
import { sitesUnder, stopsOn } from './reach.js';

/** The gate puts these before a pause too. */
const STRONGER_THAN_A_PAUSE = ['blocked', 'payment'];
const PAUSED = { status: 'deferred', reason: 'paused', question: null };

/** Marks an opt-out's sites, and deletes its watched rows. Gives whether there were any of those. */
export async function applyStop(
  client: Client,
  sql: Sql,
  stop: Omit<Restriction, 'id'>,
  erasing: boolean,
): Promise<boolean> {
  await markChainsAt(stop, sql);
  const sites = (await sitesUnder(sql, stop)).map(({ url }) => url);
  for (const urls of inPages(sites)) {
    const url = { in: urls };
    await client.site.updateMany({ where: { url, stoppedAt: null }, data: { stoppedAt: stop.since } });
    const evidence = JSON.stringify(stop.evidence);
    await client.site.updateMany({
      where: { url },
      data: { status: 'stopped', reason: 'opt-out', evidence, question: null, nextCheckAt: null },
    });
    await client.pausedSite.deleteMany({ where: { url } });
    for (const links of inPages(await bookingLinksOf(sql, urls)))
      await client.linkCheck.deleteMany({ where: { url: { in: links }, ticket: { not: null } } });
  }
  await endPermissions(client, stop);
  if (erasing) {
    await erase(client, sql, stop, sites);
    await eraseBranches(stop, sites, sql);
  }
  return (await sourceErasure(sql, stop)) > 0;
}

/** Brings the sites under a pause, or under a lifted stop or pause, into line with the restrictions now in force. */
export async function updateOutcomes(client: Client, sql: Sql, changed: Cover, now: number): Promise<void> {
  await markChainsAt(changed, sql);
  for (const sites of inPages(await sitesUnder(sql, changed))) {
    const inForce = await stopsOn(sql, sites);
    for (const [at, { url }] of sites.entries()) {
      const restriction = inForce[at];
      if (!restriction) await resume(client, sql, url, now);
      else if (restriction.kind === 'request') await pause(client, sql, url, restriction);
    }
  }
}

/** For a site that the same transaction has found. */
async function outcomeOf(sql: Sql, url: string): Promise<PausedSite> {
  const [site] = await sql.all<PausedSite>`
    SELECT "url", "status", "reason", "evidence", "question", "readAt", "stoppedAt", "visitedAt", "nextCheckAt"
    FROM "Site" WHERE "url" = ${url}`;
  return site as PausedSite;
}

async function pause(client: Client, sql: Sql, url: string, { evidence }: Restriction): Promise<void> {
  const where = { url };
  const former = await outcomeOf(sql, url);
  if (STRONGER_THAN_A_PAUSE.includes(former.reason ?? '')) return;
  if (former.reason !== 'paused' && former.reason !== 'opt-out')
    await client.pausedSite.upsert({ where, create: former, update: former });
  await client.site.updateMany({ where, data: { ...PAUSED, evidence: JSON.stringify(evidence) } });
}

async function resume(client: Client, sql: Sql, url: string, now: number): Promise<void> {
  const where = { url };
  const site = await outcomeOf(sql, url);
  const [former] = await sql.all<PausedSite>`SELECT * FROM "PausedSite" WHERE "url" = ${url}`;
  if (former) await client.pausedSite.delete({ where });
  if (site.reason !== 'paused' && site.reason !== 'opt-out') return;

  // With another `readAt`, the site was removed and added again, and the former outcome is of a listing that is gone.
  if (former && former.readAt === site.readAt) {
    const missedVisit = former.visitedAt !== site.visitedAt && former.status !== 'held';
    await client.site.updateMany({
      where,
      data: { ...former, deferrals: 0, ...(missedVisit && { nextCheckAt: now }) },
    });
    return;
  }
  const evidence = JSON.stringify(
    evidenceOf(url, "an owner's stop or pause was lifted; the site waits for the next run"),
  );
  await client.site.updateMany({ where, data: { ...PAUSED, evidence, nextCheckAt: now, visitedAt: null } });
}
