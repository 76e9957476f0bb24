import type { Decision, Decisions } from '../model/store/decisions.js';
import type { Database } from './database.js';

export function decisionsIn({ prisma }: Database): Decisions {
  return {
    async on({ origin, fingerprint }) {
      const row = await prisma.decision.findFirst({ where: { origin, fingerprint }, orderBy: { id: 'desc' } });
      return row && { ...row, verdict: row.verdict as Decision['verdict'] };
    },
  };
}
