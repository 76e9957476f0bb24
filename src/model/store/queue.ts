import { SECOND } from '../time.js';

/** A worker beats at least this often, whatever its lease. */
export const MAX_BEAT_MS = 5 * SECOND;
export const SILENT_WORKER_MS = 3 * MAX_BEAT_MS;

/** A piece of work for some worker. Jobs with one `key` are the same work, and wait in the queue as one. */
export interface Job<Payload = unknown> {
  task: string;
  key: string;
  payload: Payload;
  /** It goes ahead of all the others that wait. */
  isUrgent?: boolean;
}

/** What the command that queues work asks of a shared queue. */
export interface Queue {
  /** Queues jobs. If `batch` is given, the result of each is kept for `takeResults`. */
  add(jobs: Job[], batch?: string): Promise<void>;
  /** Results that have come in for a batch: one for each job that was added, each given once. */
  takeResults<Result>(batch: string): Promise<Result[]>;
  /** Takes back a batch's jobs that no worker has begun and no other batch waits for. */
  withdraw(batch: string): Promise<void>;
  liveWorkers(): Promise<number>;
}

/** As a signal's reason, this ends a batch and takes back its queued jobs. Any other reason leaves them to the workers. */
export class BatchCancelled extends Error {}

/** A job's result, or the time at which to offer the job again. */
export type JobEnd = { result: unknown } | { notBefore: number };

export interface WorkerOptions {
  tasks: string[];
  /** Delivery is at least once, so this must be safe to run twice. Its signal ends it when draining takes too long. */
  handle(job: Job, signal: AbortSignal): Promise<JobEnd>;
  concurrency: number;
  /** How long a silent worker keeps its jobs. */
  leaseMs: number;
  /** Ends the taking of jobs; the running ones then have `drainMs` to finish. */
  signal: AbortSignal;
  drainMs: number;
  /** Told of each heartbeat: `null` if it reached the database. */
  onBeat(error: unknown): void;
  onFault(error: unknown): void;
}
