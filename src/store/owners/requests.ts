import type { OwnerRequest, OwnerRequests } from '../../model/store/owners.js';
import { DAY } from '../../model/time.js';
import type { Database } from '../database/database.js';
import { countOf, parsed, type Sql, storable } from '../database/sql.js';

type Row = Omit<OwnerRequest, 'kind' | 'state' | 'pauses' | 'aliases' | 'scope' | 'proof' | 'isKnown'> &
  Record<'kind' | 'state' | 'pauses' | 'aliases', string> &
  Record<'scope' | 'proof', string | null> & { isKnown: number };

const PERSONAL_DATA_MS = 365 * DAY;

function requestOf(row: Row): OwnerRequest {
  return {
    ...row,
    pauses: JSON.parse(row.pauses),
    aliases: JSON.parse(row.aliases),
    scope: parsed(row.scope),
    isKnown: row.isKnown === 1,
  } as OwnerRequest;
}

function cellOf(value: unknown): unknown {
  if (typeof value === 'string') return storable(value);
  if (typeof value === 'boolean') return Number(value);
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
}

function rowOf(request: Partial<OwnerRequest>): Partial<Row> {
  return Object.fromEntries(Object.entries(request).map(([name, value]) => [name, cellOf(value)]));
}

export function ownerRequestsIn({ prisma: { ownerRequest }, sql }: Database): OwnerRequests {
  const first = ([row]: Row[]): OwnerRequest | null => (row ? requestOf(row) : null);
  return {
    async add(request) {
      await ownerRequest.create({ data: rowOf(request) as Row });
    },
    async update(id, changes) {
      await ownerRequest.update({ where: { id }, data: rowOf(changes) });
    },
    byId: (id) => sql.all<Row>`SELECT * FROM "OwnerRequest" WHERE "id" = ${id}`.then(first),
    bySecretHash: (hash) => sql.all<Row>`SELECT * FROM "OwnerRequest" WHERE "secretHash" = ${hash}`.then(first),
    async list(which) {
      const found = await (which === 'all'
        ? sql.all<Row>`SELECT * FROM "OwnerRequest" ORDER BY "dueAt", "receivedAt"`
        : sql.all<Row>`SELECT * FROM "OwnerRequest" WHERE "answeredAt" IS NULL ORDER BY "dueAt", "receivedAt"`);
      return found.map(requestOf);
    },
    countSince: async (at, isKnown) =>
      countOf(
        await sql.all`
        SELECT COUNT(*) AS "count" FROM "OwnerRequest" WHERE "receivedAt" > ${at} AND "isKnown" = ${Number(isKnown)}`,
      ),
    countPausing: async (isKnown) =>
      countOf(
        await sql.all`
        SELECT COUNT(*) AS "count" FROM "OwnerRequest"
        WHERE "state" = 'open' AND "pauses" <> '[]' AND "isKnown" = ${Number(isKnown)}`,
      ),
  };
}

/** Whether an earlier release left requests, stops or sites that have yet to get their business. */
export async function needsBusinessUpgrade({ sql }: Database): Promise<boolean> {
  const found = await sql.all`
    SELECT 'yes' AS "any" WHERE EXISTS (SELECT 1 FROM "Site" WHERE "business" IS NULL)
    OR EXISTS (SELECT 1 FROM "Restriction" WHERE "business" IS NULL AND "liftedAt" IS NULL AND "kind" IN ('opt-out', 'request'))
    OR EXISTS (SELECT 1 FROM "OwnerRequest" WHERE "scope" IS NULL AND "kind" <> 'problem')`;
  return found.length > 0;
}

/** Deletes the e-mail address and message of each request that was closed over a year ago, and gives their number. */
export async function expireContactDetails(sql: Sql, now: number): Promise<number> {
  const before = now - PERSONAL_DATA_MS;
  // Looking first spares every command that has nothing to delete a wait for the write lock.
  const [old] = await sql.all`SELECT "id" FROM "OwnerRequest" WHERE "decidedAt" < ${before} AND "email" <> '' LIMIT 1`;
  if (!old) return 0;
  return sql.run`
    UPDATE "OwnerRequest" SET "email" = '', "message" = '', "answeredAt" = COALESCE("answeredAt", ${now})
    WHERE "decidedAt" < ${before} AND "email" <> ''`;
}
