import type { OpenHome } from '../app/home.js';
import { deletes, effectText } from '../app/owner-text.js';
import type { StopEffect } from '../app/stops.js';
import { KnockfirstError } from '../model/errors.js';
import { isoOf } from '../model/time.js';
import { overdueRequestsIn } from '../store/upkeep/figures.js';
import { ask, canAsk, count, plain } from './terminal.js';

const MAX_COUNTED = 100_000;

export const dayIn = (iso: string): string => iso.slice(0, 10);

/** A line for a run's summary, if any owner has waited too long. */
export async function overdueAdvice({ store, clock }: OpenHome): Promise<string[]> {
  const overdue = await overdueRequestsIn(store.database, clock(), MAX_COUNTED);
  const [oldest] = overdue;
  return oldest
    ? [
        `OVERDUE: ${count(overdue.length, "site owner's request", "site owners' requests")}, the oldest due on ${dayIn(isoOf(oldest.dueAt))}. Run "knockfirst requests".`,
      ]
    : [];
}

/** On a terminal, shows what is about to be deleted for good, and goes on only after a yes. */
export async function confirmErasure(effect: StopEffect): Promise<void> {
  if (!deletes(effect) || !canAsk()) return;
  if (!/^y(es)?$/i.test(await ask(`This erases ${plain(effectText(effect))}. It cannot be undone. Go on? [y/N] `)))
    throw new KnockfirstError('usage', 'nothing was stopped or erased.');
}
