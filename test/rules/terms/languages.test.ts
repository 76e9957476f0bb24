// Invented bans and look-alikes, model-labelled, each after an ordinary opening in its language.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VOCABULARIES } from '../../../src/language/terms-vocabularies.js';
import { judgeTermsText } from '../../../src/rules/terms/index.js';

const CLAUSES = readFileSync('test/fixtures/terms-clauses.jsonl', 'utf8').trim().split('\n').map(JSON.parse);

test.each(VOCABULARIES.map(({ code }) => code))('%s: every ban is caught, and at most one look-alike', (code) => {
  const judged = CLAUSES.filter(({ lang }) => lang === code).map((row) => ({
    ...row,
    ...judgeTermsText(`${row.opening}\n\n${row.clause}`, code),
  }));
  const [bans, others] = ['ban', 'permit'].map((kind) => judged.filter(({ label }) => label === kind));
  expect(bans.length).toBeGreaterThan(10);
  expect(bans.filter(({ quote, unreadLanguage }) => quote === null || unreadLanguage)).toEqual([]);
  expect(others.filter(({ verdict }) => verdict !== 'permits').length).toBeLessThanOrEqual(1);
});
