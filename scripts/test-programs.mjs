// Brings the programs that the tests drive, Chromium, a PostgreSQL server and PgBouncer, if this machine lacks them.
import { spawnSync } from 'node:child_process';
import { findChromium, isHeadlessShell } from '../dist/read/browser/find.js';
import { findPgbouncer } from './pgbouncer.mjs';
import { CONDA_FOLDER, postgresqlFolder } from './postgresql.mjs';

const run = (program, ...args) =>
  spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }).status ===
  0;
/** Only as root: the tests never ask for a password. */
const fromDebian = (name) =>
  process.getuid?.() === 0 &&
  run('apt-get', 'update', '-qq') &&
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', name);

const PROGRAMS = [
  {
    name: 'Chromium',
    find: findChromium,
    isBest: isHeadlessShell,
    install: () =>
      fromDebian('chromium-headless-shell') ||
      run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium-headless-shell'),
  },
  {
    name: 'PostgreSQL',
    find: postgresqlFolder,
    install: () =>
      fromDebian('postgresql') ||
      run('micromamba', 'create', '-y', '-q', '-p', CONDA_FOLDER, '-c', 'conda-forge', 'postgresql'),
  },
  { name: 'PgBouncer', find: findPgbouncer, install: () => fromDebian('pgbouncer') },
];

for (const { name, find, install, isBest = () => true } of PROGRAMS) {
  const found = await find();
  if (!found || !isBest(found)) install();
  if (await find()) continue;
  console.error(
    `${name} is missing and could not be installed${process.env.CI ? '' : ', so its tests will be skipped'}.`,
  );
  if (process.env.CI) process.exitCode = 1;
}
