import { once } from 'node:events';
import { type AddressInfo, isIP } from 'node:net';
import type { OpenHome } from '../app/home.js';
import { createLog } from '../app/log.js';
import { consoleServer } from '../web/console/server.js';
import { listen } from './listen.js';
import { print } from './terminal.js';

export interface ConsoleFlags {
  port: number;
  host: string;
  allowHost: string[];
}

/** Serves the console until the signal. */
export async function runConsole(
  home: OpenHome,
  { port, host, allowHost }: ConsoleFlags,
  signal: AbortSignal,
): Promise<void> {
  const log = createLog();
  const { server, signInPath, tokenFile, close } = consoleServer(home, [host.toLowerCase(), ...allowHost], (err, url) =>
    log.error({ err, url }, 'a fault in the console'),
  );
  try {
    await listen(server, port, host);
    const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : isIP(host) === 6 ? `[${host}]` : host;
    const origin = `http://${name}:${(server.address() as AddressInfo).port}`;
    print(
      'Open this link to sign in. It works until the console ends; show it to nobody.',
      '',
      `  ${origin}${signInPath}`,
      '',
      `The API is under /v1, described at /v1/openapi.json. Its bearer token is in ${tokenFile}`,
    );
    if (!/^(127\.|::1$|localhost$)/.test(host))
      console.error('This is plain HTTP. Beyond this machine, reach it only through a tunnel or a TLS proxy.');
    if (!signal.aborted) await once(signal, 'abort');
  } finally {
    await close();
  }
}
