import { expect, test } from 'vitest';
import { chooseHours } from '../../../src/extract/hours/index.js';
import { candidatesIn, foundOn, NOW, week } from './read.js';

const pages = (...texts) =>
  texts.flatMap((text, index) => foundOn(candidatesIn(text), `https://larkspur.example/${index}`));
const hoursOf = (...texts) => chooseHours(pages(...texts), NOW)?.hours ?? null;

test('a short footer and a full table make one week', () => {
  expect(hoursOf('Mon-Fri 9-5', '#Hours\nMon-Fri 9-5\nSat 9-1', 'Closed Sundays')).toEqual(
    week('mo-fr 9-17; sa 9-13; su off'),
  );
});

test('two pages that contradict each other give nothing', () => {
  expect(hoursOf('#Hours\nMon-Fri 9-5', '#Hours\nMon-Fri 10-6')).toBeNull();
});

test('most pages outvote one', () => {
  const footer = '#Hours\nMon-Fri 9-5';
  expect(hoursOf('#Hours\nMon-Fri 10-6', footer, footer, footer)).toEqual(week('mo-fr 9-17'));
});

test('times for another day on another page are not added', () => {
  expect(hoursOf('#Hours\nMon-Fri 9-5', 'Saturday 10am-2pm')).toEqual(week('mo-fr 9-17'));
});

test('closed days alone are no week', () => {
  expect(hoursOf('Closed Sundays')).toBeNull();
});

test('hours that cannot be read are not replaced by lesser ones', () => {
  expect(hoursOf('#Hours\nTue-Sun 5pm-late\n#Takeaway\nTue-Sun 5pm-9pm')).toBeNull();
});

test('the source is the page of the best statement, and its first line', () => {
  const chosen = chooseHours(pages('Mon-Fri 9-5', 'Welcome\n#Hours\nMon-Fri 9-5'), NOW);
  expect(chosen.week.best).toMatchObject({ url: 'https://larkspur.example/1', method: 'text', block: 2 });
});

test('stored facts are judged by the time of choosing', () => {
  const stored = JSON.parse(
    JSON.stringify(pages('#Hours\nNovember - March\nMon-Fri 10-4\nApril - October\nMon-Fri 9-6', 'Closed 25 December')),
  );
  expect(chooseHours(stored, NOW)).toMatchObject({
    hours: week('mo-fr 10-16'),
    specialHours: [{ from: '2026-12-25' }],
  });
  expect(chooseHours(stored, Date.UTC(2027, 5, 1))).toMatchObject({ hours: week('mo-fr 9-18'), specialHours: null });
});

test('each branch has a candidate at its own line', () => {
  const candidates = candidatesIn('#Northgate\nMon-Fri 9-5\n#Southside\nMon-Sat 10-6');
  expect(candidates.map(({ block, value }) => [block, value.week])).toEqual([
    [1, week('mo-fr 9-17')],
    [3, week('mo-sa 10-18')],
  ]);
});
