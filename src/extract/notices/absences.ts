// From the times that a notice mentions to the days on which the business is away.
import { DAY } from '../../model/time.js';
import { HOLIDAY } from '../hours/token.js';
import { bestBy } from '../score.js';
import { isLastOpen } from './cues.js';
import { type Item, isCue, type Mention } from './mentions.js';
import { distance, isRelative, isRough, NEVER, type Period, periodsOf } from './periods.js';
import type { Reading } from './reading.js';

/** Both ends are included. */
export interface Absence {
  first: number;
  /** Where `isOpenEnded`, the day after which the notice is out of date. */
  last: number;
  isOpenEnded: boolean;
  /** It is told from the day of reading, though the page may be older. */
  isRelative?: boolean;
}

/** One end of an absence: the first or last day of a mention, or the day beside that. */
interface End {
  mention: Mention;
  side: 0 | 1;
  shift: -1 | 0 | 1;
}

/** "On 2 August" has that date at both ends, and "from 2 August" has no `end`. */
interface Stretch {
  start?: End;
  end?: End;
}

/** A date with no year that is further off than this is last year's. */
const MAX_AHEAD = 250 * DAY;
const MAX_LENGTH = 300 * DAY;

const startOf = (mention: Mention): End => ({ mention, side: 0, shift: 0 });
const endOf = (mention: Mention): End => ({ mention, side: 1, shift: 0 });
const dayBefore = (mention: Mention): End => ({ mention, side: 0, shift: -1 });
const dayAfter = (mention: Mention): End => ({ mention, side: 1, shift: 1 });
const isReturn = ({ cues }: Mention): boolean => cues.has('back') || cues.has('open');
const isOneDate = ({ start, end }: Stretch): boolean => start !== undefined && start.mention === end?.mention;

/** The absences that are not over, in the order written. */
export function absencesOf(reading: Reading): Absence[] {
  const { items, today, tense } = reading;
  const stretches = stretchesOf(reading);
  const fromNowOn = [{ first: today, last: NEVER, isOpenEnded: true }];
  const hasEnd = items.some((item) => isCue(item, 'from', 'until', 'back'));
  // "Closed at Easter", "closed from 7pm" and "closed in 2024" are no closure now.
  const isForOtherTime = (item: Item): boolean =>
    (item.kind === 'year' && item.value < new Date(today).getUTCFullYear() && !hasEnd) ||
    item.kind === 'occasion' ||
    (item.kind === 'clock' && item.clock.marked) ||
    (item.kind === 'days' && item.slots[0]?.day === HOLIDAY);
  if (!stretches.length) return reading.isForLater || items.some(isForOtherTime) ? [] : fromNowOn;

  // A weekday with no "this" or "next" is as likely to be every week's.
  const isWeekday = (one: Mention): boolean => isRelative(one) && !one.day && !one.relative;
  if (reading.mentions.every(isWeekday) && !hasEnd && !items.some((item) => item.kind === 'irregular')) return [];

  const absences: Absence[] = [];
  for (const stretch of stretches) absences.push(...absenceOf(stretch, today, absences.at(-1)?.first));
  const [[only, ...others], [absence]] = [stretches, absences];
  if (only?.start && absence && !others.length && (!only.end || (isOneDate(only) && !isRough(only.start.mention)))) {
    const length = items.find((item) => item.kind === 'length');
    if (length && !only.start.mention.vague)
      Object.assign(absence, { last: absence.first + (length.days - 1) * DAY, isOpenEnded: false });
    // In "after a fire on 5 July, closed until further notice" the date is only the start.
    const goesOn = items.some((item) => isCue(item, 'until') || (tense && isCue(item, 'back')));
    const hasBegun =
      absence.first < today ||
      (absence.isRelative && !only.start.mention.cues.size && items.some((item) => isCue(item, 'until')));
    if (!length && goesOn && hasBegun) return fromNowOn;
  }
  return absences.filter(({ last }) => last >= today);
}

