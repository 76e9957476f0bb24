import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { createLog } from '../../app/log.js';
import { keepRunning } from '../../app/run/index.js';
import { KnockfirstError } from '../../model/errors.js';
import { wholeNumberUpTo } from '../flags.js';
import { examples } from '../help.js';
import { interruption } from '../interrupt.js';
import { type ConsoleFlags, runConsole } from '../run-console.js';
import { withConsoleOptions } from './console.js';

const MAIN = fileURLToPath(new URL('../main.js', import.meta.url));

type Flags = ConsoleFlags & { publicPort?: number };

export function define(command: Command): void {
  withConsoleOptions(command)
    .option('--public-port <port>', 'also serve the public site on this port, as "serve" does', wholeNumberUpTo(65_535))
    .addHelpText('after', examples('run', 'run --port 9000 --public-port 8080'))
    .action((flags: Flags) => {
      const signal = interruption();
      return withHome((home) => run(home, flags, signal));
    });
}

/** If one part cannot start, such as on a port that is in use, the others end too. */
async function run(home: OpenHome, flags: Flags, interrupted: AbortSignal): Promise<void> {
  const failing = new AbortController();
  const signal = AbortSignal.any([interrupted, failing.signal]);
  const { publicPort, host } = flags;
  const parts = [
    runConsole(home, flags, signal),
    keepRunning(home, { log: createLog(), signal, writeBackup }),
    publicPort === undefined ? null : import('./serve.js').then(({ serve }) => serve(home, publicPort, host, signal)),
  ];
  await Promise.all(parts.map((part) => part?.catch((error: unknown) => failing.abort(error))));
  failing.signal.throwIfAborted();
}

function writeBackup(folder: string, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [MAIN, 'backup', folder], { signal }, (error, _, stderr) => {
      const said = /^knockfirst: (.*)/m.exec(stderr)?.[1];
      if (error) reject(said ? new KnockfirstError('output', said) : error);
      else resolve();
    });
  });
}
