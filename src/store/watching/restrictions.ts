import { type Restriction, strongest } from '../../model/restriction.js';
import type { Sql } from '../database/sql.js';
import { restrictionsOn } from '../gate/restrictions.js';

/** For each set of URLs, the strongest restriction of these kinds that is in force on any of them. */
export async function restrictionsOfKind(
  sql: Sql,
  now: number,
  kinds: Restriction['kind'][],
  sets: (string | null)[][],
): Promise<(Restriction | null)[]> {
  const claims = sets.map((urls) => urls.flatMap((url) => (url === null ? [] : { url: new URL(url) })));
  const restrictions = await restrictionsOn(sql, now, claims.flat());
  let from = 0;
  return claims.map(({ length }) => {
    from += length;
    return strongest(
      restrictions
        .slice(from - length, from)
        .flatMap((found) => found.filter((restriction) => kinds.includes(restriction.kind))),
    );
  });
}
