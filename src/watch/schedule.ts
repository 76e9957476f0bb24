import type { Policy } from '../config/profiles.js';
import type { Refusal } from '../model/outcome.js';
import type { SourceState } from '../model/source.js';
import { DAY } from '../model/time.js';

const LONGEST_BACK_OFF_MS = DAY;

/** A source's state after a poll that gave nothing. `wasAsked` is set if first contact let the poll begin. */
export function afterRefusal(
  state: SourceState,
  refusal: Refusal,
  wasAsked: boolean,
  now: number,
  policy: Policy,
): SourceState {
  const { status, reason, evidence, until } = refusal;
  const { cycleMs } = policy;
  const isBroken = status === 'failed' || (status === 'deferred' && reason !== 'paused');
  const failures = isBroken ? state.failures + 1 : 0;
  let waitMs = cycleMs;
  if (isBroken) {
    // A robots.txt that does not answer closes the source only until it does, so it is asked for at its own interval.
    const longestMs = evidence.url.endsWith('/robots.txt') ? policy.robotsIntervalMs : LONGEST_BACK_OFF_MS;
    waitMs = Math.max(cycleMs, Math.min(longestMs, cycleMs * 2 ** (failures - 1)));
  } else if (wasAsked && reason === 'signal' && status === 'stopped') {
    // First contact repeats its own refusals without a request. One in the feed's reply takes a request to hear again.
    waitMs = policy.accessFilesIntervalMs;
  } else if (status === 'held' && !wasAsked) {
    waitMs = 0;
  }
  return { ...state, refusal, failures, nextPollAt: Math.max(now + waitMs, status === 'deferred' ? (until ?? 0) : 0) };
}
