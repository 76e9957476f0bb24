import type { Block, Page } from '../page/page.js';
import { hasTerms, inlineTerms, judgeTermsPage, remarkOn, type TermsLink, termsLinks } from '../rules/terms/index.js';
import { type Finding, findingOf, fingerprintOf, remarkFinding } from './finding.js';

/** Of each kind. No more than a few are ever read, and all are stored. */
const MAX_TERMS_LINKS = 5;

/** The terms that a page holds or links to. */
export interface PageTerms {
  /** Terms that stand in the page itself. */
  terms: Finding | null;
  /** What the page says in passing against crawling or AI, as in its footer. It binds, but does not stand for the terms. */
  remark?: Finding;
  termsLinks: TermsLink[];
}

/**
 * A legal notice is judged whole. Any other page only has terms behind a link or a button of its own.
 * `ownWords` are the blocks in which the site speaks for itself.
 */
export function termsOn(page: Page, isNotice = false, ownWords: readonly Block[] = page.blocks): PageTerms {
  const verdict = isNotice ? judgeTermsPage(page) : inlineTerms(page);
  const remark = isNotice ? null : remarkOn(page, ownWords);
  return {
    terms: verdict && hasTerms(verdict) ? findingOf(verdict, page.url, fingerprintOf(page)) : null,
    ...(remark && (!remark.quote || remark.quote !== verdict?.quote) && { remark: remarkFinding(remark, page.url) }),
    termsLinks: termsLinksOn(page),
  };
}

export function termsLinksOn(page: Page): TermsLink[] {
  const counts = { terms: 0, notice: 0 };
  return termsLinks(page).filter(({ kind }) => ++counts[kind] <= MAX_TERMS_LINKS);
}
