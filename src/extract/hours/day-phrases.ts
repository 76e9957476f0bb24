import type { Vocabulary } from '../../language/hours-vocabulary.js';
import { type Days, HOLIDAY, isValue, kinds, type Slot, type Token } from './token.js';

const isSkipped = kinds('filler', 'from');
const isListJoint = kinds('and', 'slash');
const isSeparator = kinds('to', 'and', 'slash', 'comma', 'colon', 'filler', 'from', 'between');
const isDays = kinds('days');
const isFeast = kinds('dates', 'occasion');
const joinsAnother = kinds('and', 'slash', 'comma', 'stop', 'except', 'open');
const isHoliday = (token: Token | undefined): boolean => token?.kind === 'days' && token.slots[0]?.day === HOLIDAY;
const endsThought = kinds('comma', 'stop', 'bracket', 'colon');

/** Joins days into ranges and lists, with their parts and exceptions. */
export function joinDays(tokens: Token[], language: Vocabulary): Token[] {
  const sure = tokens.map((token, index): Token => {
    if (language.slashMakesRange && isRangeSlash(tokens, index)) return { kind: 'to', line: token.line };
    return isLookalike(tokens, index) ? { kind: 'word', line: token.line } : token;
  });
  const joined: Token[] = [];
  for (let index = 0; index < sure.length; ) {
    const token = sure[index] as Token;
    if (token.kind !== 'days') {
      joined.push(token);
      index++;
      continue;
    }
    const days: Days = { kind: 'days', slots: [], letters: token.letters };
    const start = index;
    [days.slots, index] = readList(sure, index, false);
    const exceptAt = skip(sure, endsThought(sure[index]) ? index + 1 : index);
    const followsTimes = neighbour(sure, start, -1)?.kind === 'span' && tokens[start - 1]?.kind !== 'comma';
    if (sure[exceptAt]?.kind === 'except' && !followsTimes) {
      const listAt = skip(sure, sure[exceptAt + 1]?.kind === 'to' ? exceptAt + 1 : exceptAt, 1);
      if (sure[listAt]?.kind === 'days') [days.except, index] = readList(sure, listAt, true);
      else if (isFeast(sure[listAt]))
        for (index = listAt; isFeast(sure[index]) || sure[index]?.kind === 'and'; ) index++;
    }
    const holidayAt = holidayOf(sure, start, index);
    if (isIrregular(sure, start, index) || holidayAt >= 0) days.slots = [];
    if (isHoliday(sure[holidayAt])) sure[holidayAt] = { kind: 'filler', line: token.line };
    joined.push({ ...days, line: token.line });
    if (hasUnknownEnd(sure, index)) joined.push({ kind: 'unreadable', line: token.line });
  }
  return joined;
}

function skip(tokens: Token[], index: number, ahead = 0): number {
  let next = index + ahead;
  while (isSkipped(tokens[next]) && next < index + 4) next++;
  return next;
}

/** "We", "so", "do", "sun" and single letters are days only among other days or beside their times. */
function isLookalike(tokens: Token[], index: number): boolean {
  const token = tokens[index] as Token;
  if (token.kind !== 'days' || token.letters > 3) return false;
  const [before, after] = [neighbour(tokens, index, -1), neighbour(tokens, index, 1)];
  const next = tokens[index + 1]?.line === token.line ? tokens[index + 1] : undefined;
  // In the Czech "Sobota: po dohodě", "po" is "after", and not Monday.
  if (next?.kind === 'word' && token.letters === 2 && tokens[index - 1]?.kind === 'colon') return true;
  if (before?.kind === 'days' || after?.kind === 'days') return false;
  const isColumnHead = !before && !after && (tokens[index - 1]?.kind === 'days' || tokens[index + 1]?.kind === 'days');
  if (token.letters === 1)
    return !isColumnHead && !(isValue(after) && (!before || isValue(before) || before.kind === 'stop'));
  // "Tansy SA" and "The Rising Sun" end in no day.
  if (next ? next.kind === 'word' : tokens[index - 1]?.kind === 'word' && before) return true;
  if (token.letters === 3 || !next || isValue(after) || after?.kind === 'part') return false;
  return before !== undefined || next.kind !== 'colon';
}

/** Italian writes Monday to Friday as "Lun/Ven". */
function isRangeSlash(tokens: Token[], index: number): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  if (tokens[index]?.kind !== 'slash' || before?.kind !== 'days' || after?.kind !== 'days') return false;
  const isList = tokens[index - 2]?.kind === 'slash' || tokens[index + 2]?.kind === 'slash';
  return !isList && (after.slots[0]?.day ?? 0) - (before.slots[0]?.day ?? 0) > 3;
}

function neighbour(tokens: Token[], index: number, way: 1 | -1): Token | undefined {
  let at = index + way;
  while (isSeparator(tokens[at]) && Math.abs(at - index) < 4) at += way;
  return tokens[at]?.line === tokens[index]?.line ? tokens[at] : undefined;
}

