import { MONTHS, ZONES } from '../../language/date-words.js';
import { fold } from '../../language/fold.js';
import { DAY, HOUR, MINUTE } from '../../model/time.js';

const MAX_DATE_CHARS = 80;
/** Generators write the first days of 1970, or the year 1, where they have no date. */
const NO_DATE_BEFORE = 2 * DAY;

const TIME = String.raw`(?:(?:t|[ ,-]+(?:at )?)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?(?: ?(?<half>[ap])m)?)?`;
const ZONE = String.raw` ?(?<zone>[a-z]{1,4})?(?:(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>\d\d)?)?(?: ?\(.*\))?$`;
const WEEKDAY = '^(?:[a-z-]+\\.?,? ?)?';
const DAY_OF_MONTH = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|er|\.)?`;
/** A date that is all figures, with the year last, means different days in different countries, and is not read. */
const FORMS = [
  String.raw`^(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)`,
  String.raw`${WEEKDAY}${DAY_OF_MONTH}[ -](?:de )?(?<name>[a-z]{3,})\.?,?[ -](?:de )?(?<year>\d{4}|\d\d)`,
  String.raw`^(?:[a-z]+\.?,? )?(?<name>[a-z]{3,})\.? ${DAY_OF_MONTH},? (?<year>\d{4})`,
  String.raw`^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})`,
].map((form) => new RegExp(form + TIME + ZONE));

/**
 * A date as feeds write it, or `null` if it is unreadable, impossible or over a day ahead. With no zone it is taken as
 * UTC. `Date.parse` would use this machine's zone, and finds a date in almost anything.
 */
export function dateOf(written: string | null | undefined, now: number): number | null {
  if (!written || written.length > MAX_DATE_CHARS) return null;
  const text = fold(written).replace(/\s+/g, ' ').trim();
  const parts = FORMS.find((form) => form.test(text))?.exec(text)?.groups;
  if (!parts) return null;
  const { name, half, zone, sign } = parts;
  const number = (part: string): number => Number(parts[part] ?? 0);
  const year = parts.year?.length === 2 ? number('year') + (number('year') < 70 ? 2000 : 1900) : number('year');
  const month = name ? MONTHS.findIndex((start) => start.test(name)) : number('month') - 1;
  const hour = half ? (number('hour') % 12) + (half === 'p' ? 12 : 0) : number('hour');
  const day = new Date(Date.UTC(year, month, number('day')));
  if (day.getUTCFullYear() !== year || day.getUTCMonth() !== month) return null;
  if (hour > 24 || number('minute') > 59 || number('second') > 60 || number('hours') > 14) return null;

  const zoneHours = sign ? Number(`${sign}1`) * (number('hours') + number('minutes') / 60) : ZONES.get(zone ?? 'z');
  if (zoneHours === undefined) return null;
  const time = Math.round(
    day.getTime() + (hour - zoneHours) * HOUR + (number('minute') + number('second') / 60) * MINUTE,
  );
  return time < NO_DATE_BEFORE || time > now + DAY ? null : time;
}
