import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRawRequest } from '../../src/identity/verifier/raw-request.js';
import { KnockfirstError } from '../../src/model/errors.js';

const parse = (text) => parseRawRequest(text, 'request.http');

test.each([
  ['CRLF', 'GET /a?b HTTP/1.1\r\nHost: shop.example\r\nX-Note: one two\r\n\r\n'],
  ['LF and no final line', 'GET /a?b HTTP/1.1\nhost:shop.example\nx-note: one two'],
  ['blank lines before and blanks after', '\n\nGET /a?b HTTP/2 \nHost: shop.example \nX-Note: one two\t\n \n'],
  ['a folded line', 'GET /a?b HTTP/1.1\nHost: shop.example\nX-Note: one\n  two\n'],
  ['an absolute target', 'GET https://shop.example/a?b HTTP/1.1\nX-Note: one two\n'],
])('a request with %s reads the same', (_name, text) => {
  expect(parse(text)).toMatchObject({
    method: 'GET',
    url: 'https://shop.example/a?b',
    headers: { 'x-note': ['one two'] },
  });
});

test('the body ends where Content-Length says', () => {
  expect(String(parse('POST / HTTP/1.1\nHost: shop.example\nContent-Length: 5\n\nhello\n').body)).toBe('hello');
});

test.each([
  ['', /request line/],
  ['HTTP/1.1 200 OK\n', /request line/],
  ['GET / HTTP/1.1\n', /one Host/],
  ['GET / HTTP/1.1\nHost: a.example\nHost: b.example\n', /one Host/],
  ['GET / HTTP/1.1\nHost: a.example\nwrapped text\n', /header line 2/],
])('%j is refused with its cause', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('any text gives a request or a clear error', () => {
  const piece = fc.constantFrom(
    'GET / HTTP/1.1\n',
    'Host: a\n',
    '__proto__: x\n',
    ' ',
    '\r',
    '\n',
    ':',
    'é',
    'content-length: 1',
  );
  const property = fc.property(fc.string({ unit: piece }), (text) => {
    try {
      return parse(text).method === 'GET';
    } catch (error) {
      return error instanceof KnockfirstError;
    }
  });
  fc.assert(property, { seed: 9112, numRuns: 500 });
});
