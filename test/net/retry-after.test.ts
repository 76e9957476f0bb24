import { expect, test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../src/model/time.js';
import { pauseMs } from '../../src/net/retry-after.js';

const now = Date.parse('2027-03-07T08:00:00Z');
const pause = (value, earlier = 0, more = {}) => pauseMs({ 'retry-after': value, ...more }, earlier, now);

test.each(['3600', 'Sun, 07 Mar 2027 09:00:00 GMT', 'Sunday, 07-Mar-27 09:00:00 GMT', 'Sun Mar  7 09:00:00 2027'])(
  '%s is an hour',
  (value) => expect(pause(value)).toBe(HOUR),
);

test("a date is measured against the server's clock", () => {
  expect(pause('Sun, 07 Mar 2027 03:00:00 GMT', 0, { date: 'Sun, 07 Mar 2027 01:00:00 GMT' })).toBe(2 * HOUR);
});

test('a pause is at most a day', () => expect([pause('9'.repeat(400)), pause(undefined, 900)]).toEqual([DAY, DAY]));

test.each([undefined, '-1', 'soon'])('%s gives a growing back-off', (value) => {
  expect([0, 1, 2].map((earlier) => pause(value, earlier))).toEqual([15 * SECOND, 60 * SECOND, 240 * SECOND]);
});

test('a short wait that keeps being asked for grows', () =>
  expect([pause('1', 2), pause('1', 5)]).toEqual([SECOND, 240 * SECOND]));
