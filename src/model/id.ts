import { randomBytes } from 'node:crypto';

const PROCESS = randomBytes(5).toString('hex');
let count = 0;

/** What every id made at this time or later sorts after. */
export function idFloor(timeMs: number): string {
  return Math.floor(timeMs).toString(36).padStart(9, '0');
}

/** A unique id that sorts by time, and within a process by order of making, in any collation. */
export function newId(timeMs: number): string {
  return idFloor(timeMs) + PROCESS + (count++).toString(36).padStart(7, '0');
}
