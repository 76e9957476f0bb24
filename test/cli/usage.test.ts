import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shop } from '../support/business.js';
import { BOT, jsonLines, makeHome, scratchFolder, startCli } from '../support/home.js';
import { startWeb } from '../support/web.js';

const INIT = ['init', '--name', BOT.name, '--url', BOT.url, '--email', BOT.email];
const run = (folder, ...args) => startCli(folder, args).done;

test('init writes the settings and a private key, and never overwrites', async () => {
  const folder = scratchFolder();
  expect((await run(folder, ...INIT, '--profile', 'news')).code).toBe(0);
  const settings = () => JSON.parse(readFileSync(join(folder, 'knockfirst.config.json'), 'utf8'));
  const keys = readdirSync(join(folder, 'keys')).filter((file) => !/^(README|\.gitignore)/.test(file));
  expect(keys.map((file) => statSync(join(folder, 'keys', file)).mode & 0o777)).toEqual([0o600]);
  expect(await run(folder, ...INIT)).toMatchObject({ code: 2, stderr: expect.stringContaining('never overwrites') });
  expect(settings()).toEqual({ profile: 'news', bot: { ...BOT, version: '1.0' } });
});

test.each([
  [['crawl', 'shop.example'], 'knockfirst init'],
  [['init', '--name', 'Bot'], '--url is missing'],
  [[...INIT, '--name', 'Bot 9'], '--name may hold only'],
  [['crawl', 'shop.example', '--fast'], "unknown option '--fast'"],
  [['export', '--changed-since', '01/02/2027'], '2027-01-31'],
  [['export', '--changed-since', '2027-02-30'], '2027-01-31'],
  [['export', '--status', 'done'], 'listed, stopped'],
  [['crwal'], 'Did you mean crawl?'],
])('%j is named as bad usage, with no stack trace and nothing written', async (args, message) => {
  const folder = scratchFolder();
  const { code, stderr } = await run(folder, ...args);
  expect([code, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining(message), []]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a bad flag or setting is refused before any request', async () => {
  const web = await startWeb({ 'shop.example': shop() });
  const home = await makeHome(web);
  home.write('sites.csv', `url\n${web.url('shop.example')}\n`);
  const refusals = [];
  for (const out of ['sites.csv', 'out.docx', 'missing/out.csv'])
    refusals.push((await home.cli('crawl', 'sites.csv', '--out', out)).stderr);
  const settings = home.read('knockfirst.config.json');
  for (const [from, to] of [
    ['paceMs', 'pace'],
    ['TestBot', 'OtherBot'],
  ]) {
    home.write('knockfirst.config.json', settings);
    await home.cli('export');
    home.write('knockfirst.config.json', settings.replace(from, to));
    refusals.push((await home.cli('crawl', 'sites.csv')).stderr);
  }
  expect(refusals).toEqual(
    ['replace your list', '.csv', 'missing/out.csv', '"pace"', 'belongs to TestBot'].map((part) =>
      expect.stringContaining(part),
    ),
  );
  expect(web.seen).toEqual([]);
});

test('off a terminal, records go to stdout and JSON log lines to stderr', async () => {
  const web = await startWeb({ 'shop.example': shop() });
  const { folder } = await makeHome(web);
  const { stdout, stderr } = await startCli(folder, ['crawl', '-'], {
    stdin: `id,website\n01,${web.url('shop.example')}\n`,
  }).done;
  expect(jsonLines(stdout)).toMatchObject([{ id: '01', status: 'listed' }]);
  expect(jsonLines(stderr).at(-1)).toMatchObject({ msg: 'batch done', outcomes: { listed: 1 } });
});

test('the demo lists its businesses and shows each kind of refusal', async () => {
  const folder = scratchFolder();
  const { code, stdout } = await run(folder, 'demo');
  expect([code, readdirSync(folder)]).toEqual([0, []]);
  for (const shown of [
    'Tidewater Barbers',
    '+441174960231',
    'Mo-Fr 06:30-18:00',
    'stopped/robots',
    'stopped/terms',
    'stopped/signal',
    'stopped/blocked',
    'held/terms-unread',
    'deferred/paused',
  ])
    expect(stdout).toContain(shown);
});
