import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/page/decode.js';
import { MAX_NESTING, parsePage } from '../../src/page/parse.js';
import { pageOf } from '../support/pages.js';

const lines = (html) => pageOf(html).blocks.map((block) => block.text);

test('a line ends at a block or a break, and not at an inline element', () => {
  expect(lines('<p>9 Kiln <b>Lane</b><br>Leeds<div>Fish &amp; chips</div>')).toEqual([
    '9 Kiln Lane',
    'Leeds',
    'Fish & chips',
  ]);
});

test('words that only tags keep apart are not glued, and a split word is not parted', () => {
  expect(lines('<p><span>Sunday</span><span>Closed</span></p><p><b>M</b>onday</p>')).toEqual([
    'Sunday Closed',
    'Monday',
  ]);
});

test('scripts, styles, templates and drawings give no text', () => {
  expect(lines('<script>a</script><style>b</style><template><p>c</p></template><svg><title>d</title></svg>e')).toEqual([
    'e',
  ]);
});

test('hidden text is a line of its own and is not counted', () => {
  const page = pageOf('<p>9 to 5<span style="display: none">Open 24 hours</span></p>');
  expect(page.blocks.map(({ text, hidden }) => [text, hidden])).toEqual([
    ['9 to 5', false],
    ['Open 24 hours', true],
  ]);
  expect(page.textLength).toBe(6);
});

test('links are resolved against the base, and named by their image if they have no text', () => {
  const page = pageOf('<base href="/shop/"><footer><a href="terms"><img alt="Terms"></a></footer>');
  expect(page.links).toMatchObject([{ url: 'https://larkspur.example/shop/terms', text: 'Terms', region: 'footer' }]);
});

test('a page that nests too deep is refused', () => {
  expect(parsePage('<div>'.repeat(MAX_NESTING), 'https://a.example/')).not.toBeNull();
  expect(parsePage('<div>'.repeat(MAX_NESTING + 1), 'https://a.example/')).toBeNull();
});

test('windows-1252 gives a dash, not a control character', () => {
  expect(decodeText(Buffer.from('9\x965', 'latin1'), 'text/html; charset=ISO-8859-1')).toBe('9–5');
});

test('any tag soup gives clean lines', () => {
  const piece = fc.oneof(
    fc.constantFrom('<p>', '</p>', '<br>', '<a href=x>', '</a>', '<li>', '<svg>', '</div>', '\0', '\n'),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      for (const line of lines(pieces.join(''))) expect(line).toMatch(/^[^\s\0]+( [^\s\0]+)*$/);
    }),
    { seed: 1 },
  );
});
