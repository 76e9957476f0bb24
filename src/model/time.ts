/** The time, in milliseconds since 1970. Everything that needs the time is handed one of these. */
export type Clock = () => number;

export const systemClock: Clock = () => Date.now();

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function isoOf(timeMs: number): string {
  return new Date(timeMs).toISOString();
}

export const isoOrNull = (timeMs: number | null | undefined): string | null => (timeMs == null ? null : isoOf(timeMs));
