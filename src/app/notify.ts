import { execFile } from 'node:child_process';
import type { Logger } from 'pino';
import type { Settings } from '../config/settings.js';
import type { OwnerRequest } from '../model/store/owners.js';
import { isoOf, SECOND } from '../model/time.js';
import type { RequestEvent } from '../store/owners/notices.js';

/** What `owners.notify` and the webhook are told of a request. */
export function noticeOf(
  event: RequestEvent,
  { id, kind, site, email, message, dueAt, pauses, state }: OwnerRequest,
): object {
  const paused = state === 'open' && pauses.length > 0;
  return { event, id, kind, site, email, message, dueAt: isoOf(dueAt), state, paused };
}

/** Logs an event, and runs the operator's command with no shell. What the owner typed reaches it only as JSON on its standard input. */
export function tellOfRequest(
  { owners }: Settings,
  log: Logger,
  event: 'received' | 'proved',
  request: OwnerRequest,
): void {
  const { id, kind, site } = request;
  log.info({ id, kind, site }, `an owner's request was ${event}`);
  const [program, ...args] = owners.notify ?? [];
  if (!program) return;
  new Promise<void>((resolve, reject) => {
    const child = execFile(program, args, { timeout: 30 * SECOND }, (error) => (error ? reject(error) : resolve()));
    // A command need not read its input.
    child.stdin?.on('error', () => {}).end(`${JSON.stringify(noticeOf(event, request))}\n`);
  }).catch((err: unknown) => log.error({ err, id }, 'owners.notify failed'));
}
