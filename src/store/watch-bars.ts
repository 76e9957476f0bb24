import { type Bar, strongest } from '../model/bar.js';
import { barsOn } from './bars.js';
import type { Sql } from './sql.js';

/** For each set of URLs, the strongest bar of these kinds that is in force on any of them. */
export async function barsOfKind(
  sql: Sql,
  now: number,
  kinds: Bar['kind'][],
  sets: (string | null)[][],
): Promise<(Bar | null)[]> {
  const wishes = sets.map((urls) => urls.flatMap((url) => (url === null ? [] : { url: new URL(url) })));
  const bars = await barsOn(sql, now, wishes.flat());
  let from = 0;
  return wishes.map(({ length }) => {
    from += length;
    return strongest(
      bars.slice(from - length, from).flatMap((found) => found.filter((bar) => kinds.includes(bar.kind))),
    );
  });
}
