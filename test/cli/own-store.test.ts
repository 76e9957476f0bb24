// A home opens no store but its own, and no killed command loses a stop or keeps what was erased.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PHONE, shop } from '../support/business.js';
import { BOT, jsonLines, makeHome, outcomeOf, scratchFolder, startCli } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { startWeb } from '../support/web.js';

const server = usePostgresql();
const withPostgresql = test.skipIf(lacksPostgresql);
const LONG = { timeout: 240_000 };

const run = (folder, args, env) => startCli(folder, args, { env }).done;
const recordsIn = async (folder, env) => jsonLines((await run(folder, ['export'], env)).stdout);
const filesHolding = (folder, needle) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(needle))
    .map(({ name }) => name);

/** The environment of a process that gets SIGKILL just before it renames a file to a name that ends so. */
function killedAt(ending) {
  const hook = `import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    for (const [owner, name] of [[fs, 'renameSync'], [fs.promises, 'rename']]) {
      const rename = owner[name];
      owner[name] = (from, to) => (${ending}.test(to) ? process.kill(process.pid, 'SIGKILL') : rename(from, to));
    }
    syncBuiltinESMExports();`;
  return { NODE_OPTIONS: `--import=data:text/javascript;base64,${Buffer.from(hook).toString('base64')}` };
}

/** A home that lists a.example and has stopped b.example. */
async function setUp() {
  const web = await startWeb({ 'a.example': shop(), 'b.example': shop() });
  const home = await makeHome(web);
  await home.cli('crawl', web.url('a.example'));
  await home.cli('stop', 'b.example');
  return { web, home, backup: join(scratchFolder(), 'one') };
}

withPostgresql('a home begun on PostgreSQL opens neither a new embedded store nor another database', LONG, async () => {
  const web = await startWeb({ 'b.example': shop() });
  const { folder, dataFolder } = await makeHome(web);
  const [own, other] = [await server.createDatabase(), await server.createDatabase()];
  const backup = join(scratchFolder(), 'one');
  await run(folder, ['backup', backup], { DATABASE_URL: own });
  await run(folder, ['stop', 'b.example'], { DATABASE_URL: own });

  for (const args of [
    ['crawl', web.url('b.example')],
    ['restore', backup],
  ])
    expect(await run(folder, args)).toMatchObject({ code: 2, stderr: expect.stringContaining('DATABASE_URL') });
  expect((await run(folder, ['status'], { DATABASE_URL: other })).stderr).toContain('another PostgreSQL database');
  expect([web.seen, existsSync(join(dataFolder, 'knockfirst.db'))]).toEqual([[], false]);
  const respelt = `${own}${own.includes('?') ? '&' : '?'}sslmode=disable`;
  expect((await run(folder, ['stop', '--list'], { DATABASE_URL: respelt })).stdout).toContain('b.example');
});

test('a home whose embedded store has gone makes no empty one', LONG, async () => {
  const { web, home, backup } = await setUp();
  await home.cli('backup', backup);
  rmSync(join(home.dataFolder, 'knockfirst.db'));
  expect((await home.cli('crawl', web.url('b.example'))).stderr).toContain('is missing');
  await home.cli('restore', backup);
  expect(jsonLines((await home.cli('crawl', web.url('b.example'))).stdout).map(outcomeOf)).toEqual(['stopped/opt-out']);
  expect(web.paths('b.example')).toEqual([]);
});

test(
  'a restore into an empty folder that is killed leaves nothing to crawl from, and can be repeated',
  LONG,
  async () => {
    const { web, home, backup } = await setUp();
    await home.cli('backup', backup);
    const empty = scratchFolder();
    for (const step of [/config\.json$/, /knockfirst\.db$/, /key-.*json$/]) {
      expect((await run(empty, ['restore', backup], killedAt(step))).code).toBe('SIGKILL');
      const init = await run(empty, ['init', '--name', BOT.name, '--url', BOT.url, '--email', BOT.email]);
      expect(init.stderr).toContain('"knockfirst restore" again');
      expect((await run(empty, ['crawl', web.url('b.example')])).code).not.toBe(0);
    }
    expect((await run(empty, ['restore', backup])).stdout).toContain('repeat any "stop"');
    expect(jsonLines((await run(empty, ['crawl', web.url('b.example')])).stdout).map(outcomeOf)).toEqual([
      'stopped/opt-out',
    ]);
    expect(web.paths('b.example')).toEqual([]);
    expect(readdirSync(empty).sort()).toEqual(['data', 'keys', 'knockfirst.config.json']);
  },
);

