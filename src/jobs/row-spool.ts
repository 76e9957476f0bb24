import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, createReadStream, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { KnockfirstError, messageOf } from '../model/errors.js';

const ROWS_AT_ONCE = 500;

/** A batch's rows in their order, on disk, so that its output can follow the input however long that is. */
export class RowSpool<Row> {
  private descriptor: number | undefined;
  private recent: Row[] = [];

  add(row: Row): void {
    this.recent.push(row);
    if (this.recent.length < ROWS_AT_ONCE) return;
    try {
      this.descriptor ??= openNameless();
      appendFileSync(this.descriptor, `${JSON.stringify(this.recent)}\n`);
    } catch (error) {
      throw new KnockfirstError(
        'output',
        `cannot write to ${tmpdir()} (${messageOf(error)}). Free some space or set TMPDIR, and run the same command again.`,
      );
    }
    this.recent = [];
  }

  async *pages(): AsyncGenerator<Row[]> {
    if (this.descriptor !== undefined) {
      const input = createReadStream('', { fd: this.descriptor, start: 0, autoClose: false });
      for await (const line of createInterface({ input })) yield JSON.parse(line) as Row[];
    }
    yield this.recent;
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

/** A file with no name is gone with the process, however that ends. */
function openNameless(): number {
  const path = join(tmpdir(), `knockfirst-${randomUUID()}`);
  const descriptor = openSync(path, 'ax+', 0o600);
  rmSync(path);
  return descriptor;
}
