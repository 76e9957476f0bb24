// Generated oddities, served byte for byte. Whatever Chromium shows, the gate reads.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Connection } from '../../src/net/connections.js';
import { exchange } from '../../src/net/exchange.js';
import { locationOf } from '../../src/net/request.js';
import { hasChromium, launchChromium } from '../support/chromium.js';

const PAGE = `<p>${'Open every day. '.repeat(40)}The end.`;
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));

const STARTS = [
  'HTTP/1.1 200 OK',
  'HTTP/1.0 200 OK',
  'HTTP/1.1 200',
  'HTTP/1.1 200 Tr\xe8s bien',
  '\nHTTP/1.1 200 OK',
  'HTTP/1.1 100 Continue\n\nHTTP/1.1 200 OK',
  'HTTP/1.1 103 Early Hints\nLink: </a>\n\nHTTP/1.1 200 OK',
];
const LINES = [
  'Set-Cookie: a=\x01b',
  'X-Frame-Options : DENY',
  'X Powered By: hand',
  'X-Long: one\n two',
  'no colon here',
  ': no name',
  'X-Caf\xe9: 1',
  'X-Split: a\rX-Other: b',
  'Connection: close',
  '__proto__: 1',
];
const CODINGS = [
  ['identity', bytes(PAGE)],
  ['gzip', gzipSync(PAGE)],
  ['GZIP', bytes(gzipSync(PAGE), '\n<!-- cached -->')],
  ['gzip', gzipSync(PAGE).subarray(0, -8)],
  ['deflate', deflateSync(PAGE)],
  ['deflate', deflateRawSync(PAGE)],
  ['br', brotliCompressSync(PAGE)],
  ['UTF-8', bytes(PAGE)],
];
const chunked = (body, after) => bytes(body.length.toString(16), after, '\r\n', body, '\r\n0\r\n\r\n');
/** The framings that state a length come first. */
const FRAMINGS = [
  (body) => [`Content-Length: ${body.length}`, body],
  (body) => [`Content-Length: ${body.length}\nContent-Length: ${body.length}`, body],
  (body) => [`Content-Length: ${body.length}, ${body.length}`, body],
  (body) => ['Transfer-Encoding: chunked', chunked(body, '')],
  (body) => ['Transfer-Encoding: chunked', chunked(body, '  ')],
  (body) => ['Transfer-Encoding: chunked\nContent-Length: 3', chunked(body, ';a=b')],
  (body) => ['Content-Length: -1', body],
  (body) => ['Content-Length: many', body],
  (body) => ['X-Length: none', body],
];
const SIZED = 6;

const replies = (framings) =>
  fc
    .tuple(
      fc.constantFrom(...STARTS),
      fc.subarray(LINES, { maxLength: 2 }),
      fc.constantFrom('X-Robots-Tag: noindex', 'x-robots-tag :noindex', 'X-Robots-Tag:\n\tnoindex'),
      fc.constantFrom(...CODINGS),
      fc.constantFrom(...framings),
      fc.constantFrom('\r\n', '\r\n', '\n'),
    )
    .map(([start, lines, signal, [coding, packed], frame, end]) => {
      const [framing, body] = frame(packed);
      const head = [start, 'Content-Type: text/html', ...lines, signal, `Content-Encoding: ${coding}`, framing, '', ''];
      return bytes(head.join('\n').replaceAll('\n', end), body);
    });

async function serve(all) {
  const server = createServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', (request) =>
        socket.end(all[/^GET \/(\d+)/.exec(request)?.[1]] ?? 'HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<p>'),
      ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return all.map((_, at) => new URL(`http://127.0.0.1:${server.address().port}/${at}`));
}

/** As the gate asks: once more, if the first reply showed how the server speaks. */
async function read(url, server = {}) {
  const connection = new Connection(url, '127.0.0.1', server);
  const { signal } = new AbortController();
  const reply = await exchange(connection, { url, headers: {}, timeoutMs: 10_000, maxBytes: 5 * 2 ** 20, signal });
  connection.destroy();
  return reply.failure?.fault === 'dialect' ? read(url, server) : reply;
}

test.skipIf(!hasChromium)('whatever Chromium shows is read whole, with its signal', { timeout: 120_000 }, async () => {
  const all = fc.sample(replies(FRAMINGS), { seed: 1, numRuns: 200 });
  const urls = await serve(all);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(new URL('/blank', urls[0]).href);
  const shown = await page.evaluate(
    (hrefs) =>
      Promise.all(
        hrefs.map((href) =>
          fetch(href)
            .then((reply) => reply.text())
            .catch(() => null),
        ),
      ),
    urls.map(String),
  );
  expect(shown.filter((text) => text === PAGE).length).toBeGreaterThan(150);
  for (const [at, url] of urls.entries()) {
    if (shown[at] !== PAGE) continue;
    const { body, headers, failure } = await read(url);
    expect(
      [failure, String(body), String(headers['x-robots-tag']).trim()],
      JSON.stringify(all[at].toString('latin1')),
    ).toEqual([null, PAGE, 'noindex']);
  }
});

test('a reply that is cut short is never taken for whole', async () => {
  const whole = fc.sample(replies(FRAMINGS.slice(0, SIZED)), { seed: 2, numRuns: 200 });
  const all = [
    ...whole.map((reply, at) => reply.subarray(0, -8 - (at % 30))),
    ...['zz', '-5'].map((size) => `HTTP/1.1 200 OK\nTransfer-Encoding: chunked\n\n2\nab\n${size}\n\n`),
    bytes('HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n', gzipSync(PAGE), gzipSync(PAGE).subarray(0, 20)),
  ];
  for (const [at, url] of (await serve(all)).entries())
    expect((await read(url)).failure, JSON.stringify(all[at].toString('latin1'))).not.toBeNull();
});

test('a large body is unpacked within its limit, and raw bytes in Location are escaped once', async () => {
  const packed = (size) => bytes('HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n', gzipSync(Buffer.alloc(size)));
  const moved = Buffer.from('HTTP/1.1 302 Found\r\nLocation: /fàilte\r\n\r\n');
  const [large, tooLarge, url] = await serve([packed(3 * 2 ** 20), packed(6 * 2 ** 20), moved]);
  expect((await read(large)).body.length).toBe(3 * 2 ** 20);
  expect((await read(tooLarge)).failure.fault).toBe('too-large');
  expect(locationOf({ ...(await read(url)), url }).pathname).toBe('/f%C3%A0ilte');
});

test('a .gz file is unpacked under the same limit, and a broken one is no reply', async () => {
  const file = (body) => bytes('HTTP/1.1 200 OK\r\n\r\n', body);
  const [whole, cut, tooLarge] = await serve(
    [gzipSync(PAGE), gzipSync(PAGE).subarray(0, 20), gzipSync(Buffer.alloc(6 * 2 ** 20))].map(file),
  );
  expect(String((await read(whole)).body)).toBe(String(PAGE));
  expect((await read(cut)).failure.fault).toBe('broken');
  expect((await read(tooLarge)).failure.fault).toBe('too-large');
});
