import type { Database } from '../database/database.js';
import { ownersRestrictions, restrictionOfRow } from '../gate/restrictions.js';
import type { Restriction } from '../generated/sqlite/client.js';
import { applyStop, updateOutcomes } from '../owners/outcomes.js';

/** Carries out in `to`, which must be publishing, the stops and erasures that only `from` has. Gives how many stops were new. */
export async function carryStops(from: Database, to: Database, now: number): Promise<number> {
  const optOuts = async ({ sql }: Database): Promise<Restriction[]> =>
    (await ownersRestrictions(sql)).filter(({ kind }) => kind === 'opt-out');
  const known = new Map((await optOuts(to)).map(({ id, erasedAt }) => [id, erasedAt ?? 0]));
  const lacking = (await optOuts(from)).filter(({ id, erasedAt }) => (erasedAt ?? 0) > (known.get(id) ?? -1));
  for (const stop of lacking)
    await to.transaction(async (client, sql) => {
      const { id, erasedAt } = stop;
      const stored = await client.restriction.upsert({ where: { id }, create: stop, update: { erasedAt } });
      // A stop that has been lifted since still deleted what it deleted.
      await applyStop(client, sql, restrictionOfRow(stop), erasedAt !== null);
      if (stored.liftedAt !== null) await updateOutcomes(client, sql, restrictionOfRow(stop), now);
    });
  return lacking.filter(({ id }) => !known.has(id)).length;
}
