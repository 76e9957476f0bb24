// A list takes an input in two steps: a plan, which changes nothing, and then applying it.
import { choicesOf, type InputOptions } from '../input/rows.js';
import { KnockfirstError } from '../model/errors.js';
import type { InputRow } from '../model/input-row.js';
import type {
  BatchRow,
  ListReading,
  MissingRow,
  NewRow,
  RowCounts,
  RowPlan,
  StoredList,
  UnusableRow,
} from '../model/store/lists.js';
import { findList, type InList } from './find-rows.js';
import type { OpenHome } from './home.js';
import { counts } from './records.js';
import { type Input, newRowsOf, type RowSource } from './rows.js';

/** A list of fewer rows may be pruned to nothing without being asked twice. */
const MIN_GUARDED_ROWS = 20;
/** A plan names this many unusable rows, and this many that it would remove. */
export const MAX_NAMED = 1000;

/** What is given of `columns`, `encoding` and `branches` is laid over what the list remembers. */
export interface PlanOptions extends InList, ListReading {
  /** Removes the list's rows that the input no longer has. */
  prune?: boolean;
  /** Moves the input's rows that are in no list, with their corrections, into a list that has no rows yet. */
  takeUnlisted?: boolean;
  /** Refuses a list that is there already. */
  newList?: boolean;
}

/** What an input would do to its list. */
export interface ListPlan extends RowCounts {
  list: string | null;
  isNewList: boolean;
  /** How the input was read, which the list will remember. */
  reading: ListReading;
  /** Those of the `changed` rows that `takeUnlisted` would move into the list. */
  taken: number;
  /** The rows that `prune` would remove, and the corrections that would go with them. */
  removed: number;
  corrections: number;
  /** Whether that is over half of a list of 20 rows or more. */
  needsYes: boolean;
  /** Why rows may be missing from the input. Nothing is then removed. */
  incomplete: string | null;
  unusableRows: UnusableRow[];
  removedRows: MissingRow[];
}

export interface Planned extends Pick<StoredList, 'file'> {
  plan: ListPlan;
  rows: RowPlan;
}

/** What applying a plan has to say about its input. */
export interface InputNotes {
  /** Rows that are the same row as an earlier one of the input. */
  repeats: number;
  /** Unusable lines that stand for a stored row, which stays as it was. */
  kept: number;
  /** New rows in no named list whose id also stands with another URL, and the first such id. */
  sharedIds: number;
  sharedId: string | null;
  pruned: number;
  /** Why `prune` removed nothing, if it lacked a yes. The rest of the batch has run. */
  refusedPruning: string | null;
  /** Why rows may be missing from the input, if that is why `prune` removed nothing. */
  incomplete: string | null;
}

export interface Consent {
  /** Lets `prune` remove over half of a list of 20 rows or more. */
  yes?: boolean;
  /** The `removed` of a plan that a person has seen. If more rows would go by now, none does. */
  maxRemoved?: number;
}

type Reading = PlanOptions & { signal?: AbortSignal; onRow?(row: NewRow): void; skipUnusable?: number };

/** Reads all of an input, and makes its plan. Close `rows` when it is done with. */
export async function readPlan(home: OpenHome, input: Input, options: Reading): Promise<Planned> {
  const { prune = false, columns, encoding, signal, onRow, skipUnusable = 0 } = options;
  if (prune && options.list === undefined)
    throw new KnockfirstError('usage', 'pruning removes the rows that one list no longer has.', {
      advice: 'name-list',
    });
  const list = options.list === undefined ? undefined : await findList(home, options.list);
  if (options.newList && list?.isNew === false)
    throw new KnockfirstError(
      'usage',
      `there is a list called ${list.name} already. Choose that list, or another name.`,
    );
  const takeUnlisted = Boolean(options.takeUnlisted);
  if (takeUnlisted && (!list || (await counts(home, options)).records))
    throw new KnockfirstError(
      'usage',
      'rows that are in no list can be moved only into a named list that has no rows yet.',
    );
  // A list that never had branches has none to take away.
  const branches =
    options.branches === false && list && !list.branches ? list.branches : (options.branches ?? list?.branches);
  let incomplete: string | null = null;
  const asked: InputOptions = {
    ...{ columns, remembered: list?.columns, encoding, rememberedEncoding: list?.encoding },
    onIncomplete(reason) {
      incomplete ??= reason;
    },
  };
  const reading = { columns: choicesOf(asked), encoding: encoding ?? list?.encoding, branches };
  async function* read(): AsyncGenerator<NewRow> {
    for await (const row of newRowsOf(input, asked)) {
      signal?.throwIfAborted();
      row.branches = branches;
      onRow?.(row);
      yield row;
    }
  }
  const rows = await home.store.lists.plan(read(), { list: list?.name ?? '', findMissing: prune, takeUnlisted });
  incomplete ??= rows.doubtful;
  const { before, rows: removed, corrections } = incomplete ? { before: 0, rows: 0, corrections: 0 } : rows.missing;
  const plan: ListPlan = {
    ...{ list: list?.name ?? null, isNewList: list?.isNew ?? false, reading, ...rows.counts, taken: rows.taken },
    ...{ removed, corrections, needsYes: before >= MIN_GUARDED_ROWS && removed > before / 2, incomplete },
    unusableRows: rows.unusableRows(skipUnusable, MAX_NAMED),
    removedRows: removed ? rows.missingRows(MAX_NAMED) : [],
  };
  return { plan, rows, file: list?.file };
}

