import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIRECTORY_PATH } from '../../src/identity/directory.js';
import { KeyFiles } from '../../src/identity/key-files.js';
import { Keyring } from '../../src/identity/keyring.js';
import { DAY } from '../../src/model/time.js';
import { shop } from '../support/business.js';
import { jsonLines, makeHome, startCli } from '../support/home.js';
import { NONE, newKey } from '../support/identity.js';
import { startTlsServer } from '../support/tls.js';
import { startWeb } from '../support/web.js';

const listed = async (home) => jsonLines((await home.cli('keys', 'list', '--json')).stdout);
const signingKeyOf = (home) => new Keyring(home.keysFolder, home.clock).signingKey(NONE);

/** A home whose two hosts are a static server, which serves whatever `keys publish site` last wrote for each. */
async function staticallyHosted() {
  const site = await startTlsServer(
    ({ headers: { host }, url }, response) => {
      try {
        const root = join(home.folder, 'site', host.replace(':', '_'));
        const body = readFileSync(join(root, url));
        response.writeHead(200, JSON.parse(readFileSync(join(root, 'directory-headers.json'), 'utf8'))).end(body);
      } catch {
        response.writeHead(404).end();
      }
    },
    'bot.example',
    'de.bot.example',
  );
  const hosts = [`bot.example:${site.port}`, `de.bot.example:${site.port}`];
  const web = await startWeb({ 'bot.example': {}, 'de.bot.example': {} });
  const home = await makeHome(web, { bot: { url: `https://${hosts[0]}/crawler`, hosts } });
  return { home, port: site.port, check: () => startCli(home.folder, ['keys', 'check'], { env: site.env }).done };
}

test('what publish writes passes the check, which then records the key as seen', async () => {
  const { home, check } = await staticallyHosted();
  expect(await check()).toMatchObject({ code: 1, stdout: expect.stringContaining('answers 404') });
  expect(await listed(home)).toMatchObject([{ state: 'signing', seen: false }]);
  await home.cli('keys', 'publish', 'site');
  expect(await check()).toMatchObject({ code: 0, stdout: expect.stringMatching(/^bot.+: ok.+\nde\.bot.+: ok/) });
  await home.cli('keys', 'rotate');
  expect(await check()).toMatchObject({ code: 1, stdout: expect.stringContaining('is missing from the directory') });
  expect(await listed(home)).toMatchObject([{ seen: true }, { state: 'pending', seen: false }]);
});

test('a key that only a second host publishes does not count as seen', async () => {
  const { home, check, port } = await staticallyHosted();
  await home.cli('keys', 'publish', 'site');
  rmSync(join(home.folder, 'site', `bot.example_${port}`), { recursive: true });
  expect((await check()).stdout).toMatch(/de\.bot.+: ok/);
  expect(await listed(home)).toMatchObject([{ seen: false }]);
});

test("publishing again keeps a site's other header rules and replaces its own", async () => {
  const home = await makeHome(await startWeb());
  mkdirSync(join(home.folder, 'site/bot.example'), { recursive: true });
  home.write('site/bot.example/_headers', `${DIRECTORY_PATH}\r\n  signature: old\r\n/*\r\n  x-frame-options: DENY\r\n`);
  await home.cli('keys', 'publish', 'site');
  const { signature } = JSON.parse(home.read('site/bot.example/directory-headers.json'));
  const rules = home.read('site/bot.example/_headers');
  expect(rules.startsWith(`/*\n  x-frame-options: DENY\n\n${DIRECTORY_PATH}\n`)).toBe(true);
  expect(rules.match(/signature: .*/g)).toEqual([`signature: ${signature}`]);
  expect(home.read('site/bot.example/directory-nginx.conf')).toContain(`add_header signature '${signature}';`);
});

