// The dates of the labelled notices, given what each one means.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { absencesOf } from '../../../src/extract/notices/absences.js';
import { lastDayOf } from '../../../src/extract/notices/last-day.js';
import { readingOf } from '../../../src/extract/notices/reading.js';
import { sentencesIn } from '../../../src/extract/notices/sentences.js';
import { ALL_LANGUAGES } from '../../../src/language/languages.js';
import { DAY, isoOf } from '../../../src/model/time.js';

const TODAY = Date.UTC(2027, 6, 20);
const short = (time) => isoOf(time).slice(5, 10).replace('-', '');

const read = (text, language = 'en', country = 'GB', now = TODAY + DAY / 2) =>
  readingOf(
    sentencesIn(text).map((one) => ({ text: one, tells: true })),
    { language, country, now },
  );

function daysOf(reading) {
  const runs = [];
  for (const { first, last, isOpenEnded } of absencesOf(reading)) {
    if (isOpenEnded) return first <= reading.today ? 'away' : 'open';
    if (first <= runs.at(-1)?.[1] + DAY) runs.at(-1)[1] = Math.max(last, runs.at(-1)[1]);
    else runs.push([Math.max(first, reading.today), last]);
  }
  return runs.map((run) => [...new Set(run)].map(short).join('-')).join() || 'open';
}

function endOf(reading) {
  const day = lastDayOf(reading);
  return day < reading.today ? 'gone' : Number.isFinite(day) ? `closes ${short(day)}` : 'open';
}

const closures = readFileSync(new URL('../../fixtures/notices.txt', import.meta.url), 'utf8')
  .split('\n')
  .map((line) => line.split(' | '))
  .filter(([country, , wanted]) => wanted && wanted !== 'open' && !country.startsWith('#'));

test.each(closures)('%s %s %s: %s', (country, language, wanted, text) => {
  expect((/gone|closes/.test(wanted) ? endOf : daysOf)(read(text, language, country))).toBe(wanted);
});

test.each([
  ['days that are over', 'Our summer break is 14 to 28 June.'],
  ["last year's weekdays", 'Closed from Monday 3 August to Friday 14 August.'],
  ['a year that is over', 'Closed for a time in 2024.'],
  ['a day of every week', 'We are closed on Saturdays.'],
  ['a past year', 'Closed 2-15 August 2024.'],
  ['a feast with no date', 'We are closed over Easter.'],
  ['another season', 'We are closed for the winter.'],
  ['a return that is over', 'After three months closed, we reopened on 6 July.'],
  ['a date that does not exist', 'Closed on 30 February.'],
  ['part of a day', 'Closed from 2pm on 28 July.'],
  ['some part of a month', 'Closed for the first week of August.'],
  ['a start that is still to come, with no end', 'Closed from 2 August until further notice.'],
])('no days for %s', (_, text) => expect(daysOf(read(text))).toBe('open'));

test.each(['We will close for good in February 2028.', 'We are closing down soon.', 'Closing for good next year.'])(
  'still open, with no last day: %s',
  (text) => expect(endOf(read(text))).toBe('open'),
);

test('a date that can be read two ways needs its country', () => {
  const text = 'Closed on 8/9 for repairs';
  expect(['US', 'GB', null].map((country) => daysOf(read(text, 'en', country)))).toEqual(['0809', '0908', 'open']);
});

test('seasons follow the hemisphere', () => {
  expect(daysOf(read('Closed for the winter', 'en', 'NZ'))).toBe('away');
});

test('any two days, written as each language writes them, read back the same', () => {
  const styles = [{ month: 'long', day: 'numeric' }, { dateStyle: 'long' }, { dateStyle: 'full' }];
  const cases = fc.tuple(
    fc.constantFrom(...ALL_LANGUAGES),
    fc.constantFrom(...styles),
    fc.nat(365),
    fc.nat(150),
    fc.nat(40),
  );
  fc.assert(
    fc.property(cases, ([language, style, later, ahead, length]) => {
      const now = TODAY + later * DAY;
      const [first, last] = [now + ahead * DAY, now + (ahead + length + 1) * DAY];
      const format = new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, { ...style, timeZone: 'UTC' });
      const text = `${format.format(first)} – ${format.format(last)}`;
      expect(absencesOf(read(text, language, 'GB', now)), `${language} ${text}`).toMatchObject([{ first, last }]);
    }),
    { seed: 4, numRuns: 600 },
  );
});

test('any jumble of the words gives whole days in order, or nothing', () => {
  const words =
    `closed back open last from until after to - and , . ( ) 2 24th 31 45 Aug May 2027 1998 3.8. 9/8 Monday week weeks
    end mid summer today tomorrow not 2pm soon`.split(/\s+/);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 20, size: 'max' }), (jumble) => {
      const reading = read(jumble.join(' '));
      expect(lastDayOf(reading)).not.toBeNaN();
      for (const { first, last, isOpenEnded } of absencesOf(reading))
        expect([first % DAY, isOpenEnded || (first <= last && last % DAY === 0)], jumble.join(' ')).toEqual([0, true]);
    }),
    { seed: 4, numRuns: 2000 },
  );
});
