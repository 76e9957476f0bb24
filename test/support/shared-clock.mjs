// Loaded into a product's process: its clock follows a file, and on SIGUSR2 it prints how much of its heap is alive.
import { readFileSync } from 'node:fs';

const read = () => Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
const { now } = Date;
let shiftMs = read();
Date.now = () => now() + shiftMs;
setInterval(() => {
  shiftMs = read();
}, 20).unref();

process.on('SIGUSR2', () => {
  globalThis.gc();
  console.log(`heap ${process.memoryUsage().heapUsed}`);
});
