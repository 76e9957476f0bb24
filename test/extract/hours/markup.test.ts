import { expect, test } from 'vitest';
import { chooseHours, hoursInMarkup } from '../../../src/extract/hours/index.js';
import { candidatesIn, foundOn, NOW, week } from './read.js';

const ALL = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const thing = (properties) => ({
  types: [],
  method: 'json-ld',
  properties: new Map(
    Object.entries(properties)
      .filter(([, value]) => value)
      .map(([name, value]) => [name, [value].flat()]),
  ),
});
const entry = (dayofweek, opens, closes, validfrom, validthrough) =>
  thing({ dayofweek, opens, closes, validfrom, validthrough });
const choose = (properties, text = '') =>
  chooseHours(foundOn([...hoursInMarkup(thing(properties), { country: null, now: NOW }), ...candidatesIn(text)]), NOW);

test.each([
  ['a range', 'Mo-Fr 09:00-17:00', 'mo-fr 9-17'],
  ['a list of texts', ['Mo,We 10:00-14:00', 'Tu 09:00-12:00', 'Tu 13:00-18:00'], 'mo,we 10-14; tu 9-12,13-18'],
  [
    'commas for everything',
    'Mo,Tu 09:00-12:00,13:00-17:00, We 09:00-12:00, Su Closed',
    'mo-tu 9-12,13-17; we 9-12; su off',
  ],
  ['days with spaces between', 'Mo Tu We 08:00-16:00 Sa 09:00-12:00', 'mo-we 8-16; sa 9-12'],
  ['a range that wraps', 'Sa-Mo 18:00-02:00', 'mo,sa-su 18-2'],
  [
    "a builder's texts",
    ['monday 9am - 5pm', 'tuesday', 'wednesday 9 - 6', 'sunday Closed'],
    'mo 9-17; we 9-18; tu,su off',
  ],
  ['unset days', 'Mo -, Tu 10:00-18:00, We , Th 10:00-19:00, , ,', 'mo,we off; tu 10-18; th 10-19'],
  ['nothing set', ', , , , , , ', null],
  ['midnight to midnight', ['Mo-Fr 08:00-18:00', 'Su 00:00-00:00'], 'mo-fr 8-18; su off'],
  ['always open', '24/7', 'mo-su 0-24'],
  ["a plug-in's default", `${ALL.join(',')} 09:00-17:00`, null],
  ['German days', 'Mo-Do 08:00-17:00; Fr 08:00-12:00; So off', 'mo-th 8-17; fr 8-12; su off'],
])('openingHours: %s', (_, openinghours, hours) => {
  expect(choose({ openinghours })?.hours ?? null).toEqual(week(hours));
});

test.each([
  [
    'addresses for days, and seconds',
    [entry(['Tuesday', 'https://schema.org/Wednesday'], '06:30:00', '14:00:00+01:00')],
    'tu-we 6:30-14',
  ],
  ['a split shift', [entry('Monday', '09:00', '12:00'), entry('Monday', '14:00', '18:00')], 'mo 9-12,14-18'],
  ['a night', [entry('Friday', '18:00', '02:00'), entry('Saturday', '18:00', '00:00')], 'fr 18-2; sa 18-24'],
  ['an early morning', [entry('Friday', '03:00', '11:00')], 'fr 3-11'],
  [
    'closed days',
    [entry('Friday', '09:00', '13:00'), entry('Saturday'), entry('Sunday', '12:00 AM', '12:00 AM')],
    'fr 9-13; sa-su off',
  ],
  ['all day', [entry('Friday', '00:00', '23:59')], 'fr 0-24'],
  ['all seven days at midnight', [entry(ALL, '00:00', '00:00')], null],
  ["a plug-in's default", [entry(ALL, '09:00', '17:00')], null],
  ['an expired season', [entry('Monday', '09:00', '20:00', '2026-05-01', '2026-09-30')], null],
  [
    'the season in force',
    [entry('Monday', '09:00', '20:00'), entry('Monday', '10:00', '16:00', '2026-10-01', '2027-03-31')],
    'mo 10-16',
  ],
  ['no closing time', [entry('Monday', '09:00')], null],
  ['times with no days', [entry('Monday', '09:00', '12:00'), entry(null, '14:00', '18:00')], 'mo 9-12'],
])('specification: %s', (_, openinghoursspecification, hours) => {
  expect(choose({ openinghoursspecification })?.hours ?? null).toEqual(week(hours));
});

test('dated entries are exceptions, and expired ones are dropped', () => {
  const chosen = choose({
    openinghoursspecification: [
      entry('Thursday', '08:00', '20:00'),
      entry('Thursday', '08:00', '12:00', '2026-12-21', '2026-12-27'),
      entry(null, '00:00', '00:00', '2025-12-25', '2025-12-25'),
    ],
    specialopeninghoursspecification: entry(null, '00:00', '00:00', '2026-12-25', '2026-12-26'),
  });
  expect(chosen?.hours).toEqual(week('th 8-20'));
  expect(chosen?.specialHours).toEqual([
    { from: '2026-12-24', through: '2026-12-24', spans: ['08:00-12:00'] },
    { from: '2026-12-25', through: '2026-12-26', spans: [] },
  ]);
});

test("the text beats a plug-in's default, or confirms it", () => {
  const openinghoursspecification = entry(ALL, '09:00', '17:00');
  expect(choose({ openinghoursspecification }, 'Tue-Sat 10am-6pm')?.hours).toEqual(week('tu-sa 10-18'));
  expect(choose({ openinghoursspecification }, 'Mon-Fri 9am-5pm')?.hours).toEqual(week('mo-fr 9-17'));
  expect(choose({ openinghoursspecification }, 'Daily 9am-5pm')?.hours).toEqual(week('mo-su 9-17'));
});

test('markup that says "always open" adds no days to the text', () => {
  expect(choose({ openinghours: '24/7' }, 'Mon-Fri 8am-6pm')?.hours).toEqual(week('mo-fr 8-18'));
});
