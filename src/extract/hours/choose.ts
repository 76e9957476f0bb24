import { DAYS, type Hours, type SpecialHours } from '../../model/listing.js';
import { isoOf } from '../../model/time.js';
import type { Found } from '../candidate.js';
import { type HoursFact, openDays, type Season, statedDays } from './fact.js';
import { toOsm } from './osm.js';

export interface ChosenHours {
  hours: Hours | null;
  specialHours: SpecialHours[] | null;
  openingHours: string | null;
  from: Found<HoursFact>;
}

/** A week, with everything that states exactly it. */
interface Claim {
  best: Found<HoursFact>;
  all: Found<HoursFact>[];
  score: number;
}

/** A statement below this weight can back another, but cannot stand alone. */
const MIN_WEIGHT = 0.4;
/** Below this weight a statement does not take the place of hours that could not be read. */
const SOUND_WEIGHT = 0.7;
/** A conflicting week that scores within this much of the best is a real contradiction. */
const CLEAR_LEAD = 0.04;
const MAX_CLAIMS = 40;
const MAX_SPECIAL = 40;

/** The hours that a site's pages agree on. `null` where it states none, or contradicts itself. */
export function chooseHours(found: Found<HoursFact>[], now: number): ChosenHours | null {
  const today = isoOf(now).slice(0, 10);
  const current = found.filter(({ value }) => !value.season || isInSeason(value.season, today));
  const week = chooseWeek(current);
  const dated = current.filter(({ weight, value }) => weight >= MIN_WEIGHT && value.special?.some(isComing(today)));
  const specialHours = chooseSpecial(dated, today);
  const from = week?.from ?? (specialHours && dated[0]);
  if (!from) return null;
  const openingHours = week && toOsm({ ...week.fact, special: specialHours ?? [] });
  return { hours: week?.fact.week ?? null, specialHours, openingHours, from };
}

function isInSeason({ from, through }: Season, today: string): boolean {
  const date = today.slice(5);
  return from <= through ? from <= date && date <= through : from <= date || date <= through;
}

function isComing(today: string): (special: SpecialHours) => boolean {
  return ({ through }) => through >= today;
}

function chooseWeek(found: Found<HoursFact>[]): { fact: HoursFact; from: Found<HoursFact> } | null {
  const claims = claimsOf(found);
  const winner = claims.find(({ best }) => best.weight >= MIN_WEIGHT && openDays(best.value.week).length);
  if (!winner) return null;
  if (winner.best.weight < SOUND_WEIGHT && found.some(({ value }) => value.incomplete)) return null;
  const week = { ...winner.best.value.week };
  const agreeing: Found<HoursFact>[] = [];
  // A day that opens only for a season is stated apart from the week, and too briefly to stand alone.
  for (const claim of claims.filter(({ best }) => best.weight >= MIN_WEIGHT || best.value.season)) {
    const other = claim.best.value.week;
    if (conflicts(week, other)) {
      if (openDays(other).length && winner.score - claim.score < CLEAR_LEAD) return null;
    } else if (completes(claim, winner)) {
      Object.assign(week, other);
      agreeing.push(...claim.all);
    }
  }
  const fact: HoursFact = {
    week: Object.fromEntries(statedDays(week).map((day) => [day, week[day]])),
    byAppointment: agreeing.flatMap(({ value }) => value.byAppointment ?? []),
  };
  if (agreeing.some(({ value }) => value.closedOnHolidays)) fact.closedOnHolidays = true;
  return { fact, from: winner.best };
}

/** The distinct weeks, best first. */
function claimsOf(found: Found<HoursFact>[]): Claim[] {
  const byWeek = new Map<string, Claim>();
  for (const one of found.toSorted((a, b) => b.weight - a.weight)) {
    if (!statedDays(one.value.week).length) continue;
    const key = DAYS.map((day) => one.value.week[day]?.join() ?? '?').join('|');
    const claim = byWeek.get(key);
    if (claim) claim.all.push(one);
    else if (byWeek.size < MAX_CLAIMS) byWeek.set(key, { best: one, all: [one], score: 0 });
  }
  const claims = [...byWeek.values()];
  for (const claim of claims) claim.score = scoreOf(claim, claims);
  return claims.sort((a, b) => b.score - a.score);
}

/** A second kind of source counts for more than a second page, which is mostly the same footer again. */
function scoreOf({ best }: Claim, claims: Claim[]): number {
  const { week, season } = best.value;
  const backing = claims.filter((other) => repeats(other.best.value.week, week)).flatMap(({ all }) => all);
  const methods = new Set(backing.map(({ method }) => method)).size;
  const pages = new Set(backing.map(({ url }) => url)).size;
  const fullness = Math.min(statedDays(week).length, 5) * 0.05;
  return best.weight + fullness + (methods > 1 ? 0.25 : 0) + Math.min(pages - 1, 2) * 0.03 + (season ? 0.1 : 0);
}

function conflicts(week: Hours, other: Hours): boolean {
  return DAYS.some((day) => week[day] && other[day] && week[day].join() !== other[day].join());
}

function repeats(week: Hours, other: Hours): boolean {
  return !conflicts(week, other) && openDays(week).some((day) => other[day]);
}

/** Whether a week that does not conflict with the winner is more of the same statement, and no other thing's times. */
function completes({ best }: Claim, winner: Claim): boolean {
  const { week, season } = best.value;
  if (season && best.url === winner.best.url) return true;
  return !openDays(week).length || repeats(week, winner.best.value.week) || best.weight >= winner.best.weight;
}

/** Exceptions that are still to come, but for dates that are given two different ways. */
function chooseSpecial(dated: Found<HoursFact>[], today: string): SpecialHours[] | null {
  const byDates = new Map<string, SpecialHours | null>();
  for (const special of dated.flatMap(({ value }) => value.special ?? []).filter(isComing(today))) {
    const key = special.from + special.through;
    const agrees = !byDates.has(key) || byDates.get(key)?.spans.join() === special.spans.join();
    byDates.set(key, agrees ? special : null);
  }
  const chosen = [...byDates.values()].filter((special) => special !== null);
  // Of two that start together the shorter goes last, since a later rule overrides an earlier one.
  chosen.sort((a, b) => a.from.localeCompare(b.from) || b.through.localeCompare(a.through));
  return chosen.length ? chosen.slice(0, MAX_SPECIAL) : null;
}
