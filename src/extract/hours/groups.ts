import type { Vocabulary } from '../../language/hours-vocabulary.js';
import { type Context, type Label, labelOf, MAX_LABEL_WORDS, periodOf, subjectOf } from './labels.js';
import { type Row, tableRowOf } from './layout.js';
import { endsField, sentencesOf, withoutAsides } from './sentences.js';
import { count, has, isAtom, isSelector, isTime, isValue, type Part, type Token } from './token.js';

/** What stands between an atom and the one before it. */
export type Gap = 'none' | 'comma' | 'line' | 'tableRow';

/** Days, dates or a value, as the pairing sees them. */
export interface Atom {
  token: Token;
  gap: Gap;
  /** The meal or part of the day that it is given for. */
  part?: Part;
  /** A line of other text came just before: what follows may be another place's hours. */
  afterLabel: boolean;
}

/** Lines that belong together, under one context. */
export interface HoursGroup extends Context {
  atoms: Atom[];
  /** The days that it has given times for, or closed. */
  days: Set<number>;
  /** The number of unknown words among the atoms, which tells prose from a table. */
  words: number;
  /** The number of atoms that are days or dates. */
  selectors: number;
  saysOpen: boolean;
  /** A line with times, in it or just above, could not be read. */
  hasUnread: boolean;
}

/** How many lines of other text a title reaches over. */
const TITLE_REACH = 3;

/** Groups a passage's lines into groups, leaving out the times of kitchens, phone lines, events and the like. */
export function groupsOf(rows: Row[], subject: Context['subject'], language: Vocabulary): HoursGroup[] {
  const reader = new GroupReader({ subject });
  for (const row of rows) for (const sentence of sentencesOf(row.tokens, language)) reader.read(sentence, row);
  return reader.groups.filter((group) => group.subject !== 'other' && group.atoms.length);
}

function daysIn(tokens: Token[]): number[] {
  const days: number[] = [];
  for (const token of tokens) if (token.kind === 'days') for (const { day } of token.slots) days.push(day);
  return days;
}

/** In "Cuisine du marché, ouvert du mardi …" it is not the kitchen that is open. */
function lastClause(lead: Token[]): Token[] {
  const openAt = lead.findLastIndex((token) => token.kind === 'open');
  const otherAt = lead.findLastIndex((token) => token.kind === 'other');
  const between = otherAt < 0 ? [] : lead.slice(otherAt, Math.max(0, openAt));
  return has(between, 'comma') || count(between, 'word') > 2 ? lead.slice(otherAt + 1) : lead;
}

class GroupReader {
  readonly groups: HoursGroup[] = [];
  private group: HoursGroup | null = null;
  /** A group that a line about something else broke into, and that may go on. */
  private interrupted: HoursGroup | null = null;
  private part: Part | undefined;
  private lastLabel: Label['kind'] | null = null;
  private hasUnread = false;
  private isDayAnswered = false;
  private lastRow: Row | undefined;
  /** Sentences with nothing to read since the last label or atom. */
  private idle = 0;
  private reach = TITLE_REACH;

  constructor(private context: Context) {}

  read(sentence: Token[], row: Row): void {
    const isClosure = sentence.some(isValue) && !sentence.some(isTime) && !has(sentence, 'days');
    const period = isClosure ? undefined : periodOf(sentence);
    const tokens = period ? sentence.filter((token) => token.kind !== 'dates') : sentence;
    if (!this.holdsHours(tokens)) {
      this.follow(labelOf(sentence, row.block));
      this.hasUnread ||= has(tokens, 'span') && !has(tokens, 'other') && !has(tokens, 'remark');
      if (this.group) this.group.hasUnread = this.hasUnread;
      return;
    }
    const isOfRemark = this.lastLabel === 'remark' && !tokens.some(isSelector);
    const lead = sentence.slice(
      0,
      sentence.findIndex((token) => isAtom(token) && !(period && token.kind === 'dates')),
    );
    const leads = periodOf(lead) !== undefined || !tokens.some(isValue);
    if (!isOfRemark && this.enter(tokens, lead, leads ? period : undefined)) {
      const isNew = daysIn(tokens).every((day) => !this.group?.days.has(day));
      if (period && !leads) this.interrupt({ ...this.context, period });
      this.append(withoutAsides(tokens, isNew && this.context.subject === 'heading'), row);
      if (period && !leads) this.resume();
    }
    this.lastLabel = null;
  }

  /** Tells hours from text that only mentions a day or a time. */
  private holdsHours(tokens: Token[]): boolean {
    const words = count(tokens, 'word');
    const last = this.group?.atoms.at(-1)?.token;
    if (!tokens.some(isValue)) {
      if (has(tokens, 'other') || (has(tokens, 'occasion') && !tokens.some(isSelector))) return false;
      const announces = has(tokens, 'open') || has(tokens, 'heading');
      if (announces && has(tokens, 'days')) return daysIn(tokens).some((day) => day < 7) && !has(tokens, 'occasion');
      // Many streets are named for a date.
      return !announces && (has(tokens, 'days') ? words <= 2 : has(tokens, 'dates') && !words);
    }
    if (tokens.some(isSelector) || has(tokens, 'pause')) return true;
    if (isSelector(last) && this.idle === 0) return has(tokens, 'span') || words <= MAX_LABEL_WORDS;
    if (has(tokens, 'open') || has(tokens, 'heading')) return words <= MAX_LABEL_WORDS;
    return words <= (has(tokens, 'span') && last?.kind !== 'closed' ? 1 : 0);
  }

