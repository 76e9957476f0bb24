import { addressKey, type Bar, type BarKind, barHostsOf, covers, strongest } from '../model/bar.js';
import { newId } from '../model/id.js';
import type { Evidence } from '../model/outcome.js';
import { among, rows, type Sql } from './sql.js';

/** A row of the Bar table. */
export type BarRow = Omit<Bar, 'kind' | 'evidence'> & { kind: string; evidence: string };

export function barOfRow({ id, kind, host, path, evidence, since, until }: BarRow): Bar {
  return { id, kind: kind as BarKind, host, path, evidence: JSON.parse(evidence) as Evidence, since, until };
}

/** For each wish, the bars in force on its URL or its address. */
export async function barsOn(sql: Sql, now: number, wishes: { url: URL; address?: string }[]): Promise<Bar[][]> {
  const hosts = wishes.map(({ url, address }) => [...barHostsOf(url), ...(address ? [addressKey(address)] : [])]);
  const found = await sql.all<BarRow>`
    SELECT "id", "kind", "host", "path", "evidence", "since", "until" FROM "Bar"
    WHERE "host" IN ${among(hosts.flat())} AND "liftedAt" IS NULL AND ("until" IS NULL OR "until" > ${now})`;
  return wishes.map(({ url }, at) =>
    found
      .filter((row) => hosts[at]?.includes(row.host))
      .filter((row) => row.kind === 'address' || covers({ ...row, kind: row.kind as BarKind }, url))
      .map(barOfRow),
  );
}

/** For each set of URLs, the strongest bar in force on any of them. */
export async function strongestBars(sql: Sql, now: number, sets: URL[][]): Promise<(Bar | null)[]> {
  const bars = await barsOn(
    sql,
    now,
    sets.flat().map((url) => ({ url })),
  );
  return sets.map((urls) => strongest(bars.splice(0, urls.length).flat()));
}

export async function addBars(sql: Sql, bars: Omit<Bar, 'id'>[]): Promise<void> {
  if (!bars.length) return;
  const added = rows(
    { id: 'text', kind: 'text', host: 'text', path: 'text', evidence: 'text', since: 'real', until: 'real' },
    bars.map((bar) => ({ ...bar, id: newId(bar.since), evidence: JSON.stringify(bar.evidence) })),
  );
  await sql.run`INSERT INTO "Bar" ("id", "kind", "host", "path", "evidence", "since", "until") SELECT * FROM ${added} AS r`;
}
