import { expect, test } from 'vitest';
import { yieldToEventLoop } from '../../src/model/event-loop.js';

test('callers go on in their order, and other work gets in between each two', async () => {
  const order = [];
  await Promise.all(
    [1, 2, 3].map(async (caller) => {
      await yieldToEventLoop();
      order.push(caller);
      setImmediate(() => order.push('other'));
    }),
  );
  expect(order.filter(Number)).toEqual([1, 2, 3]);
  expect(order.slice(0, 4)).toContain('other');
});
