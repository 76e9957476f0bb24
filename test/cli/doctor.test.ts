import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkNode, checkResolver, checkSummariser } from '../../src/app/doctor/checks.js';
import { signedDirectory } from '../../src/identity/directory.js';
import { Keyring } from '../../src/identity/keyring.js';
import { DAY } from '../../src/model/time.js';
import { jsonLines, makeHome, scratchFolder, startCli } from '../support/home.js';
import { startTlsServer } from '../support/tls.js';
import { inTurn, startWeb } from '../support/web.js';

const statesIn = (stdout) =>
  Object.fromEntries([...stdout.matchAll(/^(\w+) +(\w+)/gm)].map(([, state, name]) => [name, state]));

async function published(siteClock = Date.now, pageStatus = 200) {
  const site = await startTlsServer((request, response) => {
    if (request.url === '/crawler') return response.writeHead(301, { location: '/crawler/' }).end();
    if (request.url === '/crawler/') return response.writeHead(pageStatus).end('long '.repeat(20_000));
    const keys = new Keyring(home.keysFolder, Date.now).published(new Set());
    const { body, headers } = signedDirectory(keys, request.headers.host, Date.now());
    response.writeHead(200, { ...headers, date: new Date(siteClock()).toUTCString() }).end(body);
  });
  const home = await makeHome(await startWeb(), {
    bot: { url: `https://${site.host}/crawler`, operator: 'Example Ltd' },
  });
  return (...flags) => startCli(home.folder, ['doctor', ...flags], { env: site.env }).done;
}

test('a sound home has no fault', async () => {
  const { code, stdout } = await (await published())();
  expect([code, statesIn(stdout)]).toMatchObject([
    0,
    { Node: 'ok', settings: 'ok', store: 'ok', keys: 'ok', directory: 'ok', page: 'ok', clock: 'ok' },
  ]);
});

test('a dead page at bot.url is a fault, in JSON too', async () => {
  const { code, stdout } = await (await published(Date.now, 404))('--json');
  expect([code, jsonLines(stdout).filter(({ state }) => state === 'fault')]).toEqual([
    1,
    [{ check: 'page', state: 'fault', text: expect.stringContaining('answers 404') }],
  ]);
});

test("a clock that differs from the site's is a fault", async () => {
  const { code, stdout } = await (await published(() => Date.now() + 600_000))();
  expect([code, stdout]).toEqual([1, expect.stringMatching(/fault +clock +it is \d+ s behind.*NTP/)]);
});

test('each fault comes with its fix, and does not hide the others', async () => {
  const home = await makeHome(await startWeb(), { browser: { path: '/no/such/chromium' } });
  for (const file of readdirSync(home.keysFolder)) chmodSync(join(home.keysFolder, file), 0o644);
  mkdirSync(home.dataFolder);
  writeFileSync(join(home.dataFolder, 'knockfirst.db'), 'not a database'.repeat(100));
  const { code, stdout } = await home.cli('doctor');
  expect([code, statesIn(stdout)]).toMatchObject([
    1,
    { store: 'fault', keys: 'fault', browser: 'fault', directory: 'fault' },
  ]);
  for (const fix of ['backup', 'chmod 600', 'browser.path']) expect(stdout).toContain(fix);
});

test("a summariser is tried, and a fault has the server's explanation", async () => {
  const reply = (code, body) => (_, response) => void response.writeHead(code).end(JSON.stringify(body));
  const answers = inTurn(
    reply(404, { error: 'no such model' }),
    ...[1, 2].map(() => reply(200, { choices: [{ message: { content: '' }, finish_reason: 'length' }] })),
    ...[1, 2].map(() => reply(200, { choices: [{ message: { content: 'Yes.' } }] })),
    reply(200, { choices: [{ message: { content: '{"headline":"Books on Sunday","summary":"A trial."}' } }] }),
  );
  const web = await startWeb({ '127.0.0.1': { '/v1/chat/completions': answers } });
  const check = () => checkSummariser({ url: web.url('127.0.0.1', ''), model: 'small' });
  expect([await check(), await check(), await check(), await check()]).toMatchObject([
    { state: 'fault', text: expect.stringContaining('no such model') },
    { state: 'fault', text: expect.stringContaining('turn its thinking off') },
    { state: 'warning', text: expect.stringContaining('not a short headline') },
    { state: 'ok' },
  ]);
});

test('an old key is a warning', async () => {
  const home = await makeHome(await startWeb());
  home.wait(400 * DAY);
  expect((await home.cli('doctor')).stdout).toMatch(/warning +keys +.*400 days old.*keys rotate/);
});

test('outside a home it says to run init', async () => {
  expect(await startCli(scratchFolder(), ['doctor']).done).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('knockfirst init'),
  });
});

test('Node must be a release that Prisma runs on', () => {
  const versions = ['18.20.1', '20.19.5', '20.20.0', '21.7.0', '22.11.0', '22.12.0', '23.9.0', '24.1.0'];
  expect(versions.filter((version) => checkNode(version).state === 'ok')).toEqual(['20.20.0', '22.12.0', '24.1.0']);
});

test('a resolver that gives no answer is told from a name that has no address', async () => {
  const home = await makeHome(await startWeb());
  const dead = createSocket('udp4');
  // The question again, flagged as a reply that says "server failure".
  dead.on('message', (query, { port, address }) =>
    dead.send(Buffer.from([query[0], query[1], 0x81, 0x82, ...query.subarray(4)]), port, address),
  );
  await once(dead.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void dead.close());
  const server = `127.0.0.1:${dead.address().port}`;
  const check = (dnsServers) =>
    checkResolver({ settings: { bot: { url: 'https://nowhere.test/' }, network: { dnsServers, allow: [] } } });
  expect(await check(home.settings.network.dnsServers)).toMatchObject({ state: 'ok' });
  expect(await check([server])).toEqual({
    state: 'fault',
    text: expect.stringMatching(new RegExp(`^${server} .*Set network.dnsServers`)),
  });
});
