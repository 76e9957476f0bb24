// The times that a notice mentions. Unlike a date among hours, one may lack its month, or be a season or a week.
import { DAY } from '../../model/time.js';
import { weekdayOf } from '../hours/calendar.js';
import { HOLIDAY, type WrittenDate } from '../hours/token.js';
import type { Cue, Word } from './words.js';

export interface Mention extends Partial<WrittenDate> {
  kind: 'mention';
  line: number;
  /** It is some time in its month, or in the three months from there, and not all of it. */
  vague?: 'month' | 'season';
  /** The first and last day of one that is told from today, such as "next week". */
  relative?: [first: number, last: number];
  /** A week of the year. */
  week?: number;
  /** It is written as a day of the month, and is one even with no month. */
  isNth?: boolean;
  /** A time of day stands beside it, so it is not all closed. */
  isPartial?: boolean;
  /** How it is joined to the mention before it. */
  joint?: 'range' | 'list';
  cues: Set<Cue>;
}

export type Item = Word | Mention | { kind: 'length'; days: number; line: number };

const SOUTHERN = new Set(['AR', 'AU', 'BO', 'BR', 'CL', 'NZ', 'PE', 'PY', 'UY', 'ZA']);
/** Shorter names of days are too often other words to stand without a date. */
const WEEKDAY_LETTERS = 4;
const MAX_GAP = 3;

export const isCue = (item: Item | undefined, ...cues: Cue[]): boolean =>
  item?.kind === 'cue' && cues.includes(item.cue);
export const is = (item: Item | undefined, ...kinds: Item['kind'][]): boolean =>
  item !== undefined && kinds.includes(item.kind);
export const isSmall = (item: Item | undefined): boolean =>
  is(item, 'filler', 'from', 'colon', 'irregular') || isCue(item, 'day');

/** A notice's words, with those that mention a time made one. `today` is the start of a day. */
export function itemsOf(words: Word[], today: number, country: string | null, postpositions: boolean): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at] as Word;
    const [item, next] = lengthAt(words, at) ??
      dateAt(words, at, postpositions) ?? [relativeOf(word, today, country) ?? word, at + 1];
    items.push(item);
    at = next;
  }
  join(items, postpositions);
  return items;
}

function numberOf(word: Word | undefined): number | undefined {
  if (word?.kind === 'ordinal') return word.value;
  return word?.kind === 'clock' && !word.clock.marked && !word.clock.minute ? word.clock.hour : undefined;
}

function lengthAt(words: Word[], at: number): [Item, number] | null {
  const [count, unit] = [numberOf(words[at]), words[at + 1]];
  if (!count || !unit || !isCue(unit, 'week', 'day')) return null;
  return [{ kind: 'length', days: count * (isCue(unit, 'week') ? 7 : 1), line: unit.line }, at + 2];
}

/** Reads a weekday, a day, a month and a year, in the orders that they are written in, and with any left out. */
function dateAt(words: Word[], start: number, postpositions: boolean): [Mention, number] | null {
  const first = words[start] as Word;
  const date: Mention = { kind: 'mention', line: first.line, cues: new Set() };
  let end = start;
  for (let at = start; at < words.length && at < end + MAX_GAP; at++) {
    const part = partAt(words, at, date, at - end, postpositions);
    if (!part && (at === start || !isGap(words[at] as Word, date, at - end))) break;
    if (!part) continue;
    Object.assign(date, part);
    end = at + (is(words[at - 1], 'bracket') && is(words[at + 1], 'unbracket') ? 2 : 1);
    at = end - 1;
  }
  if (date.day) date.vague = undefined;
  // "May" and "mar" are months only beside a number, or after a word such as "in".
  const isLed = postpositions || isSmall(words[start - 1]) || is(words[start - 1], 'cue', 'to');
  if (end === start + 1 && first.kind === 'month' && first.letters <= 3 && !isLed) return null;
  if (date.month || (date.day && !words.slice(start, end).some((word) => isCue(word, 'end')))) return [date, end];
  const isWeekday = first.kind === 'days' && first.letters >= WEEKDAY_LETTERS && date.weekday !== undefined;
  return isWeekday ? [{ ...date, day: undefined, vague: undefined }, start + 1] : null;
}

