// The ways in which data gives a week.
import { expect, test } from 'vitest';
import { branchesOn, jsonScript, SHOPS } from '../support/locators.js';

const ENGLISH = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const TIMES = [...Array(5).fill(['09:00', '17:30']), ['10:00', '16:00'], null];
const WEEK = {
  mo: ['09:00-17:30'],
  tu: ['09:00-17:30'],
  we: ['09:00-17:30'],
  th: ['09:00-17:30'],
  fr: ['09:00-17:30'],
  sa: ['10:00-16:00'],
  su: [],
};
const SPLIT = {
  ...WEEK,
  ...Object.fromEntries(['mo', 'tu', 'we', 'th', 'fr'].map((day) => [day, ['09:00-12:30', '14:00-17:30']])),
};

const list = (entry) => TIMES.map((times, day) => entry(times, day));
const open = (entry) => TIMES.flatMap((times, day) => (times ? [entry(times, day)] : []));
const keyed = (entry) => Object.fromEntries(list(entry).flat());
const shifts = (times, day) =>
  !times
    ? []
    : day < 5
      ? [
          ['09:00', '12:30'],
          ['14:00', '17:30'],
        ]
      : [times];
const minutes = (clock) => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));
const bare = (clock) => Number(clock.replace(':', ''));
const ampm = (clock) => `${Number(clock.slice(0, 2)) % 12 || 12}${clock.slice(2)} ${clock < '12' ? 'AM' : 'PM'}`;
const short = (day) => ENGLISH[day].slice(0, 3).toLowerCase();
const sundayFirst = (days) => [days[6], ...days.slice(0, 6)];

function hoursOf(fields, options) {
  const stores = SHOPS.map(({ town, street, code }) => ({ name: town, street, city: town, zip: code, ...fields }));
  return branchesOn(jsonScript({ stores }), options)[0]?.hours;
}

