import { DAY_MINUTES, type Interval, merge, spanText } from '../extract/hours/spans.js';
import { DAYS, type Day, type Hours } from '../model/listing.js';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
const DAY = '(?:mo|tu|we|th|fr|sa|su|ph|sh)';
const SUN = 'sunrise|sunset|dawn|dusk';
/** Years, months, dates or weeks; days; times; a state; a comment. */
const RULE = new RegExp(
  String.raw`^((?:(?:${MONTH}|week|easter|(?!24/7)\d+(?!:?\d))[-,/: ]*)*)` +
    String.raw`((?:${DAY}(?:\[[-\d,]+\](?: [-+]\d+ days?)?)?[-, ]*)*):? ?` +
    String.raw`((?:(?:\d\d?:\d\d|24/7|${SUN})[-+,() ]*|\()*)(off|closed|open|unknown)? ?("")?$`,
);
const SEPARATOR = new RegExp(
  String.raw`(;|\|\||(?<=:\d\d|[+")]|off|closed|open|unknown|${SUN}) ?,(?! ?(?:\d\d?:|\(|${SUN})))`,
);
const ONE_OCCASION = new RegExp(String.raw`^(?:\d{4} )?(?:easter|${MONTH} \d+(?:[-,]\d+)*):? ?$`);

/**
 * The usual week of a text in OpenStreetMap's `opening_hours` syntax, or `null` for any other text. A day that no rule
 * names is closed. A day that varies, or that has no fixed times, is unstated. A night is kept whole, as mappers mean it.
 */
export function readOsm(text: string): Hours | null {
  const plain = text
    .toLowerCase()
    .replace(/"[^"]*"/g, '""')
    .replace(/\s+/g, ' ')
    .replace(/ ?[-–] ?(?!\d+ day)/g, '-');
  const parts = `;${plain}`.split(SEPARATOR).map((part) => part.trim());
  const week: (Interval[] | null)[] = DAYS.map(() => []);
  const firstFallback = parts.includes('||') ? parts.indexOf('||') : parts.length;
  let isWeek = false;
  for (let at = 2; at < parts.length; at += 2) {
    if (!parts[at]) continue;
    const [rule, dates = '', named = '', times = '', state, comment] = RULE.exec(parts[at] as string) ?? [];
    if (!rule) return null;
    const isOff = state === 'off' || state === 'closed';
    if (ONE_OCCASION.test(dates) || (dates && isOff && !named) || /^[ps]h /.test(named)) continue;
    const isFallback = parts[at - 1] === '||';
    // A later rule with no days may add to those before it or replace them.
    const varies = dates || at > firstFallback || (!named && at > 2) || state === 'unknown' || (comment && !state);
    const intervals = varies ? null : isOff ? (times ? null : []) : intervalsIn(times);
    for (const [day, isWeekly] of daysIn(named || 'mo-su')) {
      isWeek ||= Boolean(named || times || state);
      const before = parts[at - 1] === ',' && !isOff ? week[day] : [];
      if (isFallback && !times && week[day]?.length) continue;
      const merged = isWeekly && before && intervals ? merge([...before, ...intervals]) : null;
      // A span of over a day cannot be written.
      week[day] = merged?.every(([start, end]) => end - start <= DAY_MINUTES) ? merged : null;
    }
  }
  const stated = DAYS.flatMap((day, index) => (week[index] ? [[day, week[index].map(spanText)]] : []));
  return isWeek ? Object.fromEntries(stated) : null;
}

/** Each day, and whether it is meant in every week, which `Sa[1]` is not. A day at an offset from one may be any. */
function daysIn(named: string): [day: number, isWeekly: boolean][] {
  if (named.includes('day')) return DAYS.map((_, day) => [day, false]);
  return [...named.matchAll(/([a-z]{2})(?:-([a-z]{2}))?(\[)?/g)].flatMap(([, from, to = from, nth]) => {
    const [first = -1, last = -1] = [from, to].map((name) => DAYS.indexOf(name as Day));
    return Array.from({ length: first < 0 ? 0 : ((last - first + 7) % 7) + 1 }, (_, step) => [
      (first + step) % 7,
      !nth,
    ]);
  });
}

function intervalsIn(times: string): Interval[] | null {
  const intervals = times
    .replace('24/7', '00:00-24:00')
    .split(',')
    .map((span): Interval => {
      const [, ...clock] = /^ ?(\d\d?):([0-5]\d)-(\d\d?):([0-5]\d) ?$/.exec(span) ?? [];
      const [start = 0, end = 0] = [0, 2].map((at) => Number(clock[at]) * 60 + Number(clock[at + 1]));
      return [start, end > start ? end : end + DAY_MINUTES];
    });
  return intervals.every(([start]) => start < DAY_MINUTES) ? intervals : null;
}