/** What a word adds to the date so far, `gap` words after its last part. */
function partAt(
  words: Word[],
  at: number,
  date: Mention,
  gap: number,
  postpositions: boolean,
): Partial<Mention> | null {
  const [before, word] = [words[at - 1], words[at] as Word];
  const { day, month, year, weekday, vague } = date;
  if (word.kind === 'days') {
    const mayStand = day && month ? postpositions || is(before, 'bracket') : !(day || month || year || vague);
    const [slot, more] = word.slots;
    return mayStand && weekday === undefined && !more && slot?.day !== HOLIDAY ? { weekday: slot?.day } : null;
  }
  if (word.kind === 'dates') return day || month ? null : { ...word.from, year: word.from.year ?? year };
  if (word.kind === 'month') return month || (day && is(before, 'comma', 'bracket')) ? null : { month: word.month };
  if (word.kind === 'year') return !year && (month || postpositions) ? { year: word.value } : null;
  // The hours grammar knows no year before 2001.
  if (word.kind === 'number') return month && !gap ? { year: 2000 } : null;
  if (day) return isCue(word, 'nth') ? { isNth: true } : null;
  if (isCue(word, 'vague')) return { vague: 'month' };
  if (isCue(word, 'end')) return !month || postpositions ? { day: 31 } : null;
  // "August, 2 weeks" and "in July 2 August" hold two things.
  const isApart = lengthAt(words, at) || (month && (gap || is(words[at + 1], 'month')));
  return numberOf(word) && !isApart ? { day: numberOf(word) } : null;
}

/** Whether a word may stand between the parts of a date. */
function isGap(word: Word, { weekday, day, month, vague }: Mention, gap: number): boolean {
  if (is(word, 'comma', 'bracket')) return weekday !== undefined || month !== undefined;
  if (is(word, 'to')) return vague !== undefined && !month;
  // The Danish "d." and the "van" of "eind van" are unknown words.
  return isSmall(word) || (word.kind === 'word' && !month && !gap && (!day || day === 31));
}

function relativeOf(word: Word, today: number, country: string | null): Mention | null {
  const mention: Mention = { kind: 'mention', line: word.line, cues: new Set() };
  const days = (first: number, last = first): Mention => ({
    ...mention,
    relative: [today + first * DAY, today + last * DAY],
  });
  const toSunday = 6 - weekdayOf(today);
  if (word.kind === 'quarter') {
    const month = ((2 + 3 * word.quarter + (SOUTHERN.has(country ?? '') ? 6 : 0)) % 12) + 1;
    return { ...mention, month, vague: 'season' };
  }
  if (word.kind === 'days' && word.slots.length === 2) return days(toSunday - 1, toSunday);
  if (isCue(word, 'today', 'tomorrow')) return days(isCue(word, 'today') ? 0 : 1);
  if (isCue(word, 'thisWeek')) return days(0, toSunday);
  return isCue(word, 'nextWeek') ? days(toSunday + 1, toSunday + 7) : null;
}

/** Finds ranges and lists, and lends a month or a week's name along them: "2, 3 and 4 May", "week 29-31". */
function join(items: Item[], postpositions: boolean): void {
  const places = items.flatMap((item, at) => (item.kind === 'mention' ? at : []));
  const mentions = places.map((at) => items[at] as Mention);
  for (const [index, mention] of mentions.entries()) {
    const [at = 0, before] = [places[index], places[index - 1]];
    mention.joint = before === undefined ? undefined : jointOf(items, before, at, postpositions);
    const isWeek = isCue(items[at - 1], 'week') || (mention.joint && mentions[index - 1]?.week);
    if (isWeek && !mention.month) [mention.week, mention.day] = [mention.day, undefined];
    // "The first week of August" is not all of it.
    const isOfWeek = items.slice(Math.max(0, at - 2), at).some((one) => isCue(one, 'week') || is(one, 'length'));
    if (isOfWeek && mention.month && !mention.day) mention.vague ??= 'month';
    const near = items.slice(Math.max(0, at - 2), at + 4);
    mention.isPartial = near.some((one) => one.line === mention.line && one.kind === 'clock' && one.clock.marked);
  }
  for (let index = mentions.length - 1; index > 0; index--) {
    const [first, { joint, day, month, year }] = [mentions[index - 1], mentions[index]] as [Mention, Mention];
    if (!joint || !day || !month || !first.day) continue;
    // "28 - 3 August" begins in July.
    first.month ??= first.day > day && joint === 'range' ? month - 1 || 12 : month;
    if (first.month <= month) first.year ??= year;
  }
}

function jointOf(items: Item[], first: number, second: number, postpositions: boolean): Mention['joint'] {
  const between = items.slice(first + 1, second).filter((item) => !isSmall(item));
  const joints = between.filter((item) => !is(item, 'word'));
  const words = between.length - joints.length;
  const ranges = (item: Item): boolean =>
    is(item, 'to') || (postpositions ? isCue(item, 'from') && between.length === 1 : isCue(item, 'until'));
  if (words < 2 && joints.some(ranges) && joints.every((item) => ranges(item) || is(item, 'comma'))) return 'range';
  if (!joints.length || words > 1 || !joints.every((item) => is(item, 'and', 'comma', 'slash'))) return undefined;
  const isBetween =
    items.slice(Math.max(0, first - 3), first).some((item) => is(item, 'between')) ||
    items.slice(second + 1, second + 3).some((item) => isCue(item, 'between'));
  return isBetween ? 'range' : words ? undefined : 'list';
}
