import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { walk } from '../../src/page/walk.js';

/** Writes events down as markup. Where one text ends and the next begins makes no difference. */
function transcript() {
  let written = '';
  return {
    open: (name, attrs) => {
      written += `⟨${name.toLowerCase()} ${JSON.stringify(attrs, Object.keys(attrs).sort())}⟩`;
    },
    text: (text) => {
      written += text;
    },
    close: () => {
      written += '⟨/⟩';
    },
    read: () => written,
  };
}

function walked(html) {
  const { open, text, close, read } = transcript();
  walk(html, { open: (tag, attrs) => open(tag.name, attrs), text, close });
  return read();
}

function parsed(html) {
  const { open, text, close, read } = transcript();
  new Parser({ onopentag: open, ontext: text, onclosetag: close }).end(html);
  return read();
}

const name = fc.constantFrom(
  ...`a p P div DIV span li ul dd dt h1 h2 table thead tbody tfoot tr td th form select option optgroup input button br hr img image
  head body link script style title textarea iframe xmp svg path desc math mi rt rp section x-card`.split(/\s+/),
);
const attribute = fc.constantFrom(
  ' class="a b"',
  ' CLASS=c',
  ' hidden',
  ' data-X=""',
  " href='?a=1&copy=2&amp;b&lt;'",
  ' title=&eacute;',
);
const startTag = fc
  .tuple(name, fc.array(attribute, { maxLength: 3 }), fc.constantFrom('>', '>', ' />'))
  .map(([tag, attributes, end]) => `<${tag}${attributes.join('')}${end}`);
const other = fc.constantFrom(
  'text',
  ' ',
  '&amp;',
  '&copy 1',
  '&#x1F600;',
  'a & b',
  '1 < 2',
  '<!-- c -->',
  '<![CDATA[&lt;]]>',
);

test('any soup of tags is nested and decoded as by the parser of htmlparser2', () => {
  const piece = fc.oneof(
    startTag,
    name.map((tag) => `</${tag}>`),
    other,
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      expect(walked(pieces.join(''))).toBe(parsed(pieces.join('')));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a page that is cut off within a tag gains no text from it', () => {
  expect(walked('<p>Open</p x')).toBe('⟨p {}⟩Open⟨/⟩');
});
