// cheerio's parser follows the HTML standard, so it is the oracle for our own nesting.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cheerio';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/page/decode.js';
import { parsePage } from '../../src/page/parse.js';
import { sourceOfBytes } from '../../src/page/source.js';
import { pageOf, SHARED } from '../support/pages.js';

const SILENT = /^(script|style|template|svg|noscript|select|textarea|iframe|title)$/;
const TELLING = /^(h[1-6]|li|dd|dt|td|th|p|nav|footer)$/;

/** Each word that a visitor would read, with the elements round it that give it a meaning. */
function wordsBelow(node, { nameOf, attrsOf, textOf }, path = '') {
  const text = textOf(node);
  if (text !== null) return (text.match(/\S+/g) ?? []).map((word) => `${word} in${path}`);
  const name = nameOf(node) ?? '';
  if (SILENT.test(name)) return [];
  const step = TELLING.test(name) ? ` ${name}${attrsOf(node).hidden !== undefined ? ':hidden' : ''}` : '';
  return (node.children ?? []).flatMap((child) => wordsBelow(child, { nameOf, attrsOf, textOf }, path + step));
}

function ours(source) {
  const root = parsePage(source, 'https://larkspur.example/').elements[0].parent;
  const textOf = (node) => (typeof node === 'string' ? node : null);
  return wordsBelow(root, { nameOf: ({ tag }) => tag, attrsOf: ({ attrs }) => attrs, textOf }).sort();
}

function standard(html) {
  const textOf = ({ type, data }) => (type === 'text' ? data : null);
  return wordsBelow(load(html).root()[0], {
    nameOf: ({ name }) => name,
    attrsOf: ({ attribs }) => attribs,
    textOf,
  }).sort();
}

function soupOf(names, more = []) {
  const name = fc.constantFrom(...names.split(' '));
  const start = fc
    .tuple(name, fc.constantFrom('>', '>', '>', ' hidden>', ' CLASS="a>b"/>'))
    .map(([tag, end]) => `<${tag}${end}`);
  const other = fc.constantFrom('', '', '', '&amp;', 'é&copy', '<!-- <li> -->', '<script>"<li>"</script>', ...more);
  return fc
    .array(
      fc.oneof(
        start,
        start,
        name.map((tag) => `</${tag}>`),
        other,
      ),
      { maxLength: 25, size: 'max' },
    )
    .map((pieces) => `<!doctype html><body>${pieces.map((piece, at) => `${piece} w${at} `).join('')}`);
}

test.each([
  ['blocks and lists', soupOf('p P div span li ul ol dd dt dl h1 h2 nav footer section button br hr img x-card body')],
  // With no thead: parse5 lets the end tag of a group that is not open end a row, which the standard ignores.
  ['tables', soupOf('table tbody tr td th caption p li div span', ['<table><tr><td>'])],
  [
    'what is not shown',
    soupOf('p li div span', [
      '<svg><path d="M0"/><g></g></svg>',
      '<svg>',
      '<style><p></style>',
      '<template><li></template>',
      '<noscript><p></noscript>',
      '<iframe><p></iframe>',
    ]),
  ],
])('any soup of %s is nested as by the HTML standard', (_, soup) => {
  fc.assert(
    fc.property(soup, (html) => {
      expect(ours(sourceOfBytes(Buffer.from(html)))).toEqual(standard(html));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

const CORPUS = join(SHARED, 'corpus', 'sites');
test.skipIf(!existsSync(CORPUS))('real pages are nested as by the HTML standard', () => {
  for (const file of readdirSync(CORPUS, { recursive: true }).filter((name) => /\.html?$/.test(name))) {
    const bytes = readFileSync(join(CORPUS, file));
    expect(ours(sourceOfBytes(bytes)), file).toEqual(standard(decodeText(bytes)));
  }
});

test('unclosed tags in a long table, and fonts that end inside paragraphs, do not pile up', () => {
  const rows = '<tr><td><font size=2>Trim<td><font size=2>£8'.repeat(3000);
  const lines = '<font size=2><p>Trim</font>'.repeat(3000);
  expect([pageOf(`<table>${rows}</table>`).blocks.length, pageOf(lines).blocks.length]).toEqual([6000, 3000]);
});

test('a hidden item with an unclosed paragraph does not hide the next', () => {
  const { blocks } = pageOf('<ul><li hidden><p>Old price<li><p>New price</ul>');
  expect(blocks.map(({ text, hidden }) => [text, hidden])).toEqual([
    ['Old price', true],
    ['New price', false],
  ]);
});

test('a page that is cut off within a tag gains no text from it', () => {
  expect(pageOf('<p>Open</p x').blocks.map(({ text }) => text)).toEqual(['Open']);
});

test('bytes give what their text gives, in any encoding', () => {
  const html = '<title>Café</title><script>é</script><p title="Łódź">Crème – 5 €</p>';
  const page = parsePage(sourceOfBytes(Buffer.from(`\ufeff${html}`)), 'https://a.example/');
  expect([page.title, page.scripts[0].text, page.blocks[0].text, page.blocks[0].element.attrs.title]).toEqual([
    'Café',
    'é',
    'Crème – 5 €',
    'Łódź',
  ]);
  expect(
    parsePage(sourceOfBytes(Buffer.from('<p>Cr\xe8me', 'latin1'), 'text/html; charset=latin1'), 'https://a.example/')
      .blocks[0].text,
  ).toBe('Crème');
});
