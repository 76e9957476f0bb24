import { type LocatorPage, readLocatorPage } from '../chains/locator-page.js';
import type { ChainSigns } from '../chains/signs.js';
import type { Hints } from '../extract/candidate.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import { isoOf } from '../model/time.js';
import { notFoundQuote } from '../rules/parked.js';
import { isShell, mayDraw } from '../rules/shell.js';
import { type Document, pageOf, textOfDocument } from './document.js';
import { refreshTargetOf } from './onward.js';
import { type PageTerms, termsOn } from './page-terms.js';
import { asShell, type Shell } from './shell.js';
import { type PageSignals, signalsOf } from './signals.js';
import { sitemapOf, sitemapOfLines } from './sources/sitemap.js';

export interface LocatorOptions {
  agent: string;
  hints: Hints;
  signs: Omit<ChainSigns, 'locators'>;
  isList: boolean;
}

export interface AnalysedLocator {
  content: LocatorPage & PageTerms;
  signals: PageSignals;
  /** Set if it has scripts that could show more. */
  shell: Shell | null;
  refresh: string | null;
  isNotFound: boolean;
}

/** A page on the way to a chain's branches. */
export function analyseLocatorPage(
  document: Document,
  { agent, hints, ...options }: LocatorOptions,
): AnalysedLocator | Refusal {
  const page = pageOf(document);
  if (isRefusal(page)) return page;
  const setting = { ...hints, url: page.url, readAt: isoOf(hints.now), lang: page.lang };
  const shell = page.scripts.some(mayDraw) ? asShell(document, page, isShell(page) ? 'everything' : ['contact']) : null;
  return {
    content: { ...readLocatorPage(page, textOfDocument(document), setting, options), ...termsOn(page) },
    signals: signalsOf(document, page, agent),
    shell: shell && { ...shell, wantsFiles: true },
    refresh: refreshTargetOf(document, page),
    isNotFound: notFoundQuote(page) !== null,
  };
}

/** The addresses in a sitemap. `urls` is `null` if it is cut off. */
export function analyseSitemapUrls(document: Document): { isIndex: boolean; urls: string[] | null } {
  const text = textOfDocument(document).trimStart();
  const sitemap = text.startsWith('<') ? sitemapOf(text, new URL(document.url), 0) : sitemapOfLines(text);
  return { isIndex: sitemap?.isIndex ?? false, urls: sitemap?.entries.flatMap(({ url }) => url ?? []) ?? null };
}
