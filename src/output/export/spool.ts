import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { cannotWrite } from './file.js';

const HELD_CHARS = 1 << 20;

/**
 * Reads `lines` to their end and then gives them again, for output whose first line depends on its last.
 * All but the last megabyte waits in a temporary file.
 */
export async function* spooled(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let file: FileHandle | undefined;
  let held: string[] = [];
  let chars = 0;
  try {
    for await (const line of lines) {
      held.push(line);
      chars += line.length;
      if (chars < HELD_CHARS) continue;
      try {
        file ??= await namelessFile();
        await file.appendFile(`${held.join('\n')}\n`);
      } catch (error) {
        throw cannotWrite(`a temporary file in ${tmpdir()}`, error);
      }
      [held, chars] = [[], 0];
    }
    if (file) yield* createInterface({ input: file.createReadStream({ start: 0, autoClose: false }) });
    yield* held;
  } finally {
    await file?.close();
  }
}

/** It is unlinked at once, so not even a killed process leaves records behind. */
async function namelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `knockfirst-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return file;
}
