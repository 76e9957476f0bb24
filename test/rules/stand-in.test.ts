import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { standInOf } from '../../src/rules/stand-in.js';
import { pageOf } from '../support/pages.js';

const PAGES = readFileSync(new URL('../fixtures/stand-ins.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.split(' | '));

test.each(['consent', 'age', 'missing', 'holding', 'site'])(
  'all but one of the pages labelled %s are judged so',
  (kind) => {
    const pages = PAGES.filter(([label]) => label === kind);
    const missed = pages.filter(
      ([, title, body]) => (standInOf(pageOf(`<title>${title}</title>${body}`))?.kind ?? 'site') !== kind,
    );
    expect([pages.length > 4, missed.slice(1)]).toEqual([true, []]);
  },
);

test('a title alone makes no stand-in', () =>
  expect(standInOf(pageOf('<title>Under construction</title><h1>Pike Locks</h1><p>Tel 0113 496 0722</p>'))).toBeNull());

test('a long page is the site, whatever lies over it', () => {
  const gate = '<h1>Are you over 18?</h1><button>Yes</button>';
  const prose = '<p>We brew pale ales and stouts in a barn above the river.</p>';
  expect([0, 10, 50].map((count) => standInOf(pageOf(gate + prose.repeat(count)))?.kind)).toEqual([
    'age',
    undefined,
    undefined,
  ]);
});
