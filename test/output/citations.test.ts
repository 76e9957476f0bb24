import { expect, test } from 'vitest';
import { citationOf } from '../../src/output/items/citations.js';

const ITEM = {
  id: 'a1',
  url: 'https://weir.example/otters',
  publisher: 'Weir Notes',
  sourceHeadline: 'Otters',
  publishedAt: '2026-01-01T02:30:00.000Z',
  publishedOn: '2025-12-31',
  seenAt: '2026-01-05T00:00:00.000Z',
};
const THREE = ['Ida Marsh', 'Tom Reed', 'Jan van Dijk'];

test.each([
  ['Ida Marsh; Tom Reed; Jan van Dijk', THREE],
  ['Ida Marsh, Tom Reed and Jan van Dijk', THREE],
  ['Marsh, Ida; Reed, Tom', ['Marsh, Ida', 'Reed, Tom']],
  ['National Parks and Wildlife Service', ['National Parks and Wildlife Service']],
])('the authors in "%s"', (author, names) => {
  expect(citationOf({ ...ITEM, author }, 'ris').match(/(?<=^AU {2}- ).*/gm)).toEqual(names);
  expect(citationOf({ ...ITEM, author }, 'bibtex')).toContain(`author = {{${names.join('} and {')}}},`);
});

test('a citation in text lists its authors', () =>
  expect(citationOf({ ...ITEM, author: THREE.join('; ') }, 'text')).toMatch(
    /^Ida Marsh, Tom Reed and Jan van Dijk\. “/,
  ));

test.each([
  ['text', '31 December 2025'],
  ['bibtex', 'year = {2025},\n  date = {2025-12-31}'],
  ['ris', 'PY  - 2025\nDA  - 2025/12/31'],
])("a citation as %s has the publisher's day", (style, day) => expect(citationOf(ITEM, style)).toContain(day));
