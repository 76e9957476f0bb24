// Who gets in to the console.
import { once } from 'node:events';
import { chmodSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startConsole } from '../support/console.js';
import { makeHome } from '../support/home.js';
import { startWeb } from '../support/web.js';

/** With node:http, since `fetch` would not send these headers. */
async function send(url, headers = {}, method = 'GET') {
  const [response] = await once(request(url, { method, headers }).end(), 'response');
  return response.resume();
}

test('every request needs the token or the signed-in cookie, from our own name and origin', async () => {
  const { origin, link, headers } = await startConsole(
    await makeHome(await startWeb()),
    '--allow-host',
    'Console.example',
  );
  const statusOf = async (path, ...rest) => (await send(origin + path, ...rest)).statusCode;
  for (const path of ['/', '/sites', '/metrics', '/v1/status', '/v1/openapi.json', '/nothing', '/sign-in?code=guess'])
    expect([path, await statusOf(path)]).toEqual([path, 401]);
  expect(await statusOf('/', { authorization: 'Bearer guess' })).toBe(401);
  expect(await statusOf('/', { authorization: `Bearer ${new URL(link).searchParams.get('code')}` })).toBe(401);

  const signedIn = await send(link);
  expect(signedIn.headers).toMatchObject({
    location: '/',
    'set-cookie': [expect.stringMatching(/HttpOnly; SameSite=Lax/)],
  });
  const cookie = signedIn.headers['set-cookie'][0].split(';')[0];
  const refresh = (more) => statusOf('/v1/refresh', { cookie, ...more }, 'POST');
  expect(await refresh({ origin })).toBe(200);
  for (const other of [{}, { origin: 'null' }, { origin: 'http://127.0.0.1:1' }, { origin: 'https://shop.example' }])
    expect(await refresh(other)).toBe(403);
  const foreign = { cookie, 'sec-fetch-site': 'same-site' };
  expect(await statusOf('/', { ...foreign, 'sec-fetch-dest': 'document' })).toBe(200);
  expect(await statusOf('/', { ...foreign, 'sec-fetch-dest': 'iframe' })).toBe(403);
  expect(await statusOf('/v1/export', { ...foreign, 'sec-fetch-dest': 'document' })).toBe(403);

  const hosts = {
    'localhost:9': 200,
    '[::1]:9': 200,
    'console.example': 200,
    'shop.example': 403,
    '127.0.0.1.shop.example': 403,
  };
  for (const [host, status] of Object.entries(hosts))
    expect([host, await statusOf('/', { ...headers, host })]).toEqual([host, status]);
  for (const given of [{}, headers])
    expect((await send(origin, given)).headers).toMatchObject({
      'content-security-policy': expect.stringMatching(/^default-src 'none'; script-src 'sha256-[^ ]+';/),
      'cache-control': 'no-store',
    });
});

test('the token is kept like a key and never printed, and the link ends with the process', async () => {
  const home = await makeHome(await startWeb());
  const file = join(home.keysFolder, 'console-token');
  const first = await startConsole(home);
  first.child.kill('SIGTERM');
  const { code, stdout, stderr } = await first.done;
  expect([code, statSync(file).mode & 0o777]).toEqual([0, 0o600]);
  expect(stdout + stderr).not.toContain(first.headers.authorization.split(' ')[1]);

  const second = await startConsole(home);
  expect(second.headers).toEqual(first.headers);
  expect((await send(first.link.replace(first.origin, second.origin))).statusCode).toBe(401);
  chmodSync(file, 0o644);
  expect(await home.cli('console', '--port', '0')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('others can read'),
  });
});
