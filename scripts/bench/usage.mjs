// Loaded into each crawler's process: moves its clock, and writes what it cost to the file that BENCH_USAGE names.
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const shiftMs = Number(process.env.BENCH_DAYS_LATER ?? 0) * 86_400_000;
const { now } = Date;
if (shiftMs) Date.now = () => now() + shiftMs;
if (isMainThread)
  process.on('exit', () => writeFileSync(process.env.BENCH_USAGE, JSON.stringify(process.resourceUsage())));
