import { performance } from 'node:perf_hooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Admission } from '../../src/jobs/admission.js';

/** How many of 3,000 sites start in ten seconds of a clock that the test moves. */
async function startedUnder({ own = 0, others = 0 }) {
  vi.useFakeTimers();
  vi.spyOn(performance, 'eventLoopUtilization').mockReturnValue({
    active: 100 * own,
    idle: 100 * (1 - own),
    utilization: own,
  });
  onTestFinished(() => void [vi.useRealTimers(), vi.restoreAllMocks()]);
  const admission = new Admission(3000, () => others);
  const ended = new AbortController();
  const order = [];
  const all = Array.from({ length: 3000 }, (_, n) =>
    admission.admit(AbortSignal.any([ended.signal])).then(() => order.push(n)),
  );
  await vi.advanceTimersByTimeAsync(10_000);
  ended.abort();
  await Promise.allSettled(all);
  admission.close();
  expect(order).toEqual([...order.keys()]);
  return order.length;
}

test('sites start in order, more slowly the busier any thread is, and never not at all', async () => {
  expect(await startedUnder({})).toBe(50 + 1600);
  const halfBusy = await startedUnder({ own: 0.7 });
  expect([halfBusy > 800, halfBusy < 1200]).toEqual([true, true]);
  for (const full of [{ own: 1 }, { others: 1 }]) {
    const started = await startedUnder(full);
    expect([started > 70, started < 300]).toEqual([true, true]);
  }
});
