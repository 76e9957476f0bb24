// The commands, each as a process of its own, for directory.mjs to time on its home.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const BIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const BY = '--who Sam --why asked';

/** `row` is the number of a listed row that other listed rows follow, and `time(what, work, runs)` runs `work(run)`. */
export async function timeCommands(folder, { row, after }, time) {
  const run = (line) =>
    promisify(execFile)(process.execPath, [BIN, ...line.split(' ')], { cwd: folder, maxBuffer: 2 ** 30 });
  const each = (line, runs) => time(`knockfirst ${line(0)}`, (n) => run(line(n)), runs);
  for (const line of [
    ...['--version', '--help', 'status', `why r${row}`, 'review --list', 'requests', 'stop --list', 'keys list'],
    ...['refresh', `export --changes --after ${after}`, 'export --changed-since 2100-01-01'],
  ])
    await each(() => line, 3);
  await each((n) => `correct r${row} name Larch${n} ${BY}`, 3);
  await each((n) => `stop s${row + 10 + n}.example`, 3);
  await each((n) => `stop s${row + 13 + n}.example --erase`, 3);
  await each((n) => `remove r${row + 16 + n}`, 3);
  // These read the whole store. `doctor` exits 1 here, since the bot's public site is not there.
  await time('knockfirst doctor', () => run('doctor').catch(() => {}), 1);
  for (const line of ['export --out all.jsonl', 'export --out all.csv', 'report', 'audit', 'backup copy'])
    await each(() => line, 1);
}
