import { Webhook } from 'standardwebhooks';
import { request } from 'undici';
import type { Settings } from '../config/settings.js';
import { codeOf, KnockfirstError } from '../model/errors.js';
import { type Clock, SECOND } from '../model/time.js';

/** Standard Webhooks advises 15 to 30 s. */
const TIMEOUT_MS = 30 * SECOND;

/**
 * Posts one message to the operator's own receiver, and throws unless that answers 2xx. It is not crawling, so it does
 * not pass through the gate: it speaks to that one address, follows no redirect, and keeps nothing of the reply.
 */
export async function postWebhook(
  { url, secret }: NonNullable<Settings['webhook']>,
  { id, body }: { id: string; body: string },
  clock: Clock,
  signal: AbortSignal,
): Promise<void> {
  const now = clock();
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now / SECOND)),
    'webhook-signature': new Webhook(secret).sign(id, new Date(now), body),
  };
  const options = { method: 'POST', headers, body, signal, headersTimeout: TIMEOUT_MS, reset: true } as const;
  // The address may hold a secret, so no message names it.
  const reply = await request(url, options).catch((cause: unknown) => {
    throw new KnockfirstError('output', `the exchange failed with ${codeOf(cause)}`);
  });
  reply.body.on('error', () => {}).destroy();
  if (reply.statusCode >= 300) throw new KnockfirstError('output', `it answered HTTP ${reply.statusCode}`);
}
