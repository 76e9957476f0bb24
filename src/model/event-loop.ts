import { setImmediate as nextIteration } from 'node:timers/promises';

let lastInLine: Promise<void> = Promise.resolve();

/**
 * Waits for an iteration of the event loop that no other caller gets. Replies and results come in bursts, and the
 * work that follows them would otherwise all run before any socket or timer is looked at again.
 */
export function yieldToEventLoop(): Promise<void> {
  lastInLine = lastInLine.then(() => nextIteration());
  return lastInLine;
}
