import { mainHostOf } from '../../model/business.js';
import { type Permission, permissionEvidence } from '../../model/permission.js';
import type { Restriction } from '../../model/restriction.js';
import type { Client } from '../database/database.js';
import { inPages } from '../database/paging.js';
import { likePattern, type Sql } from '../database/sql.js';
import { sitesUnder } from './reach.js';

const FOR_TERMS = { reason: { in: ['terms', 'terms-unread'] } };

/** Records a permission, and makes its host's sites and sources fall due. What has stopped us in another way stays as it is. */
export async function permit(client: Client, sql: Sql, permission: Permission): Promise<void> {
  const { host, request, at } = permission;
  await client.ownerRequest.update({ where: { id: request }, data: { permits: host, provedAt: at, proof: 'host' } });
  const isOnHost = (url: string): boolean => mainHostOf(new URL(url).hostname) === host;

  const sites = (await sitesUnder(sql, { kind: 'request', host, path: '/' })).filter(
    ({ url, finalUrl, hosting }) => hosting !== 'shared' && isOnHost(finalUrl ?? url),
  );
  const evidence = JSON.stringify(permissionEvidence(permission));
  const due = { nextCheckAt: at, visitedAt: null };
  const waiting = { ...due, status: 'deferred', reason: 'paused', evidence, question: null, stoppedAt: null };
  for (const page of inPages(sites)) {
    const url = { in: page.map((site) => site.url) };
    // A paused site's own outcome is in the second table.
    for (const [where, data] of [
      [{ url, ...FOR_TERMS }, waiting],
      [
        { url, status: 'listed' },
        { ...due, evidence },
      ],
    ] as const) {
      await client.site.updateMany({ where, data });
      await client.pausedSite.updateMany({ where, data });
    }
    await client.site.updateMany({
      where: { url, nextCheckAt: { gt: at }, reason: { notIn: ['blocked', 'payment', 'paused'] } },
      data: due,
    });
  }

  const sources = await sql.all<{ url: string }>`SELECT "url" FROM "Source" WHERE "url" LIKE ${likePattern(host)}`;
  const urls = { in: sources.map(({ url }) => url).filter(isOnHost) };
  await client.item.updateMany({ where: { source: urls, todo: 'review' }, data: { todo: 'work' } });
  await client.source.updateMany({ where: { url: urls }, data: { dueAt: at } });
}

/** A stop on a whole host ends the earlier permissions on it and below it. Lifting the stop does not bring them back. */
export async function endPermissions(
  { ownerRequest }: Client,
  { host, path, since }: Omit<Restriction, 'id'>,
): Promise<void> {
  if (path !== '/') return;
  await ownerRequest.updateMany({
    where: { provedAt: { lte: since }, OR: [{ permits: host }, { permits: { endsWith: `.${host}` } }] },
    data: { permits: null },
  });
}
