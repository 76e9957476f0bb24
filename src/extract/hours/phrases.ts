import type { Vocabulary } from '../../language/hours-vocabulary.js';
import { joinDates } from './date-phrases.js';
import { joinDays } from './day-phrases.js';
import { joinOpenAndCloseRows } from './open-close-rows.js';
import { EVERY_DAY } from './statement.js';
import { type Clock, has, isValue, kinds, type Token } from './token.js';

const isSkippedInSpan = kinds('filler', 'colon');
const isNoTime = kinds('word', 'money', 'number', 'month', 'year');
const endsOpen = kinds('late', 'closed', 'stop');

/** Joins single tokens into dates, spans of time and sets of days. */
export function joinPhrases(tokens: Token[], language: Vocabulary): Token[] {
  const dated = joinDates(markBlanks(joinOpenAndCloseRows(withoutNoClosure(tokens))));
  return joinDays(joinSpans(joinMeridiems(dated)), language);
}

/** "Closed: never" closes nothing. Where no days are named, it says that the times are every day's. */
function withoutNoClosure(tokens: Token[]): Token[] {
  const at = tokens.findIndex(
    ({ kind }, index) => kind === 'noClosure' && tokens[step(tokens, index, -1)]?.kind === 'closed',
  );
  if (at < 0) return tokens;
  let labelAt = at;
  while (tokens[step(tokens, labelAt, -1)]?.kind === 'closed') labelAt = step(tokens, labelAt, -1);
  const kept = tokens.toSpliced(labelAt, at + 1 - labelAt);
  const first = kept.findIndex(({ kind }) => kind === 'clock');
  if (first < 0 || has(tokens, 'days')) return kept;
  const { line } = kept[first] as Token;
  return kept.toSpliced(first, 0, { kind: 'days', slots: EVERY_DAY, letters: Infinity, line });
}

/** A dash that has a line or a field to itself stands for no times, unless it joins the lines around it. */
function markBlanks(tokens: Token[]): Token[] {
  return tokens.map((token, index) => {
    if (token.kind !== 'to') return token;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const alone = before?.line !== token.line && after?.line !== token.line;
    const isBlank = alone ? !joinsLines(tokens, index) : before?.kind === 'days' && after?.kind === 'comma';
    return isBlank ? { kind: 'blank', line: token.line } : token;
  });
}

function joinsLines(tokens: Token[], index: number): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  if (before?.kind === 'clock' && after?.kind === 'clock')
    return tokens[index - 2]?.line !== before.line || tokens[index - 2]?.kind !== 'to';
  if (before?.kind !== 'days' || after?.kind !== 'days') return false;
  return (after.slots[0]?.day ?? 0) - (before.slots.at(-1)?.day ?? 0) > 1;
}

/** "De 9 de la mañana a 6 de la tarde": a part of the day after each time stands for am or pm. */
function joinMeridiems(tokens: Token[]): Token[] {
  const joined = [...tokens];
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at]?.kind !== 'clock' || tokens[at + 1]?.kind !== 'part' || tokens[at + 2]?.kind !== 'to') continue;
    for (const end of [at, at + 3]) {
      const [time, part] = [tokens[end], tokens[end + 1]];
      if (time?.kind !== 'clock' || part?.kind !== 'part' || time.clock.hour >= 12) continue;
      const meridiem = part.part === 'morning' ? 'am' : 'pm';
      joined[end] = { ...time, clock: { ...time.clock, marked: true, meridiem } };
      joined[end + 1] = { kind: 'filler', line: part.line };
    }
  }
  return joined;
}

function joinSpans(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (token.kind !== 'clock') {
      // "Friday until late"
      const isEnd = token.kind === 'late' && tokens[index - 1]?.kind === 'to' && tokens[index - 2]?.kind === 'days';
      joined.push(isEnd ? { kind: 'unreadable', line: token.line } : token);
      continue;
    }
    const [phrase, last] = readSpan(tokens, index, token.clock) ?? [readLoneClock(tokens, index, token), index];
    joined.push(phrase);
    index = last;
  }
  return joined;
}

/** The index of the nearest token with a meaning, going one way from `index`. */
function step(tokens: Token[], index: number, way: 1 | -1): number {
  let at = index + way;
  while (isSkippedInSpan(tokens[at])) at += way;
  return at;
}

