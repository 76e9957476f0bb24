import type { Page } from '../page/page.js';
import { hasTerms, inlineTerms, judgeTermsPage, type TermsLink, termsLinks } from '../rules/terms/index.js';
import { type Finding, findingOf, fingerprintOf } from './finding.js';

/** Of each kind. No more than a few are ever read, and all are stored. */
const MAX_TERMS_LINKS = 5;

/** The terms that a page holds or links to. */
export interface PageTerms {
  /** Terms that stand in the page itself. */
  terms: Finding | null;
  termsLinks: TermsLink[];
}

/** A legal notice is judged whole. Any other page only has terms behind a link or a button of its own. */
export function termsOn(page: Page, isNotice = false): PageTerms {
  const verdict = isNotice ? judgeTermsPage(page) : inlineTerms(page);
  const counts = { terms: 0, notice: 0 };
  return {
    terms: verdict && hasTerms(verdict) ? findingOf(verdict, page.url, fingerprintOf(page)) : null,
    termsLinks: termsLinks(page).filter(({ kind }) => ++counts[kind] <= MAX_TERMS_LINKS),
  };
}