test.each([
  ['text with ranges', { hours: 'Mon-Fri 9am-5.30pm, Sat 10am-4pm, Sun closed' }],
  [
    'a table in markup',
    {
      opening_hours: `<table>${list((t, d) => `<tr><td>${ENGLISH[d]}</td><td><time>${t ? t.map(ampm).join(' - ') : 'Closed'}</time></td></tr>`).join('')}</table>`,
    },
  ],
  [
    'lines in a list',
    { openingHours: { weekday_text: list((t, d) => `${ENGLISH[d]}: ${t ? t.map(ampm).join(' – ') : 'Closed'}`) } },
  ],
  ['the syntax of OpenStreetMap', { opening_hours: 'Mo-Fr 09:00-17:30; Sa 10:00-16:00; Su off' }],
  ['keys named for days', { hours: keyed((t, d) => [[short(d), t ? t.join('-') : 'Closed']]) }],
  [
    'flat keys for each end',
    keyed((t, d) => [
      [`${short(d)}_open`, t?.[0] ?? ''],
      [`${short(d)}_close`, t?.[1] ?? ''],
    ]),
  ],
  ['flat keys with a prefix', keyed((t, d) => [[`openingHours${ENGLISH[d]}`, t ? t.join(' - ') : null]])],
  ['numbered keys of text', keyed((t, d) => [[`hours${d + 1}`, `${ENGLISH[d]} ${t ? t.join('-') : 'closed'}`]])],
  [
    'intervals with a flag',
    {
      hours: keyed((t, d) => [
        [ENGLISH[d].toLowerCase(), t ? { openIntervals: [{ start: t[0], end: t[1] }] } : { isClosed: true }],
      ]),
    },
  ],
  [
    'a flag beside stale times',
    { hours: list((t, d) => ({ day: ENGLISH[d], open: Boolean(t), from: t?.[0] ?? '09:00', to: t?.[1] ?? '17:00' })) },
  ],
  [
    'times with seconds, and absent days',
    {
      schedule: open((t, d) => ({
        weekDay: ENGLISH[d].toUpperCase(),
        openTime: `${t[0]}:00`,
        closeTime: `${t[1]}:00`,
      })),
    },
  ],
  [
    'midnight to midnight',
    { hours: list((t, d) => ({ day: short(d), opens: t?.[0] ?? '00:00', closes: t?.[1] ?? '00:00' })) },
  ],
  ['days from 1', { hours: list((t, d) => ({ dayOfWeek: d + 1, open: t?.[0] ?? null, close: t?.[1] ?? null })) }],
  [
    'days from 1 on Sunday',
    { hours: list((t, d) => ({ day: ((d + 1) % 7) + 1, open: t?.[0] ?? null, close: t?.[1] ?? null })) },
  ],
  ['days from 0', { hours: list((t, d) => ({ day: d, start: t?.[0], end: t?.[1], closed: !t })) }],
  ['days from 0, and absent days', { hours: open((t, d) => ({ day: d, start: t[0], end: t[1] })) }],
  [
    'days from 0 on Sunday',
    { hours: list((t, d) => ({ weekday: (d + 1) % 7, start: t?.[0], end: t?.[1], closed: t ? 0 : 1 })) },
  ],
  [
    'periods',
    {
      opening_hours: {
        open_now: false,
        periods: open((t, d) => ({
          open: { day: d + 1, time: t[0].replace(':', '') },
          close: { day: d + 1, time: t[1].replace(':', '') },
        })),
      },
    },
  ],
  [
    'periods in hours and minutes',
    {
      regularHours: {
        periods: open((t, d) => ({
          openDay: ENGLISH[d],
          openTime: { hours: Number(t[0].slice(0, 2)) },
          closeDay: ENGLISH[d],
          closeTime: { hours: Number(t[1].slice(0, 2)), minutes: Number(t[1].slice(3)) },
        })),
      },
    },
  ],
  [
    'numbers on a clock',
    { hours: list((t, d) => ({ day: ENGLISH[d], intervals: t ? [{ start: bare(t[0]), end: bare(t[1]) }] : [] })) },
  ],
  ['minutes since midnight', { hours: open((t, d) => ({ day: ENGLISH[d], from: minutes(t[0]), to: minutes(t[1]) })) }],
  [
    'seconds since midnight',
    { hours: open((t, d) => ({ day: ENGLISH[d], from: minutes(t[0]) * 60, to: minutes(t[1]) * 60 })) },
  ],
  ['decimal hours', { hours: keyed((t, d) => [[short(d), t ? t.map((clock) => minutes(clock) / 60) : null]]) }],
  ['seven entries in order', { hours: list((t) => t?.join('-') ?? 'closed') }],
  ['seven pairs from Sunday', { hours: sundayFirst(list((t) => t ?? [])) }],
  ['keys that are numbers', { hours: keyed((t, d) => [[d + 1, t ? [{ from: t[0], to: t[1] }] : []]]) }],
  [
    'JSON in a string',
    { open_hours: JSON.stringify(keyed((t, d) => [[short(d), t ? [t.map(ampm).join(' - ')] : '0']])) },
  ],
  [
    'several days in an entry',
    {
      hours: [
        { days: ENGLISH.slice(0, 5), opens: '09:00', closes: '17:30' },
        { days: ['Saturday'], opens: '10:00', closes: '16:00' },
      ],
    },
  ],
  [
    'a range of days in an entry',
    {
      hours: [
        { label: 'Mon - Fri', value: '9am - 5:30pm' },
        { label: 'Sat', value: '10am - 4pm' },
        { label: 'Sun', value: 'Closed' },
      ],
    },
  ],
  ['keys for runs of days', { hours: { weekdays: '09:00-17:30', saturday: '10:00-16:00', sunday: 'closed' } }],
  ['the week to come', { hours: list((t, d) => ({ date: `2027-01-${18 + d}`, open: t?.[0], close: t?.[1] })) }],
  [
    'beside a department and holidays',
    {
      openingTimes: {
        holidayHours: [{ date: '2027-03-26', open: '11:00', close: '12:00' }],
        pharmacy: keyed((_, d) => [[short(d), '08:00-20:00']]),
        store: keyed((t, d) => [[short(d), t?.join('-') ?? 'closed']]),
      },
    },
  ],
  [
    'German days',
    {
      oeffnungszeiten: keyed((t, d) => [
        [['mo', 'di', 'mi', 'do', 'fr', 'sa', 'so'][d], t ? `${t.join(' - ')} Uhr` : 'geschlossen'],
      ]),
    },
  ],
  [
    'Spanish days',
    {
      horario: list((t, d) => ({
        dia: ['Lunes', 'Martes', 'Miércoles', 'Jueves', 'Viernes', 'Sábado', 'Domingo'][d],
        apertura: t?.[0],
        cierre: t?.[1],
      })),
    },
  ],
])('hours as %s', (_, fields) => expect(hoursOf(fields)).toEqual(WEEK));

