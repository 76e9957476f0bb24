import { MONTH_NUMBERS, SEASONAL_ZONES, ZONES } from '../../language/date-words.js';
import { fold } from '../../language/fold.js';
import { DAY, HOUR, MINUTE } from '../../model/time.js';

const MAX_DATE_CHARS = 80;
/** Generators write the first days of 1970, or the year 1, where they have no date. */
const NO_DATE_BEFORE = 2 * DAY;

const TIME = String.raw`(?:(?:t|[ ,|-]+(?:at |um |a )?)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?(?: ?(?<half>[ap])\.?m\.?| uhr)?)?`;
const ZONE = String.raw` ?(?<zone>[a-z]{1,4})?(?:(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>\d\d)?)?(?: ?[([].*[)\]])?$`;
const WEEKDAY = String.raw`^(?:[\p{L}-]+\.?,? ?)?`;
const DAY_OF_MONTH = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|er|\.)?`;
/** A date that is all figures, with the year last, means different days in different countries, and is not read. */
const FORMS = [
  String.raw`^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`${WEEKDAY}${DAY_OF_MONTH}[ -](?:de )?(?<name>\p{L}{3,})\.?,?[ -](?:de )?(?<year>\d{4}|\d\d)`,
  String.raw`^(?:[a-z]+\.?,? )?(?<name>[a-z]{3,})\.? ${DAY_OF_MONTH},? (?<year>\d{4})`,
  String.raw`${WEEKDAY}(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})`,
].map((form) => new RegExp(form + TIME + ZONE, 'u'));
/** `date` and C's `asctime` put the year after the time: `Tue Mar 3 09:30:00 UTC 2026`. */
const YEAR_LAST = /^(\D*\d\d?\D*) (\d\d?:\d\d.*) (\d{4})$/;

export interface Published {
  publishedAt: number | null;
  /** The publisher's own day, as `2027-03-01`. A time in UTC does not tell it: most systems write that wherever they are. */
  publishedOn: string | null;
}

export const UNDATED: Published = { publishedAt: null, publishedOn: null };

/**
 * A date as feeds write it; none if it is unreadable, impossible or over a day ahead. With no zone it is taken as
 * UTC. `Date.parse` would use this machine's zone, and finds a date in almost anything.
 */
export function publishedOf(written: string | null | undefined, now: number): Published {
  if (!written || written.length > MAX_DATE_CHARS) return UNDATED;
  const text = fold(written).replace(/\s+/g, ' ').trim().replace(YEAR_LAST, '$1 $3 $2');
  const parts = FORMS.find((form) => form.test(text))?.exec(text)?.groups;
  if (!parts) return UNDATED;
  const { name, half, zone, sign } = parts;
  const number = (part: string): number => Number(parts[part] ?? 0);
  // Hand-made feeds misspell months, and cut them at any length.
  const month = name ? (MONTH_NUMBERS.get(name) ?? name.slice(0, 3)) : number('month');
  const day = midnightOf(parts.year ?? '', month, number('day'));
  const hour = half ? (number('hour') % 12) + (half === 'p' ? 12 : 0) : number('hour');
  if (day === null || hour > 24 || number('minute') > 59 || number('second') > 60 || number('hours') > 14)
    return UNDATED;

  const local = day + hour * HOUR + (number('minute') + number('second') / 60) * MINUTE;
  const zoneHours = sign
    ? Number(`${sign}1`) * (number('hours') + number('minutes') / 60)
    : hoursOf(zone ?? 'z', local);
  if (zoneHours === undefined) return UNDATED;
  const time = Math.round(local - zoneHours * HOUR);
  if (time < NO_DATE_BEFORE || time > now + DAY) return UNDATED;
  return { publishedAt: time, publishedOn: (zone ?? sign) && zoneHours === 0 ? null : dayOf(day) };
}

/** The first date that is known. Where it lacks the publisher's own day, the other may tell that. */
export function firstPublished(first: Published, spare: Published): Published {
  const { publishedAt, publishedOn } = first.publishedAt === null ? spare : first;
  const isSame = publishedAt !== null && spare.publishedOn && fallsOn(publishedAt, spare.publishedOn);
  return { publishedAt, publishedOn: publishedOn ?? (isSame ? spare.publishedOn : null) };
}

/** Whether it is that day anywhere at that time. */
export function fallsOn(time: number, day: string): boolean {
  const sinceMidnight = time - Date.parse(day);
  return sinceMidnight >= -13 * HOUR && sinceMidnight < DAY + 10 * HOUR;
}

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The start of a day in UTC, or `null` if there is no such day. A month is its number or its folded name. */
export function midnightOf(year: string, month: number | string, day: number): number | null {
  const fullYear = Number(year) + (year.length > 2 ? 0 : Number(year) < 70 ? 2000 : 1900);
  const index = (typeof month === 'string' ? (MONTH_NUMBERS.get(month) ?? 0) : month) - 1;
  const date = new Date(Date.UTC(fullYear, index, day));
  return date.getUTCFullYear() === fullYear && date.getUTCMonth() === index ? date.getTime() : null;
}

const CLOCKS = new Map<string, Intl.DateTimeFormat>();

/** A zone's hours east of UTC when its clocks show `local`. */
function hoursOf(zone: string, local: number): number | undefined {
  const timeZone = SEASONAL_ZONES.get(zone);
  if (!timeZone) return ZONES.get(zone);
  const clock = CLOCKS.get(zone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'shortOffset' });
  CLOCKS.set(zone, clock);
  const hoursAt = (time: number): number => Number.parseInt(clock.format(time).split('GMT')[1] ?? '', 10);
  return hoursAt(local - hoursAt(local) * HOUR);
}
