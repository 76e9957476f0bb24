import type { OpenHome } from '../app/home.js';
import { KnockfirstError } from '../model/errors.js';
import { dayOf } from '../owners/answer.js';
import { scopeText } from '../owners/scope.js';
import type { StopPlan } from '../owners/stop.js';
import { ownerRequestsIn } from '../store/owners/requests.js';
import { ask, canAsk, count, plain } from './terminal.js';

const ALIASES_NAMED = 5;

/** A line for a run's summary, if any owner has waited too long. */
export async function overdueAdvice({ store, clock }: OpenHome): Promise<string[]> {
  const overdue = (await ownerRequestsIn(store.database).list('open')).filter(({ dueAt }) => dueAt < clock());
  const [oldest] = overdue;
  return oldest
    ? [
        `OVERDUE: ${count(overdue.length, "site owner's request", "site owners' requests")}, the oldest due on ${dayOf(oldest.dueAt)}. Run "knockfirst requests".`,
      ]
    : [];
}

export function planText({ scopes: [scope, ...aliases], records, listings, watched }: StopPlan): string {
  const named =
    aliases.slice(0, ALIASES_NAMED).map(scopeText).join(', ') +
    (aliases.length > ALIASES_NAMED ? ` and ${aliases.length - ALIASES_NAMED} more` : '');
  const covered = watched
    ? `${count(watched, 'source or item', 'sources and items')}`
    : `${count(records, 'record')}, ${listings} with a listing`;
  return plain(`${scopeText(scope)}${aliases.length ? ` (also known as ${named})` : ''}: ${covered}`);
}

/** On a terminal, shows what is about to be deleted for good, and goes on only after a yes. */
export async function confirmErasure(plan: StopPlan): Promise<void> {
  if (canAsk() && !/^y(es)?$/i.test(await ask(`This erases ${planText(plan)}. It cannot be undone. Go on? [y/N] `)))
    throw new KnockfirstError('usage', 'nothing was stopped or erased.');
}
