import type { Decision } from '../../model/store/decisions.js';
import type { LoggedRequest } from '../../model/store/log.js';
import type { Database } from '../database/database.js';
import { among } from '../database/sql.js';

/** Look-ups that tell one site's story. */
export interface Trail {
  /** The sites that were given as, or ended up at, this domain. */
  sitesOf(domain: string): Promise<{ url: string; finalUrl: string | null }[]>;
  /** The latest requests to these origins, oldest first. */
  requestsTo(domains: string[], origins: string[], most: number): Promise<LoggedRequest[]>;
  /** Those on the whole origin, and on these businesses there. */
  decisionsOn(origin: string, businesses: string[]): Promise<Decision[]>;
}

export function trailIn({ sql }: Database): Trail {
  return {
    sitesOf: (domain) =>
      sql.all`SELECT "url", "finalUrl" FROM "Site" WHERE "domain" = ${domain} OR "finalDomain" = ${domain}`,
    async requestsTo(domains, origins, most) {
      const latest = await sql.all<LoggedRequest>`
        SELECT * FROM "Request" WHERE "domain" IN ${among(domains)}
        AND EXISTS (SELECT 1 FROM ${among(origins)} AS o WHERE "url" LIKE o."item" || '/%')
        ORDER BY "id" DESC LIMIT CAST(${most} AS INTEGER)`;
      return latest.reverse();
    },
    decisionsOn: (origin, businesses) => sql.all`
      SELECT * FROM "Decision" WHERE "origin" = ${origin} AND "business" IN ${among(['', ...businesses])} ORDER BY "id"`,
  };
}
