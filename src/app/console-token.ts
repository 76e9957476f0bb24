import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Home } from '../config/home.js';
import { codeOf, KnockfirstError } from '../model/errors.js';

export const newSecret = (): string => randomBytes(32).toString('base64url');

/** The file appears whole, since a process that starts at the same moment may read it. */
function create(file: string): void {
  const draft = `${file}.${randomUUID()}`;
  writeFileSync(draft, `${newSecret()}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } finally {
    rmSync(draft);
  }
}

/** One of the API's bearer tokens, which is made on first use and kept beside the keys. */
export function consoleToken(
  { keysFolder }: Home,
  name: 'console-token' | 'read-token' = 'console-token',
): { token: string; file: string } {
  const file = join(keysFolder, name);
  try {
    mkdirSync(keysFolder, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) create(file);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw new KnockfirstError('keys', `cannot write ${file} (${codeOf(error)}).`);
  }
  const renew = 'Delete it, and the console makes a new one.';
  // Windows has no such modes.
  if (statSync(file).mode & 0o077 && process.platform !== 'win32')
    throw new KnockfirstError('keys', `others can read ${file}. ${renew}`);
  const token = readFileSync(file, 'utf8').trim();
  if (!/^[!-~]{32,}$/.test(token))
    throw new KnockfirstError('keys', `${file} holds no token of 32 characters or more. ${renew}`);
  return { token, file };
}
