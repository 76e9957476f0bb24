import type { Piscina } from 'piscina';
import { codeOf } from '../model/errors.js';
import { yieldToEventLoop } from '../model/event-loop.js';
import { SECOND } from '../model/time.js';
import type { Task } from './tasks.js';

const MAX_TASK_MS = 20 * SECOND;
/** How much the process may grow under one task. A limit on the heap alone would not count buffers. */
const MAX_TASK_MB = 400;
const CHECK_MS = 50;
/** A page's tree should die young, before a collection has to move it. */
const YOUNG_MB = 96;
const IDLE_MS = 30 * SECOND;
/** Through `dist`, so that tests which import the source find it too. */
const ENTRY = new URL('../../dist/analyse/tasks.js', import.meta.url).href;

/** The threads were ended, because one of the tasks on them passed a limit. */
export class OverLimit extends Error {
  override readonly name = 'OverLimit';
}

interface Running {
  /** Counted in checks, not by the clock, so that a process that was suspended blames no document. */
  checks: number;
  firstRss: number | null;
  reject(error: unknown): void;
}

/** A pool of threads, started on first need, whose tasks are watched for their time and for real memory. */
export class Threads {
  private pool: Promise<Piscina> | undefined;
  /** Oldest first. */
  private readonly running = new Set<Running>();
  private readonly waiting: (() => void)[] = [];
  private places: number;
  private watch: NodeJS.Timeout | undefined;

  /** A thread is given `tasksEach` at a time, so that it does not wait for the main thread between them. */
  constructor(
    private readonly threads: number,
    private readonly tasksEach: number,
  ) {
    this.places = threads * tasksEach;
  }

  /** The tasks that no thread has room for yet. */
  get backlog(): number {
    return this.waiting.length;
  }

  async run(task: Task): Promise<unknown> {
    if (this.places > 0) this.places--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await this.runWatched(task);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.places++;
      await yieldToEventLoop();
    }
  }

  async close(): Promise<void> {
    const { pool } = this;
    clearInterval(this.watch);
    this.pool = this.watch = undefined;
    await (await pool)?.destroy();
  }

  private runWatched(task: Task): Promise<unknown> {
    this.pool ??= this.start();
    this.watch ??= setInterval(() => this.check(), CHECK_MS).unref();
    const { pool } = this;
    return new Promise((resolve, reject) => {
      const running: Running = { checks: 0, firstRss: null, reject };
      this.running.add(running);
      pool
        .then((started) => started.run(task))
        .then(resolve, (error) =>
          reject(codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new OverLimit(`over ${MAX_TASK_MB} MB`) : error),
        )
        .finally(() => this.running.delete(running));
    });
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const pool = new Piscina({
      filename: ENTRY,
      minThreads: 0,
      maxThreads: this.threads,
      concurrentTasksPerWorker: this.tasksEach,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: 2 * MAX_TASK_MB, maxYoungGenerationSizeMb: YOUNG_MB },
    });
    // A thread that fails with no task on it has cost nothing, and is replaced on the next need.
    return pool.on('error', () => {});
  }

  private check(): void {
    const [oldest] = this.running;
    if (!oldest) {
      clearInterval(this.watch);
      this.watch = undefined;
      return;
    }
    // Nearly every task ends between two checks, and costs no look at the memory.
    if (oldest.checks++ === 0) return;
    const rss = process.memoryUsage.rss();
    oldest.firstRss ??= rss;
    if (rss - oldest.firstRss > MAX_TASK_MB * 2 ** 20) this.abandon(`over ${MAX_TASK_MB} MB`);
    else if (oldest.checks * CHECK_MS > MAX_TASK_MS) this.abandon(`over ${MAX_TASK_MS / SECOND} s`);
  }

  private abandon(limit: string): void {
    for (const { reject } of this.running) reject(new OverLimit(limit));
    this.running.clear();
    void this.close();
  }
}
