import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import type { Command } from 'commander';
import { createGate } from '../../app/gate.js';
import { type OpenHome, withHome } from '../../app/home.js';
import { createLog } from '../../app/log.js';
import { tellOfRequest } from '../../app/notify.js';
import { requestQueueOf } from '../../app/request-queue.js';
import { Keyring, type SigningKey } from '../../identity/keyring.js';
import { SECOND } from '../../model/time.js';
import { findProof } from '../../net/proof.js';
import { createSite } from '../../web/public/app.js';
import { wholeNumberUpTo } from '../flags.js';
import { examples } from '../help.js';
import { interruption } from '../interrupt.js';
import { listen } from '../listen.js';

const REVOCATIONS_MS = SECOND / 2;
const DRAIN_MS = 5 * SECOND;

export function define(command: Command): void {
  command
    .option('--port <port>', 'the port to listen on', wholeNumberUpTo(65_535), 8080)
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .addHelpText('after', examples('serve --port 8080'))
    .action(({ port, host }: { port: number; host: string }) =>
      withHome((home) => serve(home, port, host, interruption())),
    );
}

export async function serve(home: OpenHome, port: number, host: string, signal: AbortSignal): Promise<void> {
  const { settings, clock } = home;
  const log = createLog();
  const keys = await publishedKeys(home);
  await keys(); // with no usable key, fail now
  const gate = createGate(home);
  const site = createSite({
    settings,
    clock,
    keys,
    queue: requestQueueOf(home),
    prover: (places, token) => findProof(gate, places, token),
    onFault: (err) => log.error({ err }, 'a request to the site failed'),
    onRequest: (event, request) => tellOfRequest(settings, log, event, request),
  });
  const server = createServer(
    { requestTimeout: 30 * SECOND, headersTimeout: 15 * SECOND },
    getRequestListener(site.fetch, { overrideGlobalObjects: false }),
  );
  try {
    await listen(server, port, host);
    log.info({ address: server.address(), page: settings.bot.url }, 'serving');
    if (!signal.aborted) await once(signal, 'abort');
    const impatience = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await once(server.close(), 'close');
    clearTimeout(impatience);
  } finally {
    gate.close();
  }
}

/** Verifiers need the directory even while the database is slow or down, so the last known revocations then serve. */
async function publishedKeys({ keysFolder, store, clock }: OpenHome): Promise<() => Promise<SigningKey[]>> {
  const keyring = new Keyring(keysFolder, clock);
  let revoked = await store.keys.revoked();
  let askedAt = performance.now();
  let asking: Promise<unknown> | undefined;
  return async () => {
    if (!asking && performance.now() - askedAt > REVOCATIONS_MS)
      asking = store.keys
        .revoked()
        .then(
          (keyids) => {
            revoked = keyids;
          },
          () => {},
        )
        .finally(() => {
          [asking, askedAt] = [undefined, performance.now()];
        });
    if (asking) await Promise.race([asking, sleep(REVOCATIONS_MS, undefined, { ref: false })]);
    keyring.signingKey(revoked);
    return keyring.published(revoked);
  };
}
