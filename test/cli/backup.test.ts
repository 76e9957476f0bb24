import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { KeyFiles } from '../../src/identity/key-files.js';
import { checkWritable } from '../../src/output/export/file.js';
import { withSqlite } from '../../src/store/database/sqlite.js';
import { PHONE, robots, shop } from '../support/business.js';
import { DENTIST, siteOf, VAPE_SHOP } from '../support/businesses.js';
import { jsonLines, makeHome, outcomeOf, scratchFolder, startCli } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { startWeb } from '../support/web.js';

const BY_SAM = ['--who', 'Sam', '--why', 'checked'];
const server = usePostgresql();

// Through the command line only: SQLite's driver keeps a store open in this process for a while after it is closed.
const crawl = async (home, url) => jsonLines((await home.cli('crawl', url)).stdout);
const recordsOf = async (home) => jsonLines((await home.cli('export')).stdout);

async function setUp(settings) {
  const web = await startWeb({ 'a.example': shop(), 'b.example': shop(), 'slow.example': shop() });
  const home = await makeHome(web, settings);
  const [empty, folder] = [scratchFolder(), join(scratchFolder(), 'weekly', 'one')];
  return { web, home, folder, empty, inEmpty: (...args) => startCli(empty, args).done };
}

test('a backup made under a running batch brings back its listings, keys and stop list', async () => {
  const { web, home, folder, empty, inEmpty } = await setUp({ policy: { timeoutMs: 100_000 } });
  const [listed] = await crawl(home, web.url('a.example'));
  await home.cli('stop', 'b.example');
  web.hosts['slow.example']['/contact'] = () => undefined;
  home.start('crawl', web.url('slow.example'));
  await vi.waitFor(() => expect(web.paths('slow.example')).toContain('/contact'), { timeout: 60_000 });

  expect((await home.cli('backup', folder)).code).toBe(0);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(await home.cli('backup', folder)).toMatchObject({ code: 2, stderr: expect.stringContaining('exists') });
  expect(await home.cli('restore', folder)).toMatchObject({ code: 1, stderr: expect.stringContaining('locked') });

  expect((await inEmpty('restore', folder)).code).toBe(0);
  expect(jsonLines((await inEmpty('export')).stdout)[0]).toEqual(listed);
  expect((await inEmpty('keys', 'directory')).stdout).toBe((await home.cli('keys', 'directory')).stdout);
  expect(jsonLines((await inEmpty('crawl', web.url('b.example'))).stdout).map(outcomeOf)).toEqual(['stopped/opt-out']);
  expect(web.paths('b.example')).toEqual([]);
  expect(readdirSync(empty).sort()).toEqual(['data', 'keys', 'knockfirst.config.json']);
});

test('going back to a backup undoes no stop, erasure or revocation made since', async () => {
  const { web, home, folder } = await setUp();
  await crawl(home, web.url('a.example'));
  await home.cli('backup', folder);
  const [{ keyid }] = new KeyFiles(home.keysFolder).read();
  await home.cli('stop', 'a.example', '--erase');
  await home.cli('keys', 'revoke', '--', keyid);

  expect(await home.cli('restore', folder)).toMatchObject({ code: 0, stdout: expect.stringContaining('still hold') });
  expect(await recordsOf(home)).toMatchObject([{ status: 'stopped', reason: 'opt-out', listing: null }]);
  expect(home.stores(PHONE)).toBe(false);
  expect((await home.cli('keys', 'directory')).stdout).not.toContain(keyid);
});

test('a restore keeps an erasure whose stop was lifted, a later refusal, and a later pause', async () => {
  const { web, home, folder } = await setUp();
  web.hosts['b.example']['/robots.txt'] = robots('Disallow: /terms');
  await home.cli('crawl', ...['a', 'b', 'slow'].map((name) => web.url(`${name}.example`)));
  await home.cli('backup', folder);
  await home.cli('stop', 'a.example', '--erase');
  await home.cli('stop', 'a.example', '--lift', ...BY_SAM);
  await home.cli('review', 'b.example', '--refuse', ...BY_SAM);
  await home.cli('requests', 'add', '--kind', 'stop', '--site', 'slow.example', '--email', 'owner@slow.example');
  await home.cli('restore', folder);
  expect(await recordsOf(home)).toMatchObject([
    { status: 'deferred', listing: null },
    { status: 'stopped', reason: 'terms' },
    { reason: 'paused', listing: { phones: [PHONE] } },
  ]);

  const asideHolds = () =>
    readdirSync(home.folder).some((name) => name.startsWith('replaced-') && home.read(name).includes(PHONE));
  expect(asideHolds()).toBe(true);
  await home.cli('stop', 'slow.example', '--erase');
  expect(asideHolds()).toBe(false);
});

test('a restore keeps a later hold for another business, and a later word that the URL is wrong', async () => {
  const { web, home, folder } = await setUp();
  const hosts = ['a.example', 'b.example'];
  const crawlAs = (business) => {
    for (const host of hosts) web.hosts[host] = siteOf(business);
    return home.cli('crawl', '--again', ...hosts.map((host) => web.url(host)));
  };
  await crawlAs(DENTIST);
  await home.cli('backup', folder);
  await crawlAs(VAPE_SHOP);
  await home.cli('review', 'b.example', '--refuse', ...BY_SAM);
  expect((await home.cli('restore', folder)).stdout).toContain('still hold');
  const listing = { name: DENTIST.name };
  expect(await recordsOf(home)).toMatchObject([
    { status: 'held', reason: 'identity', listing, nextCheckAt: null },
    { status: 'failed', evidence: { quote: 'Sam marked this as the wrong website: checked' }, listing },
  ]);
});