test.each([
  [
    'an entry for each shift',
    { hours: list((t, d) => shifts(t, d).map(([open, close]) => ({ day: d + 1, open, close }))).flat() },
  ],
  [
    'numbered shifts',
    {
      hours: list((t, d) => ({
        day: ENGLISH[d],
        ...Object.fromEntries(
          shifts(t, d).flatMap(([a, b], at) => [
            [`from${at + 1}`, a],
            [`to${at + 1}`, b],
          ]),
        ),
      })),
    },
  ],
  [
    'a break',
    {
      hours: open((t, d) => ({
        day: ENGLISH[d],
        open: t[0],
        close: t[1],
        breakStart: d < 5 ? '12:30' : null,
        breakEnd: d < 5 ? '14:00' : null,
      })),
    },
  ],
  [
    'morning and afternoon',
    {
      orari: keyed((t, d) => [
        [short(d), { mattina: shifts(t, d)[0]?.join('-') ?? '', pomeriggio: shifts(t, d)[1]?.join('-') ?? '' }],
      ]),
    },
  ],
  [
    'French text',
    {
      horaires: keyed((t, d) => [
        [
          ['lundi', 'mardi', 'mercredi', 'jeudi', 'vendredi', 'samedi', 'dimanche'][d],
          t
            ? shifts(t, d)
                .map((span) => span.join(' à ').replaceAll(':', 'h'))
                .join(' et ')
            : 'Fermé',
        ],
      ]),
    },
  ],
])('two shifts as %s', (_, fields) => expect(hoursOf(fields, { lang: 'fr' })).toEqual(SPLIT));

test.each([
  [{ is24Hours: true, open: '00:00', close: '00:00' }, '00:00-24:00'],
  [{ open: '00:00', close: '23:59' }, '00:00-24:00'],
  [{ hours: 'Open 24 hours' }, '00:00-24:00'],
  [{ open: '07:00', close: '00:00' }, '07:00-24:00'],
  [{ open: '18:00', close: '02:00' }, '18:00-02:00'],
  [{ open: '11:00 AM', close: '12:00 AM' }, '11:00-24:00'],
])('a day of %o', (day, span) =>
  expect(hoursOf({ hours: ENGLISH.map((name) => ({ day: name, ...day })) })?.we).toEqual([span]),
);

test('a week of zeros says nothing', () =>
  expect(hoursOf({ hours: ENGLISH.map((day) => ({ day, open: '00:00', close: '00:00' })) })).toBeNull());

test('times for every day, and a day of rest', () => {
  const hours = hoursOf(
    { 営業時間: '10:00～19:00', holiday: '水曜日' },
    { lang: 'ja', title: '店舗のご案内と営業時間について', country: null },
  );
  expect(hours).toMatchObject({ mo: ['10:00-19:00'], we: [] });
});
