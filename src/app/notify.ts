import { execFile } from 'node:child_process';
import type { OwnerRequest } from '../model/store/owners.js';
import { isoOf, SECOND } from '../model/time.js';

/** Runs the operator's command, with no shell. What the owner typed reaches it only as JSON on its standard input. */
export function notify(
  [program = '', ...args]: string[],
  event: 'received' | 'proved',
  { id, kind, site, email, message, dueAt, pauses, state }: OwnerRequest,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { timeout: 30 * SECOND }, (error) => (error ? reject(error) : resolve()));
    const paused = state === 'open' && pauses.length > 0;
    const notice = { event, id, kind, site, email, message, dueAt: isoOf(dueAt), state, paused };
    // A command need not read its input.
    child.stdin?.on('error', () => {}).end(`${JSON.stringify(notice)}\n`);
  });
}
