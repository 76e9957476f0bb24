// Which sources the user has taken off their list. A home may have several lists, so one removes only what it had.

import type { Refusal } from '../../model/outcome.js';
import { isSameSite } from '../../model/parties.js';
import { among, parsed, type Sql } from '../database/sql.js';

/** Stands for the list of sources that were typed out one by one, and so replace none. */
const TYPED = '';

type Row = Record<'list' | 'refusal', string | null> &
  Record<'removedAt' | 'polledAt' | 'answeredAt', number | null> & { url: string };

/** Notes that `list` now names these sources, and gives those that it has lost. */
export async function relist(sql: Sql, now: number, list: string | null, urls: Set<string>): Promise<string[]> {
  const all = await sql.all<Row>`SELECT "url", "list", "removedAt", "refusal", "polledAt", "answeredAt" FROM "Source"`;
  const named = all.filter(({ url }) => urls.has(url));
  // A list that shares a source with another is a new version of it. A source stored with no list is in any.
  const replaced = new Set(list === null ? [] : [list, null, ...named.flatMap((row) => row.list || [])]);
  const added = named.filter(({ polledAt, refusal }) => polledAt === null && refusal === null);
  const lost = all
    .filter((row) => !urls.has(row.url) && row.removedAt === null)
    .filter((row) => replaced.has(row.list) || isCorrected(row, added))
    .map(({ url }) => url);
  const joined = named
    .filter((row) => row.removedAt !== null || (list === null ? added.includes(row) : row.list !== list))
    .map(({ url }) => url);
  if (joined.length)
    await sql.run`UPDATE "Source" SET "list" = ${list ?? TYPED}, "removedAt" = NULL WHERE "url" IN ${among(joined)}`;
  if (lost.length) await removeSources(sql, now, lost);
  return lost;
}

/** Gives how many there were. They keep their items, and come back if a list names them again. */
export function removeSources(sql: Sql, now: number, urls: string[]): Promise<number> {
  return sql.run`UPDATE "Source" SET "removedAt" = ${now} WHERE "url" IN ${among(urls)}`;
}

/** Whether an address leads nowhere, and a new one seems to be given in its place. */
function isCorrected({ url, refusal, answeredAt }: Row, added: Row[]): boolean {
  const isWrong = parsed<Refusal>(refusal)?.status === 'failed';
  return isWrong && added.some((row) => answeredAt === null || isSameSite(url, row.url));
}
