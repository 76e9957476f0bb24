// Opening hours in data: as text, under keys named for days, or as a list of days.
import { DAYS, type Day } from '../model/listing.js';
import { daysIn, isDayWord, numberOfMonday, WEEK } from './days.js';
import { isObject, type JsonObject, markupText } from './json.js';
import { keyOf } from './keys.js';
import { CLOSED, NO_TIME, timesOf, unitOf } from './times.js';

/** Hours as the site wrote them, or each day's times. Numbered days wait for the whole list to tell which is Monday. */
export type Schedule = { lines: string[] } | { days: Map<number, string>; counted?: 'numbered' | 'ordered' };

const MAX_DEPTH = 5;
const MAX_ENTRIES = 60;
/** With this many days stated, the others are closed. */
const MOST_DAYS = 5;
const DAY_KEY = /\b(?:days?|weekdays?|dow|jours?|dias?|giorno|tag|wochentag|dag|dzien)\b/;
const DATE = /^\d{4}-\d\d-\d\d/;
const BLOCK_END = /<\/(?:p|div|li|tr|h\d|dd)>|\r?\n/gi;

/** Markup or plain text as lines. */
export function linesOf(text: string): string[] {
  return markupText(text.replace(BLOCK_END, '<br>').replaceAll('|', ' ')).split('\n').filter(Boolean);
}

export function scheduleOf(value: unknown, depth = 0): Schedule | null {
  if (typeof value === 'string') return /\d/.test(value) ? { lines: linesOf(value) } : null;
  if (depth > MAX_DEPTH || typeof value !== 'object' || value === null) return null;
  const own = Array.isArray(value) ? ofList(value.slice(0, MAX_ENTRIES)) : ofObject(value as JsonObject);
  if (own) return own;
  // The week stands further in, perhaps beside those of departments and holidays.
  const inner = Object.entries(value).filter(([key, part]) => !isAside(key) && !isOfSomethingElse(part));
  const isWeek = (part: unknown): boolean =>
    typeof part === 'object' || /\p{L}.*\d.*[-–].*\d/u.test(String(part).slice(0, 200));
  for (const [, part] of inner.slice(0, MAX_ENTRIES)) {
    const found = isWeek(part) ? scheduleOf(part, depth + 1) : null;
    if (found) return found;
  }
  return null;
}

const isAside = (key: string): boolean => keyOf(key).isIgnored || keyOf(key).role === 'restDay';

const isOfSomethingElse = (part: unknown): boolean =>
  isObject(part) && [part.type, part.name].some((label) => typeof label === 'string' && isAside(label));

function weekOf(entries: [days: number[], times: unknown][], counted?: 'numbered' | 'ordered'): Schedule | null {
  const byDay = new Map<number, unknown[]>();
  for (const [days, times] of entries) for (const day of days) byDay.set(day, [...(byDay.get(day) ?? []), times]);
  const unit = unitOf([...byDay.values()]);
  const days = new Map([...byDay].map(([day, times]) => [day, timesOf(times, unit)]));
  const isStated = [...days.values()].some((times) => times !== NO_TIME && /\d/.test(times));
  for (const [day, times] of days) if (times === NO_TIME) days.set(day, CLOSED);
  return isStated ? { days, counted } : null;
}

/** The keys that name days, as `monday`, `mon_open` or `hoursSat` do. */
export function ofDayKeys(object: JsonObject, least = 1): Schedule | null {
  const named = Object.entries(object).flatMap(([key, value]) => {
    const { words, isIgnored } = keyOf(key);
    return !isIgnored && (words.some(isDayWord) || isDayWord(words.join(''))) ? { key, words, value } : [];
  });
  if (named.length < least || named.length > MAX_ENTRIES) return null;
  const days = daysIn(named.map(({ key, words }) => (/[ ,&]/.test(key) ? key : words.join(' '))));
  if (new Set(days.flat()).size < least) return null;
  const rest = (words: string[]): string => words.filter((word) => !isDayWord(word) || word === 'to').join(' ');
  return weekOf(
    named.map(({ words, value }, at) => [days[at] ?? [], { [words.length > 1 ? rest(words) : '']: value }]),
  );
}

function ofObject(object: JsonObject): Schedule | null {
  const entries = Object.entries(object);
  if (entries.length && entries.every(([key]) => /^(?:day_?)?[0-7]$/i.test(key)))
    return weekOf(
      entries.map(([key, times]) => [[Number(key.at(-1))], times]),
      'numbered',
    );
  return ofDayKeys(object, 3) ?? ofEntries([object], 2);
}

