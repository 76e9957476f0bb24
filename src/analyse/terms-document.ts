import { LRUCache } from 'lru-cache';
import { hashOf } from '../model/hash.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import type { Page } from '../page/page.js';
import { isPdf, pdfText } from '../page/pdf.js';
import { notFoundQuote } from '../rules/parked.js';
import { judgeTermsPage, judgeTermsText, type TermsLink, type TermsVerdict } from '../rules/terms/index.js';
import { type Document, isMarkup, mediaTypeOf, pageOf, textOfDocument } from './document.js';
import { type Finding, findingOf, fingerprintOf } from './finding.js';
import { contentFramesOf, refreshTargetOf } from './onward.js';
import { termsOn } from './page-terms.js';
import { type Shell, shellOf } from './shell.js';

const MAX_SIGNPOST_CHARS = 1500;

export interface TermsOptions {
  /** `guess` is a usual path that nothing links to. */
  kind: TermsLink['kind'] | 'guess';
  /** A copy of the home page is no terms. */
  homeFingerprint: string | undefined;
  /** Whether its scripts have run already. */
  isRendered: boolean;
}

export type TermsDocument =
  | { kind: 'absent' }
  | { kind: 'unknown-format'; mediaType: string }
  | { kind: 'refresh'; url: string }
  | { kind: 'shell'; shell: Shell }
  /** `onward` are the links of a page that is a signpost to the terms, or the frame that holds them. */
  | { kind: 'read'; finding: Finding; onward: TermsLink[] };

/** Whole platforms share one text, so its verdict is worked out once. */
const verdicts = new LRUCache<string, TermsVerdict>({ max: 5000 });

export async function analyseTerms(document: Document, options: TermsOptions): Promise<TermsDocument | Refusal> {
  const { url, body } = document;
  const mediaType = mediaTypeOf(document);
  if (isPdf(body)) return judgeText((await pdfText(body)) ?? '', url);
  if (/^text\/(plain|markdown)$/.test(mediaType)) return judgeText(textOfDocument(document), url);
  if (!isMarkup(document)) return { kind: 'unknown-format', mediaType };
  const page = pageOf(document);
  if (isRefusal(page)) return page;
  const refresh = refreshTargetOf(document, page);
  if (refresh) return { kind: 'refresh', url: refresh };

  const fingerprint = fingerprintOf(page);
  const isHome = fingerprint === options.homeFingerprint;
  // An app gives one shell for every path: a guess that gets it has found nothing, but a link to it is a route.
  if (isHome && options.kind === 'guess' && !options.isRendered) return { kind: 'absent' };
  const shell = options.isRendered ? null : shellOf(document, page);
  if (shell) return { kind: 'shell', shell };
  if (isHome && page.blocks.length) return { kind: 'absent' };

  // The copy keeps the cache from pinning the page.
  const verdict = verdicts.get(fingerprint) ?? structuredClone(judgeTermsPage(page));
  verdicts.set(fingerprint, verdict);
  if (verdict.verdict !== 'forbids' && notFoundQuote(page)) return { kind: 'absent' };
  const onward = onwardFrom(page, options.kind);
  if (verdict.verdict === 'placeholder' && onward.length === 0) return { kind: 'absent' };
  return { kind: 'read', finding: findingOf(verdict, url, fingerprint), onward };
}

function judgeText(text: string, url: string): TermsDocument {
  const verdict = judgeTermsText(text);
  if (verdict.verdict === 'placeholder') return { kind: 'absent' };
  return { kind: 'read', finding: findingOf(verdict, url, hashOf(text)), onward: [] };
}

function onwardFrom(page: Page, kind: TermsOptions['kind']): TermsLink[] {
  const mainChars = page.blocks.reduce((sum, { region, text }) => sum + (region === 'main' ? text.length : 0), 0);
  const isSignpost = mainChars < MAX_SIGNPOST_CHARS;
  if (!isSignpost && kind !== 'notice') return [];
  const framed = isSignpost && kind !== 'notice' ? contentFramesOf(page) : [];
  const linked = termsOn(page).termsLinks.filter((link) => link.kind === 'terms');
  return [...framed.map((url): TermsLink => ({ url, kind: 'terms' })), ...linked];
}
