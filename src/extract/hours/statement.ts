import { LANGUAGES } from '../../language/language-table.js';
import { endingAt, type Interval, intervalOf, isInPart, merge, overlap, PART_LIMITS, withoutPause } from './spans.js';
import { type Clock, type Dates, HOLIDAY, type Part, type Slot, type Token } from './token.js';
import type { Value } from './values.js';

interface DayState {
  intervals: Interval[];
  /** How many days the rule that gave these hours had. A rule for fewer days overrides one for more. */
  breadth: number;
  part?: Part;
}

export const EVERY_DAY: Slot[] = [0, 1, 2, 3, 4, 5, 6].map((day) => ({ day }));

/** One coherent account of a week, built rule by rule. */
export class Statement {
  readonly days = new Map<number, DayState>();
  readonly byAppointment = new Set<number>();
  readonly dated: [Dates & Token, Value][] = [];
  /** The parts of the day that the times were given for; `undefined` for times with no such label. */
  readonly parts = new Set<Part | undefined>();
  /** Days that the site gives no closing time for. */
  readonly openEnded = new Set<number>();
  /** Most of the week could not be read, so the rest would pass for all of it. */
  isDoubtful = false;
  /** Days that are open at times which are not known, with the breadth of the rule that says so. */
  private readonly unknown = new Map<number, Omit<DayState, 'intervals'>>();
  private readonly closures: Slot[] = [];
  private readonly pauses: [day: number | 'all', pause: Interval][] = [];
  private readonly openings = new Map<number, Clock>();
  private dayless: Value | null = null;

  constructor(readonly line: number) {}

  /** Whether hours for these days would say again what has been said, and so begin another statement. */
  isRestatedBy(slots: Slot[], value: Value, part: Part | undefined, afterLabel: boolean): boolean {
    if (value.state !== 'open' && value.state !== 'closed') return false;
    return slots.some((slot) => {
      const known = this.days.get(slot.day);
      if (!known || slot.day === HOLIDAY || slot.part || part !== known.part) return false;
      if (afterLabel && known.intervals.length && value.state === 'open') return true;
      if (slots.length < known.breadth) return false;
      if (!known.intervals.length) return value.state === 'open' && slots.length < 7 && !part;
      if (value.state === 'closed') return !part;
      return value.intervals.some((interval) => known.intervals.some((other) => overlap(interval, other)));
    });
  }

  /** Takes what a rule for `breadth` days, under the label `part`, says of one of them. */
  add(slot: Slot, value: Value, breadth: number, label?: Part): void {
    const { day } = slot;
    const part = label ?? slot.part;
    for (const pause of value.pauses) this.pauses.push([day, pause]);
    if (value.state === 'open') this.open(day, { intervals: value.intervals, breadth, part });
    else if (value.state === 'closed') this.close({ day, part: slot.part ?? label }, breadth);
    else if (value.state === 'appointment') this.byAppointment.add(day);
    else if (day === HOLIDAY) return;
    else if (value.state === 'unknown' || value.state === 'openEnded') {
      this.unknown.set(day, { breadth, part });
      if (value.state === 'openEnded') this.openEnded.add(day);
      if (value.opens) this.openings.set(day, value.opens);
    } else if (value.until && part !== 'morning' && part !== 'lunch') this.closeAt(day, value.until, breadth);
  }

  /** Values that no days were given for. */
  addDayless(value: Value): void {
    for (const pause of value.pauses) this.pauses.push(['all', pause]);
    if (value.state === 'open' && value.intervals[0]?.[0] !== 0) this.dayless = value;
  }

  close(slot: Slot, breadth: number): void {
    if (slot.part) this.closures.push(slot);
    else this.days.set(slot.day, { intervals: [], breadth });
  }

  /** Applies what depends on the whole week. */
  finish(): void {
    const stated = EVERY_DAY.flatMap(({ day }) => this.days.get(day) ?? []);
    // "11-22, Montag Ruhetag" gives the other days by naming those that are closed.
    if (this.dayless && stated.length && stated.every(({ intervals }) => !intervals.length))
      for (const slot of EVERY_DAY) this.add(slot, this.dayless, EVERY_DAY.length);
    // Times whose days went unread may be most of the week's.
    else this.isDoubtful ||= this.dayless !== null && stated.length > 0 && stated.length < 5;
    for (const [on, pause] of this.pauses)
      for (const [day, known] of this.days)
        if (on === 'all' || on === day) known.intervals = withoutPause(known.intervals, pause);
    for (const slot of this.closures) this.closePart(slot);
    for (const [day, { breadth, part }] of this.unknown) {
      const known = this.days.get(day);
      // "Open daily from 11" takes nothing from a narrower rule that gives the day in full.
      const isGiven = known && known.breadth < breadth && (known.part === part || !known.intervals.length);
      if (isGiven) this.openEnded.delete(day);
      else this.days.delete(day);
    }
    const unread = [...this.unknown.keys()].filter((day) => !this.days.has(day) && !this.openEnded.has(day)).length;
    const open = EVERY_DAY.filter(({ day }) => this.days.get(day)?.intervals.length).length;
    this.isDoubtful ||= this.unknown.size > 0 && unread >= open;
  }

  private open(day: number, state: DayState): void {
    this.parts.add(state.part);
    const known = this.days.get(day);
    if (known && !known.intervals.length && known.breadth < state.breadth) return;
    const clashes = known?.intervals.some((other) => state.intervals.some((interval) => overlap(interval, other)));
    if (!known || (clashes && known.part === state.part)) {
      // A rule for one shift leaves the day's other shift as it was only when it is labelled with its meal.
      const others = state.part ? (known?.intervals ?? []) : [];
      const kept = others.filter((other) => !state.intervals.some((interval) => overlap(interval, other)));
      this.days.set(day, { ...state, intervals: merge([...kept, ...state.intervals]) });
    } else this.days.set(day, { ...state, intervals: merge([...known.intervals, ...state.intervals]) });
  }

  /** "Thursday until 8" ends the day's last span, or the one that "daily from 11" began. */
  private closeAt(day: number, until: Clock, breadth: number): void {
    const known = this.days.get(day);
    const last = known?.intervals.at(-1);
    const opens = this.openings.get(day);
    const begun = !known && opens && intervalOf({ kind: 'span', from: opens, to: until }, LANGUAGES.en.hours);
    this.openings.delete(day);
    if (begun) {
      this.open(day, { intervals: [begun], breadth });
      this.unknown.delete(day);
      this.openEnded.delete(day);
    } else if (known && last && !opens) known.intervals = [...known.intervals.slice(0, -1), endingAt(last, until)];
    else this.unknown.set(day, { breadth: 0 });
  }

  private closePart({ day, part }: Slot): void {
    const known = this.days.get(day);
    if (!known || !part) return;
    const { startsFrom, startsBefore } = PART_LIMITS[part];
    known.intervals = known.intervals.filter((interval) => !isInPart(interval, part));
    // "9-18, closed on Wednesday afternoons" does not say when the morning ends.
    const runsInto = ([start, end]: Interval): boolean =>
      startsFrom ? end > startsFrom + 180 : start < startsBefore - 60;
    if (known.intervals.some(runsInto)) this.unknown.set(day, { breadth: 0 });
  }
}
