import { expect, test } from 'vitest';
import { domainOf, isUnder, parseSiteUrl, targetOf } from '../../src/model/url.js';

test.each([
  ['www.Larkspur.example', 'https://www.larkspur.example/'],
  [' HTTP://larkspur.example./a?utm_source=x&venue=7%20b#top ', 'http://larkspur.example/a?venue=7%20b'],
  ['larkspur.example:8080/shop', 'https://larkspur.example:8080/shop'],
  ['bücher.example', 'https://xn--bcher-kva.example/'],
])('%s is a site', (typed, href) => expect(parseSiteUrl(typed)?.href).toBe(href));

test.each(['', 'n/a', 'none', 'two words.example', 'hello@larkspur.example', 'ftp://a.example', '2079460123', '1.5'])(
  '%j is not a site',
  (typed) => expect(parseSiteUrl(typed)).toBeNull(),
);

test("a builder's tenants are domains of their own", () => {
  expect(['a.b.example.co.uk', 'x.github.io', '127.0.0.1'].map(domainOf)).toEqual([
    'example.co.uk',
    'x.github.io',
    '127.0.0.1',
  ]);
});

test('a bare question mark stays in the target', () => expect(targetOf(new URL('https://a.example/x?#y'))).toBe('/x?'));

test('a path is under another only at a segment', () => {
  expect(['/alder', '/alder/', '/alder/x', '/alder?x', '/alderney'].map((p) => isUnder(p, '/alder/'))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});