/** Stores a plan's rows, and then prunes. `onRows` is given each part of the rows, in their order, once it is safe. */
export async function applyPlan(
  { store }: OpenHome,
  { plan, rows, file }: Planned,
  options: PlanOptions & Consent & Pick<StoredList, 'file'>,
  onRows: (rows: BatchRow[]) => Promise<void>,
): Promise<InputNotes> {
  const { list, reading, removed, repeated: repeats } = plan;
  if (list !== null) await store.lists.save({ name: list, ...reading, file: options.file ?? file });
  const shared = { sharedIds: 0, sharedId: null as string | null };
  for await (const applied of rows.apply()) {
    shared.sharedIds += applied.sharedIds.length;
    shared.sharedId ??= applied.sharedIds[0] ?? null;
    await onRows(applied.rows);
  }
  const refusedPruning = refusalOf(plan, rows.missing.before, options);
  const pruned = removed && !refusedPruning ? await rows.removeMissing() : 0;
  const incomplete = options.prune ? plan.incomplete : null;
  return { repeats, kept: rows.kept, ...shared, pruned, refusedPruning, incomplete };
}

function refusalOf({ list, removed, needsYes }: ListPlan, before: number, { yes, maxRemoved }: Consent): string | null {
  if (maxRemoved !== undefined && removed > maxRemoved)
    return `the list ${list} has changed since the preview, and would lose ${removed} rows, so none was removed. Preview the file again.`;
  return needsYes && !yes
    ? `pruning would remove ${removed} of the ${before} rows of the list ${list}, so none was removed.`
    : null;
}

/** What these rows would add, change and remove. Nothing is sent or stored. */
export async function plan(home: OpenHome, input: Input, options: PlanOptions = {}): Promise<ListPlan> {
  const planned = await readPlan(home, input, options);
  planned.rows.close();
  return planned.plan;
}

/** A row that has been stored, or with a `problem` that makes it `failed/input` or leaves a stored row as it was. */
export type Added = Pick<InputRow, 'id' | 'url' | 'problem'> & { key: string };

/** Stores rows without visiting them. A new site's records are `deferred/pending` and due at once, for the next `refresh`. */
export async function add(home: OpenHome, rows: RowSource, options: Omit<PlanOptions, 'prune'> = {}): Promise<Added[]> {
  const planned = await readPlan(home, rows, { ...options, prune: false });
  const added: Added[] = [];
  await applyPlan(home, planned, {}, async (page) => {
    const keys = page.map((entry) => (typeof entry === 'string' ? entry : entry.key));
    const stored = new Map((await home.store.records.of(keys)).map(({ row }) => [row.key, row]));
    for (const [at, entry] of page.entries()) {
      const row = (typeof entry === 'string' ? undefined : entry.row) ?? stored.get(keys[at] ?? '');
      if (row) added.push({ key: row.key, id: row.id, url: row.url, problem: row.problem });
    }
  }).finally(() => planned.rows.close());
  return added;
}

export type ListSummary = StoredList & { records: number };

/** Every named list, with how its file is read. */
export async function lists(home: OpenHome): Promise<ListSummary[]> {
  const sizes = new Map((await counts(home)).lists.map(({ name, records }) => [name, records]));
  const all = await home.store.lists.all();
  return all
    .map((list) => ({ ...list, records: sizes.get(list.name) ?? 0 }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
