import { groupBy } from '../score.js';
import { type Above, type Context, type Label, type Line, subjectOf } from './labels.js';
import { tableRowOf } from './layout.js';
import { endsField, withoutAsides } from './sentences.js';
import { count, daysIn, has, isAtom, isSelector, isTime, isValue, joined, type Part, type Token } from './token.js';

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
  /** Unknown words are among them, which tell prose from a table. */
  tokens: Token[];
  /** A line with times, in it or just above, could not be read. */
  hasUnread: boolean;
}

/** What the lines so far say of the next one. A scope is never changed: each line gives a new one. */
interface Scope extends Context {
  part?: Part;
  /** Its label is no title, and reaches over one line of other text only. */
  isBrief?: boolean;
  hasUnread?: boolean;
  /** The group so far: its first line, the days that it has given times for or closed, and how it ends. */
  group?: { first: Line; days: number[]; end: Above };
  /** A scope that a line about something else broke into, and that may go on. */
  interrupted?: Scope;
}

/** A line, with the scope that it leaves. A label has no atoms. */
type Placed = Pick<HoursGroup, 'atoms' | 'tokens'> & { line: Line; scope: Scope };

/** How many lines of other text a title reaches over. */
const TITLE_REACH = 3;
const REMARK: Label = { kind: 'remark' };

/** Groups a passage's lines, leaving out the times of kitchens, phone lines, events and the like. */
export function groupsOf(lines: Line[], subject: Context['subject']): HoursGroup[] {
  const placed: Placed[] = [];
  let scope: Scope = { subject };
  let [label, last]: [Label | undefined, Placed | undefined] = [undefined, undefined];
  /** Lines of other text since the last label or atom. */
  let idle = 0;
  for (const [at, line] of lines.entries()) {
    const end = scope.group?.end ?? 'other';
    if (!line.holdsHours[idle && end === 'days' ? 'other' : end]) {
      if (line.label.kind === 'nothing') continue;
      idle = line.label.kind === 'text' ? idle + 1 : 0;
      const own = isFeastsRow(line.label, lines[at + 1]) ? REMARK : line.label;
      [scope, label] = [scopeUnder(own, scope, label, idle), own];
      if (!line.hasOwnTimes) continue;
      scope = { ...scope, hasUnread: true };
      placed.push({ line, scope, atoms: [], tokens: [] });
      continue;
    }
    const entered: Scope | null =
      label?.kind === 'remark' && !line.tokens.some(isSelector) ? null : scopeOf(line, scope, idle > 0);
    if (entered) {
      const { ownPeriod: period } = line;
      last = place(line, period ? { subject: entered.subject, period } : entered, last, idle > 0);
      placed.push(last);
      scope = period ? entered : last.scope;
      // A meal's name above days holds for all of them; under a day, for one line.
      if (label?.kind === 'part' && !last.tokens.some(isSelector)) scope = { ...scope, part: undefined };
      if (last.atoms.length) idle = 0;
    }
    label = undefined;
  }
  const wanted = placed.filter(({ scope }) => scope.group && scope.subject !== 'other');
  return [...groupBy(wanted, ({ scope }) => scope.group?.first).values()].map((group) => {
    const { subject, period, hasUnread = false } = (group.at(-1) as Placed).scope;
    const [atoms, tokens] = [joined(group.map((one) => one.atoms)), joined(group.map((one) => one.tokens))];
    return { subject, period, hasUnread, atoms, tokens };
  });
}

/** "Easter Monday" over "Closed" heads that line only. */
function isFeastsRow(label: Label, next: Line | undefined): boolean {
  return (
    label.kind === 'period' &&
    label.period === 'occasion' &&
    next?.holdsHours.days === true &&
    !next.tokens.some(isSelector)
  );
}

const interrupting = (scope: Scope, by: Scope): Scope => ({ ...by, interrupted: scope.interrupted ?? scope });

function scopeUnder(label: Label, scope: Scope, above: Label | undefined, idle: number): Scope {
  // Two in a row are the heads of columns.
  if (label.kind === 'part') return { ...scope, part: above?.kind === 'part' ? undefined : label.part };
  if (label.kind === 'period') return { subject: scope.subject, period: label.period };
  if (label.kind === 'subject') {
    const next = { ...label.context, isBrief: !label.isTitle };
    return next.subject === 'other' && next.isBrief && scope.group ? interrupting(scope, next) : next;
  }
  if (label.kind !== 'text') return scope;
  const isAside = scope.subject === 'other' || scope.subject === 'counter';
  const isOver = (scope.subject === 'other' && label.hasNumber) || (isAside && label.isTitle && scope.group);
  if (isOver || idle > (scope.isBrief ? 1 : TITLE_REACH)) return { subject: 'none' };
  return scope.group && (label.isTitle || idle > 1) ? { ...scope, group: undefined } : scope;
}

