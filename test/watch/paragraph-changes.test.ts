import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Subjects } from '../../src/language/subjects.js';
import { hashOf } from '../../src/model/hash.js';
import { compareParagraphs, fingerprintOf } from '../../src/watch/paragraph-changes.js';
import { quotesOfChange } from '../../src/watch/quotes.js';

const pageOf = (texts) => texts.map((text) => ({ text, mark: hashOf(text).slice(0, 10), isQuotable: true }));
function changes(before, after, most = 3, room = 900) {
  const { passages, added, changed, removed } = compareParagraphs(pageOf(after), pageOf(before).map(fingerprintOf));
  return { counts: [added, changed, removed], quotes: quotesOfChange(passages, most, room, new Subjects({})) };
}

const ANGLERS = 'Anglers may fish from the north bank. They must not use live bait above the weir. Nets are lent free.';
const CANOES = 'Canoes are launched from the steps beside the mill, and never after dark.';
const HERONS = 'Herons nest on the island until June, so please keep well away from it.';

test.each([
  ['a moved paragraph', [ANGLERS, CANOES], [CANOES, ANGLERS], [0, 0, 0], []],
  ['one put in the place of another', [ANGLERS, CANOES], [ANGLERS, HERONS], [1, 0, 1], [HERONS]],
  [
    'a word taken out',
    [ANGLERS],
    [ANGLERS.replace('not ', '')],
    [0, 1, 0],
    ['They must use live bait above the weir.'],
  ],
  ['a last sentence taken off', [`${CANOES} Ask first.`], [CANOES], [0, 1, 0], [CANOES]],
  ['a short line', [CANOES, 'Open'], [CANOES, 'Closed'], [0, 1, 0], ['Closed']],
  [
    'Japanese',
    ['川の北側で釣りができます。料金は五百円です。'],
    ['川の北側で釣りができます。料金は八百円です。'],
    [0, 1, 0],
    ['料金は八百円です。'],
  ],
])('%s', (_, before, after, counts, quotes) => {
  expect(changes(before, after)).toEqual({ counts, quotes });
});

test('a word that changes anywhere in a paragraph is quoted, within the limits', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[a-z]{2,9}$/), { minLength: 12, maxLength: 200, size: 'max' });
  const property = fc.property(words, fc.nat(), fc.integer({ min: 80, max: 900 }), (before, place, room) => {
    const after = before.with(place % before.length, 'NEW7');
    const { counts, quotes } = changes([CANOES, before.join(' ')], [CANOES, after.join(' ')], 3, room);
    expect([counts, quotes.length]).toEqual([[0, 1, 0], 1]);
    expect(quotes[0]).toContain('NEW7');
    expect(quotes[0].length).toBeLessThanOrEqual(Math.min(300, room));
    expect(` ${after.join(' ')} `).toContain(` ${quotes[0].replaceAll('…', '')} `);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
