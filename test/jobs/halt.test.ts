import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Halt } from '../../src/jobs/halt.js';
import { HOUR } from '../../src/model/time.js';

function newHalt() {
  let value = null;
  const update = async (_, change) => {
    value = change(value);
    return value;
  };
  return new Halt({ read: async () => value, update }, HOUR);
}

test('half of the last 20 is no halt, and one more cuts short what is under way', async () => {
  const halt = newHalt();
  for (let n = 0; n < 60; n++) await halt.count(n % 2 === 1, 1);
  const underWay = halt.guard(
    new AbortController().signal,
    (signal) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
  );
  const ended = expect(underWay).rejects.toMatchObject({ code: 'halted' });
  await nextTurn();
  await expect(halt.count(true, 1)).rejects.toMatchObject({ code: 'halted' });
  await ended;
});

test('a few revisits go first, so that the others are spared', async () => {
  const halt = newHalt();
  let started = 0;
  const revisit = async () => {
    await halt.guard(new AbortController().signal, async () => started++);
    await halt.count(true, 1);
  };
  await Promise.allSettled(Array.from({ length: 500 }, () => halt.inWave(revisit)));
  expect(started).toBe(12);
});
