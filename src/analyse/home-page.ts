import type { Hints } from '../extract/candidate.js';
import type { CustomField } from '../model/listing.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import { holesIn } from '../rules/holes.js';
import { notFoundQuote, parkedQuote } from '../rules/parked.js';
import { platformOf } from '../rules/platforms.js';
import { isShell } from '../rules/shell.js';
import type { PageContent, PageHashes } from './business-page.js';
import { type Document, pageOf } from './document.js';
import { fingerprintOf } from './finding.js';
import { refreshTargetOf } from './onward.js';
import { type PageTerms, termsOn } from './page-terms.js';
import { hashOfBytes, type PageSignals, signalsOf } from './signals.js';

export interface HomePageOptions {
  agent: string;
  /** Only a row below the root needs to know what the host calls itself. */
  withNames: boolean;
  /** Given where a visit will ask for this very page once the site has agreed. */
  previewHints?: Hints;
  fields: Record<string, CustomField>;
}

/** What a visit would read out of the page with these hashes. It spares a second parse, and is dropped unseen if the site says no. */
export interface Preview {
  url: string;
  hashes: PageHashes;
  signals: PageSignals;
  content: PageContent;
}

export interface HomePage extends PageTerms {
  parked: string | null;
  refresh: string | null;
  signals: PageSignals;
  platform: string | null;
  fingerprint: string;
  names: string[] | null;
  preview: Preview | null;
}

/** What first contact needs of a home page. */
export async function analyseHomePage(
  document: Document,
  { agent, withNames, previewHints, fields }: HomePageOptions,
): Promise<HomePage | Refusal> {
  const page = pageOf(document);
  if (isRefusal(page)) return page;
  const terms = termsOn(page);
  const signals = signalsOf(document, page, agent);
  const parked = parkedQuote(page);
  const refresh = refreshTargetOf(document, page);
  // The extractor is loaded only here, since a watching home never needs it.
  const names = withNames ? (await import('../extract/index.js')).namesOf(page) : null;
  let preview: Preview | null = null;
  if (previewHints && !parked && !refresh && !isShell(page) && !holesIn(page).length && !notFoundQuote(page)) {
    const { contentOf, customOf, hashOfContent } = await import('./business-page.js');
    const custom = await customOf(document, page, fields);
    const content = { ...contentOf(page, terms, { role: 'start', hints: previewHints }), custom };
    const hashes = {
      bytes: hashOfBytes(document, agent),
      content: hashOfContent(page, [signals, custom], previewHints),
    };
    preview = { url: page.url, hashes, signals, content };
  }
  const platform = platformOf(page, document.headers);
  return { ...terms, parked, refresh, signals, platform, fingerprint: fingerprintOf(page), names, preview };
}
