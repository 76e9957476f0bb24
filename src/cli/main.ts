#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { VERSION } from '../app/version.js';
import { withAdvice } from '../model/advice.js';
import { codeOf, type ErrorCode, KnockfirstError } from '../model/errors.js';
import { CLI_ADVICE } from './advice.js';
import { COMMANDS } from './command-table.js';
import { Interrupted } from './interrupt.js';
import { plain } from './terminal.js';

const BAD_USAGE: ErrorCode[] = ['usage', 'settings', 'input', 'not-found', 'ambiguous', 'cursor', 'confirm'];

/** Only the command that was asked for is loaded, so that each starts quickly. */
async function createProgram(args: string[]): Promise<Command> {
  const program = new Command('knockfirst')
    .description('A crawler that asks first. The working directory is its home: settings, keys and data.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  const asked = args.find((arg) => Object.hasOwn(COMMANDS, arg));
  for (const [name, description] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(description);
    if (name !== asked) continue;
    const { define }: { define(command: Command): void } = await import(`./commands/${name}.js`);
    define(command);
  }
  return program;
}

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2; // it has printed its message
  if (error instanceof Interrupted) {
    console.error(`knockfirst: ${error.message}`);
    return error.exitCode;
  }
  if (!(error instanceof KnockfirstError)) {
    console.error('knockfirst: an unexpected fault. Nothing that was stored is lost. Please report this:\n', error);
    return 1;
  }
  console.error(`knockfirst: ${withAdvice(error, CLI_ADVICE).split('\n').map(plain).join('\n')}`);
  return BAD_USAGE.includes(error.code) ? 2 : 1;
}

// Nearly everything that a site allocates outlives a wait for the pace, and so ends as garbage in the old generation.
// On a machine with memory to spare, V8 would let that grow to four times what is alive before collecting it.
setFlagsFromString('--heap-growing-percent=60');
// Our profile is flat, and Node 20's V8 has no cheap optimising tier: by default it spends more on compiling lukewarm
// functions than they ever save. Later versions have one, and no longer know the first of these flags.
if (process.versions.v8.startsWith('11.'))
  setFlagsFromString('--interrupt-budget=700000 --max-inlined-bytecode-size-cumulative=200');

// A reader that has seen enough, such as `head`, is no fault of ours.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') process.exitCode = 1;
  });

try {
  await (await createProgram(process.argv.slice(2))).parseAsync();
} catch (error) {
  process.exitCode = exitCodeOf(error);
}
