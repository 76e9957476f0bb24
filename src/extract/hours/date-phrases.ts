import { type Dates, kinds, type Token, type WrittenDate } from './token.js';

/** "May" and "mar" are months only beside a number or another month. */
const SHORT_MONTH_LETTERS = 3;
const isEndWord = kinds('to', 'from');
const isSkipped = kinds('filler', 'from');

/** A date that may lack its month, as the first in "1 to 15 August" does, and the index after it. */
type ReadDate = [date: Partial<WrittenDate>, next: number];

/** Joins days of the month, months, years and weekdays into dates, and dates into ranges. */
export function joinDates(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (let index = 0; index < tokens.length; ) {
    const token = tokens[index] as Token;
    const [dates, next] = readRange(tokens, index) ?? [];
    // "Until 4 January" and "from 1 March" give only one end.
    const isOneEnd =
      dates && dates.from === dates.through && isEndWord(tokens[index - 1]) && tokens[index - 1]?.line === token.line;
    const isLone = token.kind === 'season' || (token.kind === 'month' && next === index + 1);
    if (isOneEnd || (!dates && token.kind === 'month') || (isLone && isInName(tokens, index)))
      joined.push({ kind: 'word', line: token.line });
    else joined.push(dates ? { ...dates, line: token.line } : token);
    index = next ?? index + 1;
  }
  return joined;
}

/** "Spring Street", "Via IV Novembre". */
function isInName(tokens: Token[], index: number): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]].map((token) =>
    token?.line === tokens[index]?.line ? token?.kind : undefined,
  );
  if (before === 'filler' || before === 'heading' || after === 'heading') return false;
  return after === 'word' || (before === 'word' && after !== 'colon' && after !== 'unbracket');
}

function readRange(tokens: Token[], index: number): [Dates, number] | null {
  const token = tokens[index] as Token;
  const onLine = (at: number): Token | undefined => (tokens[at]?.line === token.line ? tokens[at] : undefined);
  const first = readDate(onLine, index);
  if (!first) return null;
  const [from, jointAt] = first;
  const joint = onLine(jointAt)?.kind;
  const second = joint === 'to' || joint === 'and' ? readDate(onLine, skip(onLine, jointAt + 1)) : null;
  if (second) {
    const [through, next] = second;
    const [fromMonth, throughMonth] = [from.month ?? through.month, through.month ?? from.month];
    // In "Dec 24 - 9-2" the 9 is a time.
    const isRange =
      through.month !== undefined || ((through.day ?? 0) > (from.day ?? 31) && onLine(next)?.kind !== 'to');
    if (fromMonth && throughMonth && isRange) {
      const start = { ...from, month: fromMonth };
      if (joint === 'to') return [{ kind: 'dates', from: start, through: { ...through, month: throughMonth } }, next];
      if (from.day && !from.month) return [{ kind: 'dates', from: start, through: start }, jointAt];
      if (through.day === (from.day ?? 0) + 1 && !through.month)
        return [{ kind: 'dates', from: start, through: { ...through, month: throughMonth } }, next];
    }
  }
  if (!from.month) return null;
  if (!from.day && (from.year || (token.kind === 'month' && token.letters <= SHORT_MONTH_LETTERS))) return null;
  const date = { ...from, month: from.month };
  return [{ kind: 'dates', from: date, through: date }, jointAt];
}

type Cursor = (index: number) => Token | undefined;

function skip(at: Cursor, index: number): number {
  let next = index;
  while (isSkipped(at(next)) && next < index + 2) next++;
  return next;
}

function readDate(at: Cursor, index: number): ReadDate | null {
  const token = at(index);
  if (token?.kind !== 'days') return readBareDate(at, index);
  const reading = readBareDate(at, skip(at, at(index + 1)?.kind === 'comma' ? index + 2 : index + 1));
  const isDated = reading?.[0].day && (reading[0].month || at(reading[1] - 1)?.kind === 'ordinal');
  if (!reading || !isDated || token.slots.length > 1) return null;
  return [{ ...reading[0], weekday: token.slots[0]?.day }, reading[1]];
}

function readBareDate(at: Cursor, index: number): ReadDate | null {
  const token = at(index);
  if (token?.kind === 'dates') return withYear(at, token.from, index + 1);
  if (token?.kind === 'month') {
    const day = dayOfMonth(at(index + 1));
    return day ? withYear(at, { month: token.month, day }, index + 2) : withYear(at, { month: token.month }, index + 1);
  }
  const day = dayOfMonth(token);
  if (!day) return null;
  const monthAt = skip(at, index + 1);
  const month = at(monthAt);
  return month?.kind === 'month' ? withYear(at, { day, month: month.month }, monthAt + 1) : [{ day }, index + 1];
}

function withYear(at: Cursor, date: Partial<WrittenDate>, index: number): ReadDate {
  const yearAt = at(index)?.kind === 'comma' ? index + 1 : skip(at, index);
  const year = at(yearAt);
  return year?.kind === 'year' ? [{ ...date, year: year.value }, yearAt + 1] : [date, index];
}

function dayOfMonth(token: Token | undefined): number | undefined {
  if (token?.kind === 'ordinal') return token.value;
  return token?.kind === 'clock' && !token.clock.marked && !token.clock.minute ? token.clock.hour : undefined;
}
