import { describe, expect, test } from 'vitest';
import { judgeTermsPage, judgeTermsText } from '../../../src/rules/terms/index.js';
import { pageOf } from '../../support/pages.js';
import { ACCEPTS_AI, FORBIDS, PERMITS, REFUSES_AI, UNCLEAR } from './cases.js';

const asPage = (text) => pageOf(`<p>${text.replaceAll('\n', '<p>')}`);

describe.each([
  ['forbids', FORBIDS, { verdict: 'forbids' }],
  ['permits', [...PERMITS, ...ACCEPTS_AI], { quote: null, aiRefusal: null }],
  ['is unclear', UNCLEAR, { verdict: 'unclear', unreadLanguage: false }],
  ['refuses only AI', REFUSES_AI, { verdict: 'permits', aiRefusal: expect.any(String) }],
])('%s', (_, clauses, expected) => {
  test.each(clauses)('%s', (clause) => {
    expect(judgeTermsText(clause)).toMatchObject(expected);
    expect(judgeTermsPage(asPage(clause))).toMatchObject(expected);
  });
});
