import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LeaseLost, type Leases } from '../../model/store/leases.js';
import type { Clock } from '../../model/time.js';
import type { GroupCommit } from '../database/group-commit.js';
import { among, type Sql } from '../database/sql.js';

const MAX_POLL_MS = 2000;

/** All of a process's leases are renewed together, and lapse `leaseMs` after it dies. */
export class StoredLeases implements Leases {
  private readonly holder = randomUUID();
  /** For each key, the end of this process's last work in line for it. */
  private readonly lastInLine = new Map<string, Promise<unknown>>();
  private readonly held = new Map<string, AbortController>();
  private readonly take: (key: string) => Promise<boolean>;
  private readonly free: (key: string) => Promise<void>;
  private readonly heartbeat: NodeJS.Timeout;
  private renewedAt = 0;

  constructor(
    group: GroupCommit,
    clock: Clock,
    private readonly leaseMs: number,
  ) {
    this.take = group.define('claim', (keys: string[], sql, now) => this.takeAll(keys, sql, now));
    this.free = group.defineWrite(
      (keys: string[], sql) => sql.run`DELETE FROM "Lease" WHERE "holder" = ${this.holder} AND "key" IN ${among(keys)}`,
    );
    // Renewing opens the transaction, so a process that wakes from a stall learns what it lost before it claims a turn.
    group.defineRenewal(
      () => this.held.size > 0 && clock() - this.renewedAt >= leaseMs / 4,
      (sql, now) => this.renew(sql, now),
    );
    this.heartbeat = setInterval(() => this.held.size && group.schedule(), leaseMs / 4).unref();
  }

  with<T>(key: string, signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const result = (this.lastInLine.get(key) ?? Promise.resolve()).then(() => {
      signal.throwIfAborted();
      return this.lease(key, signal, work);
    });
    const leave = (): void => {
      if (this.lastInLine.get(key) === end) this.lastInLine.delete(key);
    };
    const end = result.then(leave, leave);
    this.lastInLine.set(key, end);
    return result;
  }

  close(): void {
    clearInterval(this.heartbeat);
  }

  private async lease<T>(key: string, signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    for (let waitMs = 50; !(await this.take(key)); waitMs = Math.min(2 * waitMs, this.leaseMs / 4, MAX_POLL_MS))
      await sleep(waitMs, undefined, { signal });
    const controller = new AbortController();
    const passOn = (): void => controller.abort(signal.reason);
    signal.addEventListener('abort', passOn, { once: true });
    this.held.set(key, controller);
    try {
      signal.throwIfAborted();
      return await work(controller.signal);
    } catch (error) {
      throw controller.signal.aborted ? controller.signal.reason : error;
    } finally {
      signal.removeEventListener('abort', passOn);
      this.held.delete(key);
      // If this write fails the lease lapses by itself, and the next call to the store reports the fault.
      this.free(key).catch(() => {});
    }
  }

  private async takeAll(keys: string[], sql: Sql, now: number): Promise<boolean[]> {
    const taken = await sql.all<{ key: string }>`
      INSERT INTO "Lease" ("key", "holder", "until") SELECT "item", ${this.holder}, ${now + this.leaseMs} FROM ${among(keys)} AS r ORDER BY "item"
      ON CONFLICT ("key") DO UPDATE SET "holder" = excluded."holder", "until" = excluded."until"
      WHERE "Lease"."until" <= ${now} OR "Lease"."holder" = excluded."holder"
      RETURNING "key"`;
    const ours = new Set(taken.map(({ key }) => key));
    return keys.map((key) => ours.has(key));
  }

  private async renew(sql: Sql, now: number): Promise<void> {
    const held = [...this.held];
    const renewed = await sql.run`
      UPDATE "Lease" SET "until" = ${now + this.leaseMs} WHERE "holder" = ${this.holder} AND "key" IN ${among(this.held.keys())}`;
    this.renewedAt = now;
    if (renewed === held.length) return;
    const kept = await sql.all<{ key: string }>`SELECT "key" FROM "Lease" WHERE "holder" = ${this.holder}`;
    const ours = new Set(kept.map(({ key }) => key));
    for (const [key, controller] of held)
      if (!ours.has(key)) controller.abort(new LeaseLost(`another process took over ${key}`));
  }
}
