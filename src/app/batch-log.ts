// Batches as the store keeps them, so that any process can show, stop or continue one.
import { KnockfirstError } from '../model/errors.js';
import type { Status } from '../model/outcome.js';
import type { StoredBatch } from '../model/store/lists.js';
import { BatchCancelled } from '../model/store/queue.js';
import { isoOf, SECOND } from '../model/time.js';
import type { OpenHome } from './home.js';
import type { InputNotes } from './lists.js';

const SAVE_EVERY_MS = SECOND;
/** A running batch that has saved nothing for this long has lost its process. */
const SILENT_MS = 8 * SECOND;
const MAX_KEPT = 50;
/** Older batches are forgotten sooner if later ones have this many rows in all. */
const MAX_KEPT_ROWS = 2_000_000;

export const RUN_STATES = ['running', 'stopping', 'stopped', 'done', 'failed'] as const;

export interface BatchNotes extends InputNotes {
  /** Rows whose site had a result from the last 24 hours, which was kept. */
  reused: number;
}

/** A batch, and how far it has got. Times are ISO 8601. */
export interface BatchRun {
  id: string;
  title: string;
  list: string | null;
  state: (typeof RUN_STATES)[number];
  startedAt: string;
  endedAt: string | null;
  /** How many rows, or for a refresh sites, it has and has finished. */
  total: number;
  finished: number;
  statuses: Record<Status, number>;
  /** Booking links that wait for a check. */
  linksLeft: number;
  /** Why it failed or is not moving. */
  message: string | null;
  /** Set once its rows are stored, or for a refresh once it is done. */
  notes: BatchNotes | null;
  /** Whether it has ended early, with all that it needs to carry on. */
  canContinue: boolean;
}

/** What the store keeps. A batch with an empty title is nobody's to see, and is deleted when it ends. */
export interface LoggedRun extends Omit<BatchRun, 'canContinue'> {
  work: { kind: 'crawl'; again: boolean } | { kind: 'refresh'; urls?: string[] };
  /** When the last of its rows was stored. */
  storedAt?: number;
  /** Whether a person stopped it. */
  wasCancelled?: boolean;
}

/** Keeps a running batch's progress in the store. */
export class BatchLog {
  private readonly stopper = new AbortController();
  /** Aborted when another process asks the batch to stop. */
  readonly signal = this.stopper.signal;
  private timer: NodeJS.Timeout | undefined;
  private saving: Promise<void> = Promise.resolve();

  constructor(
    private readonly home: OpenHome,
    readonly run: LoggedRun,
  ) {}

  async begin(): Promise<void> {
    await this.save();
    // If a save fails, the batch's own next write reports the fault.
    this.timer = setInterval(() => this.save().catch(() => {}), SAVE_EVERY_MS).unref();
    await forgetOld(this.home);
  }

  save(): Promise<void> {
    const { store, clock } = this.home;
    const write = async (): Promise<void> => {
      if (await store.batches.save(this.run.id, this.run, clock() + SILENT_MS)) this.stop();
    };
    this.saving = this.saving.then(write, write);
    return this.saving;
  }

  /** What was finished stays stored, and jobs that no worker has begun leave the queue. */
  stop(): void {
    if (this.run.state === 'running') this.run.state = 'stopping';
    this.run.wasCancelled = true;
    this.stopper.abort(new BatchCancelled());
  }

  async end(ending: Partial<LoggedRun>): Promise<void> {
    clearInterval(this.timer);
    Object.assign(this.run, ending, { endedAt: isoOf(this.home.clock()) });
    await this.save();
    if (!this.run.title) await this.home.store.batches.remove(this.run.id);
  }
}

function asOf({ run, aliveUntil }: StoredBatch<LoggedRun>, now: number): LoggedRun {
  if (run.endedAt || aliveUntil > now) return run;
  return { ...run, state: 'stopped', endedAt: isoOf(aliveUntil - SILENT_MS), message: null };
}

export function shownRun({ work, storedAt: _, wasCancelled: __, ...run }: LoggedRun): BatchRun {
  const isCutShort = run.endedAt !== null && run.state !== 'done';
  const lacksRows = isCutShort && work.kind === 'crawl' && !run.notes;
  const message =
    run.message ?? (lacksRows ? 'it ended before all its rows were stored. Start the same file again.' : null);
  return { ...run, message, canContinue: isCutShort && !lacksRows };
}

export async function loggedRuns({ store, clock }: OpenHome): Promise<LoggedRun[]> {
  return (await store.batches.all<LoggedRun>()).map((stored) => asOf(stored, clock()));
}

async function forgetOld(home: OpenHome): Promise<void> {
  let [batches, rows] = [0, 0];
  for (const { id, title, total, endedAt } of await loggedRuns(home)) {
    // The delay spares a batch whose process has only stalled.
    const isOver = endedAt !== null && (title !== '' || Date.parse(endedAt) < home.clock() - 500 * SILENT_MS);
    if (isOver && (!title || batches >= MAX_KEPT || rows > MAX_KEPT_ROWS)) await home.store.batches.remove(id);
    else if (title) [batches, rows] = [batches + 1, rows + total];
  }
}

export async function loggedRun({ store, clock }: OpenHome, id: string): Promise<LoggedRun> {
  const stored = await store.batches.get<LoggedRun>(id);
  if (stored) return asOf(stored, clock());
  throw new KnockfirstError(
    'not-found',
    `there is no such batch. The last ${MAX_KEPT} are kept; the records of older ones stay in the store.`,
  );
}

export async function getBatch(home: OpenHome, id: string): Promise<BatchRun> {
  return shownRun(await loggedRun(home, id));
}

/** The last 50 batches of any process, the latest first. */
export async function listBatches(home: OpenHome): Promise<BatchRun[]> {
  return (await loggedRuns(home)).filter(({ title }) => title).map(shownRun);
}
