import { setImmediate as nextIteration } from 'node:timers/promises';
import type { Clock } from '../../model/time.js';
import type { Database } from './database.js';
import { storeFault } from './faults.js';
import type { Sql } from './sql.js';

/** Serves all the calls of one kind that have gathered; the results are in the order of `items`. */
type Handler<Item, Result> = (items: Item[], sql: Sql, now: number) => Promise<Result[]>;

/** Within one transaction: `renew` first, then writes, then claims (which must see them), then reads. */
const PHASES = ['renew', 'write', 'claim', 'read'] as const;
type Phase = (typeof PHASES)[number];

/** A commit has a price of its own, so after one of this many calls the next ones are gathered for longer. */
const MANY_CALLS = 50;
const LONGER = 2.5;
/** Each answer sets off more work, such as signing a request. Between slices of them, the sockets get their turn. */
const ANSWERS_AT_ONCE = 64;

interface Gathered {
  /** Gives the functions that answer its calls, for after the commit. */
  run(sql: Sql, now: number): Promise<(() => void)[]>;
  reject(error: unknown): void;
}

/**
 * Thousands of sites each ask the store for something small. This gathers their calls for a moment and serves them
 * in one transaction, with one statement for each kind of call and one flush to disk. A call's promise settles only
 * after the commit.
 */
export class GroupCommit {
  private readonly kinds: { phase: Phase; take(): Gathered | null }[] = [];
  private timer: NodeJS.Timeout | null = null;
  private flushing: Promise<void> = Promise.resolve();
  private isBusy = false;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly gatherMs: number,
  ) {}

  /** Declares a kind of call, and gives the function that makes one. */
  define<Item, Result>(phase: Phase, handler: Handler<Item, Result>): (item: Item) => Promise<Result> {
    let calls: { item: Item; resolve(result: Result): void; reject(error: unknown): void }[] = [];
    this.add(phase, () => {
      if (!calls.length) return null;
      const taken = calls;
      calls = [];
      return {
        async run(sql, now) {
          const results = await handler(
            taken.map(({ item }) => item),
            sql,
            now,
          );
          return taken.map((call, at) => () => call.resolve(results[at] as Result));
        },
        reject(error) {
          for (const call of taken) call.reject(error);
        },
      };
    });
    return (item) =>
      new Promise((resolve, reject) => {
        calls.push({ item, resolve, reject });
        this.schedule();
      });
  }

  /** Declares a kind of write that has no result. */
  defineWrite<Item>(
    handler: (items: Item[], sql: Sql, now: number) => Promise<unknown>,
  ): (item: Item) => Promise<void> {
    return this.define<Item, void>('write', (items, sql, now) => handler(items, sql, now).then(() => []));
  }

  /** Declares work that opens every transaction for which `isDue` holds. */
  defineRenewal(isDue: () => boolean, run: (sql: Sql, now: number) => Promise<void>): void {
    this.add('renew', () => (isDue() ? { run: (sql, now) => run(sql, now).then(() => []), reject() {} } : null));
  }

  schedule(): void {
    this.timer ??= setTimeout(() => void this.flush(), this.gatherMs * (this.isBusy ? LONGER : 1));
  }

  /** Serves everything that has been asked so far. It never rejects: each caller gets its own error. */
  flush(): Promise<void> {
    if (this.timer) clearTimeout(this.timer);
    this.timer = null;
    this.flushing = this.flushing.then(() => this.commit());
    return this.flushing;
  }

  private add(phase: Phase, take: () => Gathered | null): void {
    this.kinds.push({ phase, take });
    this.kinds.sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase));
  }

  private async commit(): Promise<void> {
    const gathered = this.kinds.flatMap((kind) => kind.take() ?? []);
    if (!gathered.length) return;
    const answers: (() => void)[][] = [];
    try {
      await this.database.sqlTransaction(async (sql) => {
        // Read after any wait for the write lock, so that leases count from when they are really taken.
        const now = this.clock();
        for (const one of gathered) {
          answers.push(await one.run(sql, now));
          // SQLite runs on this thread, and a large commit would keep the sockets waiting.
          if (this.isBusy) await nextIteration();
        }
      });
    } catch (error) {
      const fault = storeFault(error);
      for (const one of gathered) one.reject(fault);
      return;
    }
    const all = answers.flat();
    this.isBusy = all.length >= MANY_CALLS;
    for (const [at, answer] of all.entries()) {
      if (at % ANSWERS_AT_ONCE === ANSWERS_AT_ONCE - 1) await nextIteration();
      answer();
    }
  }
}
