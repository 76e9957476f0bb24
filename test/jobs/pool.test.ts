import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { runPool } from '../../src/jobs/pool.js';

async function* tasks(keys) {
  yield* keys.map((key, n) => ({ key, n }));
}
const options = (limit) => ({ limit, keyOf: ({ key }) => key, signal: new AbortController().signal });

test("one key's thousands of tasks do not keep the others waiting, and all run once, in order", async () => {
  const started = [];
  let free = (_) => {};
  const others = new Promise((resolve) => {
    free = resolve;
  });
  await runPool(tasks([...Array(5000).fill('busy'), 'last']), options(10), async ({ key, n }) => {
    started.push(n);
    if (key === 'last') free(null);
    await others;
  });
  expect(started).toEqual([0, 1, 2, 5000, ...Array.from({ length: 4997 }, (_, n) => n + 3)]);
});

test('no more than the limit run at once', async () => {
  let running = 0;
  let most = 0;
  await runPool(tasks(Array.from({ length: 50 }, (_, n) => `k${n}`)), options(7), async () => {
    most = Math.max(most, ++running);
    await nextTurn();
    running--;
  });
  expect(most).toBe(7);
});

test('after an error the running tasks end, no other starts, and the error is thrown', async () => {
  const ended = [];
  const run = runPool(tasks(['a', 'b', 'c', 'd']), options(2), async ({ key }) => {
    await nextTurn();
    if (key === 'a') throw new Error('first');
    await nextTurn();
    ended.push(key);
  });
  await expect(run).rejects.toThrow('first');
  expect(ended).toEqual(['b']);
});
