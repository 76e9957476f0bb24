// The days that a mention may stand for. A day is the time at which it starts.
import { DAY } from '../../model/time.js';
import { weekdayOf } from '../hours/calendar.js';
import type { Mention } from './mentions.js';

/** Both ends are included. */
export type Period = [first: number, last: number];

export const NEVER = Number.POSITIVE_INFINITY;
const MONTHS_AHEAD = 13;

/** It is told from today, as "tomorrow", "Friday" and "the 24th" are. */
export const isRelative = ({ month, week }: Mention): boolean => !month && !week;

/** It is a month or a season, and names no day. */
export const isRough = ({ month, day }: Mention): boolean => month !== undefined && !day;

export const distance = ([first, last]: Period, today: number): number => Math.max(0, first - today, today - last);

/** The earliest first. A mention with no month is one of the days from `since` on. */
export function periodsOf({ relative, year, month, week, day, weekday, vague }: Mention, since: number): Period[] {
  if (relative) return [relative];
  const [thisYear, thisMonth] = [new Date(since).getUTCFullYear(), new Date(since).getUTCMonth()];
  const years = year ? [year] : [thisYear - 1, thisYear, thisYear + 1];
  if (week) {
    const mondays = years.map((one) => Date.UTC(one, 0, 4 - weekdayOf(Date.UTC(one, 0, 4)) + 7 * (week - 1)));
    return mondays.map((monday) => [monday, monday + 6 * DAY]);
  }
  const months = vague === 'season' ? 3 : 1;
  if (month && !day) return years.map((one) => [Date.UTC(one, month - 1), Date.UTC(one, month - 1 + months, 0)]);
  const days = !day
    ? Array.from({ length: 8 }, (_, step) => since + step * DAY)
    : month
      ? years.map((one) => dayIn(one, month - 1, day))
      : Array.from({ length: MONTHS_AHEAD }, (_, step) => dayIn(thisYear, thisMonth + step, day));
  const fits = (time: number): boolean =>
    time >= (month ? 0 : since) && (weekday ?? weekdayOf(time)) === weekdayOf(time);
  return days.filter(fits).map((time) => [time, time]);
}

/** Day 31 stands for the end of any month. `NaN` is a day that does not exist. */
function dayIn(year: number, monthIndex: number, day: number): number {
  const [time, last] = [Date.UTC(year, monthIndex, day), Date.UTC(year, monthIndex + 1, 0)];
  return time <= last ? time : day === 31 ? last : Number.NaN;
}
