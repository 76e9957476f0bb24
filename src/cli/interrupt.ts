import { constants } from 'node:os';

export class Interrupted extends Error {
  readonly exitCode: number;

  constructor(signal: 'SIGINT' | 'SIGTERM') {
    super('interrupted. Everything finished so far is stored: run the same command again to carry on.');
    this.exitCode = 128 + constants.signals[signal];
  }
}

/** A signal that the first Ctrl-C or SIGTERM aborts with `Interrupted`. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'] as const)
    process.on(name, () => {
      if (controller.signal.aborted) process.exit(controller.signal.reason.exitCode);
      controller.abort(new Interrupted(name));
    });
  return controller.signal;
}