test.for([/replaced-.*db$/, /knockfirst\.db$/])(
  'an erasure reaches what a restore left that was killed at %s',
  LONG,
  async (step) => {
    const { home, backup } = await setUp();
    await home.cli('backup', backup);
    expect((await run(home.folder, ['restore', backup], killedAt(step))).code).toBe('SIGKILL');
    expect(filesHolding(home.folder, PHONE)).toContain('knockfirst.db.new');
    expect((await home.cli('stop', 'a.example', '--erase')).code).toBe(0);
    expect(filesHolding(home.folder, PHONE)).toEqual([]);
    expect((await home.cli('stop', '--list')).stdout).toContain('b.example');
  },
);

test('an erasure reaches what a killed backup left, and no finished backup', LONG, async () => {
  const { home, backup } = await setUp();
  const parent = join(backup, '..');
  await home.cli('backup', join(parent, 'whole'));
  expect((await run(home.folder, ['backup', backup], killedAt(/one$/))).code).toBe('SIGKILL');
  // For all that another command knows, it is still being written.
  await home.cli('status');
  expect(filesHolding(parent, PHONE)).toEqual(['store.db', 'store.db']);
  await home.cli('stop', 'a.example', '--erase');
  expect(readdirSync(parent)).toEqual(['whole']);
});

withPostgresql('a move that is killed and repeated keeps an erasure made in the embedded store', LONG, async () => {
  const { home } = await setUp();
  const env = { DATABASE_URL: await server.createDatabase() };
  expect((await run(home.folder, ['move'], { ...env, ...killedAt(/store\.json$/) })).code).toBe('SIGKILL');
  expect((await home.cli('stop', 'a.example', '--erase')).code).toBe(0);
  expect((await run(home.folder, ['move'], env)).stdout).toContain('Moved 1 site');
  expect(await recordsIn(home.folder, env)).toMatchObject([{ reason: 'opt-out', listing: null }]);
  expect((await run(home.folder, ['export', '--changes'], env)).stdout).not.toContain(PHONE);
});

withPostgresql.for([/store\.json$/, /\.moved$/])(
  'a move that is killed at %s and repeated keeps an erasure made in PostgreSQL',
  LONG,
  async (step) => {
    const { web, home } = await setUp();
    const env = { DATABASE_URL: await server.createDatabase() };
    expect((await run(home.folder, ['move'], { ...env, ...killedAt(step) })).code).toBe('SIGKILL');
    // Once PostgreSQL has the listings, the embedded store takes nothing more.
    expect((await home.cli('status')).code).toBe(step.test('.moved') ? 2 : 0);
    const worker = await makeHome(web);
    expect((await run(worker.folder, ['stop', 'a.example', '--erase'], env)).code).toBe(0);
    expect((await run(home.folder, ['move'], env)).code).toBe(0);
    expect(await recordsIn(home.folder, env)).toMatchObject([{ reason: 'opt-out', listing: null }]);
    expect(filesHolding(home.folder, PHONE)).toEqual([]);
  },
);

withPostgresql("a second home's erasure reaches the listings of the first when it moves in", LONG, async () => {
  const { web, home } = await setUp();
  const env = { DATABASE_URL: await server.createDatabase() };
  await run(home.folder, ['move'], env);
  const second = await makeHome(web);
  await second.cli('stop', 'a.example', '--erase');
  expect((await run(second.folder, ['move'], env)).code).toBe(0);
  expect(await recordsIn(home.folder, env)).toMatchObject([{ reason: 'opt-out', listing: null }]);
});

test('an upgrade that erases a listing says which, once', LONG, async () => {
  const { web, home } = await setUp();
  const [site, at] = ['https://a.example/services', home.clock()];
  await home.withStore(async ({ database: { prisma } }) => {
    const evidence = JSON.stringify({ url: site, quote: 'asked' });
    await prisma.restriction.create({
      data: { id: 'a', kind: 'opt-out', host: 'a.example', path: '/services', evidence, since: at },
    });
    const request = { id: 'a', kind: 'takedown', state: 'done', site, email: 'owner@a.example', message: '' };
    await prisma.ownerRequest.create({
      data: { ...request, pauses: '[]', secretHash: 'a', token: 'a', receivedAt: at, dueAt: at },
    });
  });
  expect((await home.cli('export')).stderr).toContain(`erased the listing of ${web.url('a.example')}`);
  expect((await home.cli('export')).stderr).toBe('');
});
