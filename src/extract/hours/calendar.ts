import { DAY, isoOf } from '../../model/time.js';
import type { Season } from './fact.js';
import type { Dates, WrittenDate } from './token.js';

/** Dates that run for longer than this are a season, with a week of its own. */
export const MAX_EXCEPTION_DAYS = 45;
/** A date with no year that is further off than this is more likely last year's notice. */
const MAX_NOTICE_DAYS = 92;
const LEAP_YEAR = 2024;

function timeOf(date: WrittenDate, year: number, end: 'first' | 'last'): number {
  if (!date.day) return end === 'first' ? Date.UTC(year, date.month - 1, 1) : Date.UTC(year, date.month, 0);
  const time = Date.UTC(year, date.month - 1, date.day);
  return new Date(time).getUTCDate() === date.day ? time : Number.NaN;
}

function timesOf({ from, through }: Dates, year: number): [number, number] {
  const start = timeOf(from, year, 'first');
  const end = timeOf(through, through.year ?? year, 'last');
  return [start, end < start && !through.year ? timeOf(through, year + 1, 'last') : end];
}

export function dateText(time: number): string {
  return isoOf(time).slice(0, 10);
}

/** From 0 for Monday. */
export function weekdayOf(time: number): number {
  return (new Date(time).getUTCDay() + 6) % 7;
}

/** The first and last day, if the dates are real, not over, and fall on the weekdays that were written with them. */
export function comingDates(dates: Dates, now: number): { from: string; through: string } | null {
  const { from, through } = dates;
  const thisYear = new Date(now).getUTCFullYear();
  const written = from.year ?? (through.year && through.year - (from.month > through.month ? 1 : 0));
  for (const year of written ? [written] : [thisYear - 1, thisYear, thisYear + 1]) {
    const [start, end] = timesOf(dates, year);
    if (!(start <= end) || end + DAY <= now || (!written && start > now + MAX_NOTICE_DAYS * DAY)) continue;
    if ((from.weekday ?? weekdayOf(start)) !== weekdayOf(start)) continue;
    if ((through.weekday ?? weekdayOf(end)) !== weekdayOf(end)) continue;
    return { from: dateText(start), through: dateText(end) };
  }
  return null;
}

/** The season that whole months, or a long run of dates, stand for. */
export function seasonOf({ from, through }: Dates): Season | null {
  const [start, end] = timesOf({ kind: 'dates', from, through: { ...through, year: undefined } }, LEAP_YEAR);
  if (!(start <= end) || (from.day && end - start <= MAX_EXCEPTION_DAYS * DAY)) return null;
  return { from: dateText(start).slice(5), through: dateText(timeOf(through, LEAP_YEAR, 'last') || end).slice(5) };
}
