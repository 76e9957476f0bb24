import { once } from 'node:events';
import type { Server } from 'node:net';
import { KnockfirstError, messageOf } from '../model/errors.js';

export async function listen(server: Server, port: number, host: string): Promise<void> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new KnockfirstError(
      'usage',
      `cannot listen on ${host}:${port}: ${messageOf(error)}. Choose another --port or --host.`,
    );
  });
}
