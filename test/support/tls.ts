import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { createServer } from 'node:https';
import { type AddressInfo, isIP } from 'node:net';
import { generate } from 'selfsigned';
import { onTestFinished } from 'vitest';
import { scratchFile } from './scratch-folder.js';

/** A self-signed certificate for these names or addresses. A child process started with `env` trusts it. */
export async function certificateFor(names: string[], dates = {}) {
  const altNames = names.map((name) =>
    isIP(name) ? { type: 7 as const, ip: name } : { type: 2 as const, value: name },
  );
  const { cert, private: key } = await generate([{ name: 'commonName', value: names[0] }], {
    ...dates,
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  return { cert, key, env: { NODE_EXTRA_CA_CERTS: scratchFile('ca.pem', cert) } };
}

/** An https server on 127.0.0.1 that lasts for the current test. Its certificate also covers `names`. */
export async function startTlsServer(listener: RequestListener, ...names: string[]) {
  const { cert, key, env } = await certificateFor(['127.0.0.1', ...names]);
  const server = createServer({ cert, key }, listener).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { server, port, host: `127.0.0.1:${port}`, cert, env };
}
