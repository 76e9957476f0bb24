import { dayOf } from '../admin/owners/answer.js';
import { Desk } from '../admin/owners/desk.js';
import { scopeText } from '../admin/owners/scope.js';
import type { StopPlan } from '../admin/owners/stop.js';
import { KnockfirstError } from '../model/errors.js';
import { ownerRequestsIn } from '../store/owner-requests.js';
import { stopsIn } from '../store/stops.js';
import type { OpenHome } from './home.js';
import { ask, canAsk, count, plain } from './terminal.js';

const ALIASES_NAMED = 5;

export function deskOf({ store: { database }, settings, clock }: OpenHome): Desk {
  return new Desk(ownerRequestsIn(database), stopsIn(database), settings.policy.answerWithin, clock);
}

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
