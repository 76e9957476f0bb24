import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { checkWritable, writeOutput } from '../../src/output/export/file.js';
import { streamOf } from '../support/records.js';
import { scratchFile, scratchFolder } from '../support/scratch-folder.js';

test('a file is replaced, keeping its permissions', async () => {
  const path = scratchFile('out.csv', 'old');
  chmodSync(path, 0o600);
  await writeOutput(streamOf(['né', 'w']), path);
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777, readdirSync(dirname(path))]).toEqual([
    'néw',
    0o600,
    ['out.csv'],
  ]);
});

test("the source's own error passes through, and the old file stays", async () => {
  const path = scratchFile('out.csv', 'old');
  const fault = new Error('the store went away');
  async function* failing() {
    yield 'x'.repeat(200_000);
    throw fault;
  }
  await expect(writeOutput(failing(), path)).rejects.toBe(fault);
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['old', ['out.csv']]);
});

test('a symbolic link is written through, even before its target exists', async () => {
  const folder = scratchFolder();
  const link = join(folder, 'latest.csv');
  symlinkSync('march.csv', link);
  for (const text of ['first', 'second']) {
    await writeOutput(streamOf([text]), link);
    expect([lstatSync(link).isSymbolicLink(), readFileSync(join(folder, 'march.csv'), 'utf8')]).toEqual([true, text]);
  }
});

test('checking names the cause and creates nothing', () => {
  const folder = scratchFolder();
  checkWritable(join(folder, 'out.csv'));
  expect(() => checkWritable(join(folder, 'missing/out.csv'))).toThrow('its folder does not exist');
  expect(() => checkWritable(folder)).toThrow(
    expect.objectContaining({ code: 'output', message: expect.stringContaining('it is a folder') }),
  );
  expect(readdirSync(folder)).toEqual([]);
});

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  /** Runs a shell line in which `write LINES [PATH] [die]` is a process that calls `writeOutput`. */
  function inShell(folder: string, line: string) {
    const contents = `import { writeOutput } from './src/output/export/file.ts';
      const [count, path, die] = process.argv.slice(2);
      async function* lines() {
        for (let n = 0; n < Number(count); n++) yield 'line\\n';
        if (die) process.kill(process.pid, 'SIGKILL');
      }
      writeOutput(lines(), path).catch((error) => { console.error(error.message); process.exitCode = 1; });`;
    const program = join(scratchFolder(), 'write.cjs');
    buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, platform: 'node', outfile: program });
    const script = `set -o pipefail; write() { "$NODE" "$PROGRAM" "$@"; }; ${line}`;
    const env = { ...process.env, NODE: process.execPath, PROGRAM: program };
    return spawnSync('bash', ['-c', script], { cwd: folder, env, encoding: 'utf8' });
  }

  test('a closed pipe ends the output quietly', () => {
    expect(inShell(scratchFolder(), 'write Infinity | head -1')).toMatchObject({
      status: 0,
      stdout: 'line\n',
      stderr: '',
    });
  });

  test('a file that the shell opened for appending is appended to', () => {
    const line = 'echo old > log; write 1 /dev/stdout >> log; write 1 /dev/fd/3 3>> log; cat log';
    expect(inShell(scratchFolder(), line).stdout).toBe('old\nline\nline\n');
  });

  test('a write that runs out of room leaves the old file', () => {
    const { stdout, stderr } = inShell(scratchFolder(), 'echo old > out; ulimit -f 8; write 50000 out; cat out; ls -A');
    expect([stdout, stderr]).toEqual([
      'old\nout\n',
      'Cannot write out: the file would be larger than the system allows.\n',
    ]);
  });

  test.skipIf(!existsSync('/dev/full'))('a full disk is named', () => {
    const { status, stderr } = inShell(scratchFolder(), 'write 1 > /dev/full');
    expect([status, stderr]).toEqual([1, 'Cannot write standard output: the disk is full.\n']);
  });

  test('a killed writer leaves the old file, and the next clears its draft away', async () => {
    const folder = scratchFolder();
    const path = join(folder, 'out');
    writeFileSync(path, 'old');
    inShell(folder, 'write 50000 out die');
    expect([readFileSync(path, 'utf8'), readdirSync(folder).length]).toEqual(['old', 2]);
    await writeOutput(streamOf(['new']), path);
    expect(readdirSync(folder)).toEqual(['out']);
  });

  test('a named pipe is written to, not replaced', async () => {
    const pipe = join(scratchFolder(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const [received] = await Promise.all([readFile(pipe, 'utf8'), writeOutput(streamOf(['a', 'b']), pipe)]);
    expect([received, statSync(pipe).isFIFO()]).toEqual(['ab', true]);
  });
});
