import { DAYS, type Hours, type SpecialHours } from '../../model/listing.js';
import type { Block } from '../../page/page.js';
import type { Hints } from '../candidate.js';
import { comingDates } from './calendar.js';
import type { HoursFact } from './fact.js';
import { groupsOf, type HoursGroup } from './groups.js';
import { type Line, lineOf } from './labels.js';
import { joinColumns, rowsOf, withoutOtherColumns } from './layout.js';
import { rulesOf } from './pairing.js';
import { joinPhrases } from './phrases.js';
import { sentencesOf } from './sentences.js';
import { spanText } from './spans.js';
import type { Statement } from './statement.js';
import { statementsOf } from './statements.js';
import { HOLIDAY, has, isValue } from './token.js';
import { type Origin, tokenize } from './tokenize.js';

/** A statement as a fact, with the group that it stood in. */
export interface StatedHours {
  fact: HoursFact;
  statement: Statement;
  group: HoursGroup;
}

const MAX_SPANS_A_DAY = 3;

/**
 * Reads lines of text: tokens, then phrases, columns, labelled lines, groups, rules and statements.
 * Lines that are plain strings come from markup, which has already said that they are opening hours.
 */
export function readHours(lines: (Block | string)[], page: Origin, hints: Hints): StatedHours[] {
  const blocks = lines.map((line) => (typeof line === 'string' ? undefined : line));
  const texts = lines.map((line) => (typeof line === 'string' ? line : line.text));
  const [tokens, { language }] = tokenize(texts, page, hints.country);
  const phrases = joinPhrases(tokens, language);
  if (!phrases.some(isValue)) return [];
  const rows = joinColumns(withoutOtherColumns(rowsOf(phrases, blocks)), language);
  const labelled: Line[] = [];
  for (const row of rows) for (const one of sentencesOf(row.tokens, language)) labelled.push(lineOf(one, row));
  return groupsOf(labelled, blocks[0] ? 'none' : 'heading').flatMap((group) =>
    statementsOf(rulesOf(group.atoms), language).flatMap((statement) => {
      const fact = factOf(statement, group, hints.now, !blocks[0]);
      return fact ? [{ fact, statement, group }] : [];
    }),
  );
}

function factOf(statement: Statement, group: HoursGroup, now: number, isDeclared: boolean): HoursFact | null {
  const isTimetable = [...statement.days.values()].some(({ intervals }) => intervals.length > MAX_SPANS_A_DAY);
  const hasWeek = !statement.isDoubtful && !isTimetable && group.period !== 'occasion';
  const week: Hours = {};
  for (const [index, day] of DAYS.entries()) {
    const known = statement.days.get(index);
    if (known && hasWeek) week[day] = known.intervals.map(spanText);
  }
  const fact: HoursFact = { week };
  const special = specialOf(statement, group, now, isDeclared);
  const byAppointment = DAYS.filter((day, index) => hasWeek && statement.byAppointment.has(index) && !week[day]);
  if (special.length) fact.special = special;
  if (byAppointment.length) fact.byAppointment = byAppointment;
  if (typeof group.period === 'object') fact.season = group.period;
  if (statement.days.get(HOLIDAY)?.intervals.length === 0) fact.closedOnHolidays = true;
  if (statement.isDoubtful && group.subject === 'heading' && !group.period) fact.incomplete = true;
  return special.length || fact.incomplete || Object.keys(week).length ? fact : null;
}

function specialOf(
  { dated, days }: Statement,
  { subject, tokens }: HoursGroup,
  now: number,
  isDeclared: boolean,
): SpecialHours[] {
  return dated.flatMap(([dates, { state, intervals }]) => {
    // A date with times is an event's, unless it is said to be opening hours or stands with the week.
    // What a sentence closes, a terrace or the whole business, is for the notices to tell.
    const isBare = subject !== 'counter' && !tokens.some(({ kind, line }) => kind === 'word' && line === dates.line);
    const counts =
      (state === 'closed' && (isBare || isDeclared)) ||
      (state === 'open' && (subject === 'heading' || has(tokens, 'open') || days.size >= 5));
    const coming = counts && comingDates(dates, now);
    return coming ? [{ ...coming, spans: intervals.map(spanText) }] : [];
  });
}
