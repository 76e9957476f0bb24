import type { OwnerRequest, OwnerRequests } from '../../model/store/owners.js';
import { DAY } from '../../model/time.js';
import type { Database } from '../database/database.js';
import { parsed, type Sql, storable } from '../database/sql.js';

type Row = Omit<OwnerRequest, 'kind' | 'state' | 'pauses' | 'aliases' | 'scope' | 'proof' | 'isKnown'> &
  Record<'kind' | 'state' | 'pauses' | 'aliases', string> &
  Record<'scope' | 'proof', string | null> & { isKnown: number };

const PERSONAL_DATA_MS = 365 * DAY;

const LISTS = {
  all: {},
  unanswered: { answeredAt: null },
};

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

export function ownerRequestsIn({ prisma: { ownerRequest } }: Database): OwnerRequests {
  async function find(where: { id: string } | { secretHash: string }): Promise<OwnerRequest | null> {
    const row = await ownerRequest.findUnique({ where });
    return row && requestOf(row);
  }
  return {
    async add(request) {
      await ownerRequest.create({ data: rowOf(request) as Row });
    },
    async update(id, changes) {
      await ownerRequest.update({ where: { id }, data: rowOf(changes) });
    },
    byId: (id) => find({ id }),
    bySecretHash: (secretHash) => find({ secretHash }),
    list: async (which) =>
      (await ownerRequest.findMany({ where: LISTS[which], orderBy: [{ dueAt: 'asc' }, { receivedAt: 'asc' }] })).map(
        requestOf,
      ),
    countSince: (at, isKnown) => ownerRequest.count({ where: { receivedAt: { gt: at }, isKnown: Number(isKnown) } }),
    countPausing: (isKnown) =>
      ownerRequest.count({ where: { state: 'open', pauses: { not: '[]' }, isKnown: Number(isKnown) } }),
  };
}

/** Whether an earlier release left requests, stops or sites that have yet to get their business. Every command asks, so this is plain SQL. */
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
