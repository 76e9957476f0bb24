import { randomBytes } from 'node:crypto';
import {
  accessSync,
  constants,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { type FileHandle, open, rename } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { codeOf, KnockfirstError, messageOf } from '../../model/errors.js';
import { isHomeFile } from './home-file.js';

const BATCH_CHARS = 1 << 16;
const STDOUT = /^(-|\/dev\/stdout|\/dev\/fd\/1|\/proc\/self\/fd\/1)$/;

/** These stand for a file that the shell opened, perhaps to append to, so they are never replaced. */
const DESCRIPTOR = /^\/(dev\/(stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/;

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EACCES: 'permission denied',
  EPERM: 'permission denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its symbolic links form a loop',
};

/** A file's content, in pieces. */
export type Output = AsyncIterable<string | Uint8Array>;

export function cannotWrite(what: string, error: unknown): KnockfirstError {
  const cause = CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
  return new KnockfirstError('output', `Cannot write ${what}: ${cause}.`, { cause: error });
}

/** Where a chain of symbolic links ends, even if nothing is there yet. */
function followLinks(path: string): string {
  const folder = realpathSync(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** The file that will be replaced, or `null` for a pipe or a device, which is written in place. */
function targetOf(path: string): { file: string; old: Stats | undefined } | null {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory() || /(^|[/\\])$/.test(path)) throw new Error('it is a folder');
    if (old) accessSync(path, constants.W_OK);
    if (old && (!old.isFile() || DESCRIPTOR.test(path))) return null;
    const file = followLinks(path);
    if (isHomeFile(resolve(path)) || isHomeFile(file))
      throw new KnockfirstError('usage', `${path} is one of a home's or a backup's own files. Write to another name.`);
    accessSync(dirname(file), constants.W_OK);
    return { file, old };
  } catch (error) {
    throw error instanceof KnockfirstError ? error : cannotWrite(path, error);
  }
}

/** Throws now what `writeOutput` would throw after hours of crawling. It changes nothing. */
export function checkWritable(path: string): void {
  if (!STDOUT.test(path)) targetOf(path);
}

async function* batched(chunks: Output): Output {
  let batch = '';
  for await (const chunk of chunks) {
    // A file is all text or all bytes.
    if (typeof chunk !== 'string') {
      yield chunk;
      continue;
    }
    batch += chunk;
    if (batch.length < BATCH_CHARS) continue;
    yield batch;
    batch = '';
  }
  if (batch) yield batch;
}

/** A reader that has had enough, as `head` does, ends the writing and is no fault. */
async function writeUntilClosed(
  chunks: Output,
  name: string,
  write: (chunk: string | Uint8Array) => Promise<void>,
): Promise<void> {
  for await (const chunk of chunks) {
    try {
      await write(chunk);
    } catch (error) {
      if (codeOf(error) === 'EPIPE') return;
      throw cannotWrite(name, error);
    }
  }
}

function writeStream(chunks: Output, stream: Writable): Promise<void> {
  // The write's callback reports a failure. The event that follows it would end the process if nothing listened.
  stream.once('error', () => {});
  return writeUntilClosed(
    chunks,
    'standard output',
    (chunk) => new Promise((done, fail) => stream.write(chunk, (error) => (error ? fail(error) : done()))),
  );
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** A name beside `file` for its next version. Drafts of it that killed processes left are cleared away. */
function newDraft(file: string): string {
  const prefix = `.${basename(file).slice(0, 50)}.knockfirst-`;
  for (const name of readdirSync(dirname(file))) {
    const pid = name.startsWith(prefix) && name.slice(prefix.length).match(/^(\d+)-[\da-f]{8}$/)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(dirname(file), name), { force: true });
  }
  return join(dirname(file), `${prefix}${process.pid}-${randomBytes(4).toString('hex')}`);
}

/**
 * Writes to a file, or to standard output if there is no path. A file is replaced only once its new text is whole and on
 * the disk, so after any failure the old one is as it was.
 *
 * @throws KnockfirstError (`output`) if writing fails. An error from `chunks` passes through unchanged.
 */
export async function writeOutput(chunks: Output, path: string | undefined): Promise<void> {
  if (path === undefined || STDOUT.test(path)) return writeStream(chunks, process.stdout);
  const attempt = async <T>(step: () => T | Promise<T>): Promise<T> => {
    try {
      return await step();
    } catch (error) {
      throw cannotWrite(path, error);
    }
  };
  const target = targetOf(path);
  const draft = target && (await attempt(() => newDraft(target.file)));
  const mode = target?.old && target.old.mode & 0o777;
  const handle: FileHandle = await attempt(() => (draft ? open(draft, 'wx', mode) : open(path, 'a')));
  try {
    await writeUntilClosed(draft ? batched(chunks) : chunks, path, (chunk) => handle.appendFile(chunk));
    if (!target || !draft) return;
    await attempt(async () => {
      if (mode !== undefined) await handle.chmod(mode);
      await handle.sync();
      await handle.close();
      await rename(draft, target.file);
    });
  } finally {
    await handle.close();
    if (draft) rmSync(draft, { force: true });
  }
}
