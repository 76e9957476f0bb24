import { readdirSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clausesOf } from '../../src/language/clauses.js';
import { meaningOf } from '../../src/meaning/index.js';
import { piecesOf } from '../../src/meaning/pieces.js';
import { read } from '../../src/meaning/reader.js';

const ANY_TEXT = fc.string({ unit: 'binary', maxLength: 120 });
const of = (text, leadIn = '') => meaningOf('terms', { heading: '', leadIn, text });

test('an item means what its lead-in makes of it', () => {
  const item = 'use a program to read our pages';
  expect(of(item, 'You must not:')?.ban).toBeGreaterThan(0.9);
  expect(of(item, 'You are welcome to:')?.ban ?? 0).toBeLessThan(0.25);
});

test('ordinary prose stops at the screen', () => {
  expect(of('Fresh bread every morning from seven.')).toBeNull();
});

test.each([
  ['capitals', 'NO SCRAPING, PLEASE', 'no scraping, please'],
  ['quotes', 'no “robots”', 'no robots'],
  ['a wrong encoding', 'procÃ©dÃ© automatisÃ©', 'procédé automatisé'],
  ['full-width letters', 'ｂｏｔ禁止。', 'bot禁止.'],
  ['a soft hyphen', 'auto\u00admatisch', 'automatisch'],
])('%s make no difference to the pieces', (_, written, plain) => {
  expect(piecesOf(written)).toEqual(piecesOf(plain));
  expect(piecesOf(plain)).not.toContain(0);
});

test('any text gives probabilities, and the same ones whatever was read before', () => {
  fc.assert(
    fc.property(ANY_TEXT, ANY_TEXT, (text, other) => {
      const meaning = () => read([[], piecesOf(other), piecesOf(`${text} x`)]);
      const first = meaning();
      read([piecesOf(text), [], piecesOf(`${other} y`)]);
      expect(meaning()).toEqual(first);
      for (const value of Object.values(first)) expect(value >= 0 && value <= 1).toBe(true);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('cutting a text into clauses loses nothing but white space', () => {
  const marks = fc.constantFrom('. ', '; ', ': ', '。', ' (a) ', ' e.g. ', '(', ')', ' 23. ', 'Word', ' and ');
  fc.assert(
    fc.property(fc.array(fc.oneof(ANY_TEXT, marks), { maxLength: 12 }), (parts) => {
      expect(clausesOf(parts.join('')).join('').replace(/\s/g, '')).toBe(parts.join('').replace(/\s/g, ''));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the weights are under 25 MB', () => {
  expect(readdirSync('weights').reduce((sum, file) => sum + statSync(`weights/${file}`).size, 0)).toBeLessThan(25e6);
});