/** Commas are left to the pairing of days with times, but for those in a list of exceptions. */
function readList(tokens: Token[], start: number, takesCommas: boolean): [Slot[], number] {
  const slots: Slot[] = [];
  let index = start;
  for (;;) {
    const [range, next] = readRange(tokens, index);
    slots.push(...range);
    const joint = tokens[next];
    index = skip(tokens, next, 1);
    const goesOn = isListJoint(joint) || (takesCommas && joint?.kind === 'comma');
    if (!goesOn || tokens[index]?.kind !== 'days') return [slots, next];
  }
}

function readRange(tokens: Token[], start: number): [Slot[], number] {
  const ends: Slot[][] = [];
  let index = start;
  let next: number;
  for (;;) {
    const [slots, after] = readDay(tokens, index);
    ends.push(slots);
    next = after;
    if (tokens[next]?.kind !== 'to') break;
    index = skip(tokens, tokens[next + 1]?.kind === 'to' ? next + 1 : next, 1);
    // A dash that begins a line is a bullet.
    const isBullet = tokens[next]?.line !== tokens[next - 1]?.line && tokens[next]?.line === tokens[index]?.line;
    if (tokens[index]?.kind !== 'days' || isBullet) break;
  }
  const [first, last] = [ends[0]?.[0], ends[1]?.at(-1)];
  // "Mo-Di-Do" is a list.
  if (ends.length !== 2 || !first || !last || first.day === HOLIDAY || last.day === HOLIDAY) return [ends.flat(), next];
  const length = (last.day - first.day + 7) % 7 || 6;
  const between = Array.from({ length: length - 1 }, (_, offset) => ({ day: (first.day + offset + 1) % 7 }));
  const day = (first.day + length) % 7;
  // In "Mon-Fri lunch 12-3" the meal is every day's, unlike in "du mardi soir au dimanche midi".
  if (last.part && !first.part && isValue(neighbour(tokens, next - 1, 1)))
    return [[first, ...between, { day }], next - 1];
  return [[first, ...between, { day, part: last.part }], next];
}

function readDay(tokens: Token[], index: number): [Slot[], number] {
  const token = tokens[index] as Token & Days;
  const partAt = skip(tokens, index, 1);
  const part = tokens[partAt];
  if (part?.kind === 'part' && part.line === token.line && tokens[partAt + 2]?.kind !== 'part')
    return [token.slots.map(({ day }) => ({ day, part: part.part })), partAt + 1];
  // Portuguese "segunda-feira a sexta"
  const isSuffix = tokens[index + 1]?.kind === 'filler' && tokens[index + 1]?.line === token.line;
  return [token.slots, isSuffix ? index + 2 : index + 1];
}

/** "Every other Saturday", "1st Sunday", "Samstag 9-12 (gerade Wochen)". */
function isIrregular(tokens: Token[], start: number, end: number): boolean {
  const { line } = tokens[start] as Token;
  const before = tokens[start - 1];
  if (before?.line === line && (before.kind === 'irregular' || (before.kind === 'ordinal' && before.value <= 4)))
    return true;
  for (let at = end; at < end + 8 && tokens[at]?.line === line; at++) {
    if (tokens[at]?.kind === 'days' || tokens[at]?.kind === 'stop') break;
    if (tokens[at]?.kind === 'irregular') return tokens[at + 1]?.kind !== 'days' && tokens[at + 1]?.kind !== 'word';
  }
  return false;
}

/** Where the holiday is that makes days no usual ones: "Monday (Bank Holiday) closed", "Saturdays of long weekends". */
function holidayOf(tokens: Token[], start: number, end: number): number {
  const day = tokens[start] as Token & Days;
  if (isHoliday(tokens[start - 1]) && tokens[start - 1]?.line === day.line) return start - 1;
  if (isHoliday(day) || day.slots.length > 1 || tokens.slice(start + 1, end).some(isDays)) return -1;
  for (let [at, values, line] = [end, 0, day.line], token = tokens[at]; token && at < end + 8; token = tokens[++at]) {
    if (isValue(token) && values++ === 0) line = token.line;
    if (token.line !== line || values > 1 || joinsAnother(token) || (isDays(token) && !isHoliday(token))) break;
    if (!isHoliday(token) && !isFeast(token)) continue;
    // "Sun hols closed" is a list, and in "Sunday 10-4 holidays closed" the holidays have their own rule.
    const next = neighbour(tokens, at, 1);
    const isList = at === start + 1 && isHoliday(token) && (day.slots[0]?.day ?? 0) > 4;
    const isOwnRule = values > 0 && next?.kind !== 'unbracket' && (next || isValue(tokens[at + 1]));
    return isList || isOwnRule || next?.kind === 'word' || next?.kind === 'remark' ? -1 : at;
  }
  return -1;
}

/** "Mon-Fir 9-5" must not be read as Monday alone. */
function hasUnknownEnd(tokens: Token[], index: number): boolean {
  const times = tokens[tokens[index + 2]?.kind === 'colon' ? index + 3 : index + 2];
  const followsDay = tokens[index - 1]?.kind === 'days' && tokens[index - 2]?.kind !== 'to';
  return followsDay && tokens[index]?.kind === 'to' && tokens[index + 1]?.kind === 'word' && times?.kind === 'span';
}
