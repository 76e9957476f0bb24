import type { Decision } from '../../model/store/decisions.js';
import type { LoggedRequest } from '../../model/store/log.js';
import type { Database } from '../database/database.js';

/** Look-ups that tell one site's story. */
export interface Trail {
  /** The sites that were given as, or ended up at, this domain. */
  sitesOf(domain: string): Promise<{ url: string; finalUrl: string | null }[]>;
  /** The latest requests to these origins, oldest first. */
  requestsTo(domains: string[], origins: string[], most: number): Promise<LoggedRequest[]>;
  /** Those on the whole origin, and on these businesses there. */
  decisionsOn(origin: string, businesses: string[]): Promise<Decision[]>;
}

export function trailIn({ prisma }: Database): Trail {
  return {
    sitesOf: (domain) =>
      prisma.site.findMany({
        where: { OR: [{ domain }, { finalDomain: domain }] },
        select: { url: true, finalUrl: true },
      }),
    async requestsTo(domains, origins, most) {
      const where = { domain: { in: domains }, OR: origins.map((origin) => ({ url: { startsWith: `${origin}/` } })) };
      return (
        await prisma.request.findMany({ where, orderBy: { id: 'desc' }, take: most })
      ).reverse() as LoggedRequest[];
    },
    decisionsOn: async (origin, businesses) =>
      (await prisma.decision.findMany({
        where: { origin, business: { in: ['', ...businesses] } },
        orderBy: { id: 'asc' },
      })) as Decision[],
  };
}
