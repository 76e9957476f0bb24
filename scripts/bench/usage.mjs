// Loaded into each crawler's process: moves its clock, and writes what it cost to the file that BENCH_USAGE names.
import { writeFileSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

const shiftMs = Number(process.env.BENCH_DAYS_LATER ?? 0) * 86_400_000;
const { now } = Date;
if (shiftMs) Date.now = () => now() + shiftMs;
if (isMainThread) {
  const STEP_MS = 20;
  const STARTED_MS = 3000;
  const delay = monitorEventLoopDelay({ resolution: STEP_MS });
  setTimeout(() => delay.enable(), STARTED_MS).unref();
  process.on('exit', () => {
    const stallMs = Math.max(0, delay.max / 1e6 - STEP_MS);
    writeFileSync(process.env.BENCH_USAGE, JSON.stringify({ ...process.resourceUsage(), stallMs }));
  });
}
