import { newId } from '../../model/id.js';
import type { Evidence } from '../../model/outcome.js';
import {
  addressKey,
  covers,
  type Restriction,
  type RestrictionKind,
  restrictionHostsOf,
  strongest,
} from '../../model/restriction.js';
import { among, rows, type Sql } from '../database/sql.js';
import type { Restriction as StoredRestriction } from '../generated/sqlite/client.js';

/** A row of the Restriction table. */
export type RestrictionRow = Omit<Restriction, 'kind' | 'evidence'> & { kind: string; evidence: string };

export function restrictionOfRow({ id, kind, host, path, evidence, since, until }: RestrictionRow): Restriction {
  return { id, kind: kind as RestrictionKind, host, path, evidence: JSON.parse(evidence) as Evidence, since, until };
}

/** Every stop and pause that an owner has asked for, lifted or not, oldest first. */
export function ownersRestrictions(sql: Sql): Promise<StoredRestriction[]> {
  return sql.all`SELECT * FROM "Restriction" WHERE "kind" IN ('opt-out', 'request') ORDER BY "id"`;
}

/** For each request, the restrictions in force on its URL or its address. */
export async function restrictionsOn(
  sql: Sql,
  now: number,
  pending: { url: URL; address?: string }[],
): Promise<Restriction[][]> {
  const hosts = pending.map(({ url, address }) => [
    ...restrictionHostsOf(url),
    ...(address ? [addressKey(address)] : []),
  ]);
  const found = await sql.all<RestrictionRow>`
    SELECT "id", "kind", "host", "path", "evidence", "since", "until" FROM "Restriction"
    WHERE "host" IN ${among(hosts.flat())} AND "liftedAt" IS NULL AND ("until" IS NULL OR "until" > ${now})`;
  return pending.map(({ url }, at) =>
    found
      .filter((row) => hosts[at]?.includes(row.host))
      .filter((row) => row.kind === 'address' || covers({ ...row, kind: row.kind as RestrictionKind }, url))
      .map(restrictionOfRow),
  );
}

/** For each set of URLs, the strongest restriction in force on any of them: of these kinds, or of any. */
export async function strongestRestrictions(
  sql: Sql,
  now: number,
  sets: (URL | string | null)[][],
  kinds?: RestrictionKind[],
): Promise<(Restriction | null)[]> {
  const pending = sets.map((urls) =>
    urls.flatMap((url) => (url === null ? [] : { url: typeof url === 'string' ? new URL(url) : url })),
  );
  const restrictions = await restrictionsOn(sql, now, pending.flat());
  const counts = ({ kind }: Restriction): boolean => kinds?.includes(kind) ?? true;
  let end = 0;
  return pending.map(({ length }) => {
    end += length;
    return strongest(
      restrictions
        .slice(end - length, end)
        .flat()
        .filter(counts),
    );
  });
}

export async function addRestrictions(sql: Sql, restrictions: Omit<Restriction, 'id'>[]): Promise<void> {
  if (!restrictions.length) return;
  const added = rows(
    { id: 'text', kind: 'text', host: 'text', path: 'text', evidence: 'text', since: 'real', until: 'real' },
    restrictions.map((restriction) => ({
      ...restriction,
      id: newId(restriction.since),
      evidence: JSON.stringify(restriction.evidence),
    })),
  );
  await sql.run`INSERT INTO "Restriction" ("id", "kind", "host", "path", "evidence", "since", "until") SELECT * FROM ${added} AS r`;
}
