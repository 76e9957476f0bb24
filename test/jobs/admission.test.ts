import { availableParallelism } from 'node:os';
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
  const most = Math.min(1600, 500 * availableParallelism());
  expect(await startedUnder({})).toBeCloseTo(50 + most, -1);
  const share = ((await startedUnder({ own: 0.87 })) - 50) / most;
  expect([share > 0.5, share < 0.75]).toEqual([true, true]);
  for (const full of [{ own: 1 }, { others: 1 }]) {
    const started = await startedUnder(full);
    expect([started > 55, started < 50 + most / 3]).toEqual([true, true]);
  }
});
