import { expect, test } from 'vitest';
import { contentHashOf } from '../../src/analyse/content-hash.js';
import { pageOf } from '../support/pages.js';

const [MARCH_3, APRIL_12] = [Date.UTC(2027, 2, 3, 9), Date.UTC(2027, 3, 12, 16)];
const isSame = (before, after) => contentHashOf(pageOf(before), MARCH_3) === contentHashOf(pageOf(after), APRIL_12);

test.each([
  [
    'a nonce',
    '<script nonce="a1">var shop={"address":1,"nonce":"9f2c"}</script>',
    '<script nonce="b2">var shop={"address":1,"nonce":"77aa"}</script>',
  ],
  [
    'a form token',
    '<meta name="csrf-token" content="a1"><input name="t" value="a1">',
    '<meta name="csrf-token" content="b2"><input name="t" value="b2">',
  ],
  [
    "a build's file names",
    '<script src="/a.1.js"></script><!-- 09:00 -->',
    '<script src="/a.2.js"></script><!-- 16:00 -->',
  ],
  ["today's date", '<p>Today is Wednesday, 3 March 2027, 09:00</p>', '<p>Today is Monday, 12 April 2027, 16:00</p>'],
  ["today's date in figures", '<p>Stand: 03.03.2027</p>', '<p>Stand: 12.04.2027</p>'],
])('%s makes no difference', (_, before, after) => expect(isSame(before, after)).toBe(true));

test.each([
  ['a time', '<p>Open 9 to 5</p>', '<p>Open 9 to 6</p>'],
  ['another date', '<p>Closed on 20 March 2027</p>', '<p>Closed on 21 April 2027</p>'],
  ["hours beside today's date", '<p>3 March 2027 09:00 - 17:00</p>', '<p>12 April 2027 10:00 - 17:00</p>'],
  ['a link', '<a href="tel:1">Ring</a>', '<a href="tel:2">Ring</a>'],
  [
    'markup',
    '<script type="application/ld+json">{"telephone":"1"}</script>',
    '<script type="application/ld+json">{"telephone":"2"}</script>',
  ],
  ['a stated value', '<meta itemprop="telephone" content="1">', '<meta itemprop="telephone" content="2">'],
  ['hiding a line', '<p>Closed</p>', '<p hidden>Closed</p>'],
])('%s does', (_, before, after) => expect(isSame(before, after)).toBe(false));
