interface Queue {
  active: number;
  waiting: Set<() => void>;
}

/** Lets at most `limit` callers at a time work on one key, first come first served. An idle key costs nothing. */
export class Limiter {
  private readonly queues = new Map<string, Queue>();

  constructor(private readonly limit: number) {}

  /** Waits for a place, and gives the function that frees it. */
  async enter(key: string, signal?: AbortSignal): Promise<() => void> {
    signal?.throwIfAborted();
    const queue = this.queues.get(key) ?? { active: 0, waiting: new Set() };
    this.queues.set(key, queue);
    if (queue.active < this.limit) queue.active++;
    else await waitIn(queue, signal);
    return () => {
      const [next] = queue.waiting;
      if (next) next();
      else if (--queue.active === 0) this.queues.delete(key);
    };
  }

  async run<T>(key: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const leave = await this.enter(key, signal);
    try {
      return await work();
    } finally {
      leave();
    }
  }
}

function waitIn({ waiting }: Queue, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      waiting.delete(admit);
      reject(signal?.reason);
    };
    const admit = (): void => {
      waiting.delete(admit);
      signal?.removeEventListener('abort', giveUp);
      resolve();
    };
    waiting.add(admit);
    signal?.addEventListener('abort', giveUp, { once: true });
  });
}