test('a hold that a restore keeps is of the business where the site now leads', async () => {
  const { web, home, folder } = await setUp();
  web.hosts['a.example'] = siteOf(DENTIST);
  await crawl(home, web.url('a.example'));
  await home.cli('backup', folder);
  web.hosts['a.example']['/'] = { status: 301, headers: { location: web.url('b.example') } };
  web.hosts['b.example'] = siteOf(VAPE_SHOP);
  await home.cli('crawl', '--again', web.url('a.example'));
  await home.cli('restore', folder);
  const sites = await withSqlite(join(home.dataFolder, 'knockfirst.db'), async (store) =>
    store.prepare('SELECT "finalUrl", "business" FROM "Site"').all(),
  );
  expect(sites).toEqual([{ finalUrl: web.url('b.example'), business: 'b.example' }]);
});

test.skipIf(lacksPostgresql)(
  'a restore in a PostgreSQL home keeps the stops and erasures in its database',
  async () => {
    const { web, home, folder } = await setUp({ database: await server.createDatabase() });
    const worker = home.start('worker', '--port', '0');
    await crawl(home, web.url('a.example'));
    worker.child.kill();
    await home.cli('backup', folder);
    await home.cli('stop', 'a.example', '--erase');
    expect((await home.cli('restore', folder)).stdout).toContain('still hold');
    expect(home.stores(PHONE)).toBe(false);
    const settings = JSON.parse(home.read('knockfirst.config.json'));
    home.write('knockfirst.config.json', JSON.stringify({ ...settings, database: await server.createDatabase() }));
    await home.cli('move');
    expect(await recordsOf(home)).toMatchObject([{ reason: 'opt-out', listing: null }]);
  },
);

test("no output lands on a home's or a backup's own files", async () => {
  const { home, folder } = await setUp();
  await home.cli('backup', folder);
  symlinkSync(join(home.dataFolder, 'knockfirst.db'), join(home.folder, 'link.csv'));
  const own = [
    'data/knockfirst.db-wal',
    'link.csv',
    'knockfirst.config.json',
    `keys/${readdirSync(home.keysFolder)[0]}`,
  ];
  for (const path of [...own.map((name) => join(home.folder, name)), join(folder, 'store.db')])
    expect(() => checkWritable(path)).toThrow('own files');
  expect(() => checkWritable(join(home.dataFolder, 'listings.csv'))).not.toThrow();
  expect((await home.cli('export', '--format', 'jsonl', '--out', 'data/knockfirst.db')).code).toBe(2);
  expect((await home.cli('backup', 'data/copy')).code).toBe(2);
});

test('a damaged store is set aside, while a damaged backup or another home changes nothing', async () => {
  const { web, home, folder } = await setUp();
  const records = await crawl(home, web.url('a.example'));
  await home.cli('backup', folder);
  const other = await makeHome(web);
  expect(await other.cli('restore', folder)).toMatchObject({ code: 2, stderr: expect.stringContaining('another') });
  expect((await home.cli('restore', home.folder)).stderr).toContain('backup.json');

  home.write('data/knockfirst.db', 'not a store'.repeat(999));
  expect((await home.cli('restore', folder)).stdout).toContain('repeat any "stop"');
  expect(await recordsOf(home)).toEqual(records);
  expect(home.read(readdirSync(home.folder).find((name) => name.startsWith('replaced-')))).toContain('not a store');

  writeFileSync(join(folder, 'store.db'), readFileSync(join(folder, 'store.db')).subarray(0, 20_000));
  expect(await home.cli('restore', folder)).toMatchObject({ code: 2, stderr: expect.stringContaining('damaged') });
  expect(await recordsOf(home)).toEqual(records);
});

test('text that must be gone in seven days is not in a backup, and a licensed copy is', async () => {
  const { home, folder } = await setUp();
  const data = [
    { item: 'a', text: 'The ferry timetable changes in May.', until: Date.now() + 1e8 },
    { item: 'b', text: 'An openly licensed study of reeds.', until: null },
  ];
  await home.withStore((store) => store.database.prisma.body.createMany({ data }));
  await home.cli('backup', folder);
  const bytes = readFileSync(join(folder, 'store.db'));
  expect(data.map(({ text }) => bytes.includes(text))).toEqual([false, true]);
});

test.skipIf(lacksPostgresql)('a store on PostgreSQL is backed up too, and goes back with move', async () => {
  const { web, home, folder, empty, inEmpty } = await setUp({ database: await server.createDatabase() });
  home.start('worker', '--port', '0');
  const records = await crawl(home, web.url('a.example'));
  await home.cli('stop', 'b.example');
  expect((await home.cli('audit')).stdout).toContain(`${web.seen.length} requests audited`);
  expect((await home.cli('backup', folder)).code).toBe(0);

  expect((await inEmpty('restore', folder)).stdout).toContain('knockfirst move');
  const file = join(empty, 'knockfirst.config.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file)), database: await server.createDatabase() }));
  expect((await inEmpty('move')).code).toBe(0);
  expect(jsonLines((await inEmpty('export')).stdout)).toEqual(records);
  expect((await inEmpty('stop', '--list')).stdout).toContain('b.example');
  await inEmpty('stop', 'a.example', '--erase');
  expect(readFileSync(join(empty, 'data/knockfirst.db.moved')).includes(PHONE)).toBe(false);
});
