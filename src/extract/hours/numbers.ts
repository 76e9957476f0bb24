import type { Vocabulary } from '../../language/hours-vocabulary.js';
import type { Lexicon } from './lexicon.js';
import type { Clock, Meaning, WrittenDate } from './token.js';

/** How the numbers of a passage are read. */
export interface Locale {
  language: Vocabulary;
  lexicon: Lexicon;
  /** 12/24 rather than 24/12. `null` where it is not known. */
  monthFirst: boolean | null;
}

/** What was read, and where in the text it ended. */
type ReadNumber = [meaning: Meaning, end: number];

const ISO_DATE = /(20\d\d)-(\d\d)-(\d\d)(?!\d)/y;
const DOTTED_DATE = /(\d\d?)\.(\d\d?)(?:\.(?: ?(20\d\d)|(\d\d))?)?(?!\d)/y;
/** The middle of `9-12/14-18` is no date, though the end of `24/12-26/12` is. */
const SLASHED_DATE = /(?<!(?:^|[^/\d])\d\d? ?- ?)(\d\d?)\/(\d\d?)(?:\/(20\d\d|\d\d))?(?![\dh:]|\.\d)/y;
const DASHED_DATE = /(\d\d?)-(\d\d?)-(20\d\d)(?!\d)/y;
const ORDINAL = /(\d\d?)(?:(?:st|nd|rd|th|er|eme|ste|de|e)(?![a-z])|[º°])/y;
const MINUTES = String.raw`(?: ?: ?|[.;']|,(?=00|30|45)| ?h ?(?=[0-5][05](?![\d:h]))|[hu])([0-5]\d)(?::00|min\b)?`;
const MERIDIEM = String.raw` ?([ap])(?:\.? ?m(?![a-z])\.?)|([ap])(?![a-z\d])`;
const UNIT = String.raw` ?(uhr|uur|heures?|horas?|hrs?|hs|h|u(?!\. ?\d| \d)|o'clock)(?![a-z])`;
const CLOCK = new RegExp(String.raw`(\d\d?)(?:${MINUTES}|([0-5][05]))?(?!\d)(?:${MERIDIEM}|${UNIT})?`, 'y');
/** Phone numbers whose groups would pass for times: 01-99-00-12-14, 205-555-0130. */
const PHONE = /0\d([ .-])\d\d(?:\1\d\d){3}|\d{3}\)?[ .-]\d{3}[ .-]\d{4}/y;
/** What is left of a mistyped time, such as 078:00AM or 9:75, must not pass for another. */
const MISTYPED = /(?!(?:[01]?\d|2[0-4]):[0-5]\d(?!\d))\d{1,3}::?\d+(?: ?[ap]\.?m\b)?/y;
const DIGITS = /\d+/y;

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

/** Reads the date, time or other number that begins at `start`. */
export function readNumber(text: string, start: number, locale: Locale): ReadNumber {
  if (matchAt(PHONE, text, start)) return [{ kind: 'number' }, PHONE.lastIndex];
  if (matchAt(MISTYPED, text, start)) return [{ kind: 'unreadable' }, MISTYPED.lastIndex];
  const date = readDate(text, start, locale);
  if (date) return date;
  const ordinal = matchAt(ORDINAL, text, start);
  if (ordinal) return [{ kind: 'ordinal', value: Number(ordinal[1]) }, ORDINAL.lastIndex];
  const digits = matchAt(DIGITS, text, start)?.[0] ?? '';
  const end = start + digits.length;
  const value = Number(digits);
  // Four digits from 2001 up are a year, but for the round times of a timetable, such as 2030.
  if (digits.length === 4 && value > 2000 && value < 2060 && value !== 2030) return [{ kind: 'year', value }, end];
  const plain: Meaning = digits.length > 2 || value > 31 ? { kind: 'number' } : { kind: 'ordinal', value };
  return readClock(text, start, locale) ?? [plain, end];
}

function readClock(text: string, start: number, { language }: Locale): ReadNumber | null {
  const match = matchAt(CLOCK, text, start);
  if (!match) return null;
  const [whole, hour = '', minute, joinedMinute, longMeridiem, shortMeridiem, unit] = match;
  if (Number(hour) > 24) return null;
  const clock: Clock = {
    hour: Number(hour),
    minute: Number(minute ?? joinedMinute ?? 0),
    marked: Boolean(minute ?? unit ?? longMeridiem),
    padded: hour.length === 2 && hour[0] === '0',
  };
  // In German, "9-12 am Samstag" is "on Saturday".
  if (language.amIsAWord && longMeridiem === 'a' && !/\d ?p\.?m/.test(text))
    return [{ kind: 'clock', clock }, start + whole.length];
  const meridiem = longMeridiem ?? (language.twelveHourClock === 'written' ? shortMeridiem : undefined);
  if (meridiem && clock.hour <= 12 && clock.hour > 0) clock.meridiem = meridiem === 'a' ? 'am' : 'pm';
  const unread = shortMeridiem && !meridiem ? 1 : 0;
  return [{ kind: 'clock', clock }, start + whole.length - unread];
}

function readDate(text: string, start: number, { monthFirst }: Locale): ReadNumber | null {
  const iso = matchAt(ISO_DATE, text, start);
  if (iso) return dateOf(Number(iso[3]), Number(iso[2]), iso[1], ISO_DATE.lastIndex);
  const dotted = matchAt(DOTTED_DATE, text, start);
  if (dotted) {
    const [whole, day, month = '', year, shortYear] = dotted;
    // 9.05 and 9.10 are times, unless a second dot follows.
    const isTime = whole.split('.').length === 2 && (month.length === 1 || Number(month) % 5 === 0);
    return isTime ? null : dateOf(Number(day), Number(month), year ?? shortYear, DOTTED_DATE.lastIndex);
  }
  const parts = matchAt(SLASHED_DATE, text, start) ?? matchAt(DASHED_DATE, text, start);
  if (!parts) return null;
  const [first, second, end] = [Number(parts[1]), Number(parts[2]), start + parts[0].length];
  if (monthFirst === false) return dateOf(first, second, parts[3], end);
  if (monthFirst === null && first <= 12 && second <= 12 && first !== second) return [{ kind: 'occasion' }, end];
  return first > 12 ? dateOf(first, second, parts[3], end) : dateOf(second, first, parts[3], end);
}

function dateOf(day: number, month: number, year: string | undefined, end: number): ReadNumber | null {
  if (day < 1 || day > 31 || month < 1 || month > 12) return null;
  const date: WrittenDate = { day, month, year: year ? 2000 + (Number(year) % 100) : undefined };
  return [{ kind: 'dates', from: date, through: date }, end];
}
