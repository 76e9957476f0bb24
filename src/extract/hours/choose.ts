import { DAYS, type Facts, type Hours, type SpecialHours } from '../../model/listing.js';
import { isoOf } from '../../model/time.js';
import { type Found, featuresOf, has } from '../candidate.js';
import { type Answer, against, answerOf, byScore, groupBy, isLikely, noting } from '../score.js';
import { type HoursFact, openDays, type Season, statedDays } from './fact.js';
import { toOsm } from './osm.js';

type Special = Answer<Found<SpecialHours>>;
type Week = Answer<Found<HoursFact>>;

export interface ChosenHours extends Pick<Facts, 'hours' | 'specialHours' | 'openingHours'> {
  /** The likeliest week, with the days that other statements add. It is `hours` unless it is more likely wrong than right. */
  week: Week | undefined;
  rivals: Week[];
  /** What gave each of `specialHours`. */
  special: Special[];
}

const MAX_WEEKS = 40;
const MAX_SPECIAL = 40;

/** The hours that a site's pages agree on. They are `null` where it states none, or contradicts itself. */
export function chooseHours(
  found: Found<HoursFact>[],
  now: number,
  closedDays: Found<SpecialHours>[] = [],
): ChosenHours {
  const today = isoOf(now).slice(0, 10);
  const current = found.filter(({ value }) => !value.season || isInSeason(value.season, today));
  const { week, rivals } = chooseWeek(current);
  const tabled = current
    .filter((one) => one.value.special && isLikely(answerOf('hours', [one])))
    .flatMap((one) =>
      (one.value.special ?? []).map((value): Found<SpecialHours> => ({ ...one, value, features: ['tabled'] })),
    );
  // A notice knows the days between a last day and a return, which a bare date in it does not.
  const isTold = ({ url, value }: Found<SpecialHours>): boolean =>
    closedDays.some(
      (one) =>
        one.url === url && !value.spans.length && one.value.from <= value.through && value.from <= one.value.through,
    );
  const special = chooseSpecial([...closedDays, ...tabled.filter((one) => !isTold(one))], today);
  const specialHours = special.length ? special.map(({ best }) => best.value) : null;
  const fact = week && isLikely(week) ? week.best.value : null;
  return {
    hours: fact?.week ?? null,
    specialHours,
    openingHours: fact && toOsm({ ...fact, special: specialHours ?? [] }),
    week,
    rivals,
    special,
  };
}

function isInSeason({ from, through }: Season, today: string): boolean {
  const date = today.slice(5);
  return from <= through ? from <= date && date <= through : from <= date || date <= through;
}

function chooseWeek(found: Found<HoursFact>[]): Pick<ChosenHours, 'week' | 'rivals'> {
  const all = weeksOf(found);
  // A drive-through's or a reception's times count only where there are no others.
  const hasMain = all.some((one) => isLikely(one) && !has(one, 'counter') && openDays(one.best.value.week).length > 2);
  const weeks = hasMain ? all.filter((one) => !has(one, 'counter')) : all;
  const winner = weeks.find(({ best }) => openDays(best.value.week).length);
  if (!winner) return { week: undefined, rivals: [] };
  const days = { ...winner.best.value.week };
  const agreeing: HoursFact[] = [];
  const rivals: Week[] = [];
  // A day that opens only for a season is stated apart from the week, and too briefly to stand alone.
  for (const other of weeks.filter((one) => one === winner || isLikely(one) || one.best.value.season)) {
    const { week } = other.best.value;
    if (conflicts(days, week)) {
      if (openDays(week).length) rivals.push(other);
    } else if (completes(other, winner)) {
      Object.assign(days, week);
      agreeing.push(...other.candidates.map(({ value }) => value));
    }
  }
  const value: HoursFact = {
    week: Object.fromEntries(statedDays(days).map((day) => [day, days[day]])),
    byAppointment: agreeing.flatMap(({ byAppointment }) => byAppointment ?? []),
  };
  if (agreeing.some(({ closedOnHolidays }) => closedOnHolidays)) value.closedOnHolidays = true;
  const isSound = has(winner, 'titled') || has(winner, 'declared') || has(winner, 'mostDays');
  const features = featuresOf({
    wholeWeek: statedDays(days).length === DAYS.length,
    pieced: openDays(days).length > openDays(winner.best.value.week).length,
    lesserThanUnread: (!isSound || has(winner, 'counter')) && found.some((one) => one.value.incomplete),
  });
  const week = { ...noting('hours', against('hours', winner, rivals), features), best: { ...winner.best, value } };
  return { week, rivals };
}

/** The distinct weeks, best first. */
function weeksOf(found: Found<HoursFact>[]): Week[] {
  const stated = found.filter(({ value }) => statedDays(value.week).length);
  const byWeek = groupBy(stated, ({ value }) => DAYS.map((day) => value.week[day]?.join() ?? '?').join('|'));
  const groups = [...byWeek.values()].slice(0, MAX_WEEKS);
  const weekOf = ([first]: Found<HoursFact>[]): Hours => first?.value.week ?? {};
  return groups
    .map((same) => {
      const backing = groups.filter((other) => other === same || repeats(weekOf(other), weekOf(same)));
      return answerOf('hours', same, backing.flat());
    })
    .sort(byScore);
}

function conflicts(week: Hours, other: Hours): boolean {
  return DAYS.some((day) => week[day] && other[day] && week[day].join() !== other[day].join());
}

function repeats(week: Hours, other: Hours): boolean {
  return !conflicts(week, other) && openDays(week).some((day) => other[day]);
}

/** Whether a week that does not conflict with the winner is more of the same statement, and no other thing's times. */
function completes({ best, score }: Week, winner: Week): boolean {
  const { week, season } = best.value;
  if (season && best.url === winner.best.url) return true;
  return !openDays(week).length || repeats(week, winner.best.value.week) || score >= winner.score;
}

/** Exceptions that are still to come, but for dates that are given two different ways. */
function chooseSpecial(found: Found<SpecialHours>[], today: string): Special[] {
  const coming = found.filter(({ value }) => value.through >= today);
  const byDates = [...groupBy(coming, ({ value }) => value.from + value.through).values()];
  const agreed = byDates.filter((same) => new Set(same.map(({ value }) => value.spans.join())).size === 1);
  const chosen = agreed.map((same) => answerOf('specialHours', same)).filter(isLikely);
  // Of two that start together the shorter goes last, since a later rule overrides an earlier one.
  chosen.sort(
    ({ best: { value: a } }, { best: { value: b } }) =>
      a.from.localeCompare(b.from) || b.through.localeCompare(a.through),
  );
  return chosen.slice(0, MAX_SPECIAL);
}
