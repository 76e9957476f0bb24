import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { directoryFetcher } from '../../src/net/directory-client.js';
import { startTlsServer } from '../support/tls.js';

const LOOPBACK = { dnsServers: [], allow: ['127.0.0.1/32'] };
const CHILD = `
  import { directoryFetcher } from './dist/net/directory-client.js';
  const [network, url] = process.argv.slice(1);
  const show = ({ status, body }) => status + ' ' + Buffer.from(body);
  console.log(await directoryFetcher(JSON.parse(network), 'HeronBot/1.0')(new URL(url)).then(show, (error) => error.message));
`;

/** In a child process, because only a new process can be told to trust the test's certificate. */
async function fetchTrusting({ env }, url, network = LOOPBACK) {
  const args = ['--input-type=module', '-e', CHILD, JSON.stringify(network), url];
  return (await promisify(execFile)(process.execPath, args, { env })).stdout.trim();
}

const gzipped = (body) => (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(body));

test.each([
  ['a plain reply', (response) => response.end('{}'), '200 {}'],
  ['a compressed reply', gzipped('{}'), '200 {}'],
  ['a redirect', (response) => response.writeHead(301, { location: '/moved' }).end('moved'), '301'],
  ['an oversized body', (response) => response.write('x'.repeat(70_000)), 'it is larger than 64 kB'],
  ['a body that inflates', gzipped('x'.repeat(5_000_000)), 'it is larger than 64 kB'],
  ['a body that stalls', (response) => response.write('{'), 'no full reply within 5 s'],
  [
    'a body cut short',
    (response) => response.write('{', () => response.destroy()),
    'the exchange failed with ECONNRESET',
  ],
])('%s takes one request', async (_name, answer, result) => {
  const seen = [];
  const site = await startTlsServer(({ url, headers }, response) => {
    seen.push([url, headers['user-agent']]);
    answer(response);
  });
  expect(await fetchTrusting(site, `https://${site.host}/keys`)).toBe(result);
  expect(seen).toEqual([['/keys', 'HeronBot/1.0']]);
});

test('a private address gets no connection', async () => {
  const { server, port } = await startTlsServer((_request, response) => response.end());
  let connections = 0;
  server.on('connection', () => connections++);
  for (const host of ['127.0.0.1', '[::ffff:127.0.0.1]', '0x7f.1'])
    await expect(directoryFetcher({ dnsServers: [], allow: [] })(new URL(`https://${host}:${port}/`))).rejects.toThrow(
      'not a public address',
    );
  expect(connections).toBe(0);
});

test('an untrusted certificate, or plain http, is refused', async () => {
  const { host } = await startTlsServer((_request, response) => response.end());
  await expect(directoryFetcher(LOOPBACK)(new URL(`https://${host}/`))).rejects.toThrow('SELF_SIGNED_CERT');
  await expect(directoryFetcher(LOOPBACK)(new URL(`http://${host}/`))).rejects.toThrow('ERR_INVALID_PROTOCOL');
});
