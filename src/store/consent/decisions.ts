import type { Decision, Decisions } from '../../model/store/decisions.js';
import type { Database } from '../database/database.js';
import { storeFault } from '../database/faults.js';

export function decisionsIn({ prisma }: Database): Decisions {
  return {
    async on({ origin, fingerprint }) {
      const row = await prisma.decision
        .findFirst({ where: { origin, fingerprint }, orderBy: { id: 'desc' } })
        .catch((error: unknown) => Promise.reject(storeFault(error)));
      return row && { ...row, verdict: row.verdict as Decision['verdict'] };
    },
  };
}