test("publish writes the crawler's page and card, and keeps a page of the operator's own", async () => {
  const home = await makeHome(await startWeb(), { bot: { operator: 'Example Ltd' } });
  const page = 'site/bot.example/crawler/index.html';
  await home.cli('keys', 'publish', 'site');
  expect(home.read(page)).toMatch(/run by Example Ltd.*mailto:crawler@bot.example/s);
  expect(home.read(page)).not.toMatch(/<form|pauses reading/);
  expect(JSON.parse(home.read('site/bot.example/crawler/card.json')).client_id).toBe(
    'https://bot.example/crawler/card.json',
  );
  home.write(page, 'My own words');
  expect([(await home.cli('keys', 'publish', 'site')).stdout, home.read(page)]).toEqual([
    expect.stringContaining('Kept your own'),
    'My own words',
  ]);
});

test('rotations started at once all take effect', async () => {
  const home = await makeHome(await startWeb());
  const runs = await Promise.all([1, 2, 3].map(() => home.cli('keys', 'rotate')));
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(JSON.parse((await home.cli('keys', 'directory')).stdout).keys).toHaveLength(4);
});

test.each(['-V', '-h', '--'])('a keyid that starts with %s is revoked', async (start) => {
  const home = await makeHome(await startWeb());
  // Making a key with such a thumbprint takes thousands of tries; a revoked key's file can have any keyid.
  const keyid = start + newKey().keyid.slice(2);
  await new KeyFiles(home.keysFolder).write({ keyid, createdAt: 0, signsFrom: DAY, revokedAt: 1, key: null });
  expect(await home.cli('keys', 'revoke', keyid)).toMatchObject({ code: 0, stderr: '' });
  expect(await home.withStore((store) => store.keys.revoked())).toEqual(new Set([keyid]));
});

test('a mistyped keyid revokes nothing', async () => {
  const home = await makeHome(await startWeb());
  expect(await home.cli('keys', 'revoke', 'nonsense')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('keys list'),
  });
  expect(await listed(home)).toMatchObject([{ state: 'signing' }]);
});

test('a revoked key neither signs nor is published when an old copy of the folder comes back', async () => {
  const web = await startWeb({ 'larkspur.example': shop() });
  const home = await makeHome(web);
  cpSync(home.keysFolder, join(home.folder, 'backup'), { recursive: true });
  await home.cli('keys', 'revoke', '--', signingKeyOf(home).keyid);
  rmSync(home.keysFolder, { recursive: true });
  cpSync(join(home.folder, 'backup'), home.keysFolder, { recursive: true });
  expect(await home.cli('keys', 'directory')).toMatchObject({ code: 1, stdout: '' });
  expect(await home.cli('crawl', web.url('larkspur.example'))).toMatchObject({ code: 1 });
  expect(web.seen).toEqual([]);
  expect((await home.cli('keys', 'rotate')).stdout).toContain('signs at once');
});

test('a key is withdrawn from the folder even when the store cannot be opened', async () => {
  const home = await makeHome(await startWeb());
  const { keyid } = signingKeyOf(home);
  writeFileSync(home.dataFolder, 'not a folder');
  expect(await home.cli('keys', 'revoke', keyid)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Revoked'),
  });
  expect(signingKeyOf(home).keyid).not.toBe(keyid);
});

test('no output, published file or store holds the private key', async () => {
  const web = await startWeb({ 'larkspur.example': shop() });
  const home = await makeHome(web);
  const { keyid, privateKey } = signingKeyOf(home);
  const commands = [
    ['crawl', web.url('larkspur.example')],
    ['keys', 'list'],
    ['keys', 'directory'],
    ['keys', 'check'],
    ['keys', 'publish', 'site'],
    ['keys', 'revoke', keyid],
  ];
  let shown = '';
  for (const command of commands) shown += JSON.stringify(await home.cli(...command));
  for (const file of readdirSync(join(home.folder, 'site'), { recursive: true, withFileTypes: true }))
    if (file.isFile()) shown += readFileSync(join(file.parentPath, file.name), 'utf8');
  const { d } = privateKey.export({ format: 'jwk' });
  expect([shown.includes(keyid), shown.includes(d), home.stores(d)]).toEqual([true, false, false]);
});
