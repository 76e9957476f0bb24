export interface PoolOptions<T> {
  /** How many tasks run at once. */
  limit: number;
  /** Tasks with one key share a pace, so only a few of them are given a place. */
  keyOf(task: T): string;
  signal: AbortSignal;
}

export const AT_ONCE_FOR_A_KEY = 3;
/** Tasks that wait for their key. Past this many, the source is read no further until some are done. */
const MAX_PARKED = 200_000;

/** One key's tasks, first in first out. `Array.shift` would copy a long queue for each one. */
class Lane<T> {
  running = 0;
  private incoming: T[] = [];
  private outgoing: T[] = [];

  park(task: T): void {
    this.incoming.push(task);
  }

  next(): T | undefined {
    if (!this.outgoing.length) [this.outgoing, this.incoming] = [this.incoming.reverse(), []];
    return this.outgoing.pop();
  }
}

/**
 * Runs `work` on each task of a stream, so that one domain with thousands of tasks does not hold up the others.
 * After an error or an abort no task is started; the running ones are waited for, and the first error is thrown.
 */
export async function runPool<T extends object>(
  source: AsyncIterable<T> | Iterable<T>,
  options: PoolOptions<T>,
  work: (task: T) => Promise<void>,
): Promise<void> {
  const { limit, keyOf, signal } = options;
  const lanes = new Map<string, Lane<T>>();
  const errors: unknown[] = [];
  let running = 0;
  let parked = 0;
  let wake = (): void => {};

  const isOver = (): boolean => errors.length > 0 || signal.aborted;
  async function until(isReady: () => boolean): Promise<void> {
    while (!isReady())
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
  }

  /** Takes a place, and keeps it for as long as its key has tasks waiting. */
  async function run(key: string, first: T): Promise<void> {
    const lane = lanes.get(key) ?? new Lane<T>();
    lanes.set(key, lane);
    lane.running++;
    running++;
    for (let task: T | undefined = first; task && !isOver(); ) {
      await work(task).catch((error: unknown) => errors.push(error));
      task = lane.next();
      if (task) parked--;
      wake();
    }
    if (--lane.running === 0) lanes.delete(key);
    running--;
    wake();
  }

  try {
    for await (const task of source) {
      await until(() => isOver() || (running < limit && parked < MAX_PARKED));
      if (isOver()) break;
      const key = keyOf(task);
      const lane = lanes.get(key);
      if (lane && lane.running >= AT_ONCE_FOR_A_KEY) {
        lane.park(task);
        parked++;
        continue;
      }
      void run(key, task);
    }
  } catch (error) {
    errors.push(error);
  }
  await until(() => running === 0);
  signal.throwIfAborted();
  if (errors.length) throw errors[0];
}
