import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { BatchRuns } from '../../app/batch-runs.js';
import { consoleToken, newSecret } from '../../app/console-token.js';
import type { OpenHome } from '../../app/home.js';
import { Lookups } from '../../app/lookups.js';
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
  const readToken = consoleToken(home, 'read-token').token;
  const signInCode = newSecret();
  const batches = new BatchRuns(home, (url, error) => onFault(error, url));
  const uploads = new Uploads(home.clock);
  const lookups = new Lookups(home, (url, error) => onFault(error, url));
  const app = createConsole({ home, batches, uploads, lookups }, { token, readToken, signInCode, hosts }, onFault);
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  return {
    server,
    signInPath: `/sign-in?code=${signInCode}`,
    tokenFile: file,
    async close() {
      server.close().closeAllConnections();
      await batches.close();
      await lookups.close();
      uploads.close();
    },
  };
}