  private follow(label: Label): void {
    if (label.kind === 'nothing') return;
    // Two in a row are the heads of columns.
    if (label.kind === 'part') this.part = this.lastLabel === 'part' ? undefined : label.part;
    else if (label.kind === 'period') this.start({ subject: this.context.subject, period: label.period });
    else if (label.kind === 'subject') {
      if (label.context.subject === 'other' && !label.isTitle && this.group) this.interrupt(label.context);
      else this.start(label.context);
      this.reach = label.isTitle ? TITLE_REACH : 1;
    }
    this.lastLabel = label.kind;
    if (label.kind === 'text') this.passOver(label.isTitle, label.hasNumber);
    else this.idle = 0;
  }

  private passOver(isTitle: boolean, hasNumber: boolean): void {
    this.idle++;
    const isOver = this.context.subject === 'other' && (hasNumber || (isTitle && this.group !== null));
    if (this.idle > this.reach || isOver) this.start({ subject: 'none' });
    else if (isTitle || this.idle > 1) this.group = null;
  }

  private start(context: Context): void {
    this.context = { subject: context.subject, period: context.period };
    this.group = this.interrupted = null;
    this.hasUnread = false;
    this.part = undefined;
  }

  private interrupt(context: Context): void {
    const interrupted = this.interrupted ?? this.group ?? this.openGroup();
    this.start(context);
    this.interrupted = interrupted;
  }

  private resume(): void {
    const { interrupted } = this;
    if (interrupted) this.start(interrupted);
    this.group = interrupted;
  }

  /** Settles which group a sentence goes to, by the words that lead it. `false` is none. */
  private enter(tokens: Token[], lead: Token[], period: Context['period']): boolean {
    const subject = subjectOf(lastClause(lead));
    const days = daysIn(tokens);
    const isFeast = has(lead, 'occasion');
    if (has(lead, 'remark') || (isFeast && subject !== 'heading' && !has(tokens, 'dates'))) return false;
    // "Closed on Saturday for a family wedding" is a notice.
    const isGiven = days.some((day) => this.group?.days.has(day));
    if (isGiven && !tokens.some(isTime) && count(tokens, 'word') > 2) return false;
    if (subject === 'other' || (subject === 'counter' && this.group)) {
      // "Kitchen 12-9" under a day is a remark on that day.
      if (!days.length) return false;
      this.interrupt({ subject });
    } else if (subject !== 'none') {
      const awaitsTimes = !days.length && isSelector(this.group?.atoms.at(-1)?.token);
      if (!awaitsTimes) this.start({ subject, period: period ?? (isFeast ? 'occasion' : undefined) });
    } else if (period) this.start({ subject: this.context.subject, period });
    else if (this.interrupted && days.length) {
      const { atoms, days: given } = this.interrupted;
      if (atoms.length && (!tokens.some(isTime) || days.every((day) => !given.has(day)))) this.resume();
    } else if (this.context.subject === 'other' && this.group && has(lead, 'open')) this.start({ subject: 'none' });
    else if (has(lead, 'word') && !has(lead, 'open') && tokens.some(isTime) && isGiven) {
      // Named times for days that have theirs already are another branch's or, for a day or two, an offer's.
      if (days.length > 2) this.start(this.context);
      else if (count(lead, 'word') > 1) return false;
    }
    return true;
  }

  private openGroup(): HoursGroup {
    this.group = {
      ...this.context,
      atoms: [],
      days: new Set(),
      words: 0,
      selectors: 0,
      saysOpen: false,
      hasUnread: this.hasUnread,
    };
    this.groups.push(this.group);
    return this.group;
  }

  private append(tokens: Token[], row: Row): void {
    const group = this.group ?? this.openGroup();
    const tableRow = tableRowOf(row);
    let gap: Gap = tableRow && tableRow !== tableRowOf(this.lastRow) ? 'tableRow' : 'line';
    // "Closed Monday" under the dinner times is said of the whole day; "Monday closed" among them is not.
    const isWholeDay = tokens[0]?.kind === 'closed' && tokens.some(isSelector);
    let part = isWholeDay ? undefined : this.part;
    let last: Atom | undefined;
    for (const token of tokens) {
      if (token.kind === 'part') {
        // "12-3 (lunch)"
        if (last?.token.kind === 'span') last.part ??= token.part;
        part = token.part;
      } else if (isAtom(token)) {
        last = { token, gap, part, afterLabel: this.idle > 0 || (this.isDayAnswered && !last && isSelector(token)) };
        group.atoms.push(last);
        gap = 'none';
        this.idle = 0;
      } else if (endsField(token) && gap === 'none') gap = 'comma';
    }
    // A meal's name above days holds for all of them; under a day, for one line.
    if (this.lastLabel === 'part' && !tokens.some(isSelector)) this.part = undefined;
    if (tokens.some(isValue) || count(tokens, 'open') === 0) for (const day of daysIn(tokens)) group.days.add(day);
    // "Tuesday: please call" has had its say, and shares no times with the day below.
    this.isDayAnswered = !tokens.some(isValue) && tokens.findLast(({ kind }) => kind !== 'filler')?.kind === 'word';
    group.words += count(tokens, 'word');
    group.selectors += tokens.filter(isSelector).length;
    group.saysOpen ||= has(tokens, 'open');
    this.lastRow = row;
  }
}
