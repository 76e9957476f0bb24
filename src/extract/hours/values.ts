import type { Vocabulary } from '../../language/hours-vocabulary.js';
import type { Atom } from './groups.js';
import { DAY_MINUTES, type Interval, intervalOf, isMiddayBreak, merge, overlap } from './spans.js';
import type { Clock } from './token.js';

/** What a rule's values come to. */
export interface Value {
  /** `unknown` times could not be read, and `openEnded` ones have no end. `silent` says nothing of the day. */
  state: 'open' | 'closed' | 'appointment' | 'unknown' | 'openEnded' | 'silent';
  intervals: Interval[];
  pauses: Interval[];
  /** A closing time with no opening time. */
  until?: Clock;
  /** An opening time with no closing time, which a later rule may give. */
  opens?: Clock;
}

const MAX_PAUSE_MINUTES = 210;

export function readValue(atoms: Atom[], language: Vocabulary): Value {
  const value: Value = { state: 'silent', intervals: [], pauses: [] };
  const seen = new Set(atoms.map(({ token }) => token.kind));
  let isUnknown = seen.has('unreadable');
  let isOpenEnded = false;
  for (const [index, { token, gap, part }] of atoms.entries()) {
    if (token.kind === 'until') value.until = token.clock;
    // "12-14 and from 18": but a time on a line of its own after a span belongs to something else.
    if (token.kind === 'openEnded' && atoms.length === 1) value.opens = token.clock;
    if (token.kind === 'openEnded') isOpenEnded ||= !value.intervals.length || gap !== 'line' || part !== undefined;
    if (token.kind !== 'span') continue;
    const before = atoms[index - 1]?.token.kind;
    const last = value.intervals.at(-1);
    const follows = gap === 'none' || (gap === 'comma' && before === 'pause');
    const mayPause = follows && (before === 'pause' || before === 'closed' || before === 'except');
    const earliest = part === 'evening' || part === 'afternoon' ? DAY_MINUTES / 2 : (last?.[1] ?? 0);
    const interval = intervalOf(token, language, mayPause || part === 'morning' ? 0 : earliest);
    if (!interval) isUnknown = true;
    else if (mayPause && (before === 'pause' ? !isNextShift(interval, last) : isPause(interval, value.intervals)))
      value.pauses.push(interval);
    else if (!value.intervals.some((other) => overlap(other, interval) && other.join() !== interval.join()))
      value.intervals.push(interval);
    else if (part === 'lunch' && isPause(interval, value.intervals) && isLunchBreak(interval))
      value.pauses.push(interval);
    else if (part) value.intervals.push(interval);
    // Two spans for the same hours are two seasons' or two places'.
    else isUnknown = true;
  }
  if (!value.intervals.length && seen.has('allDay')) value.intervals.push([0, DAY_MINUTES]);
  value.intervals = merge(value.intervals);
  if (seen.has('appointment') && !value.intervals.length) value.state = 'appointment';
  else if (isUnknown) value.state = 'unknown';
  else if (isOpenEnded) value.state = 'openEnded';
  else if (value.intervals.length) value.state = 'open';
  else if (value.until || value.pauses.length) value.state = 'silent';
  else if (seen.has('closed') || seen.has('vacation') || seen.has('except') || seen.has('blank'))
    value.state = 'closed';
  return value;
}

/** "Closed 1-2" is a break if it lies within the day's hours. */
function isPause([start, end]: Interval, intervals: Interval[]): boolean {
  return end - start <= MAX_PAUSE_MINUTES && intervals.some(([opens, closes]) => opens < start && end < closes);
}

/** In "8-12, closed for lunch, 1-5" the second span is the afternoon, and not the break. */
function isNextShift(interval: Interval, last: Interval | undefined): boolean {
  return last !== undefined && interval[0] > last[1] && !isMiddayBreak(interval);
}

/** Nobody serves lunch for only an hour: "8-5 (lunch 12-1)" is a break. */
function isLunchBreak([start, end]: Interval): boolean {
  return end - start <= 90;
}
