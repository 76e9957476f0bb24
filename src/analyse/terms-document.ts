import { LRUCache } from 'lru-cache';
import { hashOf } from '../model/hash.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import type { Page } from '../page/page.js';
import { isPdf, pdfText } from '../page/pdf.js';
import { notFoundQuote } from '../rules/parked.js';
import { awaitsTerms } from '../rules/shell.js';
import { judgeTermsPage, judgeTermsText, type TermsLink, type TermsVerdict } from '../rules/terms/index.js';
import { type Document, isMarkup, mediaTypeOf, pageOf, pageOfMarkup, textOfDocument } from './document.js';
import { type Finding, findingOf, fingerprintOf } from './finding.js';
import { refreshTargetOf, termsFramesOf } from './onward.js';
import { termsLinksOn } from './page-terms.js';
import { asShell, type Shell, shellOf } from './shell.js';

const MAX_SIGNPOST_CHARS = 1500;
/** This much may stand above terms that a script has yet to fetch. */
const MAX_PREFACE_CHARS = 800;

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
  /** `onward` are the links of a page that is a signpost to the terms, and `frames` the documents that it shows. */
  | { kind: 'read'; finding: Finding; onward: TermsLink[]; frames?: string[] };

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
  if (refresh && !objects(judgeTermsPage(page))) return { kind: 'refresh', url: refresh };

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
  const mainChars = page.blocks.reduce((sum, { region, text }) => sum + (region === 'main' ? text.length : 0), 0);
  const isSignpost = mainChars < MAX_SIGNPOST_CHARS;
  const isNotice = options.kind === 'notice';
  if (
    mainChars < MAX_PREFACE_CHARS &&
    !isNotice &&
    !options.isRendered &&
    verdict.verdict !== 'forbids' &&
    awaitsTerms(page)
  )
    return { kind: 'shell', shell: asShell(document, page) };
  const onward = isSignpost || isNotice ? termsLinksOn(page).filter(({ kind }) => kind === 'terms') : [];
  const frames = isNotice ? [] : termsFramesOf(page, !isSignpost);
  const written = verdict.verdict === 'forbids' ? undefined : objectionInWrittenFrames(page);
  if (!written && verdict.verdict === 'placeholder' && !onward.length && !frames.length) return { kind: 'absent' };
  return { kind: 'read', finding: written ?? findingOf(verdict, url, fingerprint), onward, frames };
}

function objects({ verdict }: TermsVerdict): boolean {
  return verdict === 'forbids' || verdict === 'unclear';
}

/** A frame's `srcdoc` holds its document in the page itself. */
function objectionInWrittenFrames({ elements, url }: Page): Finding | undefined {
  const html = elements.map(({ attrs }) => attrs.srcdoc ?? '').join('');
  const page = html ? pageOfMarkup(html, url) : null;
  if (!page || isRefusal(page)) return undefined;
  const verdict = judgeTermsPage(page);
  return objects(verdict) ? findingOf(verdict, url, fingerprintOf(page)) : undefined;
}

function judgeText(text: string, url: string): TermsDocument {
  const verdict = judgeTermsText(text);
  if (verdict.verdict === 'placeholder') return { kind: 'absent' };
  return { kind: 'read', finding: findingOf(verdict, url, hashOf(text)), onward: [] };
}
