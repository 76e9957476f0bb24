import { type PageLink, pageLinks } from '../analyse/links/page-links.js';
import { fingerprintOf } from '../consent/documents.js';
import type { Finding } from '../consent/origin-state.js';
import type { PageSignals } from '../consent/permit.js';
import { findingOf } from '../consent/terms-reader.js';
import type { Hints } from '../extract/candidate.js';
import { factsOf, namesOf, type ReadPage } from '../extract/index.js';
import type { Validators } from '../net/request.js';
import type { Page } from '../page/page.js';
import { inlineTerms, judgeTermsPage, type TermsLink, termsLinks } from '../rules/terms/index.js';

/** What is read out of a page. The page itself is never kept. */
export interface PageContent extends Pick<ReadPage, 'facts'> {
  links: PageLink[];
  termsLinks: TermsLink[];
  /** Terms that stand in the page itself. */
  terms: Finding | null;
  /** The name that the row's own page goes by, where that page lies below a host's root. */
  name: string | null;
}

/** What a visit keeps of a page, so that a 304, an unchanged hash or an outage loses nothing. */
export interface PageMemo extends ReadPage, PageContent {
  /** The URL that was asked for; `url` is where it led. */
  asked: string;
  signals: PageSignals;
  /** Both are absent for a rendered page, whose content can change while its shell does not. */
  validators?: Validators;
  hash?: string;
}

/** What a visit keeps for the next one. */
export interface VisitMemory {
  version: string;
  country: string | null;
  onService: boolean;
  pages: PageMemo[];
}

/** `start` is the row's own page; any other is read for the topic of its link. */
export type PageRole = 'start' | PageLink['topic'];

export function contentOf(page: Page, role: PageRole, hints: Hints): PageContent {
  const { pathname, search } = new URL(page.url);
  const verdict = role === 'notice' ? judgeTermsPage(page) : inlineTerms(page);
  // The copy frees the page's source, of which these strings are slices. The facts and links hold none.
  const quoted = structuredClone({
    termsLinks: termsLinks(page),
    terms: verdict && verdict.verdict !== 'no-text' ? findingOf(verdict, page.url, fingerprintOf(page)) : null,
    name: role === 'start' && pathname + search !== '/' ? (namesOf(page)[0] ?? null) : null,
  });
  return { facts: factsOf(page, hints), links: pageLinks(page), ...quoted };
}
