import fc from 'fast-check';
import OpeningHours from 'opening_hours';
import { expect, onTestFinished, test, vi } from 'vitest';
import { toOsm } from '../../../src/extract/hours/osm.js';
import { DAYS } from '../../../src/model/listing.js';
import { candidatesIn, NOW, read, table, week } from './read.js';

const RUNS = { seed: 4, numRuns: 300 };
const PLACE = { lat: 51.5, lon: 0, address: { country_code: 'de', state: 'Berlin' } };
const two = (number) => String(number).padStart(2, '0');
const hourOf = (minutes) => (minutes === 1440 ? 24 : Math.floor(minutes / 60) % 24);
const digits = (joint) => (minutes) => `${two(hourOf(minutes))}${joint}${two(minutes % 60)}`;
const short = (joint) => (minutes) => `${hourOf(minutes)}${joint}${minutes % 60 || ''}`;
const twelve = (minutes) =>
  `${hourOf(minutes) % 12 || 12}${minutes % 60 ? `:${minutes % 60}` : ''}${minutes % 1440 < 720 ? 'am' : 'pm'}`;

/** How each language writes a week: heading, days, range, closed, clock, span and the joint of two spans. */
const STYLES = [
  ['Hours', 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday', ' to ', 'Closed', twelve, '% to %', ' and '],
  ['Hours', 'Mon Tue Wed Thu Fri Sat Sun', '–', 'closed', twelve, '%–%', ', '],
  ['Öffnungszeiten', 'Mo. Di. Mi. Do. Fr. Sa. So.', ' - ', 'Ruhetag', digits('.'), '% - % Uhr', ' und '],
  ['Horaires', 'lundi mardi mercredi jeudi vendredi samedi dimanche', ' au ', 'fermé', short('h'), 'de % à %', ' et '],
  [
    'Horario',
    'Lunes Martes Miércoles Jueves Viernes Sábado Domingo',
    ' a ',
    'cerrado',
    digits(':'),
    'de % a % h',
    ' y ',
  ],
  ['Orari', 'Lun Mar Mer Gio Ven Sab Dom', '-', 'chiuso', digits('.'), 'dalle % alle %', ' / '],
  ['Openingstijden', 'ma di wo do vr za zo', ' t/m ', 'gesloten', digits(':'), '% tot % uur', ' en '],
  ['Horário', 'Segunda Terça Quarta Quinta Sexta Sábado Domingo', ' a ', 'encerrado', digits('h'), 'das % às %', ' e '],
];
const LAYOUTS = [
  (rules) => rules.map(([days, times]) => `<p>${days}: ${times}</p>`).join(''),
  (rules) => `<p>${rules.map((rule) => rule.join(' ')).join(', ')}</p>`,
  (rules) => `<p>${rules.map(([days, times]) => `${times} ${days}`).join('<br>')}</p>`,
  (rules) => `<dl>${rules.map(([days, times]) => `<dt>${days}</dt><dd>${times}</dd>`).join('')}</dl>`,
  (rules) => table(...rules.map((rule) => rule.join('|'))),
  (rules) => table(...[0, 1].map((side) => rules.map((rule) => rule[side]).join('|'))),
];

const quarters = (from, to) => fc.integer({ min: from * 4, max: to * 4 }).map((quarter) => quarter * 15);
const day = fc.oneof(
  fc.constant([]),
  fc.tuple(fc.tuple(quarters(6, 12), quarters(15, 24))),
  fc.tuple(fc.tuple(quarters(15, 21), quarters(23, 28))),
  fc.tuple(fc.tuple(quarters(6, 10), quarters(12, 14)), fc.tuple(quarters(15, 18), quarters(20, 26))),
);
/** Seven days drawn from a few, so that neighbours are often alike. */
const weeks = fc
  .array(day, { minLength: 1, maxLength: 4 })
  .chain((kinds) => fc.array(fc.constantFrom(...kinds), { minLength: 7, maxLength: 7 }))
  .filter((days) => days.some((spans) => spans.length));
const hoursOf = (days) =>
  Object.fromEntries(days.map((spans, index) => [DAYS[index], spans.map((span) => span.map(digits(':')).join('-'))]));

function write(days, [heading, names, to, closed, clock, pattern, and], layout) {
  const name = names.split(' ');
  const rules = [];
  for (let first = 0, last = 0; first < 7; first = ++last) {
    while (days[last + 1] === days[first]) last++;
    const spans = days[first].map(([start, end]) => pattern.replace('%', clock(start)).replace('%', clock(end)));
    rules.push([first === last ? name[first] : name[first] + to + name[last], spans.join(and) || closed]);
  }
  return `<h2>${heading}</h2>${layout(rules)}`;
}

test('a week that is written in any language and layout reads back the same', () => {
  fc.assert(
    fc.property(weeks, fc.constantFrom(...STYLES), fc.constantFrom(...LAYOUTS), (days, style, layout) => {
      const html = write(days, style, layout);
      expect(read(html)?.hours, html).toEqual(hoursOf(days));
    }),
    { ...RUNS, numRuns: 1500 },
  );
});

test('the OpenStreetMap text reads back the same', () => {
  fc.assert(
    fc.property(weeks, (days) => {
      const text = toOsm({ week: hoursOf(days) });
      expect(read(`#Hours\n${text}`)?.hours, text).toEqual(hoursOf(days));
    }),
    RUNS,
  );
});

test('the opening_hours package takes the text without warnings, and agrees at every sampled instant', () => {
  fc.assert(
    fc.property(weeks, fc.integer({ min: 0, max: 9 }), (days, unstated) => {
      const hours = hoursOf(days);
      delete hours[DAYS[unstated]];
      fc.pre(Object.values(hours).some((spans) => spans.length));
      const text = toOsm({ week: hours });
      const oracle = new OpeningHours(text);
      expect(oracle.getWarnings(), text).toEqual([]);
      const covers = (index, minutes) =>
        index !== unstated && days[index].some(([start, end]) => start <= minutes && minutes < end);
      for (let index = 0; index < 7; index++)
        for (let minutes = 7; minutes < 1440; minutes += 75) {
          const isOpen = covers(index, minutes) || covers((index + 6) % 7, minutes + 1440);
          const state = oracle.getStateString(new Date(2027, 0, 4 + index, 0, minutes), true);
          if (state !== (isOpen ? 'open' : index === unstated ? 'unknown' : 'closed'))
            throw new Error(`${text}: ${state} on day ${index} at ${minutes}`);
        }
    }),
    { ...RUNS, numRuns: 100 },
  );
});

test('appointments, holidays and dates are written as the package reads them', () => {
  const text = read(
    '#Hours\nMon-Fri 9-5\nSat by appointment\nClosed on public holidays\nClosed Dec 28-30\nDec 24 9am-1pm',
  )?.openingHours;
  expect(text).toBe(
    'Mo-Fr 09:00-17:00; Sa unknown "by appointment"; Su unknown; PH off; 2026 Dec 24 09:00-13:00; 2026 Dec 28-2026 Dec 30 off',
  );
  // The package warns of dates that are past.
  vi.setSystemTime(NOW);
  onTestFinished(() => vi.useRealTimers());
  const oracle = new OpeningHours(text, PLACE);
  expect(oracle.getWarnings()).toEqual([]);
  const states = [23, 24, 25, 29].map((date) => oracle.getState(new Date(2026, 11, date, 15)));
  expect(states).toEqual([true, false, false, false]);
  expect(oracle.getComment(new Date(2026, 11, 5, 12))).toBe('by appointment');
});

test('any jumble of the words gives well-formed spans or nothing', () => {
  const words =
    `Mon Sa daily - to , . : ( ) / & closed except open hours 9 12 24 5pm 9:30 23h 0:00 noon late until from lunch kitchen
    Dec 24.12. 1st May summer today 24/7 break <br> <td> <tr> <table> <h2>`.split(/\s+/);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 40, size: 'max' }), (jumble) => {
      for (const { value } of candidatesIn(`<p>${jumble.join(' ')}`))
        for (const span of Object.values(value.week).flat())
          expect(span).toMatch(/^([01]\d|2[0-3]):[0-5]\d-(([01]\d|2[0-3]):[0-5]\d|24:00)$/);
    }),
    { ...RUNS, numRuns: 2000 },
  );
});

test('a huge line costs that line only', () => {
  expect(read(`${'1 2-3:'.repeat(100_000)}\nMon-Fri 9-5`)?.hours).toEqual(week('mo-fr 9-17'));
});
