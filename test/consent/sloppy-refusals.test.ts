import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BAN, homePage, termsPage } from '../support/business.js';
import { visitShop } from '../support/visit.js';
import { redirect, text } from '../support/web.js';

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

/** Its Content-Length counts characters. The bytes past it come `afterMs` later, or with the rest. */
const miscounted =
  (body, { type = 'text/plain', head = '', afterMs = 0, closes = true } = {}) =>
  ({ socket }) => {
    const start = `HTTP/1.1 200 OK\r\nContent-Type: ${type}; charset=utf-8\r\n${head}Content-Length: ${body.length}\r\n\r\n`;
    const all = Buffer.from(start + body);
    const cut = afterMs ? start.length + body.length : all.length;
    socket.allowHalfOpen = true;
    socket.write(all.subarray(0, cut));
    setTimeout(() => socket[closes ? 'end' : 'write'](all.subarray(cut)), afterMs);
  };

test.each([
  {},
  { afterMs: 30 },
  { afterMs: 30, head: 'Connection: close\r\n' },
  { head: 'X Powered By: hand\r\n' },
  { closes: false },
])('the last rule of a robots.txt that runs past its length binds: %j', async (how) => {
  const { record, paths } = await visitShop({ '/robots.txt': miscounted(`# Crème fraîche\n${RULES}`, how) });
  expect([record.reason, record.evidence.quote, [...new Set(paths)]]).toEqual([
    'robots',
    'Disallow: /',
    ['/robots.txt'],
  ]);
});

test('the closing ban of terms that run past their length binds', async () => {
  const terms = termsPage('We’re glad that you’re here. '.repeat(60)).replace('</body>', `<p>${BAN}</p></body>`);
  const { outcome } = await visitShop({ '/terms': miscounted(terms, { type: 'text/html' }) });
  expect(outcome).toBe('stopped/terms');
});

test('a right length, or an uncounted line break, costs no second request', async () => {
  const rules = 'User-agent: *\nDisallow: /café';
  const padded = raw('HTTP/1.1 200 OK\r\nContent-Length: 13\r\n\r\n', 'User-agent: *\r\n');
  for (const reply of [text(rules, { 'content-length': Buffer.byteLength(rules) }), padded]) {
    const { outcome, paths } = await visitShop({ '/robots.txt': reply });
    expect([outcome, paths.filter((path) => path === '/robots.txt').length]).toEqual(['listed', 1]);
  }
});

test.each([
  ['/ai.txt', '/.well-known/ai.txt', 'stopped/signal'],
  ['/llms.txt', '/files/LLMS.txt', 'stopped/signal'],
  ['/llms.txt', '/llms.txt/', 'stopped/signal'],
  ['/ai.txt', '/missing.txt', 'listed'],
])('%s that redirects to %s leaves the site %s', async (file, to, expected) => {
  const { outcome, paths } = await visitShop({ [file]: redirect(to), [to]: text(RULES) });
  expect([outcome, paths.includes(to)]).toEqual([expected, expected !== 'listed']);
});