/** The scope that a line of hours goes to, by the words that lead it. `null` is none. */
function scopeOf({ tokens, lead, period }: Line, scope: Scope, afterText: boolean): Scope | null {
  const subject = subjectOf(lastClause(lead));
  const days = daysIn(tokens);
  const isFeast = has(lead, 'occasion');
  const hasTimes = tokens.some(isTime);
  const isGivenIn = ({ group }: Scope): boolean => days.some((day) => group?.days.includes(day));
  if (has(lead, 'remark') || (isFeast && subject !== 'heading' && !has(tokens, 'dates'))) return null;
  // "Closed on Saturday for a family wedding" is a notice.
  if (isGivenIn(scope) && !hasTimes && count(tokens, 'word') > 2) return null;
  // "Kitchen 12-9" under a day is a remark on that day.
  if (subject === 'other' || (subject === 'counter' && scope.group))
    return days.length ? interrupting(scope, { subject }) : null;
  if (subject !== 'none')
    return !days.length && scope.group?.end === 'days'
      ? scope
      : { subject, period: period ?? (isFeast ? 'occasion' : undefined) };
  if (period) return { subject: scope.subject, period };
  const { interrupted } = scope;
  const isNamed = has(lead, 'word') && !has(lead, 'open') && hasTimes && isGivenIn(scope);
  // "Lobby: Mon-Fri 9-5" after a drive-through's times is not the drive-through's.
  if ((isNamed || afterText) && scope.subject === 'counter' && days.length > 2) return { subject: 'none' };
  if (interrupted && days.length)
    return interrupted.group && !(hasTimes && isGivenIn(interrupted)) ? interrupted : scope;
  if (scope.subject === 'other' && scope.group && has(lead, 'open')) return { subject: 'none' };
  // Named times for days that have theirs already are another branch's or, for a day or two, an offer's.
  if (isNamed && days.length > 2) return { subject: scope.subject, period: scope.period };
  return isNamed && count(lead, 'word') > 1 ? null : scope;
}

/** In "Cuisine du marché, ouvert du mardi …" it is not the kitchen that is open. */
function lastClause(lead: Token[]): Token[] {
  const openAt = lead.findLastIndex((token) => token.kind === 'open');
  const otherAt = lead.findLastIndex((token) => token.kind === 'other');
  const between = otherAt < 0 ? [] : lead.slice(otherAt, Math.max(0, openAt));
  return has(between, 'comma') || count(between, 'word') > 2 ? lead.slice(otherAt + 1) : lead;
}

function place(line: Line, scope: Scope, above: Placed | undefined, afterText: boolean): Placed {
  const { first = line, days: given = [], end: before = 'other' } = scope.group ?? {};
  const isNew = daysIn(line.tokens).every((day) => !given.includes(day));
  const tokens = withoutAsides(line.tokens, isNew && scope.subject === 'heading');
  const tableRow = tableRowOf(line.row);
  let gap: Gap = tableRow && tableRow !== tableRowOf(above?.line.row) ? 'tableRow' : 'line';
  // "Closed Monday" under the dinner times is said of the whole day; "Monday closed" among them is not.
  let part = tokens[0]?.kind === 'closed' && tokens.some(isSelector) ? undefined : scope.part;
  // "Tuesday: please call" has had its say, and shares no times with the day below.
  const isAnswered =
    !above?.tokens.some(isValue) && above?.tokens.findLast(({ kind }) => kind !== 'filler')?.kind === 'word';
  const atoms: Atom[] = [];
  for (const token of tokens) {
    const last = atoms.at(-1);
    if (token.kind === 'part') {
      // "12-3 (lunch)"
      if (last?.token.kind === 'span') last.part ??= token.part;
      part = token.part;
    } else if (isAtom(token)) {
      atoms.push({ token, gap, part, afterLabel: !last && (afterText || (isAnswered && isSelector(token))) });
      gap = 'none';
    } else if (endsField(token) && gap === 'none') gap = 'comma';
  }
  const days =
    tokens.some(isValue) || !has(tokens, 'open')
      ? given.concat(daysIn(tokens).filter((day) => !given.includes(day)))
      : given;
  const last = atoms.at(-1)?.token;
  const end = !last ? before : isSelector(last) ? 'days' : last.kind === 'closed' ? 'closed' : 'other';
  return { line, scope: { ...scope, group: { first, days, end } }, atoms, tokens };
}
