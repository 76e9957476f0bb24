import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOUR, isoOf } from '../../src/model/time.js';
import { makeHome, scratchFolder, startCli } from '../support/home.js';
import { newKey, publicJwk, savedRequest } from '../support/identity.js';
import { startTlsServer } from '../support/tls.js';
import { startWeb } from '../support/web.js';

const { privateKey } = newKey();
const JWKS = JSON.stringify({ keys: [publicJwk(privateKey)] });

const saved = (options = {}, key = privateKey) => savedRequest(key, options);

function verify(request, jwks = JWKS, ...flags) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'request.http'), request);
  writeFileSync(join(folder, 'jwks.json'), jwks);
  return startCli(folder, ['verify', 'request.http', '--keys', 'jwks.json', ...flags]).done;
}

test('the three verdicts have their own exit codes, with no home', async () => {
  const requests = [await saved(), (await saved()).replace('/contact', '/admin'), await saved({}, newKey().privateKey)];
  const runs = await Promise.all(requests.map((request) => verify(request)));
  expect(runs.map(({ code, stdout }) => `${code} ${stdout.match(/^\w+/)}`)).toEqual([
    '0 verified',
    '1 invalid',
    '3 unverified',
  ]);
});

test.each(['utf8', 'utf16le'])('files saved as %s with a byte-order mark verify', async (encoding) => {
  const marked = (text) => Buffer.from(`\ufeff${text}`, encoding);
  expect(await verify(marked(await saved()), marked(JWKS))).toMatchObject({ code: 0 });
});

test("a request from yesterday's log verifies as at its time", async () => {
  const now = Date.now() - 24 * HOUR;
  const request = await saved({ now });
  expect(await verify(request)).toMatchObject({ code: 1, stdout: expect.stringContaining('--at') });
  expect(JSON.parse((await verify(request, JWKS, '--at', isoOf(now), '--json')).stdout)).toMatchObject({
    status: 'verified',
  });
});

test.each([
  ['no request', 'hello', JWKS, /request line/],
  ['no key set', 'GET / HTTP/1.1\nHost: shop.example', '{', /jwks.json is not a JWKS/],
  ['too large', 'x'.repeat(2_000_000), JWKS, /larger than 1 MiB/],
])('a file that is %s is bad usage, not a verdict', async (_name, request, jwks, message) => {
  expect(await verify(request, jwks)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('without --keys the directory is fetched, but from a private address only if the settings allow it', async () => {
  const asked = [];
  const site = await startTlsServer(({ url }, response) => {
    asked.push(url);
    response.end(JWKS);
  });
  const stdin = await saved({ headers: { 'signature-agent': `"https://${site.host}"` } });
  const run = (folder) => startCli(folder, ['verify', '-'], { env: site.env, stdin }).done;
  expect(await run(scratchFolder())).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('not a public address'),
  });
  expect(asked).toEqual([]);
  expect(await run((await makeHome(await startWeb())).folder)).toMatchObject({ code: 0 });
  expect(asked).toEqual(['/.well-known/http-message-signatures-directory']);
});
