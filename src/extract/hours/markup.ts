import { DAYS, type SpecialHours } from '../../model/listing.js';
import { DAY } from '../../model/time.js';
import { type Candidate, excerptOf, featuresOf, type Hints } from '../candidate.js';
import type { Feature } from '../score.js';
import { type Thing, textsOf, thingsOf } from '../thing.js';
import { dateText, MAX_EXCEPTION_DAYS, weekdayOf } from './calendar.js';
import type { HoursFact } from './fact.js';
import { readHours } from './grammar.js';

const MAX_ENTRIES = 100;
const MAX_TEXT_CHARS = 1200;
const MIDNIGHT = '(?:0?0:00(?::00)?|12(?::00)? ?am)';
const NO_TIME = new RegExp(String.raw`(?<![\d:])${MIDNIGHT} ?[-–] ?${MIDNIGHT}`, 'gi');

/** One `OpeningHoursSpecification`. */
interface Entry {
  days: string;
  times: string;
  from?: number;
  through?: number;
}

/** The hours in a business's `openingHours` and its ordinary and special specifications. */
export function hoursInMarkup(business: Thing, hints: Hints): Candidate<HoursFact>[] {
  const ordinary = specificationsOf(business, 'openinghoursspecification').concat(
    specificationsOf(business, 'openinghours'),
  );
  const isDated = (entry: Entry): boolean => entry.from !== undefined || entry.through !== undefined;
  const isLasting = ({ days, from = -Infinity, through = Infinity }: Entry): boolean =>
    days !== '' && through - from > MAX_EXCEPTION_DAYS * DAY;
  const inForce = ordinary.filter(
    (entry) => isLasting(entry) && (entry.from ?? 0) <= hints.now && hints.now < (entry.through ?? Infinity) + DAY,
  );
  // A season's entries replace the all-year ones for their days.
  const seasonalDays = inForce.filter(isDated).map(({ days }) => days);
  const weekly = inForce.filter((entry) => isDated(entry) || !seasonalDays.includes(entry.days));
  const exceptions = [
    ...ordinary.filter((entry) => !isLasting(entry)),
    ...specificationsOf(business, 'specialopeninghoursspecification'),
  ];
  const texts = [...textsOf(business, 'openinghours'), ...textsOf(business, 'openinghoursspecification')];
  const candidateOf = (value: HoursFact, lines: string[]): Candidate<HoursFact> => ({
    value,
    method: business.method,
    features: featuresOfWeek(value),
    text: excerptOf(lines.slice(0, MAX_ENTRIES).join('; ')),
  });
  const candidates = [weekly.map(lineOf), texts].flatMap((lines) =>
    factsIn(lines, hints).map((fact) => candidateOf(fact, lines)),
  );
  const special = specialOf(exceptions.filter(isDated), hints);
  if (special.length) candidates.push(candidateOf({ week: {}, special }, exceptions.map(lineOf)));
  return candidates;
}

const lineOf = ({ days, times }: Entry): string => `${days} ${times}`;

function featuresOfWeek({ week }: HoursFact): Feature[] {
  const isEveryDay = (span: string): boolean => DAYS.every((day) => week[day]?.join() === span);
  return featuresOf({
    declared: true,
    // Plug-ins install with 09:00-17:00 on all seven days. All seven at 00:00-00:00 may be unset, or mean "always open".
    pluginDefault: isEveryDay('09:00-17:00') || isEveryDay(''),
    alwaysOpen: isEveryDay('00:00-24:00'),
  });
}

function factsIn(texts: string[], hints: Hints): HoursFact[] {
  const lines = texts
    .slice(0, MAX_ENTRIES)
    .filter((text) => text.length <= MAX_TEXT_CHARS)
    .flatMap((text) => text.split('\n'))
    // Days with nothing after them are unset, and must not take the next days' times.
    .map((line) =>
      line
        .replace(NO_TIME, 'closed')
        .replace(/(?<=(?:^|, ?)[a-z]{2}) ,/gi, ' -,')
        .replace(/^[a-z]+ ?$/i, '$& -,'),
    );
  if (!lines.length) return [];
  return readHours([...new Set(lines)], { lang: 'en', title: '' }, { ...hints, country: null }).map(({ fact }) => fact);
}

function specificationsOf(business: Thing, property: string): Entry[] {
  return thingsOf(business, property)
    .slice(0, MAX_ENTRIES)
    .map((entry) => {
      const named = thingsOf(entry, 'dayofweek').flatMap((day) => [...textsOf(day, 'name'), ...textsOf(day, '@id')]);
      const days = [...textsOf(entry, 'dayofweek'), ...named].map((day) => day.slice(day.search(/[^/#:]{0,80}$/)));
      const [from, through] = [dateOf(entry, 'validfrom'), dateOf(entry, 'validthrough')];
      return { days: days.join(' & '), times: timesOf(entry), from, through };
    });
}

function timesOf(entry: Thing): string {
  const [opens, closes] = [textsOf(entry, 'opens'), textsOf(entry, 'closes')];
  if (!opens.length || /^closed$/i.test(opens[0] ?? '')) return 'closed';
  // Some give a split shift as two lists.
  return opens.map((time, index) => `${clockOf(time)}-${clockOf(closes[index] ?? 'late')}`).join(', ');
}

/** Without the date, seconds and zone that ISO 8601 allows. */
function clockOf(time: string): string {
  return /^(?:[\d-]{0,10}T)?(\d\d:\d\d)(?::[\d.]+)?(?:Z|[+-][\d:]+)?$/.exec(time)?.[1] ?? time;
}

function dateOf(entry: Thing, property: string): number | undefined {
  const text = textsOf(entry, property)[0];
  if (text === undefined) return undefined;
  // A date that cannot be read gives NaN, which is neither in force nor still to come.
  const [, year, month, day] = /^(\d{4})-(\d\d?)-(\d\d?)/.exec(text) ?? [];
  return Date.UTC(Number(year), Number(month) - 1, Number(day));
}

function specialOf(entries: Entry[], hints: Hints): SpecialHours[] {
  const byDates = new Map<string, SpecialHours>();
  for (const entry of entries) {
    const [first = Number.NaN, last = Number.NaN] = [entry.from ?? entry.through, entry.through ?? entry.from];
    if (!(first <= last && last + DAY > hints.now)) continue;
    const week = factsIn([`${entry.days || 'daily'} ${entry.times}`], hints)[0]?.week ?? {};
    const isEveryDay = DAYS.every((day) => week[day]);
    const length = isEveryDay ? 1 : Math.min((last - first) / DAY + 1, MAX_EXCEPTION_DAYS);
    for (let time = first; time < first + length * DAY; time += DAY) {
      const spans = week[DAYS[weekdayOf(time)] ?? 'mo'];
      if (!spans) continue;
      const [from, through] = [dateText(time), dateText(isEveryDay ? last : time)];
      const earlier = byDates.get(from + through)?.spans ?? [];
      byDates.set(from + through, { from, through, spans: [...new Set([...earlier, ...spans])].sort() });
    }
  }
  return [...byDates.values()];
}
