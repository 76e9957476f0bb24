import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Logger, run, type Task, type WorkerEvents } from 'graphile-worker';
import { MAX_BEAT_MS, type WorkerOptions } from '../../model/store/queue.js';
import { DAY, HOUR, SECOND } from '../../model/time.js';
import type { GroupCommit } from '../database/group-commit.js';
import { among, rows } from '../database/sql.js';
import type { Envelope, SharedQueue } from './queue.js';

const RETRY_MS = SECOND;

/** Takes jobs from the shared queue until `signal` is aborted, and outlasts the database's outages. */
export async function workOn(queue: SharedQueue, group: GroupCommit, options: WorkerOptions): Promise<void> {
  const { signal, onFault } = options;
  const report = group.defineWrite((ended: { key: string; result: string }[], sql, now) => {
    const results = rows({ key: 'text', result: 'text' }, ended);
    return sql.run`UPDATE "Awaited" SET "result" = r."result", "doneAt" = ${now} FROM ${results} AS r WHERE "Awaited"."key" = r."key" AND "doneAt" = 0`;
  });

  const taskOf =
    (task: string): Task =>
    async (envelope, { addJob, abortSignal }) => {
      const { key, payload } = envelope as Envelope;
      const end = await options.handle({ task, key, payload }, abortSignal);
      if ('result' in end) await report({ key, result: JSON.stringify(end.result) });
      else await addJob(task, envelope, { jobKey: key, runAt: new Date(end.notBefore) });
    };
  const taskList = Object.fromEntries(options.tasks.map((task) => [task, taskOf(task)]));

  // graphile-worker shuts its pool down when it cannot record a job's end, so it is started again.
  while (!signal.aborted) {
    await runPool(queue, taskList, options).catch(onFault);
    await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
  }
}

async function runPool(queue: SharedQueue, taskList: Record<string, Task>, options: WorkerOptions): Promise<void> {
  const { concurrency, drainMs, signal, onFault } = options;
  const events = new EventEmitter() as WorkerEvents;
  const ended = new AbortController();
  let beating: Promise<void> | undefined;
  events.once('pool:create', ({ workerPool }) => {
    beating = beat(queue, workerPool.id, options, ended.signal);
  });
  try {
    const runner = await run({
      pgPool: queue.pool,
      taskList,
      events,
      parsedCronItems: [],
      noHandleSignals: true,
      // Behind PgBouncer the next transaction may be on another connection, which has not prepared them.
      noPreparedStatements: true,
      logger: new Logger(() => (level, message) => void (String(level) === 'error' && onFault(new Error(message)))),
      preset: {
        worker: {
          concurrentJobs: concurrency,
          pollInterval: SECOND,
          localQueue: { size: Math.min(100, concurrency), ttl: 5 * SECOND },
          completeJobBatchDelay: 50,
          failJobBatchDelay: 50,
          gracefulShutdownAbortTimeout: drainMs,
        },
      },
    });
    const stopping = signal.aborted ? Promise.resolve() : once(signal, 'abort', { signal: ended.signal });
    stopping.then(() => runner.stop()).catch(() => {}); // it has ended by itself
    await runner.promise;
  } finally {
    ended.abort();
    await beating;
  }
}

/** graphile-worker waits four hours for a dead worker's jobs. This frees them once its lease has passed in silence. */
async function beat(
  { sql, utils, clock }: SharedQueue,
  id: string,
  { leaseMs, onBeat }: WorkerOptions,
  signal: AbortSignal,
): Promise<void> {
  let tidiedAt = 0;
  async function free(ids: string[], silentSince: number): Promise<void> {
    await utils.forceUnlockWorkers(ids);
    await sql.run`DELETE FROM "Worker" WHERE "id" IN ${among(ids)} AND "seenAt" <= ${silentSince}`;
  }
  while (!signal.aborted) {
    try {
      const now = clock();
      await sql.run`INSERT INTO "Worker" ("id", "seenAt") VALUES (${id}, ${now}) ON CONFLICT ("id") DO UPDATE SET "seenAt" = excluded."seenAt"`;
      const silent = await sql.all<{ id: string }>`SELECT "id" FROM "Worker" WHERE "seenAt" <= ${now - leaseMs}`;
      if (silent.length)
        await free(
          silent.map((worker) => worker.id),
          now - leaseMs,
        );
      if (now - tidiedAt > HOUR) {
        // What commands that were closed have left behind, and jobs that were replaced while a dead worker had them.
        await sql.run`DELETE FROM "Awaited" WHERE "doneAt" > 0 AND "doneAt" < ${now - DAY}`;
        await utils.cleanup({ tasks: ['DELETE_PERMAFAILED_JOBS'] });
        tidiedAt = now;
      }
      onBeat(null);
    } catch (error) {
      onBeat(error);
    }
    await sleep(Math.min(MAX_BEAT_MS, leaseMs / 4), undefined, { signal }).catch(() => {});
  }
  // If the database is away, another worker does this when the lease has passed.
  await free([id], clock()).catch(() => {});
}
