import { destination, type Logger, pino, stdTimeFunctions } from 'pino';

/** JSON lines on stderr, written at once so that a crash loses none. */
export function createLog(): Logger {
  return pino({ base: null, timestamp: stdTimeFunctions.isoTime }, destination({ dest: 2, sync: true }));
}