function ofList(items: unknown[]): Schedule | null {
  if (items.every(isObject)) {
    const week =
      ofEntries(items, 1) ?? ofDayKeys(Object.assign({}, ...items.filter((item) => Object.keys(item).length === 1)), 3);
    if (week) return week;
  }
  const texts = items.map((item) =>
    Array.isArray(item) && item.every((one) => typeof one === 'string') ? item.join(' ') : item,
  );
  const isWorded = texts.every((text) => typeof text === 'string') && daysIn(texts).some((days) => days.length);
  if (isWorded || (items.length !== WEEK.length && items.every((item) => typeof item === 'string')))
    return scheduleOf(texts.join('\n'));
  if (items.length !== WEEK.length || items.some((item) => isObject(item) && 'date' in item)) return null;
  return weekOf(
    items.map((times, day) => [[day], times]),
    'ordered',
  );
}

/** What an entry says its days are, and the rest of it. */
function split(entry: JsonObject): { names: string[]; numbers: number[]; date?: string; times: JsonObject } {
  const result = { names: [] as string[], numbers: [] as number[], date: undefined as string | undefined, times: {} };
  const times: [string, unknown][] = [];
  for (const [key, value] of Object.entries(entry)) {
    const isDayKey = DAY_KEY.test(keyOf(key).words.join(' ')) && !/all|clos|open/i.test(key);
    const values = [isObject(value) && isDayKey ? (value.name ?? value.value) : value].flat().slice(0, WEEK.length);
    const labels = values.flatMap((one) => (typeof one === 'string' ? one.replace(/^https?:.*\//, '') : []));
    const isNamed = (label: string): boolean =>
      label.length < 40 && !/\d/.test(label) && keyOf(label).words.some(isDayWord);
    if (labels.some(isNamed) && !result.names.length) result.names = [labels.join(', ')];
    else if (labels.some(isNamed)) result.names.push(...(/to|end/i.test(key) ? labels : []));
    else if (isDayKey && values.every((one) => /^[0-7]$/.test(String(one)))) result.numbers = values.map(Number);
    else if (/date|valid/i.test(key) && DATE.test(String(value))) result.date = String(value);
    else times.push([key, value]);
  }
  // A period may name its day within its opening.
  const opening = isObject(entry.open) && !result.names.length && !result.numbers.length ? split(entry.open) : result;
  return { ...opening, times: Object.fromEntries(times) };
}

function ofEntries(objects: JsonObject[], least: number): Schedule | null {
  const all = objects.filter((entry) => !isOfSomethingElse(entry)).map(split);
  const undated = all.filter(({ date }) => !date);
  // Dated entries beside the week are its exceptions. Seven alone are the week to come.
  const entries = undated.length || all.length < WEEK.length ? undated : all.slice(0, WEEK.length);
  const named = daysIn(entries.map(({ names }) => names.join(' - ')));
  const withDays = (days: number[][], counted?: 'numbered'): Schedule | null =>
    new Set(days.flat()).size < least
      ? null
      : weekOf(
          entries.map(({ times }, at) => [days[at] ?? [], times]),
          counted,
        );
  const weekdays = entries.map(({ date }) => (date ? [(new Date(date.slice(0, 10)).getUTCDay() + 6) % 7] : []));
  const numbered = entries.map(({ numbers }) => numbers);
  // Periods whose openings hold their days are Google's form, in which Sunday is 0.
  const arePeriods = objects.every(({ open }) => isObject(open) && 'day' in open);
  const fromMonday = numbered.map((days) => days.map((day) => (day + 6) % 7));
  return withDays(named) ?? withDays(weekdays) ?? (arePeriods ? withDays(fromMonday) : withDays(numbered, 'numbered'));
}

/** Hours as they are handed on: lines of text, or the text of each day's times. */
export type WrittenHours = string[] | Partial<Record<Day, string>>;

/** The hours of each place of one list, whose numbered days all count alike. */
export function writtenHoursOf(schedules: (Schedule | null)[]): (WrittenHours | null)[] {
  const counted = schedules.flatMap((one) => (one && 'days' in one && one.counted ? one : []));
  const monday = numberOfMonday(
    counted.map(({ days }) => days),
    counted[0]?.counted === 'ordered',
  );
  return schedules.map((schedule) => {
    if (!schedule || 'lines' in schedule) return schedule?.lines ?? null;
    const first = schedule.counted ? monday : 0;
    const days = new Map([...schedule.days].map(([number, times]) => [(number - first + 7) % 7, times]));
    const absent = days.size >= MOST_DAYS ? CLOSED : '';
    return Object.fromEntries(DAYS.map((day, at) => [day, days.get(at) ?? absent]).filter(([, times]) => times));
  });
}
