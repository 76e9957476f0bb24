import { evidenceOf, isRefusal, noFacts, type Refusal, refusal, unavailable } from '../../model/outcome.js';
import { notFoundQuote, parkedQuote } from '../../rules/parked.js';
import { type StandIn, standInOf } from '../../rules/stand-in.js';
import { type Document, pageOfMarkup, textOfDocument } from '../document.js';
import { type PageSignals, signalsOf } from '../signals.js';
import { type ArticleTerms, articleTermsOn } from './article-page.js';
import type { Entry } from './entry.js';
import { type Feed, feedOf } from './feed.js';
import { feedsNamed, linksOf, siteNameOf } from './link-page.js';
import { ownTextOf, type Paragraph } from './own-text.js';
import { type Sitemap, sitemapOf, sitemapOfLines } from './sitemap.js';
import { titleOf } from './text.js';

export interface SourceOptions {
  agent: string;
  now: number;
  /** A page may weigh less than a feed. */
  maxPageBytes: number;
  /** With a filter, the user picks a page's links and we do not guess. */
  isFiltered: boolean;
  /** Whether a page's own text is wanted even if it links to articles. */
  wantsText: boolean;
  /** Those of a feed's entries at the last poll. */
  knownMarks: string[];
}

export interface SourcePage {
  kind: 'page';
  url: string;
  title: string | null;
  siteName: string | null;
  signals: PageSignals;
  feeds: string[];
  entries: Entry[];
  standIn: StandIn | null;
  /** Only where it is wanted, or the page links to no article. */
  own: { text: Paragraph[] | { lack: string }; terms: ArticleTerms } | null;
}

export type SourceDocument = ({ kind: 'feed' } & Feed) | ({ kind: 'sitemap' } & Sitemap) | SourcePage;

const SNIFFED_CHARS = 16_384;
/** Servers print warnings before a feed, so the first element is not always the root. */
const ROOT = /<(?:\w{1,20}:)?(rss|feed|rdf|urlset|sitemapindex|html|head|body|!doctype html)[\s>/]/i;

/** What a source's reply is, told from its content: feeds are served under every media type. */
export function analyseSource(document: Document, options: SourceOptions): SourceDocument | Refusal {
  const { now, maxPageBytes } = options;
  const url = new URL(document.url);
  const text = textOfDocument(document).trimStart();
  // Comments may name any element, so they are blanked, in a way that keeps every position.
  const start = text.slice(0, SNIFFED_CHARS).replace(/<!--.*?(-->|$)/gs, (comment) => '<'.padEnd(comment.length));
  const found = start.startsWith('{') ? null : ROOT.exec(start);
  const root = found?.[1]?.toLowerCase();

  if (root === 'urlset' || root === 'sitemapindex') {
    const sitemap = sitemapOf(text.slice(found?.index), url, now);
    return sitemap ? { kind: 'sitemap', ...sitemap } : unavailable(url, 'the sitemap is cut off or malformed');
  }
  if (root === 'rss' || root === 'feed' || root === 'rdf' || start.startsWith('{')) {
    const feed = feedOf(found ? rootElement(text, found) : text, url, now, options.knownMarks);
    return feed ? { kind: 'feed', ...feed } : unavailable(url, 'the feed is cut off or malformed');
  }
  if (/^https?:\/\/\S+\s*$/.test(start.split('\n', 1)[0] ?? '')) return { kind: 'sitemap', ...sitemapOfLines(text) };
  if (!start.startsWith('<'))
    return noFacts(url, text ? 'it is not a feed, a sitemap or a web page' : 'the reply is empty');
  if (document.body.length > maxPageBytes) return noFacts(url, `the page is larger than ${maxPageBytes / 2 ** 20} MiB`);
  return sourcePageOf(document, text, options);
}

function sourcePageOf(
  document: Document,
  html: string,
  { agent, now, isFiltered, wantsText }: SourceOptions,
): SourcePage | Refusal {
  const { url } = document;
  const page = pageOfMarkup(html, url);
  if (isRefusal(page)) return page;
  const parked = parkedQuote(page);
  if (parked) return refusal('failed', 'parked', evidenceOf(url, parked));
  const notFound = notFoundQuote(page);
  if (notFound) return noFacts(url, notFound);
  const entries = wantsText ? [] : linksOf(page, isFiltered, now);
  return {
    kind: 'page',
    url,
    title: titleOf(page.title),
    siteName: siteNameOf(page),
    signals: signalsOf(document, page, agent),
    feeds: feedsNamed(page),
    entries,
    standIn: entries.length ? null : standInOf(page),
    own: entries.length ? null : { text: ownTextOf(page), terms: articleTermsOn(page) },
  };
}

/** Without what servers print before the root element, and what caches and analytics add after it. */
function rootElement(text: string, { 0: opening, index }: RegExpExecArray): string {
  const closing = `</${opening.slice(1, -1)}>`;
  const end = text.lastIndexOf(closing);
  return text.slice(index, end < 0 ? undefined : end + closing.length);
}
