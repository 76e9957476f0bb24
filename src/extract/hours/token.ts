import type { Markers, Parts } from '../../language/hours-vocabulary.js';

export type Part = keyof Parts;

/** The number that public holidays have among the days, which run from 0 for Monday to 6. */
export const HOLIDAY = 7;

/** A day of the week, or a part of one. */
export interface Slot {
  day: number;
  part?: Part;
}

/** A time of day as it was written, before morning or afternoon is settled. */
export interface Clock {
  hour: number;
  minute: number;
  meridiem?: 'am' | 'pm';
  /** Written with minutes, a unit or a meridiem, and so more than a number. */
  marked: boolean;
  /** Written with a leading zero, as on a 24-hour clock. */
  padded: boolean;
}

/** A date as it was written. Months count from 1. */
export interface WrittenDate {
  year?: number;
  month: number;
  day?: number;
  weekday?: number;
}

export interface Days {
  kind: 'days';
  slots: Slot[];
  except?: Slot[];
  /** The length of the word: the shortest are often other words. */
  letters: number;
}

export interface Dates {
  kind: 'dates';
  from: WrittenDate;
  through: WrittenDate;
}

export interface Span {
  kind: 'span';
  from: Clock;
  to: Clock;
}

/** `number` is one that can be no time, such as a phone's. `blank` is a dash in place of times. */
type Plain = 'word' | 'number' | 'money' | 'comma' | 'slash' | 'colon' | 'stop' | 'bracket' | 'unbracket' | 'blank';

/** A sign alone in a cell of a grid. */
type Mark = 'tick' | 'footnote' | 'cross';

export type Meaning =
  | { kind: keyof Markers | Plain | Mark | 'unreadable' }
  | { kind: 'clock'; clock: Clock; part?: Part }
  | { kind: 'openEnded' | 'until'; clock: Clock }
  | { kind: 'ordinal' | 'year'; value: number }
  | { kind: 'month'; month: number; letters: number }
  | { kind: 'part'; part: Part }
  | Days
  | Dates
  | Span;

export type Kind = Meaning['kind'];

/** A word, a number or a phrase made of them, with the index of its line in the passage. */
export type Token = Meaning & { line: number };

export function kinds(...list: Kind[]): (token: Meaning | undefined) => boolean {
  const set = new Set(list);
  return (token) => token !== undefined && set.has(token.kind);
}

const TIMES: Kind[] = ['span', 'openEnded', 'allDay', 'until', 'unreadable'];

/** Says when: on which days or dates. */
export const isSelector = kinds('days', 'dates');

/** Says what holds then. */
export const isValue = kinds(...TIMES, 'closed', 'vacation', 'pause', 'except', 'appointment', 'blank');

export const isTime = kinds(...TIMES);

export const isAtom = (token: Token): boolean => isSelector(token) || isValue(token);

export function count(tokens: Token[], kind: Kind): number {
  return tokens.reduce((sum, token) => (token.kind === kind ? sum + 1 : sum), 0);
}

export function daysIn(tokens: Token[]): number[] {
  const days: number[] = [];
  for (const token of tokens) if (token.kind === 'days') for (const { day } of token.slots) days.push(day);
  return days;
}

export function has(tokens: Token[], kind: Kind): boolean {
  for (const token of tokens) if (token.kind === kind) return true;
  return false;
}

/** Several times as fast as `flat`. */
export const joined = <T>(lists: T[][]): T[] => ([] as T[]).concat(...lists);
