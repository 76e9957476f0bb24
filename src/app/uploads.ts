import { createWriteStream, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type ColumnRole, type InputOptions, readRows } from '../input/rows.js';
import { KnockfirstError } from '../model/errors.js';
import { newId } from '../model/id.js';
import type { InputRow } from '../model/input-row.js';
import type { Clock } from '../model/time.js';

const MAX_KEPT = 10;
const SHOWN = 5;
const MAX_COLUMNS_SHOWN = 200;

/** What was understood of a file of rows. Nothing of it is in the store yet. */
export interface Upload {
  id: string;
  name: string;
  rows: number;
  /** How many rows cannot be used, and what is wrong with the first few. */
  unusable: number;
  problems: string[];
  /** Each column, and what it is taken for. */
  columns: { name: string; role: ColumnRole | null }[];
  /** The first few rows. */
  sample: Pick<InputRow, 'id' | 'url' | 'country' | 'known'>[];
}

/** The latest files that were sent in, kept in a private temporary folder until they are crawled. */
export class Uploads {
  private folder: string | undefined;
  private readonly kept = new Map<string, { upload: Upload; path: string; options: InputOptions }>();

  constructor(private readonly clock: Clock) {}

  /** Stores a file and reads it through. One that cannot be used throws `input`, and is not kept. */
  async add(given: string, bytes: AsyncIterable<Uint8Array>, options: InputOptions): Promise<Upload> {
    const id = newId(this.clock());
    const name = given.replace(/[^\p{L}\p{N} ._()-]|^\./gu, '_').slice(-60);
    this.folder ??= mkdtempSync(join(tmpdir(), 'knockfirst-uploads-'));
    const path = join(this.folder, id, name);
    mkdirSync(dirname(path));
    try {
      await pipeline(bytes, createWriteStream(path));
      const upload: Upload = { id, name, rows: 0, unusable: 0, problems: [], columns: [], sample: [] };
      const roles = new Map<string, ColumnRole | null>();
      const onColumn = (name: string, role: ColumnRole | null): void => {
        if (!roles.get(name) && (role || roles.size < MAX_COLUMNS_SHOWN)) roles.set(name, role);
      };
      for await (const { id, url, country, known, problem } of rowsAt(path, { ...options, onColumn })) {
        if (upload.rows++ < SHOWN) upload.sample.push({ id, url, country, known });
        if (problem && upload.unusable++ < SHOWN) upload.problems.push(problem);
      }
      upload.columns = [...roles].map(([name, role]) => ({ name, role }));
      this.kept.set(id, { upload, path, options });
      for (const [old, { path }] of [...this.kept].slice(0, -MAX_KEPT)) {
        this.kept.delete(old);
        rmSync(dirname(path), { recursive: true });
      }
      return upload;
    } catch (error) {
      rmSync(dirname(path), { recursive: true });
      throw error;
    }
  }

  get(id: string): Upload & { read(): AsyncIterable<InputRow> } {
    const found = this.kept.get(id);
    if (!found)
      throw new KnockfirstError('not-found', `there is no such upload: the last ${MAX_KEPT} are kept. Send it again.`);
    return { ...found.upload, read: () => rowsAt(found.path, found.options) };
  }

  close(): void {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Messages name the file as its sender knows it. */
async function* rowsAt(path: string, options: InputOptions): AsyncGenerator<InputRow> {
  const named = (message: string): string => message.replaceAll(dirname(path) + sep, '');
  try {
    for await (const row of readRows([path], undefined, options))
      yield { ...row, problem: row.problem && named(row.problem) };
  } catch (error) {
    throw error instanceof KnockfirstError ? new KnockfirstError(error.code, named(error.message)) : error;
  }
}
