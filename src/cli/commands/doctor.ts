import type { Command } from 'commander';
import { type CheckResult, diagnose } from '../../app/doctor/index.js';
import { examples } from '../help.js';
import { paint, plain, print } from '../terminal.js';

const STYLES = { ok: 'green', warning: 'yellow', fault: 'red' } as const;

export function define(command: Command): void {
  command
    .option('--json', 'as JSON Lines')
    .addHelpText('after', examples('doctor'))
    .action(async ({ json }: { json?: boolean }) => {
      const results = await diagnose(process.cwd(), (result) => print(json ? JSON.stringify(result) : lineOf(result)));
      if (results.some(({ state }) => state === 'fault')) process.exitCode = 1;
    });
}

function lineOf({ check, state, text }: CheckResult): string {
  return `${paint(STYLES[state], state.padEnd(7))}  ${check.padEnd(10)}  ${plain(text)}`;
}
