import { businessAt } from '../../model/business.js';
import { newId } from '../../model/id.js';
import { evidenceOf } from '../../model/outcome.js';
import { type HeldSite, type HeldSites, STOP_REASON } from '../../model/store/decisions.js';
import type { Database } from '../database/database.js';
import { inPages, PAGE_ROWS, pagesOf } from '../database/paging.js';
import { rows, storable } from '../database/sql.js';

export function heldSitesIn(database: Database): HeldSites {
  return {
    async *all() {
      const sql = database.sql;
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

    async decide(sites, { verdict, at, group = null, ...person }, lapsesAt) {
      const [who, why] = [storable(person.who), storable(person.why)];
      const isAllowed = verdict === 'allow';
      let decided = 0;
      for (const page of inPages(sites))
        decided += await database.sqlTransaction(async (sql) => {
          const outcomes = page.map(({ url, reason, evidence, question }) => ({
            url,
            question: JSON.stringify(question),
            reason: isAllowed ? 'paused' : STOP_REASON[reason],
            evidence: JSON.stringify(
              isAllowed
                ? evidenceOf(url, `allowed by ${who}, and waiting for the next run: ${why}`)
                : { ...evidence, refusedBy: { who, why } },
            ),
          }));
          // The `||` keeps SQLite from going by the index on status, which would read every held site for each row.
          const changed = await sql.all<{ url: string }>`
            UPDATE "Site" SET "status" = ${isAllowed ? 'deferred' : 'stopped'}, "reason" = r."reason", "evidence" = r."evidence",
              "question" = NULL, "nextCheckAt" = ${isAllowed ? at : lapsesAt},
              "visitedAt" = CASE WHEN ${verdict} = 'allow' THEN NULL ELSE "visitedAt" END,
              "stoppedAt" = CASE WHEN ${verdict} = 'allow' THEN "stoppedAt" ELSE ${at} END
            FROM ${rows({ url: 'text', question: 'text', reason: 'text', evidence: 'text' }, outcomes)} AS r
            WHERE "Site"."url" = r."url" AND "Site"."status" || '' = 'held' AND "Site"."question" = r."question"
            RETURNING "Site"."url"`;
          const urls = new Set(changed.map(({ url }) => url));
          const decisions = page
            .filter(({ url }) => urls.has(url))
            .map((site) => ({
              business: businessAt(new URL(site.url)),
              ...site.question,
              id: newId(at),
              hold: JSON.stringify(site),
            }));
          return sql.run`
            INSERT INTO "Decision" ("id", "origin", "fingerprint", "business", "hold", "verdict", "who", "why", "at", "group")
            SELECT r.*, ${verdict}, ${who}, ${why}, ${at}, ${group}
            FROM ${rows({ id: 'text', origin: 'text', fingerprint: 'text', business: 'text', hold: 'text' }, decisions)} AS r`;
        });
      return decided;
    },
  };
}
