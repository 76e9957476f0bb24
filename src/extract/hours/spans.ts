import type { Vocabulary } from '../../language/hours-vocabulary.js';
import type { Clock, Part, Span } from './token.js';

/** Minutes after midnight. A night's end is past `DAY_MINUTES`. */
export type Interval = [start: number, end: number];

const HOUR = 60;
const NOON = 12 * HOUR;
export const DAY_MINUTES = 24 * HOUR;

/** Where a span must start to belong to a part of the day, and by when it must end to lie wholly inside it. */
export const PART_LIMITS: Record<Part, { startsFrom: number; startsBefore: number; endsBy: number }> = {
  morning: { startsFrom: 0, startsBefore: NOON, endsBy: 14 * HOUR },
  lunch: { startsFrom: 0, startsBefore: 16 * HOUR, endsBy: 17 * HOUR },
  afternoon: { startsFrom: NOON, startsBefore: DAY_MINUTES, endsBy: 2 * DAY_MINUTES },
  evening: { startsFrom: 16 * HOUR, startsBefore: DAY_MINUTES, endsBy: 2 * DAY_MINUTES },
};

export function isInPart([start, end]: Interval, part: Part): boolean {
  const { startsFrom, startsBefore, endsBy } = PART_LIMITS[part];
  return start >= startsFrom && start < startsBefore && end <= endsBy;
}

function minutesOf({ hour, minute, meridiem }: Clock): number {
  if (!meridiem) return hour * HOUR + minute;
  return (hour % 12) * HOUR + minute + (meridiem === 'pm' ? NOON : 0);
}

/** The first time after `start` that a 12-hour clock shows `clock`. */
function nextShowing(clock: Clock, start: number): number {
  const shown = minutesOf(clock) % NOON;
  return shown + (Math.floor((start - shown) / NOON) + 1) * NOON;
}

/**
 * Settles morning and afternoon. `earliest` is the end of the day's span before this one.
 * Gives `null` where the span can be read in two ways, or is surely a slip.
 */
export function intervalOf(span: Span, language: Vocabulary, earliest = 0): Interval | null {
  const read = span.from.meridiem || span.to.meridiem ? withMeridiem(span) : withoutMeridiem(span, language, earliest);
  if (!read) return null;
  const start = read[0] % DAY_MINUTES;
  let end = read[1] % DAY_MINUTES === DAY_MINUTES - 1 ? read[1] + 1 : read[1];
  if (end === start) return null;
  if (end < start) end += DAY_MINUTES;
  // "9am-5am"
  const isSlip = end - start >= 19 * HOUR && end >= DAY_MINUTES + 4 * HOUR;
  return isSlip || end - start > DAY_MINUTES ? null : [start, end];
}

function withMeridiem({ from, to }: Span): Interval {
  let [start, end] = [minutesOf(from), minutesOf(to)];
  if (!to.meridiem) return [start, to.hour > 12 || to.hour === 0 ? end : nextShowing(to, start)];
  if (from.meridiem) {
    // Many write noon as 12am and midnight as 12pm.
    if (from.hour === 12 && from.meridiem === 'am' && end > NOON + HOUR && end < DAY_MINUTES - 1) start += NOON;
    if (end === NOON && start > NOON) end = DAY_MINUTES;
    return [start, end];
  }
  if (from.hour >= 12 || from.hour === 0) return [start, end];
  const endsAtNight = end < 6 * HOUR;
  const isAfternoon = endsAtNight ? from.hour < 10 && !from.padded : end - (start + NOON) > (from.hour < 7 ? 0 : HOUR);
  return [isAfternoon ? start + NOON : start, end];
}

function withoutMeridiem({ from, to }: Span, language: Vocabulary, earliest: number): Interval | null {
  const literal: Interval = [minutesOf(from), minutesOf(to)];
  const [start, end] = literal;
  if (from.hour > 12 || to.hour > 12 || from.hour === 0 || to.hour === 0) return literal;
  const isSpoken = !from.marked && !to.marked && language.twelveHourClock === 'spoken';
  if (language.twelveHourClock !== 'written' && !isSpoken) return literal;
  if (to.padded && end < start && to.hour <= 4) return from.hour >= 10 || to.hour <= 2 ? literal : null;
  const isAfternoon = from.hour < 12 && (start < earliest || (from.hour < 6 && !from.padded));
  if (!isAfternoon && from.hour === 6 && !from.padded && end > start && to.hour < 12) return null;
  const opens = isAfternoon ? start + NOON : start;
  const closes = nextShowing(to, opens);
  // Nobody opens from 9 to 10 in the morning.
  return [opens, closes - opens <= HOUR && opens < 11 * HOUR && !to.marked ? closes + NOON : closes];
}

/** The interval with another closing time, as in "Thursdays until 8". */
export function endingAt([start]: Interval, clock: Clock): Interval {
  const isPlain = clock.meridiem || clock.hour > 12 || clock.padded;
  const end = isPlain ? minutesOf(clock) : nextShowing(clock, Math.max(start, NOON - 1));
  return [start, end > start ? end : end + DAY_MINUTES];
}

export function isMiddayBreak([start, end]: Interval): boolean {
  return end - start <= 2 * HOUR && start >= 11 * HOUR && end <= 15 * HOUR;
}

export function overlap(a: Interval, b: Interval): boolean {
  return a[0] < b[1] && b[0] < a[1];
}

/** In order, with those that meet or overlap made one. */
export function merge(intervals: Interval[]): Interval[] {
  const merged: Interval[] = [];
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** Takes a break out of the intervals that hold it. */
export function withoutPause(intervals: Interval[], pause: Interval): Interval[] {
  const around = ([start, end]: Interval): Interval[] => [[start, pause[0]] as Interval, [pause[1], end]];
  return intervals.flatMap((one) => (one[0] < pause[0] && pause[1] < one[1] ? around(one) : [one]));
}

function clockText(minutes: number): string {
  return `${String(Math.floor(minutes / HOUR)).padStart(2, '0')}:${String(minutes % HOUR).padStart(2, '0')}`;
}

export function spanText([start, end]: Interval): string {
  return `${clockText(start)}-${clockText(end > DAY_MINUTES ? end - DAY_MINUTES : end)}`;
}
