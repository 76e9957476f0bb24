// A throw-away PostgreSQL server on loopback, for tests and for writing migrations.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';
export const CONDA_FOLDER = fileURLToPath(new URL('../.cache/postgresql', import.meta.url));

/** The folder that holds the server's programs, if they are installed. */
export function postgresqlFolder() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  return [...debian, join(CONDA_FOLDER, 'bin'), ...(process.env.PATH ?? '').split(delimiter)].find((folder) =>
    existsSync(join(folder, 'initdb')),
  );
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function startPostgresql({ fsync = 'off' } = {}) {
  const programs = postgresqlFolder();
  if (!programs) throw new Error('PostgreSQL is not installed: its initdb is not on PATH');
  const folder = mkdtempSync(join(tmpdir(), 'knockfirst-pg-'));
  // The server refuses to run as root.
  const idOfNobody = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ['-D', join(folder, 'data'), ...args], { ...user, cwd: folder });

  const port = await freePort();
  const start = () =>
    run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', `-p ${port} -h 127.0.0.1 -k '' -c fsync=${fsync}`, 'start');
  const crash = () => run('pg_ctl', '-w', '-m', 'immediate', 'stop');
  await run('initdb', '-U', 'knockfirst', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  const urlOf = (name) => `postgresql://knockfirst@127.0.0.1:${port}/${name}`;
  let databases = 0;

  return {
    start,
    crash,
    /** Makes an empty database, and gives its address. */
    async createDatabase() {
      const name = `scratch${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    async close() {
      await crash().catch(() => {}); // a test may have left it stopped
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
