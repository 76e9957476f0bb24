import { Logger, makeWorkerUtils, type WorkerUtils } from 'graphile-worker';
import type { Pool } from 'pg';
import { newId } from '../../model/id.js';
import { type Job, type Queue, SILENT_WORKER_MS } from '../../model/store/queue.js';
import type { Clock } from '../../model/time.js';
import type { Database } from '../database/database.js';
import { storeFault } from '../database/faults.js';
import { createPool } from '../database/postgresql.js';
import { among, rows, type Sql } from '../database/sql.js';

const RESULTS_AT_ONCE = 5000;

/** graphile-worker's payload: the job's key does not survive being queued again while it runs. */
export type Envelope = Omit<Job, 'task'>;

/** Applies graphile-worker's own migrations, one process at a time: it can fail on a schema that another has half made. */
async function migratedUtils(pool: Pool): Promise<WorkerUtils> {
  const client = await pool.connect();
  try {
    await client.query("BEGIN; SELECT pg_advisory_xact_lock(hashtext('knockfirst queue'))");
    return await makeWorkerUtils({ pgPool: pool, logger: new Logger(() => () => {}) });
  } finally {
    // Closing the connection frees the lock.
    client.release(true);
  }
}

/** The shared queue, on graphile-worker's schema in the store's own database. */
export class SharedQueue implements Queue {
  private constructor(
    readonly pool: Pool,
    readonly utils: WorkerUtils,
    readonly sql: Sql,
    readonly clock: Clock,
  ) {}

  static async open(url: string, { sql }: Database, clock: Clock): Promise<SharedQueue> {
    const pool = createPool(url);
    try {
      return new SharedQueue(pool, await migratedUtils(pool), sql, clock);
    } catch (error) {
      await pool.end();
      throw storeFault(error);
    }
  }

  async add(jobs: Job[], batch?: string): Promise<void> {
    if (!jobs.length) return;
    try {
      // The awaited result is recorded first, so that no job can end before it is known.
      if (batch) {
        const awaited = rows(
          { id: 'text', batch: 'text', key: 'text' },
          jobs.map(({ key }) => ({ id: newId(this.clock()), batch, key })),
        );
        await this.sql.run`INSERT INTO "Awaited" ("id", "batch", "key") SELECT * FROM ${awaited} AS r`;
      }
      // In one order, so that two commands that queue the same jobs cannot deadlock.
      const distinct = [...new Map(jobs.map((job) => [job.key, job])).values()].sort((a, b) =>
        a.key < b.key ? -1 : 1,
      );
      await this.utils.addJobs(
        distinct.map(({ task, key, payload, isUrgent }) => ({
          identifier: task,
          jobKey: key,
          payload: { key, payload },
          priority: isUrgent ? -1 : 0,
        })),
        true,
      );
    } catch (error) {
      throw storeFault(error);
    }
  }

  async takeResults<Result>(batch: string): Promise<Result[]> {
    const taken = await this.sql.all<{ result: string }>`
      DELETE FROM "Awaited" WHERE "id" IN (
        SELECT "id" FROM "Awaited" WHERE "batch" = ${batch} AND "doneAt" > 0 LIMIT CAST(${RESULTS_AT_ONCE} AS INTEGER)
      ) RETURNING "result"`;
    return taken.map(({ result }) => JSON.parse(result));
  }

  async withdraw(batch: string): Promise<void> {
    const removed = await this.sql.all<{ task: string; key: string; envelope: string | null }>`
      WITH mine AS (DELETE FROM "Awaited" WHERE "batch" = ${batch} RETURNING "key")
      SELECT j."task_identifier" AS "task", j."key", (graphile_worker.remove_job(j."key"))."payload"::text AS "envelope"
      FROM graphile_worker.jobs AS j WHERE j."locked_at" IS NULL AND j."key" IN (SELECT "key" FROM mine)
      AND NOT EXISTS (SELECT 1 FROM "Awaited" AS a WHERE a."key" = j."key" AND a."batch" <> ${batch} AND a."doneAt" = 0)`;
    // Another batch may have asked for one of them while that ran.
    const awaited = await this.sql.all<{ key: string }>`
      SELECT "key" FROM "Awaited" WHERE "doneAt" = 0 AND "key" IN ${among(removed.map(({ key }) => key))}`;
    const wanted = new Set(awaited.map(({ key }) => key));
    await this.add(
      removed.flatMap(({ task, key, envelope }) =>
        envelope && wanted.has(key) ? [{ task, ...JSON.parse(envelope) }] : [],
      ),
    );
  }

  async liveWorkers(): Promise<number> {
    return (await this.sql.all`SELECT "id" FROM "Worker" WHERE "seenAt" > ${this.clock() - SILENT_WORKER_MS}`).length;
  }

  async close(): Promise<void> {
    await this.utils.release();
    await this.pool.end();
  }
}
