import { among, rows, type Sql } from '../database/sql.js';
import type { Work } from './publishing.js';

interface Member {
  business: string;
  key: string;
  added: string;
}

/** Sets `duplicateOf` in these drafts, and marks as stale the other rows whose business now has another first row. */
export async function markDuplicates(works: Work[], sql: Sql): Promise<void> {
  const businesses = works.flatMap(({ cells, business }) => [cells.business ?? [], business ?? []].flat());
  if (!businesses.length) return;
  const keys = among(works.map(({ key }) => key));
  const others = await sql.all<Member & { duplicateOf: string | null }>`
    SELECT "business", "key", "added", "duplicateOf" FROM "Record" WHERE "key" IN (
      SELECT (SELECT "key" FROM "Record" WHERE "business" = b."item" AND "key" NOT IN ${keys} ORDER BY "added" LIMIT 1)
      FROM ${among(businesses)} AS b)`;
  const drafted = works.flatMap(({ key, cells, business }) =>
    business ? { business, key, added: cells.added ?? '' } : [],
  );
  const firsts = new Map<string, Member>();
  for (const member of [...others, ...drafted]) {
    const first = firsts.get(member.business);
    if (!first || member.added < first.added) firsts.set(member.business, member);
  }
  for (const { key, draft, business } of works) {
    const first = business === null ? key : (firsts.get(business)?.key ?? key);
    if (draft) draft.record.duplicateOf = first === key ? null : first;
  }

  const changed = others
    .map(({ business, key, duplicateOf }) => ({
      business,
      was: duplicateOf ?? key,
      first: firsts.get(business)?.key ?? key,
    }))
    .filter(({ was, first }) => was !== first);
  if (changed.length)
    await sql.run`
      INSERT INTO "StaleRow" SELECT p."key" FROM ${rows({ business: 'text', first: 'text' }, changed)} AS r
      JOIN "Record" AS p ON p."business" = r."business"
      WHERE COALESCE(p."duplicateOf", p."key") <> r."first" AND p."key" NOT IN ${keys} ON CONFLICT DO NOTHING`;
}
