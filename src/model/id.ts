import { randomBytes } from 'node:crypto';

const TIME_DIGITS = 9;
const PROCESS = randomBytes(5).toString('hex');
let count = 0;

/** What every id made at this time or later sorts after. */
export function idFloor(timeMs: number): string {
  return Math.floor(timeMs).toString(36).padStart(TIME_DIGITS, '0');
}

/** A unique id that sorts by time, and within a process by order of making, in any collation. */
export function newId(timeMs: number): string {
  return idFloor(timeMs) + PROCESS + (count++).toString(36).padStart(7, '0');
}

export function timeOfId(id: string): number {
  return Number.parseInt(id.slice(0, TIME_DIGITS), 36);
}
