import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { BatchRuns } from '../../app/batch-runs.js';
import { consoleToken, newSecret } from '../../app/console-token.js';
import type { OpenHome } from '../../app/home.js';
import { Uploads } from '../../app/uploads.js';
import { createConsole } from './app.js';

export interface ConsoleServer {
  /** Not yet listening. */
  server: Server;
  /** The path and query that sign a browser in. */
  signInPath: string;
  tokenFile: string;
  /** Stops its batches, and deletes its uploads. */
  close(): Promise<void>;
}

export function consoleServer(
  home: OpenHome,
  hosts: string[],
  onFault: (error: unknown, url?: string) => void,
): ConsoleServer {
  const { token, file } = consoleToken(home);
  const signInCode = newSecret();
  const batches = new BatchRuns(home, (url, error) => onFault(error, url));
  const uploads = new Uploads(home.clock);
  const app = createConsole({ home, batches, uploads }, { token, signInCode, hosts }, onFault);
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  return {
    server,
    signInPath: `/sign-in?code=${signInCode}`,
    tokenFile: file,
    async close() {
      server.close().closeAllConnections();
      await batches.close();
      uploads.close();
    },
  };
}
