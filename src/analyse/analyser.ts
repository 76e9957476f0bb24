import { availableParallelism } from 'node:os';
import type { ReplyHeaders } from '../model/headers.js';
import { type Refusal, unavailable } from '../model/outcome.js';
import { isPdf } from '../page/pdf.js';
import runTask, { type OptionsOf, type ResultOf, type Task, type TaskName } from './tasks.js';
import { OverLimit, Threads } from './threads.js';

/** A small run's documents are read in place, if they are small too: starting a thread would cost more than they do. */
const DOCUMENTS_IN_PLACE = 40;
const SITES_IN_PLACE = 20;
const MAX_IN_PLACE_BYTES = 512 * 1024;
/** A larger document would keep the small ones behind it waiting. */
const MAX_SHARED_BYTES = 5 * 2 ** 20;
/** The main thread, which sends and stores, cannot keep more than this many busy. */
const MAX_THREADS = 4;
const TASKS_A_THREAD = 16;
/** About a second's work. A site whose page waits much longer than that loses its connection. */
const FULL_BACKLOG = 400;

/**
 * Turns replies into plain data. No parsed page leaves it, and every result is a copy, so no string that is kept
 * pins the source that it was cut from.
 */
export class Analyser {
  private readonly shared = new Threads(Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)), TASKS_A_THREAD);
  /** One document at a time, so that a limit that is passed here is that document's doing. */
  private readonly alone = new Threads(1, 1);
  private asked = 0;

  /** `sitesStarted` tells a large run before its first document, so that the main thread need not load the readers too. */
  constructor(private readonly sitesStarted: () => number = () => 0) {}

  /** How far the threads have fallen behind, from 0 to 1. */
  get load(): number {
    return Math.min(1, this.shared.backlog / FULL_BACKLOG);
  }

  /** A document that takes too much time or memory gives a refusal, and costs no other. */
  async run<Name extends TaskName>(
    name: Name,
    { url, headers, body }: { url: URL | string; headers: ReplyHeaders; body: Uint8Array },
    options: OptionsOf<Name>,
  ): Promise<ResultOf<Name> | Refusal> {
    try {
      // The table of tasks ties the result to the name; a message between threads has no type.
      return (await this.place({ name, document: { url: String(url), headers, body }, options })) as ResultOf<Name>;
    } catch (error) {
      if (error instanceof OverLimit) return unavailable(url, `reading it takes ${error.message}`);
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.shared.close(), this.alone.close()]);
  }

  private async place(task: Task): Promise<unknown> {
    const { body } = task.document;
    // What a PDF unpacks to has no bound in its own size.
    if (isPdf(body) || body.length > MAX_SHARED_BYTES) return this.alone.run(task);
    const isSmallRun = ++this.asked <= DOCUMENTS_IN_PLACE && this.sitesStarted() <= SITES_IN_PLACE;
    if (isSmallRun && body.length <= MAX_IN_PLACE_BYTES) return structuredClone(await runTask(task));
    return this.shared
      .run(task)
      .catch((error: unknown) => (error instanceof OverLimit ? this.alone.run(task) : Promise.reject(error)));
  }
}
