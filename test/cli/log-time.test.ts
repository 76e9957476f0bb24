import { expect, test } from 'vitest';
import { parseLogTime } from '../../src/cli/log-time.js';

test.each([
  '[31/Jan/2027:10:00:05 +0100]',
  '31/Jan/2027:04:00:05 -0500',
  '2027-01-31T09:00:05+00:00',
  '2027-01-31T09:00:05.000+0000',
  '1801386005.0',
  '1801386005000',
])('%s is read as a log writes it', (text) => {
  expect(parseLogTime(text)(0)).toBe(Date.UTC(2027, 0, 31, 9, 0, 5));
});

test.each(['31/Jan/2027:09:00:05', '30/Feb/2027:09:00:05 +0000', '31/Foo/2027:09:00:05 +0000'])(
  '%s is refused',
  (text) => {
    expect(() => parseLogTime(text)).toThrow('with its zone');
  },
);
