import { MIN_CLOSED_DAYS, type OperatingStatus, type SpecialHours } from '../../model/listing.js';
import { DAY } from '../../model/time.js';
import type { Found } from '../candidate.js';
import { dateText } from '../hours/calendar.js';
import { type Answer, answersOf, type Choice, type Field, isLikely } from '../score.js';
import type { FoundClosure } from './subject.js';

export interface ChosenClosures {
  operatingStatus: Choice<Found<OperatingStatus>>;
  closesOn: Choice<Found<string>>;
  /** The days on which the business is shut, of absences that have an end. */
  closedDays: Found<SpecialHours>[];
}

/** What a business's closures come to today. */
export function chooseClosures(closures: FoundClosure[], now: number): ChosenClosures {
  const today = dateText(now);
  const statuses: Found<OperatingStatus>[] = [];
  const lastDays: Found<string>[] = [];
  const closedDays: Found<SpecialHours>[] = [];
  for (const closure of closures) {
    const { value } = closure;
    if (value.kind === 'gone') {
      if (value.lastDay && value.lastDay >= today) lastDays.push({ ...closure, value: value.lastDay });
      else statuses.push({ ...closure, value: 'permanently_closed' });
      continue;
    }
    const { from, through = today, isOpenEnded } = value;
    const isLong = isOpenEnded || Date.parse(through) - Date.parse(from) >= (MIN_CLOSED_DAYS - 1) * DAY;
    if (isLong && from <= today && today <= through) statuses.push({ ...closure, value: 'temporarily_closed' });
    if (!isOpenEnded) closedDays.push({ ...closure, value: { from, through, spans: [] } });
  }
  const best = <T extends string>(field: Field, found: Found<T>[]): Answer<Found<T>>[] =>
    answersOf(field, found, ({ value }) => value).filter(isLikely);
  const closesOn = best('operatingStatus', lastDays).slice(0, 1);
  // "We are closing for good" with no date is the same news as the line that gives one.
  const [status, ...rivals] = best('operatingStatus', statuses).filter(
    ({ best }) => !closesOn.length || best.value !== 'permanently_closed',
  );
  return { operatingStatus: { chosen: status ? [status] : [], rivals }, closesOn: { chosen: closesOn }, closedDays };
}
