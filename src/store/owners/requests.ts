import type { OwnerRequest, OwnerRequests } from '../../model/store/owners.js';
import type { Database } from '../database/database.js';
import { storable } from '../database/sql.js';

type Row = Omit<OwnerRequest, 'kind' | 'state' | 'pauses'> & Record<'kind' | 'state' | 'pauses', string>;

function requestOf(row: Row): OwnerRequest {
  return { ...row, pauses: JSON.parse(row.pauses) } as OwnerRequest;
}

function rowOf(request: Partial<OwnerRequest>): Partial<Row> {
  const cell = (value: unknown): unknown =>
    Array.isArray(value) ? JSON.stringify(value) : typeof value === 'string' ? storable(value) : value;
  return Object.fromEntries(Object.entries(request).map(([name, value]) => [name, cell(value)]));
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
    list: async (state) =>
      (await ownerRequest.findMany({ where: { state }, orderBy: [{ dueAt: 'asc' }, { receivedAt: 'asc' }] })).map(
        requestOf,
      ),
    countSince: (at) => ownerRequest.count({ where: { receivedAt: { gt: at } } }),
  };
}
