// A throw-away PgBouncer on loopback, for tests.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort } from './postgresql.mjs';

export function findPgbouncer() {
  const folders = ['/usr/sbin', ...(process.env.PATH ?? '').split(delimiter)];
  return folders.map((folder) => join(folder, 'pgbouncer')).find(existsSync);
}

/** Pools the database at `url` by transaction, the strictest mode in common use. */
export async function startPgbouncer(url) {
  const { hostname, port, username } = new URL(url);
  const pooled = Object.assign(new URL(url), { port: await freePort() });
  const folder = mkdtempSync(join(tmpdir(), 'knockfirst-pgbouncer-'));
  chmodSync(folder, 0o755);
  const settings = join(folder, 'pgbouncer.ini');
  writeFileSync(
    settings,
    `[databases]\n* = host=${hostname} port=${port} user=${username}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n` +
      `listen_port = ${pooled.port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n`,
  );
  // It refuses to run as root.
  const child = spawn(findPgbouncer(), [...(process.getuid?.() === 0 ? ['-u', 'nobody'] : []), settings]);
  const exited = once(child, 'exit');
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => String(text).includes('process up') && resolve());
    exited.then(() => reject(new Error('PgBouncer did not start')), reject);
  });
  return {
    url: pooled.href,
    async close() {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
