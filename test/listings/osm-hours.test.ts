import fc from 'fast-check';
import OpeningHours from 'opening_hours';
import { expect, test } from 'vitest';
import { hoursInMarkup } from '../../src/extract/hours/index.js';
import { readOsm } from '../../src/listings/osm-hours.js';
import { DAYS } from '../../src/model/listing.js';
import { week } from '../extract/hours/read.js';

test.each([
  ['Mo-Fr 09:00-17:00; Sa[1] 09:00-12:00', 'mo-fr 9-17; su off'],
  ['Mo-Su 00:00-00:00', 'mo-su 0-24'],
  ['24/7', 'mo-su 0-24'],
  ['09:00-17:00; Su,PH off', 'mo-sa 9-17; su off'],
  ['Mo-Sa 09:00-17:00; We 14:00-18:00', 'mo-tu,th-sa 9-17; we 14-18; su off'],
  ['Mo-Sa 09:00-12:00, We 14:00-18:00', 'mo-tu,th-sa 9-12; we 9-12,14-18; su off'],
  ['Fr 22:00-26:00; Sa 18:00+; Su sunrise-sunset', 'mo-th off; fr 22-2'],
  ['Mo-Fr 09:00-17:00; Apr-Sep Sa 09:00-12:00; Dec 25 off; Aug off', 'mo-fr 9-17; su off'],
  ['Mo-Fr 09:00-17:00 || "ring; we may be in"', 'mo-fr 9-17'],
  ['Mo - Fr 9:00 - 17:00;', 'mo-fr 9-17; sa-su off'],
  ['Monday to Friday 9am-5pm', null],
  ['Mo-Fr 9-5', null],
  ['Mo-Do 08:00-17:00', null],
  ['closed', 'mo-su off'],
  ['', null],
  ['9-5', null],
  ['Mo-Fr 10:00-18:00 Sa 10:00-14:00', null],
])('%s', (text, hours) => expect(readOsm(text)).toEqual(week(hours)));

const PLACE = { lat: '52.5', lon: '13.4', address: { country_code: 'de', state: 'Berlin' } };
/** Mondays, at several places in their months, of weeks that have no public holiday or generated date in or before them. */
const MONDAYS = [
  [1, 1],
  [1, 15],
  [5, 7],
  [6, 26],
];
const clock = (half) => `${String(half >> 1).padStart(2, '0')}:${half % 2 ? 30 : '00'}`;
const day = fc.constantFrom('Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su');
const listOf = (item, joint) => fc.array(item, { minLength: 1, maxLength: 2 }).map((items) => items.join(joint));
const mostly = (plain, ...odd) => fc.oneof({ arbitrary: plain, weight: 3 * odd.length }, ...odd);
const days = listOf(
  mostly(
    listOf(day, '-'),
    fc.tuple(day, fc.constantFrom('[1]', '[-1]', '[1,3]', '[2-4]')).map((parts) => parts.join('')),
  ),
  ',',
);
const span = fc
  .tuple(fc.integer({ min: 0, max: 47 }), fc.integer({ min: 1, max: 30 }), fc.boolean())
  .map(
    ([start, length, wraps]) =>
      `${clock(start)}-${clock(wraps ? (start + length) % 48 : Math.min(start + length, 60))}`,
  );
const value = mostly(
  listOf(span, ','),
  fc.constantFrom('off', 'closed', '00:00-00:00', '00:00-24:00'),
  fc.constantFrom(
    '18:00+',
    '10:00-16:00+',
    'sunrise-sunset',
    '12:00-13:00 off',
    'unknown',
    '"ring first"',
    '09:00-12:00 "ring"',
  ),
);
const rule = mostly(
  fc
    .tuple(mostly(fc.constant(''), fc.constantFrom('Apr-Sep ', 'week 01-20 ', 'Jun 01-Aug 31 ')), days, value)
    .map(([dates, named, said]) => `${dates}${named} ${said}`),
  fc.constantFrom('PH off', 'PH 10:00-14:00', 'Su,PH off', 'Dec 25 off', 'Dec 24 09:00-12:00', '08:00-20:00', '24/7'),
);
const texts = fc
  .tuple(rule, fc.array(fc.tuple(fc.constantFrom('; ', '; ', ';', ', ', ' || '), rule), { maxLength: 3 }))
  .map(([first, rest]) => first + rest.flat().join(''));

const minutesOf = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const hasNight = (text) =>
  [...text.matchAll(/(\d\d:\d\d)-(\d\d:\d\d)/g)].some(([, from, to]) => to <= from || to > '24:00');
const covers = (spans, minutes) =>
  spans.some((one) => {
    const [start, end] = one.split('-').map(minutesOf);
    return start <= minutes && minutes < (end > start ? end : end + 1440);
  });

test('every day that is read agrees with the opening_hours package, in every sampled week', () => {
  let compared = 0;
  fc.assert(
    fc.property(texts, (text) => {
      const hours = readOsm(text) ?? {};
      // The package takes no comma after `24/7`.
      fc.pre(!text.includes('24/7,'));
      const oracle = new OpeningHours(text, PLACE);
      for (const [index, name] of DAYS.entries()) {
        if (!hours[name]) continue;
        compared++;
        const before = hours[DAYS[(index + 6) % 7]];
        for (const [month, monday] of MONDAYS)
          for (let minutes = 15; minutes < 1440; minutes += 90) {
            const isOpen = covers(hours[name], minutes);
            // The package cuts last night off where a later rule names the day, and keeps one that was overridden.
            if (!isOpen && minutes < 900 && hasNight(text) && (!before || /[;|]|off|closed/.test(text))) continue;
            const state = oracle.getStateString(new Date(2027, month, monday + index, 0, minutes), true);
            const wanted = isOpen || covers(before ?? [], minutes + 1440) ? 'open' : 'closed';
            // It also guesses how far last night's open end reaches.
            if (state === 'unknown' && (!before || text.includes('+')) && minutes < 900) continue;
            // A fallback with no times speaks of all the hours at which the place is not open.
            if (state === 'unknown' && !isOpen && text.includes('||')) continue;
            if (state !== wanted) throw new Error(`${text}: ${state} on ${name} at ${minutes}`);
          }
      }
    }),
    { seed: 4, numRuns: 300 },
  );
  expect(compared).toBeGreaterThan(1000);
});

test("in a page's markup, such a text gives no span that it does not hold", () => {
  const odd = fc.constantFrom(
    'Sa[1] 09:00-12:00',
    'Sa[1,3] 09:00-12:00',
    'Sa[-1] off',
    'Sa 18:00+',
    'Sa sunrise-sunset',
    'Sa 10:00-16:00+',
    'Sa 10:00-sunset',
    'week 01-20 Sa 09:00-12:00',
    'Sa unknown',
    'Sa "ring first"',
    'SH Sa 09:00-12:00',
    'PH 10:00-14:00',
    'Dec 24 09:00-12:00',
  );
  fc.assert(
    fc.property(odd, fc.constantFrom('; ', ', '), fc.boolean(), (one, joint, isFirst) => {
      const text = (isFirst ? [one, 'Mo-Fr 08:00-18:00'] : ['Mo-Fr 08:00-18:00', one]).join(joint);
      const business = { types: [], method: 'json-ld', properties: new Map([['openinghours', [text]]]) };
      const weeks = hoursInMarkup(business, { country: null, now: 0 }).map(({ value }) => value.week);
      expect(weeks, text).toEqual([week('mo-fr 8-18')]);
    }),
    { seed: 4, numRuns: 200 },
  );
});
