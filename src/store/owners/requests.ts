import type { OwnerRequest, OwnerRequests } from '../../model/store/owners.js';
import type { Database } from '../database/database.js';
import { parsed, storable } from '../database/sql.js';

type Row = Omit<OwnerRequest, 'kind' | 'state' | 'pauses' | 'scope' | 'proof' | 'isKnown'> &
  Record<'kind' | 'state' | 'pauses', string> &
  Record<'scope' | 'proof', string | null> & { isKnown: number };

const LISTS = {
  all: {},
  unanswered: { answeredAt: null },
  unscoped: { scope: null, kind: { not: 'problem' } },
};

function requestOf(row: Row): OwnerRequest {
  return {
    ...row,
    pauses: JSON.parse(row.pauses),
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

/** Whether 0.1.0 left requests that have yet to be looked at again. Every command asks, so this is plain SQL. */
export async function hasUnscopedRequests({ sql }: Database): Promise<boolean> {
  return (
    (await sql.all`SELECT "id" FROM "OwnerRequest" WHERE "scope" IS NULL AND "kind" <> 'problem' LIMIT 1`).length > 0
  );
}
