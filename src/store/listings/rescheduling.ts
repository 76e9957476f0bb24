import type { Listing } from '../../model/listing.js';
import type { Missing } from '../../model/store/sites.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { parsed, rows } from '../database/sql.js';

type Cells = { url: string; readAt: number; listing: string; memory: string | null };

/** Gives a new `nextCheckAt` to each listed site whose own is over `waitMs` after its reading. */
export async function rescheduleIn(
  database: Database,
  waitMs: number,
  dueAt: (site: { url: string; readAt: number; listing: Listing; missing: Missing }) => number,
): Promise<void> {
  const pages = pagesOf<Cells>(
    (last) => database.sql.all`
      SELECT "url", "readAt", "listing", "memory" FROM "Site"
      WHERE "status" = 'listed' AND "url" > ${last?.url ?? ''} AND "listing" IS NOT NULL AND "nextCheckAt" > "readAt" + ${waitMs}
      ORDER BY "url" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
  );
  for await (const page of pages) {
    const dates = page.map(({ url, readAt, listing, memory }) => {
      const missing = parsed<{ missing?: Missing }>(memory)?.missing ?? {};
      return { url, readAt, dueAt: dueAt({ url, readAt, listing: JSON.parse(listing), missing }) };
    });
    await database.sqlTransaction(
      (sql) => sql.run`
        UPDATE "Site" SET "nextCheckAt" = r."dueAt" FROM ${rows({ url: 'text', readAt: 'real', dueAt: 'real' }, dates)} AS r
        WHERE "Site"."url" = r."url" AND "Site"."readAt" = r."readAt" AND "Site"."status" = 'listed' AND "Site"."nextCheckAt" <> r."dueAt"`,
    );
  }
}
