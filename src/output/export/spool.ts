import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cannotWrite } from './file.js';

/**
 * Reads `batches` to their end and then gives them again, for output whose first line depends on its last.
 * All but the last wait in a temporary file, as JSON.
 */
export async function* spooled<T>(batches: AsyncIterable<T>): AsyncGenerator<T> {
  let file: FileHandle | undefined;
  let last: T | undefined;
  const sizes: number[] = [];
  try {
    for await (const batch of batches) {
      if (last !== undefined) {
        const bytes = Buffer.from(JSON.stringify(last));
        sizes.push(bytes.length);
        try {
          file ??= await namelessFile();
          await file.appendFile(bytes);
        } catch (error) {
          throw cannotWrite(`a temporary file in ${tmpdir()}`, error);
        }
      }
      last = batch;
    }
    let position = 0;
    for (const size of sizes) {
      const bytes = Buffer.alloc(size);
      await file?.read(bytes, 0, size, position);
      position += size;
      yield JSON.parse(bytes.toString());
    }
    if (last !== undefined) yield last;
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
