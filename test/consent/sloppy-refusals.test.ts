import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { homePage } from '../support/business.js';
import { visitShop } from '../support/visit.js';

const RULES = 'User-agent: *\nDisallow: /\n';
const raw = (head, body) => (request) => void request.socket.end(Buffer.concat([Buffer.from(head), Buffer.from(body)]));

test.each([
  ['gzip that no header names', { body: gzipSync(RULES) }],
  ['gzip twice', { headers: { 'content-encoding': 'gzip' }, body: gzipSync(gzipSync(RULES)) }],
  ['gzip as a transfer coding', raw('HTTP/1.1 200 OK\r\nTransfer-Encoding: gzip\r\n\r\n', gzipSync(RULES))],
  [
    'chunks named in a list',
    raw(
      'HTTP/1.1 200 OK\nTransfer-Encoding: identity, chunked\n\n',
      '11\r\nUser-agent: *\nDis\r\n9\r\nallow: /\n\r\n0\r\n\r\n',
    ),
  ],
])('robots.txt binds when it comes in %s', async (_, reply) => {
  const { outcome, paths } = await visitShop({ '/robots.txt': reply });
  expect([outcome, paths.filter((path) => path !== '/robots.txt')]).toEqual(['stopped/robots', []]);
});

test.each([
  ['HTTP/1.1 200 OK\r\n X-Robots-Tag: noindex', 'stopped/signal'],
  ['HTTP/1.1 200 OK\r\nServer: x\r\n X-Robots-Tag: noindex', 'stopped/signal'],
  ['HTTP/1.1  403\r\nServer: x', 'stopped/blocked'],
  ['http/1.1 200 ok', 'listed'],
  ['HTTP/1.1  200  OK', 'listed'],
])('a home page that starts %j is %s', async (head, expected) => {
  const { outcome } = await visitShop({ '/': raw(`${head}\r\nContent-Type: text/html\r\n\r\n`, homePage()) });
  expect(outcome).toBe(expected);
});