/** Leaves out days on which the business is open, and what only names a break, as in "summer break, 2-6 August". */
function closureMentions({ mentions }: Reading): Mention[] {
  const runs: Mention[][] = [];
  for (const mention of mentions)
    mention.joint === 'range' && runs.length ? runs.at(-1)?.push(mention) : runs.push([mention]);
  const hasDates = mentions.some(({ day, week }) => day || week);
  const isName = ({ cues, day, week, joint, month, vague }: Mention): boolean =>
    hasDates && !(cues.size || day || week || joint) && (!month || vague !== undefined);
  return runs.filter((run) => !run.some(run.length > 1 ? ({ cues }) => cues.has('open') : isName)).flat();
}

function stretchesOf(reading: Reading): Stretch[] {
  const stretches: Stretch[] = [];
  for (const mention of closureMentions(reading)) {
    const { cues, joint, day, isPartial } = mention;
    const last = stretches.at(-1);
    const awaitsEnd = last?.start !== undefined && !last.end;
    const endAt = (end: End): void => {
      if (!last) stretches.push({ end });
      else if (awaitsEnd || isOneDate(last)) last.end = end;
    };
    if (joint === 'range' && last) endAt(isPartial ? dayBefore(mention) : endOf(mention));
    else if (isLastOpen(mention)) stretches.push({ start: dayAfter(mention) });
    else if (isReturn(mention)) {
      const until = last?.end?.mention;
      // "From 2 to 24 August, back on the 24th"
      const corrects =
        until && day && (until.vague || (until.day === day && (mention.month ?? until.month) === until.month));
      if (last && corrects) last.end = dayBefore(mention);
      else if (!isRough(mention) || !until) endAt(cues.has('after') ? endOf(mention) : dayBefore(mention));
    } else if (cues.has('until') && (awaitsEnd || reading.tells(mention))) {
      // "Until Monday", "until September" and "not open until 24 August" end the day before.
      const isIncluded = (day || mention.week || mention.relative) && !cues.has('not') && !isPartial;
      endAt(isIncluded ? endOf(mention) : dayBefore(mention));
    } else if (
      awaitsEnd &&
      day &&
      joint !== 'list' &&
      (!reading.tells(mention) || !(cues.has('from') || last.start?.shift))
    ) {
      // A return in words that are not known.
      endAt(dayBefore(mention));
    } else if (reading.tells(mention)) {
      // "Last service on 31 July, closed from 1 August"
      if (awaitsEnd && joint !== 'list') stretches.pop();
      const start = cues.has('after') || isPartial ? dayAfter(mention) : startOf(mention);
      stretches.push({ start, end: cues.has('from') || cues.has('after') ? undefined : endOf(mention) });
    }
  }
  return stretches;
}

/** Of the years that a stretch may be in, the one that is nearest to today. `since` is where the one before began. */
function absenceOf({ start, end }: Stretch, today: number, since = today): Absence[] {
  const dayOf = ({ side, shift }: End, period: Period): number => period[side] + shift * DAY;
  const lead = (start ?? (end as End)).mention;
  const isOpenEnded = !end || Boolean(end.mention.vague ?? lead.vague) || (end.side === 0 && isRough(end.mention));
  const periods = isRelative(lead) ? periodsOf(lead, since + (start ? 0 : DAY)).slice(0, 1) : periodsOf(lead, today);
  const options = periods.flatMap((period) => {
    const first = start ? dayOf(start, period) : today;
    const ends =
      !end || end.mention === lead ? [period] : periodsOf(end.mention, first).filter((one) => dayOf(end, one) >= first);
    const last = end ? ends[0] && dayOf(end, ends[0]) : NEVER;
    if (last === undefined || (last < first && !isOpenEnded)) return [];
    const isTooFar =
      (period[0] > today + MAX_AHEAD && lead.vague !== 'season') || (start && end && last > first + MAX_LENGTH);
    // A return in some month or season is the next one.
    if ((isTooFar && !lead.year) || (!start && isOpenEnded && last < today)) return [];
    const absence = { first, last, isOpenEnded, isRelative: isRelative(lead) };
    return { absence, nearness: -distance(start && end ? [first, last] : period, today) };
  });
  return options.length ? [bestBy(options, ({ nearness }) => [nearness]).absence] : [];
}
