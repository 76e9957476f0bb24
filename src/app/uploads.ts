import { createWriteStream, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type InputOptions, readRows } from '../input/rows.js';
import type { ColumnRole } from '../model/column-roles.js';
import { KnockfirstError } from '../model/errors.js';
import { newId } from '../model/id.js';
import type { InputRow } from '../model/input-row.js';
import type { NewRow } from '../model/store/lists.js';
import type { Clock } from '../model/time.js';
import type { OpenHome } from './home.js';
import { type ListPlan, type PlanOptions, readPlan } from './lists.js';

const MAX_KEPT = 10;
const SHOWN = 5;
const MAX_COLUMNS_SHOWN = 200;

/** A file that was sent in. It can be read any number of times. */
export interface Upload {
  id: string;
  name: string;
  /** What was chosen when it was sent. */
  choices: Pick<PlanOptions, 'columns' | 'encoding'>;
  read(options: InputOptions): AsyncIterable<InputRow>;
}

/** What was understood of a file, and what it would do. Nothing of it is in the store yet. */
export type Preview = {
  /** Each column, and what it is taken for. */
  columns: { name: string; role: ColumnRole }[];
  /** The first few rows. */
  sample: NewRow[];
} & ({ plan: ListPlan; fault: null } | { plan: null; fault: KnockfirstError });

/** The latest files that were sent in, kept in a private temporary folder. */
export class Uploads {
  private folder: string | undefined;
  private readonly kept = new Map<string, Upload>();

  constructor(private readonly clock: Clock) {}

  async add(given: string, bytes: AsyncIterable<Uint8Array>, choices: Upload['choices']): Promise<Upload> {
    const id = newId(this.clock());
    const name = given.replace(/[^\p{L}\p{N} ._()-]|^\./gu, '_').slice(-60);
    this.folder ??= mkdtempSync(join(tmpdir(), 'knockfirst-uploads-'));
    const path = join(this.folder, id, name);
    mkdirSync(dirname(path));
    await pipeline(bytes, createWriteStream(path)).catch((error: unknown) => {
      this.remove(id);
      throw error;
    });
    const upload: Upload = { id, name, choices, read: (options) => rowsAt(path, options) };
    this.kept.set(id, upload);
    for (const old of [...this.kept.keys()].slice(0, -MAX_KEPT)) this.remove(old);
    return upload;
  }

  get(id: string): Upload {
    const found = this.kept.get(id);
    if (found) return found;
    throw new KnockfirstError(
      'not-found',
      `there is no such upload: the last ${MAX_KEPT} are kept until the console ends. Send it again.`,
    );
  }

  remove(id: string): void {
    this.kept.delete(id);
    if (this.folder) rmSync(join(this.folder, id), { recursive: true, force: true });
  }

  close(): void {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Reads a file through. If it cannot be used under these options, the preview has a `fault`, and the columns that were seen. */
export async function previewOf(
  home: OpenHome,
  upload: Upload,
  options: PlanOptions & { skipUnusable?: number },
): Promise<Preview> {
  const roles = new Map<string, ColumnRole>();
  const sample: NewRow[] = [];
  function onRole(name: string, role: ColumnRole): void {
    if ((roles.get(name) ?? 'none') === 'none' && (role !== 'none' || roles.size < MAX_COLUMNS_SHOWN))
      roles.set(name, role);
  }
  const onRow = (row: NewRow): unknown => sample.length < SHOWN && sample.push(row);
  const seen = (): Pick<Preview, 'columns' | 'sample'> => ({
    columns: [...roles].map(([name, role]) => ({ name, role })),
    sample,
  });
  try {
    const { plan, rows } = await readPlan(home, (asked) => upload.read({ ...asked, onRole }), { ...options, onRow });
    rows.close();
    return { ...seen(), plan, fault: null };
  } catch (error) {
    if (!(error instanceof KnockfirstError && ['input', 'usage'].includes(error.code))) throw error;
    return { ...seen(), plan: null, fault: error };
  }
}

/** Messages name the file as its sender knows it. */
async function* rowsAt(path: string, options: InputOptions): AsyncGenerator<InputRow> {
  const named = (message: string): string => message.replaceAll(dirname(path) + sep, '');
  const onIncomplete = (reason: string): void => options.onIncomplete?.(named(reason));
  try {
    for await (const row of readRows([path], undefined, { ...options, onIncomplete }))
      yield { ...row, problem: row.problem && named(row.problem), place: row.place && named(row.place) };
  } catch (error) {
    throw error instanceof KnockfirstError ? new KnockfirstError(error.code, named(error.message), error) : error;
  }
}
