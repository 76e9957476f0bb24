import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { build } from 'esbuild';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { createVerifier, fetchMiddleware, nodeMiddleware } from '../../src/verify.js';
import { directoryReply, foreignRequest, newKey, publicJwk } from '../support/identity.js';

const { privateKey } = newKey();
const verifier = () =>
  createVerifier({ hosts: ['shop.example'], fetcher: async () => directoryReply([publicJwk(privateKey)]) });
const signedFor = async (path) => (await foreignRequest(privateKey, { url: `https://shop.example${path}` })).headers;
const showVerdict = ({ webBotAuth }, response) => response.end(webBotAuth.reason ?? webBotAuth.status);

async function serve(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return async (path, headers = {}) => {
    const target = { host: '127.0.0.1', port: server.address().port, path, agent: false };
    const [response] = await once(get({ ...target, headers: { host: 'shop.example', ...headers } }), 'response');
    return `${response.statusCode} ${await text(response)}`.trim();
  };
}

function serveNode(options = {}) {
  const middleware = nodeMiddleware(verifier(), options);
  return serve((request, response) => middleware(request, response, () => showVerdict(request, response)));
}

test("on Node's http every request goes on, with its verdict", async () => {
  const ask = await serveNode();
  expect(await ask('/a', await signedFor('/a'))).toBe('200 verified');
  expect(await ask('/b', await signedFor('/a'))).toBe('200 signature');
  expect(await ask('/a')).toBe('200 unsigned');
  expect(await ask('/a', { ...(await signedFor('/a')), 'x-forwarded-proto': 'http' })).toBe('200 plain-http');
});

test('refusing invalid requests lets people through', async () => {
  const ask = await serveNode({ refuse: ['invalid'] });
  expect(await ask('/b', await signedFor('/a'))).toBe('403 Web Bot Auth: invalid (signature)');
  expect(await ask('/a', { 'signature-input': '((' })).toBe('400 Web Bot Auth: invalid (malformed)');
  expect(await ask('/a')).toBe('200 unsigned');
});

test('neither the Host header nor an absolute target can pass off what was not signed', async () => {
  const ask = await serveNode();
  expect(await ask('/admin', { ...(await signedFor('/a')), host: 'shop.example/a?' })).toBe('200 host');
  expect(await ask('https://shop.example/a', { ...(await signedFor('/a')), host: 'other.example' })).toBe('200 host');
});

test('behind a proxy that rewrites, the public URL is what counts', async () => {
  const ask = await serveNode({ publicUrl: ({ url }) => `https://shop.example/shop${url}` });
  expect(await ask('/a', { ...(await signedFor('/shop/a')), host: 'backend:3000' })).toBe('200 verified');
});

test('on Express the whole path is verified under a mount path', async () => {
  const ask = await serve(express().use('/shop', nodeMiddleware(verifier()), showVerdict));
  expect(await ask('/shop/a?b=1', await signedFor('/shop/a'))).toBe('200 verified');
});

test('a Fetch handler gets the verdict and its own arguments, or is spared the request', async () => {
  const handler = (_request, verdict, env) => new Response(`${verdict.status} ${env}`);
  const handle = fetchMiddleware(verifier(), handler, { refuse: ['unverified'] });
  const good = await handle(new Request('http://shop.example/a', { headers: await signedFor('/a') }), 'env');
  expect(await good.text()).toBe('verified env');
  const unsigned = await handle(new Request('https://shop.example/a'), 'env');
  expect([unsigned.status, unsigned.headers.get('accept-signature')]).toEqual([
    403,
    expect.stringContaining('web-bot-auth'),
  ]);
});

test('the entry for site owners reaches neither Prisma nor Playwright, even lazily', async () => {
  const entry = JSON.parse(readFileSync('package.json', 'utf8')).exports['./verify'].default;
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    write: false,
    metafile: true,
  });
  const files = Object.keys(metafile.inputs);
  expect(files).toContainEqual(expect.stringContaining('http-message-sig'));
  expect(files.filter((file) => /prisma|playwright|dist\/store/.test(file))).toEqual([]);
});