/** The span that begins with the clock at `index`, and the index of its last token. */
function readSpan(tokens: Token[], index: number, from: Clock): [Token, number] | null {
  const { line } = tokens[index] as Token;
  const before = tokens[step(tokens, index, -1)];
  const jointAt = step(tokens, index, 1);

  const joint = tokens[jointAt];
  if (!joint || (before?.kind === 'money' && before.line === line && !from.marked)) return null;
  let endAt = joint.kind === 'clock' ? jointAt : step(tokens, jointAt, 1);
  // "Open 9am - close 6pm"
  const closing = tokens[step(tokens, endAt, 1)];
  if (tokens[endAt]?.kind === 'closed' && closing?.kind === 'clock' && closing.line === line)
    endAt = step(tokens, endAt, 1);
  const end = tokens[endAt];
  if (end?.kind !== 'clock') {
    const isOpenEnded = joint.kind === 'to' && joint.line === line && endsOpen(end);
    return isOpenEnded ? [{ kind: 'openEnded', clock: from, line }, endAt] : null;
  }
  const bothMarked = from.marked && end.clock.marked;
  const joins =
    joint.kind === 'to' ||
    (joint.kind === 'and' && before?.kind === 'between') ||
    // "9h/12h", and columns for opening and closing; but not the first time of "from 9 / 14-18".
    (bothMarked && ['slash', 'closed', 'clock'].includes(joint.kind) && !startsSpan(tokens, endAt, joint));
  if (!joins) return null;
  const after = tokens[endAt + 1]?.line === end.line ? tokens[endAt + 1] : undefined;
  if (after?.kind === 'money' && tokens[endAt + 2]?.kind !== 'clock') return null;
  // "Ready in 2-3 days", "12-14 Mill Lane"
  const lead = before?.kind === 'to' ? tokens[index - 2] : before;
  const followsDays = lead?.kind === 'days' && lead.line === line;
  const inProse = before?.kind === 'word' && before.line === line && tokens[index - 1]?.kind !== 'colon' && after;
  if (!from.marked && !end.clock.marked && (inProse || isNoTime(after)) && !followsDays) return null;
  // Plug-ins print a closed day as 00:00-00:00.
  const isNone = [from, end.clock].every(({ hour, minute }) => hour === 0 && minute === 0);
  return [isNone ? { kind: 'closed', line } : { kind: 'span', from, to: end.clock, line }, endAt];
}

function startsSpan(tokens: Token[], index: number, joint: Token): boolean {
  if (tokens[index + 1]?.kind !== 'to' || tokens[index + 1]?.line !== tokens[index]?.line) return false;
  return !(joint.kind === 'slash' && tokens[index + 3]?.kind === 'slash');
}

function readLoneClock(tokens: Token[], index: number, token: Token & { kind: 'clock' }): Token {
  const { clock, line, part } = token;
  const beforeAt = step(tokens, index, -1);
  const before = tokens[beforeAt]?.line === line ? tokens[beforeAt] : undefined;
  const after = tokens[index + 1]?.line === line ? tokens[index + 1] : undefined;
  if (part && before?.kind !== 'from') return { kind: 'part', part, line };
  if (!clock.marked) {
    const isTime = before?.kind === 'to' && tokens[beforeAt - 1]?.kind === 'days' && !isNoTime(after);
    if (isTime) return { kind: 'until', clock, line };
    return { kind: 'ordinal', value: clock.hour, line };
  }
  if (before?.kind === 'money' || after?.kind === 'money') return { kind: 'word', line };
  if (clock.hour === 24 && clock.minute === 0 && before?.kind !== 'to') return { kind: 'allDay', line };
  // A dash before a morning time only sets it off from its day.
  const isLate = clock.meridiem ? clock.meridiem === 'pm' || clock.hour === 12 : clock.hour >= 12;
  if ((before?.kind === 'to' && isLate) || before?.kind === 'closed') return { kind: 'until', clock, line };
  // "On Sunday at 3pm" is when something happens.
  const isMoment =
    before?.kind === 'word' ||
    (before?.kind === 'days' && tokens[index - 1]?.kind === 'filler' && after?.kind !== 'to');
  const isAside = isValue(after) || (isMoment && after?.kind !== 'late');
  return isAside ? { kind: 'filler', line } : { kind: 'openEnded', clock, line };
}
