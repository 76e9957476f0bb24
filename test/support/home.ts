// A scratch home whose bot can reach only a test's own web, to drive as a library or through the built command line.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { auditOf } from '../../src/app/audit.js';
import { openCrawler } from '../../src/app/crawler.js';
import { createHome } from '../../src/app/create-home.js';
import { openHome } from '../../src/app/home.js';
import { scratchFolder } from './scratch-folder.js';

export { scratchFolder };

const BIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
export const BOT = { name: 'TestBot', url: 'https://bot.example/crawler', email: 'crawler@bot.example' };

/** Listens rather than consumes, so that a test can watch the same stream as it comes. */
async function text(stream) {
  const chunks = [];
  await once(
    stream.on('data', (chunk) => chunks.push(chunk)),
    'end',
  );
  return Buffer.concat(chunks).toString();
}

/** Starts the built command line, `through` another program if given. `done` gives its exit code (or signal) and its output. */
export function startCli(folder, args, { env = {}, stdin = '', through = [] } = {}) {
  const [program, ...words] = [...through, process.execPath, BIN, ...args];
  const child = spawn(program, words, {
    cwd: folder,
    env: { ...process.env, DATABASE_URL: '', ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.on('error', () => {}).end(stdin);
  const done = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[code, signal], stdout, stderr]) => ({ code: code ?? signal, stdout, stderr }),
  );
  return { child, done };
}

export const jsonLines = (lines) =>
  lines
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
export const outcomeOf = ({ status, reason }) => (reason ? `${status}/${reason}` : status);

export async function makeHome(web, { policy = {}, bot = {}, ...settings } = {}) {
  const folder = scratchFolder();
  let shiftMs = 0;
  const clock = () => Date.now() + shiftMs;
  const home = await createHome(folder, {
    bot: { ...BOT, ...bot },
    network: web.network,
    policy: { paceMs: 5, timeoutMs: 20_000, ...policy },
    ...settings,
  });

  /** Each use opens the home afresh, as a new process would. A fault of ours fails the test. */
  async function withCrawler(work) {
    const faults = [];
    const crawler = await openCrawler(folder, { clock, onFault: (_, error) => faults.push(error) });
    const result = await work(crawler).finally(() => crawler.close());
    if (faults.length) throw faults[0];
    return result;
  }
  const records = (filter) =>
    withCrawler(async (crawler) => {
      const all = [];
      for await (const record of crawler.records(filter)) all.push(record);
      return all;
    });
  const start = (...args) => {
    const shift = `--import=data:text/javascript,Date.now=(now=>()=>now()+${shiftMs})(Date.now)`;
    return startCli(folder, args, { env: { NODE_OPTIONS: shift } });
  };

  return {
    ...home,
    clock,
    /** Moves this home's clock on. */
    wait(ms) {
      shiftMs += ms;
    },
    withCrawler,
    crawl: (rows, options) => withCrawler((crawler) => crawler.crawl(rows, options)),
    refresh: () => withCrawler((crawler) => crawler.refresh()),
    records,
    async withStore(work) {
      const open = await openHome(home, clock);
      return work(open.store, open).finally(() => open.store.close());
    },
    start,
    cli: (...args) => start(...args).done,
    write: (name, content) => writeFileSync(join(folder, name), content),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    /** Whether this text is anywhere in the bytes under data/. */
    stores: (needle) =>
      readdirSync(home.dataFolder).some((file) => readFileSync(join(home.dataFolder, file)).includes(needle)),
  };
}

/** What `audit` finds in a home's request log. */
export function breachesIn(home) {
  return home.withStore(async (_, open) => {
    const found = [];
    for await (const { request, breaches } of auditOf(open))
      found.push(...breaches.map((breach) => ({ ...breach, url: request.url })));
    return found;
  });
}
