import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../model/id.js';
import { BatchCancelled, type Job, type Queue } from '../model/store/queue.js';
import { type Clock, SECOND } from '../model/time.js';
import { isHalt } from './halt.js';

export interface Dispatch<Result> {
  queue: Queue;
  clock: Clock;
  signal: AbortSignal;
  onResult(result: Result): void;
  /** Told, once, why nothing is happening. */
  onStalled(why: string): void;
}

const JOBS_AT_ONCE = 500;
const POLL_MS = SECOND / 4;
const POLLS_BETWEEN_ROLL_CALLS = 20;

/** Puts jobs on the shared queue, and waits for the workers to give a result for each. It sends no request itself. */
export async function dispatch<Result>(jobs: AsyncIterable<Job>, options: Dispatch<Result>): Promise<void> {
  const { queue, clock, signal, onResult } = options;
  const batch = newId(clock());
  let left = 0;
  async function collect(): Promise<boolean> {
    const results = await queue.takeResults<Result>(batch);
    for (const result of results) onResult(result);
    left -= results.length;
    return results.length > 0;
  }

  let gathered: Job[] = [];
  async function add(): Promise<void> {
    await queue.add(gathered, batch);
    left += gathered.length;
    gathered = [];
  }
  try {
    for await (const job of jobs) {
      signal.throwIfAborted();
      if (gathered.push(job) < JOBS_AT_ONCE) continue;
      await add();
      await collect();
    }
    await add();
    await waitOnWorkers(options, async () => {
      while (await collect());
      return left === 0;
    });
  } finally {
    if (signal.reason instanceof BatchCancelled) await queue.withdraw(batch);
  }
}

/** Asks `isDone` until it holds. An outage of the database is waited out, since the workers wait it out too. */
export async function waitOnWorkers(
  { queue, signal, onStalled }: Pick<Dispatch<unknown>, 'queue' | 'signal' | 'onStalled'>,
  isDone: () => Promise<boolean>,
): Promise<void> {
  let told: string | null = null;
  for (let polls = 1; ; polls++) {
    let stall: string | null = told;
    try {
      if (await isDone()) return;
      if (polls % POLLS_BETWEEN_ROLL_CALLS === 0)
        stall = (await queue.liveWorkers())
          ? null
          : 'The work is queued, but no worker is running. Start one with "knockfirst worker".';
    } catch (error) {
      if (isHalt(error)) throw error;
      stall = 'The database does not answer. Waiting for it; the queued work is safe.';
    }
    if (stall && stall !== told) onStalled(stall);
    told = stall;
    await sleep(POLL_MS, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}
