// The days that keys and values name or number. Days count from 0, for Monday.
import { foldName, foldWords } from '../language/fold.js';
import { LANGUAGES } from '../language/language-table.js';
import { entriesOf } from '../language/word-list.js';

export const WEEK = [0, 1, 2, 3, 4, 5, 6];

let tables: Map<string, number[]>[] | undefined;

function tablesOfDays(): Map<string, number[]>[] {
  tables ??= Object.values(LANGUAGES).map(({ hours: { days, daily, weekdays, weekend } }) => {
    const lists: [string, number[]][] = [
      ...days.map((list, day): [string, number[]] => [list, [day]]),
      [daily, WEEK],
      [weekdays, WEEK.slice(0, 5)],
      [weekend, WEEK.slice(5)],
    ];
    return new Map(lists.flatMap(([list, named]) => entriesOf(list).map((word) => [foldName(word), named] as const)));
  });
  return tables;
}

let allWords: Set<string> | undefined;

export function isDayWord(word: string): boolean {
  allWords ??= new Set(tablesOfDays().flatMap((table) => [...table.keys()]));
  return allWords.has(word);
}

/** The days in each label, in the one language that knows most of them: `di` is Tuesday or Sunday. */
export function daysIn(labels: string[]): number[][] {
  const worded = labels.map((label) => foldWords(label).split(' '));
  let best: number[][] = labels.map(() => []);
  const distinct = (found: number[][]): number =>
    new Set(found.flat()).size + found.filter((days) => days.length).length;
  for (const table of tablesOfDays()) {
    const found = worded.map((words, at) => {
      const named = table.get(words.join('')) ?? words.flatMap((word) => table.get(word) ?? []);
      const [first = 0, last = 0] = named;
      const isRange = named.length === 2 && !/[,&+]| (?:and|und|et|y) /i.test(labels[at] ?? '');
      return isRange ? WEEK.slice(0, ((last - first + 7) % 7) + 1).map((step) => (first + step) % 7) : named;
    });
    if (distinct(found) > distinct(best)) best = found;
    if (distinct(best) === WEEK.length + labels.length) break;
  }
  return best;
}

/** Roughly how long a day's times last, in hours. */
function lengthOf(times: string | undefined): number {
  const clocks = Array.from(times?.matchAll(/(\d\d?)(?:[:.h](\d\d))? ?(pm)?/gi) ?? [], ([, hour, minute, pm]) => {
    return Number(hour) + Number(minute ?? 0) / 60 + (pm && hour !== '12' ? 12 : 0);
  });
  const [first = 0, last = 0] = [clocks[0], clocks.at(-1)];
  return last >= first ? last - first : last + 24 - first;
}

/**
 * The number that Monday has in a list's weeks. Nothing says so, but Sunday is the shortest day, and Saturday is
 * unlike the days before it. `isOrdered` weeks have no numbers, only seven entries.
 */
export function numberOfMonday(weeks: Map<number, string>[], isOrdered: boolean): number {
  const total = (number: number): number => weeks.reduce((sum, week) => sum + lengthOf(week.get(number)), 0);
  const odd = (number: number): number =>
    weeks.filter((week) => ![3, 4].some((usual) => week.get(usual) === week.get(number))).length;
  if (weeks.some((week) => week.has(7)))
    return !weeks.some((week) => week.has(0)) &&
      total(1) < total(7) &&
      odd(7) > odd(6) &&
      total(7) >= total(6) / 2 &&
      total(6) <= total(5) * 1.1
      ? 2
      : 1;
  if (!weeks.some((week) => week.has(0))) return 1;
  const startsOnMonday = odd(5) > odd(0) || total(6) < total(0);
  const startsOnSunday = odd(0) > odd(5) && total(0) < total(6);
  return startsOnSunday || !(startsOnMonday || isOrdered) ? 1 : 0;
}
