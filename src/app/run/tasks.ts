import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { isHalt } from '../../jobs/halt.js';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import type { Fallible } from '../../model/store/state.js';
import { MINUTE } from '../../model/time.js';
import { recordFault } from '../alerts.js';
import type { OpenHome } from '../home.js';

const LONGEST_RETRY_MS = 5 * MINUTE;

/** One of the things that `run` does over and over. */
export interface Task {
  name: string;
  /** The wait after each time. After a failure it doubles, up to `longestRetryMs`. */
  everyMs: number;
  longestRetryMs?: number;
  /** Set where a failure is an alert. */
  part?: Fallible;
  work(): Promise<unknown>;
}

export interface Running {
  home: OpenHome;
  log: Logger;
  /** How often the clock is read. */
  tickMs: number;
  signal: AbortSignal;
}

/** Repeats a task until the signal. No failure ends it, not even the store's. */
export async function repeat(task: Task, running: Running): Promise<void> {
  const { name, everyMs, longestRetryMs = LONGEST_RETRY_MS, part } = task;
  const { home, log, signal } = running;
  let [waitMs, logged] = [everyMs, ''];
  while (!signal.aborted) {
    try {
      await task.work();
      if (logged) log.info(`${name}: working again`);
      if (part) await recordFault(home, part, null);
      [waitMs, logged] = [everyMs, ''];
    } catch (error) {
      if (signal.aborted) return;
      // A halt has an alert of its own, and the work goes on as soon as it is lifted.
      if (isHalt(error)) waitMs = everyMs;
      else {
        const message = messageOf(error);
        if (message !== logged)
          log.error(error instanceof KnockfirstError ? {} : { err: error }, `${name}: ${message}`);
        [waitMs, logged] = [Math.min(2 * waitMs, longestRetryMs), message];
        // If it is the store that is away, the log must do.
        if (part) await recordFault(home, part, message).catch(() => {});
      }
    }
    await wait(waitMs, running);
  }
}

/** Ends by the home's clock or by the monotonic one, so that neither a suspended machine nor a clock set back delays a task. */
async function wait(ms: number, { home: { clock }, tickMs, signal }: Running): Promise<void> {
  const [until, monotonicUntil] = [clock() + ms, performance.now() + ms];
  do await sleep(tickMs, undefined, { signal }).catch(() => {});
  while (!signal.aborted && clock() < until && performance.now() < monotonicUntil);
}
