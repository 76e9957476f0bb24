import { expect, test } from 'vitest';
import { read, week } from './read.js';

const WEEK = 'Mon-Sat 9am-5pm\n';
const closed = (from, through = from) => ({ from, through, spans: [] });

test.each([
  ['a day and month', 'Closed 25 December', [closed('2026-12-25')]],
  ['a month and days', 'Closed December 24-26', [closed('2026-12-24', '2026-12-26')]],
  [
    'dates over New Year',
    'We are closed from Thursday 24th December to 2nd January',
    [closed('2026-12-24', '2027-01-02')],
  ],
  ['short hours', 'Dec 24: 9am-1pm', [{ from: '2026-12-24', through: '2026-12-24', spans: ['09:00-13:00'] }]],
  ['feasts by name', "Closed Christmas Day and New Year's Day", [closed('2026-12-25'), closed('2027-01-01')]],
  ['a whole month', 'Closed in January', [closed('2027-01-01', '2027-01-31')]],
  ['a past year', 'Closed 25 December 2024', null],
  ['a weekday of another year', 'Closed Monday 25 December', null],
  ['a date far off, with no year', 'Closed 14 August', null],
  ['a date that does not exist', 'Closed 30 February', null],
  ['a date that could be read two ways', 'Closed 01/02', null],
  ['a day of reopening', 'Closed 25 December, reopening 4 January', [closed('2026-12-25')]],
  ['a closure until a date', 'Closed until 4 January', null],
])('%s', (_, text, special) => {
  const chosen = read(WEEK + text);
  expect(chosen?.specialHours).toEqual(special);
  expect(chosen?.hours).toEqual(week('mo-sa 9-17'));
});

test.each([
  ['German dates', 'Betriebsferien vom 23.12. bis 06.01.2027', [closed('2026-12-23', '2027-01-06')]],
  ['two German days', 'Am 24. und 31. Dezember geschlossen', [closed('2026-12-24'), closed('2026-12-31')]],
  ['French dates', 'Fermeture annuelle du 1er au 15 février', [closed('2027-02-01', '2027-02-15')]],
  ['Spanish dates', 'Cerrado por vacaciones del 7 al 20 de enero', [closed('2027-01-07', '2027-01-20')]],
  ['Italian dates', 'Chiusi per ferie dal 24/12 al 02/01', [closed('2026-12-24', '2027-01-02')]],
])('%s', (_, text, special) => {
  expect(read(text)?.specialHours).toEqual(special);
});

test('the country settles the order of day and month', () => {
  expect(read(`${WEEK}Closed 01/02`, 'US')?.specialHours).toEqual([closed('2027-01-02')]);
  expect(read(`${WEEK}Closed 01/02`, 'GB')?.specialHours).toEqual([closed('2027-02-01')]);
});

test("an event's date is no exception", () => {
  expect(read('Wreath making\nSaturday 12 December 2pm-4pm')).toMatchObject({ hours: null, specialHours: null });
});

test('a closure stands without a week', () => {
  expect(read('Closed 25 December')).toMatchObject({
    hours: null,
    openingHours: null,
    specialHours: [closed('2026-12-25')],
  });
});
