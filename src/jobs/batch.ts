import { KnockfirstError } from '../model/errors.js';
import { newId } from '../model/id.js';
import type { InputRow } from '../model/input-row.js';
import type { CrawlRecord } from '../model/record.js';
import type { SiteTask } from '../model/store/sites.js';
import { type AddedInput, addRows } from './add-rows.js';
import type { JobContext } from './context.js';
import { RowSpool } from './row-spool.js';
import { type BatchEvents, runHere, runOnWorkers } from './runners.js';
import type { Mode } from './schedule.js';
import { SharedVisits } from './shared-visits.js';
import type { SiteJob } from './site-job.js';

/** A list of fewer rows may be pruned to nothing without being asked twice. */
const MIN_GUARDED_ROWS = 20;

export interface CrawlOptions {
  /** Also visits sites that were visited in the last 24 hours. */
  again?: boolean;
  /** The named list that the rows belong to. In it, an id alone identifies a row. */
  list?: string;
  /** Removes the list's rows that the input no longer has, once all of it has been read. */
  prune?: boolean;
  /** Lets `prune` remove over half of a list of 20 rows or more. */
  yes?: boolean;
}

/** What a batch has to say about its input, beside the records. */
export interface BatchNotes {
  /** Rows whose site had a result from the last 24 hours, which was kept. */
  reused: number;
  /** Rows that are the same row as an earlier one of the input. */
  repeats: number;
  /** New rows in no named list whose id also stands with another URL, and the first such id. */
  sharedIds: number;
  sharedId: string | null;
  pruned: number;
  /** Why `prune` removed nothing, if it needed `yes`. The rest of the batch has run. */
  refusedPruning: string | null;
}

/** A row of the input. One that was not stored, since an earlier row is the same, is kept whole. */
type Spooled = Pick<AddedInput, 'key' | 'id'> | AddedInput;

/** One run of `crawl` or `refresh`. Everything is stored as it happens, so an interrupted batch is resumed by running it again. */
export class Batch {
  readonly notes: BatchNotes = { reused: 0, repeats: 0, sharedIds: 0, sharedId: null, pruned: 0, refusedPruning: null };
  private readonly rows = new RowSpool<Spooled>();
  private readonly refreshed = new RowSpool<string>();
  private list: string | undefined;
  private readonly visits = new SharedVisits((result) => {
    if (result.reused) this.notes.reused++;
    this.events.onResult?.(result);
  });

  constructor(
    private readonly context: JobContext,
    private readonly events: BatchEvents,
    private readonly signal: AbortSignal,
  ) {}

  crawl(
    rows: AsyncIterable<InputRow> | Iterable<InputRow>,
    { again, list, prune, yes }: CrawlOptions = {},
  ): Promise<void> {
    if (prune && list === undefined)
      throw new KnockfirstError(
        'usage',
        '--prune removes the rows that one list no longer has. Name the list with --list.',
      );
    const batch = newId(this.context.clock());
    const added = addRows(this.context.store.rows, rows, { list: list ?? null, batch, waits: false });
    return this.run(this.tasksOf(added), again ? 'again' : 'crawl', async () => {
      if (prune && list !== undefined) await this.prune(list, batch, yes ?? false);
    });
  }

  /** Visits the sites that are due, or else these URLs whether they are due or not. */
  refresh({ list, urls }: { list?: string; urls?: string[] } = {}): Promise<void> {
    const { store, clock } = this.context;
    const { refreshed } = this;
    this.list = list;
    async function* tasks(): AsyncGenerator<SiteTask> {
      for await (const task of urls?.map((url) => ({ url, country: null, kind: null })) ??
        store.sites.due(clock(), list)) {
        refreshed.add(task.url);
        yield task;
      }
    }
    return this.run(tasks(), urls ? 'again' : 'refresh');
  }

  /** One record for each row given to `crawl`, in their order; or those of the sites that `refresh` took. */
  async *records(): AsyncGenerator<CrawlRecord> {
    const { records } = this.context.store;
    for await (const urls of this.refreshed.pages()) yield* records.ofSites(urls, this.list);
    for await (const page of this.rows.pages()) {
      const stored = new Map((await records.of(page.map(({ key }) => key))).map((one) => [one.row.key, one]));
      for (const row of page) {
        const one = stored.get(row.key);
        if (!('note' in row)) {
          if (one) yield { ...one.record, id: row.id };
        } else if (one && row.note === 'repeat' && JSON.stringify(row.known) === JSON.stringify(one.row.known)) {
          yield { ...one.record, id: row.id, columns: row.columns };
        } else {
          const record = await records.preview({ ...row, edits: {} });
          if (record) yield record;
        }
      }
    }
  }

  close(): void {
    this.rows.close();
    this.refreshed.close();
  }

  private run(tasks: AsyncIterable<SiteTask>, mode: Mode, afterVisits?: () => Promise<void>): Promise<void> {
    const { context, signal, visits } = this;
    const batchStartedAt = context.clock();
    async function* jobs(): AsyncGenerator<SiteJob> {
      for await (const task of tasks) if (visits.isFirst(task.url)) yield { ...task, mode, batchStartedAt };
    }
    const events: BatchEvents = {
      ...this.events,
      onResult: (result) => visits.finish(result),
      onListed: async () => {
        await afterVisits?.();
        await this.events.onListed?.();
      },
    };
    return context.queue
      ? runOnWorkers(context, context.queue, jobs(), events, signal)
      : runHere(context, jobs(), events, signal);
  }

  /** Gives the sites to visit. A bad row has its outcome at once. */
  private async *tasksOf(rows: AsyncIterable<AddedInput>): AsyncGenerator<SiteTask> {
    const { notes } = this;
    for await (const row of rows) {
      this.signal.throwIfAborted();
      const { key, id, url, country, kind, note, problem } = row;
      this.rows.add(note === 'repeat' || note === 'conflict' ? row : { key, id });
      if (note === 'repeat') notes.repeats++;
      if (note === 'shared-id' && notes.sharedIds++ === 0) notes.sharedId = id;
      if (problem === null) yield { url, country, kind };
      else this.events.onResult?.({ url, status: 'failed', reason: 'input', reused: false });
    }
  }

  private async prune(list: string, batch: string, yes: boolean): Promise<void> {
    const { rows } = this.context.store;
    const { before, missing } = await rows.countMissing(list, batch);
    if (!yes && before >= MIN_GUARDED_ROWS && missing > before / 2)
      this.notes.refusedPruning = `--prune would remove ${missing} of the ${before} rows of the list ${list}, so none was removed. If the input is whole, add --yes.`;
    else if (missing) this.notes.pruned = await rows.removeMissing(list, batch);
  }
}
