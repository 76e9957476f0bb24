import { DAY } from '../../model/time.js';
import { bestBy } from '../score.js';
import { isLastOpen } from './cues.js';
import type { Mention } from './mentions.js';
import { distance, NEVER, type Period, periodsOf } from './periods.js';
import type { Reading } from './reading.js';

/** How long after its date a notice that still says "will" may be left up. */
const MAX_STALE = 120 * DAY;

/**
 * The last open day of a business that closes for good. `-Infinity` is an unknown day in the past, and `Infinity` one
 * that is still to come.
 */
export function lastDayOf(reading: Reading): number {
  const { mentions, tells, tense, isForLater } = reading;
  // "Today we announce …" and "after Sunday's fire" give no last day.
  const isDay = ({ month, isNth, cues, line }: Mention): boolean =>
    Boolean(month || isNth || cues.size) || reading.tenses[line] === 'future';
  const days = mentions
    .filter((one) => (tells(one) || isLastOpen(one)) && isDay(one))
    .map((one) => dayOf(one, reading));
  if (days.length) return Math.max(...days);
  return isForLater && tense !== 'past' ? NEVER : -NEVER;
}

function dayOf(mention: Mention, { tenses, today }: Reading): number {
  const tense = tenses[mention.line];
  const fits = ([first, last]: Period): boolean =>
    tense === 'past' ? first <= today : tense !== 'future' || last > today - MAX_STALE;
  const periods = periodsOf(mention, today);
  if (!periods.length) return tense === 'future' ? NEVER : -NEVER;
  const [first, last] = bestBy(periods, (period) => [Number(fits(period)), -distance(period, today)]);
  if (tense === 'past' && (first === today || (!mention.month && first > today))) return -NEVER;
  if (first !== last) return last < today || (first <= today && tense === 'past') ? -NEVER : NEVER;
  return mention.cues.has('from') ? first - DAY : first;
}
