import { newId } from '../../model/id.js';
import { evidenceOf } from '../../model/outcome.js';
import { type HeldSite, type HeldSites, STOP_REASON } from '../../model/store/decisions.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { Sql, storable } from '../database/sql.js';

export function heldSitesIn(database: Database): HeldSites {
  return {
    async *all() {
      const sql = new Sql(database.prisma, database.provider);
      const pages = pagesOf<{ url: string; reason: string | null; evidence: string | null; question: string | null }>(
        (last) => sql.all`
          SELECT "url", "reason", "evidence", "question" FROM "Site" WHERE "status" = 'held' AND "url" > ${last?.url ?? ''}
          ORDER BY "url" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
      );
      for await (const page of pages)
        for (const { url, reason, evidence, question } of page)
          if (evidence && question)
            yield {
              url,
              reason: reason as HeldSite['reason'],
              evidence: JSON.parse(evidence),
              question: JSON.parse(question),
            };
    },

    async decide(sites, { verdict, at, group, ...person }, lapsesAt) {
      const [who, why] = [storable(person.who), storable(person.why)];
      let decided = 0;
      for (let from = 0; from < sites.length; from += PAGE_ROWS)
        await database.transaction(async (client) => {
          for (const site of sites.slice(from, from + PAGE_ROWS)) {
            const { url, reason, question } = site;
            const waiting = JSON.stringify(evidenceOf(url, `allowed by ${who}, and waiting for the next run: ${why}`));
            const refused = JSON.stringify({ ...site.evidence, refusedBy: { who, why } });
            const outcome =
              verdict === 'allow'
                ? { status: 'deferred', reason: 'paused', evidence: waiting, nextCheckAt: at, visitedAt: null }
                : {
                    status: 'stopped',
                    reason: STOP_REASON[reason],
                    evidence: refused,
                    nextCheckAt: lapsesAt,
                    stoppedAt: at,
                  };
            const where = { url, status: 'held', question: JSON.stringify(question) };
            const { count } = await client.site.updateMany({ where, data: { ...outcome, question: null } });
            if (!count) continue;
            const { origin, fingerprint } = question;
            await client.decision.create({
              data: { id: newId(at), origin, fingerprint, verdict, who, why, at, group, hold: JSON.stringify(site) },
            });
            decided++;
          }
        });
      return decided;
    },
  };
}
