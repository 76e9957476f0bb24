// A first contact whose requests ran out. The first time, the site waits a day; the second time, for a person.
import { isRefusal, refusal } from '../model/outcome.js';
import { DAY } from '../model/time.js';
import { type Contact, isFresh, type Progress, runSteps, type Step, type StepResult } from './contact.js';
import { askPerson } from './objections.js';
import type { OriginState } from './origin-state.js';
import { isWaived } from './permission.js';

/** Runs the steps, and keeps count of the times that the requests did not reach. */
export async function runWithinBudget(start: Contact, steps: Step[]): Promise<Progress> {
  const { contact, outcome } = await runSteps(start, [waitIfUnfinished, ...steps]);
  const { state, services } = contact;
  const knowing = (learnt: OriginState): Contact => ({ ...contact, state: { ...state, ...learnt } });
  if (!outcome || !isRefusal(outcome) || outcome.status !== 'deferred')
    return { contact: state.terms ? knowing({ unfinished: undefined }) : contact, outcome };
  // The gate's refusal has no end; the one that makes the site wait its day has.
  if (outcome.reason !== 'terms-unread' || outcome.until !== undefined) return { contact, outcome };
  const { times = 0, search } = state.unfinished ?? {};
  const unfinished = { at: services.clock(), times: times + 1, evidence: outcome.evidence, search };
  return runSteps(knowing({ unfinished }), [waitIfUnfinished, ...steps]);
}

async function waitIfUnfinished(contact: Contact): Promise<StepResult> {
  const { unfinished } = contact.state;
  if (!unfinished) return {};
  const { at, times, evidence, search } = unfinished;
  if (!isFresh(contact, at, 'termsIntervalMs')) return { learnt: { state: { unfinished: undefined } } };
  if (contact.need === 'poll') return {};
  if (times === 1)
    return at + DAY > contact.services.clock()
      ? { outcome: refusal('deferred', 'terms-unread', evidence, at + DAY) }
      : {};
  const outcome = (await isWaived(contact, evidence)) ? null : await askPerson(contact, 'terms-unread', evidence);
  // The owner or the person has waived the rest of the search.
  return outcome || !search
    ? { outcome }
    : { learnt: { state: { terms: { at, tried: search.tried, findings: search.findings } } } };
}
