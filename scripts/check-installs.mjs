// Installs the package as a stranger would, from its tarball and from a git URL, and uses it outside the checkout.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { BUSINESSES } from '../dist/cli/demo/businesses.js';
import { startDemoWeb } from '../dist/cli/demo/web.js';

const CONSUMER = `
import { type CrawlRecord, extractListing, type Listing, openCrawler, robotsAllows } from 'knockfirst';
import { createVerifier } from 'knockfirst/verify';

const allowed: boolean = robotsAllows(new TextEncoder().encode('User-agent: *\\nDisallow: /'), 'Bot', 'https://a.example/');
const listing: Listing | null = extractListing([{ url: 'https://a.example/', html: '<h1>Nothing</h1>' }]);
const crawler = await openCrawler('.');
const records: CrawlRecord[] = [];
for await (const record of crawler.records()) records.push(record);
await crawler.close();
// @ts-expect-error The types are real: a status is not any string.
const _status: CrawlRecord['status'] = 'done';
console.log(JSON.stringify([allowed, listing, records[0]?.listing?.name, typeof createVerifier]));
`;

const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env: { ...process.env, DATABASE_URL: '' }, maxBuffer: 1 << 26 }))
    .stdout;
const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

async function tryInstall(folder, source, web) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
  await run(
    folder,
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    source,
    `@types/node@${devDependencies['@types/node']}`,
  );
  const knockfirst = (...args) => run(folder, join(folder, 'node_modules/.bin/knockfirst'), ...args);
  assert.match(await knockfirst('demo'), /stopped\/terms[\s\S]*Tidewater Barbers/);

  await knockfirst(
    'init',
    '--name',
    'StrangerBot',
    '--url',
    'https://stranger.example/bot',
    '--email',
    'bot@stranger.example',
  );
  const file = join(folder, 'knockfirst.config.json');
  writeFileSync(
    file,
    JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), network: web.network, policy: { paceMs: 10 } }),
  );
  assert.equal(JSON.parse(await knockfirst('crawl', web.urlOf('tidewater-barbers.example'))).status, 'listed');

  writeFileSync(join(folder, 'consumer.ts'), CONSUMER);
  await run(
    folder,
    resolve('node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--types',
    'node',
    'consumer.ts',
  );
  assert.deepEqual(JSON.parse(await run(folder, process.execPath, 'consumer.js')), [
    false,
    null,
    'Tidewater Barbers',
    'function',
  ]);
  console.log(
    `installed from ${source.startsWith('git') ? 'git' : 'the tarball'}: the demo, a crawl and a strict TypeScript project work`,
  );
}

const scratch = mkdtempSync(join(tmpdir(), 'knockfirst-install-'));
const web = await startDemoWeb(BUSINESSES);
try {
  const [{ filename, files }] = JSON.parse(await run('.', 'npm', 'pack', '--json', '--pack-destination', scratch));
  const strays = files
    .map(({ path }) => path)
    .filter((path) => !/^(dist|docs|schema|weights|prisma\/migrations)\/|^([A-Z]+(\.md)?|package\.json)$/.test(path));
  assert.deepEqual(strays, [], 'the package holds more than it should');
  await tryInstall(join(scratch, 'tarball'), join(scratch, filename), web);
  const commit = (await run('.', 'git', 'rev-parse', 'HEAD')).trim();
  await tryInstall(join(scratch, 'git'), `git+${pathToFileURL(process.cwd())}#${commit}`, web);
} finally {
  web.close();
  rmSync(scratch, { recursive: true, force: true });
}
