import type { Language } from './lexicon.js';
import type { Rule } from './pairing.js';
import { endingAt, type Interval, merge, overlap, PART_LIMITS, withoutPause } from './spans.js';
import { type Dates, HOLIDAY, type Part, type Slot } from './token.js';
import { readValue, type Value } from './values.js';

interface DayState {
  intervals: Interval[];
  /** How many days the rule that gave these hours had. A rule for fewer days overrides one for more. */
  breadth: number;
  part?: Part;
}

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** One coherent account of a week, built rule by rule. */
export class Statement {
  readonly days = new Map<number, DayState>();
  readonly byAppointment = new Set<number>();
  readonly dated: [Dates, Value][] = [];
  /** The parts of the day that the times were given for; `undefined` for times with no such label. */
  readonly parts = new Set<Part | undefined>();
  /** Some day is open at times that could not be read, so the rest would pass for the whole week. */
  isDoubtful = false;
  private readonly closures: Slot[] = [];
  private readonly pauses: [days: number[], pause: Interval][] = [];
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

  add(slots: Slot[], value: Value, part: Part | undefined): void {
    const days = slots.map(({ day }) => day);
    for (const pause of value.pauses) this.pauses.push([days, pause]);
    if (value.state === 'unknown') this.isDoubtful ||= days.some((day) => day !== HOLIDAY);
    if (value.state === 'open') this.parts.add(part ?? slots[0]?.part);
    for (const slot of slots) {
      if (value.state === 'open')
        this.open(slot.day, { intervals: value.intervals, breadth: slots.length, part: part ?? slot.part });
      else if (value.state === 'closed') this.close({ day: slot.day, part: slot.part ?? part }, slots.length);
      else if (value.state === 'appointment') this.byAppointment.add(slot.day);
      else if (value.until && !part) this.moveClosing(slot.day, value);
    }
  }

  /** Values that no days were given for. */
  addDayless(value: Value): void {
    for (const pause of value.pauses) this.pauses.push([WEEK, pause]);
    if (value.state === 'open') this.dayless = value;
  }

  close(slot: Slot, breadth: number): void {
    if (slot.part) this.closures.push(slot);
    else this.days.set(slot.day, { intervals: [], breadth });
  }

  /** Applies what depends on the whole week. */
  finish(): void {
    const closed = WEEK.filter((day) => this.days.get(day)?.intervals.length === 0);
    // "11-22, Montag Ruhetag" gives the other days by naming those that are closed.
    if (this.dayless && closed.length && closed.length === WEEK.filter((day) => this.days.has(day)).length)
      this.add(
        WEEK.map((day) => ({ day })),
        this.dayless,
        undefined,
      );
    for (const [days, pause] of this.pauses)
      for (const [day, known] of this.days)
        if (days.includes(day)) known.intervals = withoutPause(known.intervals, pause);
    for (const slot of this.closures) this.closePart(slot);
  }

  private open(day: number, state: DayState): void {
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

  private moveClosing(day: number, { until }: Value): void {
    const known = this.days.get(day);
    const last = known?.intervals.at(-1);
    if (known && last && until) known.intervals = [...known.intervals.slice(0, -1), endingAt(last, until)];
    else this.isDoubtful ||= day !== HOLIDAY;
  }

  private closePart({ day, part }: Slot): void {
    const known = this.days.get(day);
    if (!known || !part) return;
    const { startsFrom, startsBefore, endsBy } = PART_LIMITS[part];
    const isInside = ([start, end]: Interval): boolean => start >= startsFrom && start < startsBefore && end <= endsBy;
    known.intervals = known.intervals.filter((interval) => !isInside(interval));
    // "9-18, closed on Wednesday afternoons" does not say when the morning ends.
    const runsInto = ([start, end]: Interval): boolean =>
      startsFrom ? end > startsFrom + 180 : start < startsBefore - 60;
    this.isDoubtful ||= known.intervals.some(runsInto);
  }
}

/** Builds a section's rules into statements: more than one where the same days are given again. */
export function statementsOf(rules: Rule[], language: Language): Statement[] {
  const statements: Statement[] = [];
  let current: Statement | undefined;
  const withPauses = rules.filter(({ values }) => values.some(({ token }) => token.kind === 'pause'));
  for (const { selectors, values } of rules) {
    const atoms = [...selectors, ...values];
    const value = readValue(values, language);
    const days = selectors.flatMap(({ token }) => (token.kind === 'days' ? [token] : []));
    const except = days.flatMap((token) => token.except ?? []);
    const named = new Map(days.flatMap((token) => token.slots).map((slot) => [`${slot.day}${slot.part}`, slot]));
    const slots = [...named.values()].filter(({ day }) => !except.some((slot) => slot.day === day && !slot.part));
    const part = values[0]?.part ?? selectors[0]?.part;
    const afterLabel = atoms.some((atom) => atom.afterLabel);
    if (!current || current.isRestatedBy(slots, value, part, afterLabel)) {
      current = new Statement(Math.min(...atoms.map(({ token }) => token.line)));
      statements.push(current);
    }
    if (!selectors.length)
      current.addDayless(values.every(({ token }) => token.kind === 'allDay') ? { ...value, state: 'silent' } : value);
    if (!selectors.length && values.length === 1 && values[0]?.token.kind === 'allDay' && rules.length === 1)
      current.add(
        WEEK.map((day) => ({ day })),
        value,
        part,
      );
    // A single break on a line of its own is every day's, and not only that of the day above it.
    if (
      withPauses.length === 1 &&
      values.some(({ token, gap }) => token.kind === 'pause' && gap !== 'none' && gap !== 'comma')
    )
      current.addDayless({ ...value, state: 'silent' });
    current.add(slots, value, part);
    for (const { part: other } of values) if (other && value.state === 'open') current.parts.add(other);
    if (value.state === 'open')
      for (const slot of except) if (slot.part || !current.days.has(slot.day)) current.close(slot, 7);
    for (const { token } of selectors) if (token.kind === 'dates') current.dated.push([token, value]);
  }
  for (const statement of statements) statement.finish();
  return statements;
}
