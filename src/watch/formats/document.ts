import { gunzipSync } from 'node:zlib';
import { pageOf, textOfDocument } from '../../analyse/document.js';
import { evidenceOf, isRefusal, type Refusal, refusal, unavailable } from '../../model/outcome.js';
import type { Reply } from '../../net/request.js';
import { MAX_BODY_BYTES, MAX_FEED_BYTES } from '../../net/sender.js';
import type { Page } from '../../page/page.js';
import { notFoundQuote, parkedQuote } from '../../rules/parked.js';
import { type Feed, feedOf } from './feed.js';
import { type Sitemap, sitemapOf, sitemapOfLines } from './sitemap.js';

export type Listed = ({ kind: 'feed' } & Feed) | ({ kind: 'sitemap' } & Sitemap) | { kind: 'page'; page: Page };

const SNIFFED_CHARS = 16_384;
/** Servers print warnings before a feed, so the first element is not always the root. */
const ROOT = /<(?:\w{1,20}:)?(rss|feed|rdf|urlset|sitemapindex|html|head|body|!doctype html)[\s>/]/i;

export function unusable(url: URL | string, why: string): Refusal {
  return refusal('failed', 'no-facts', evidenceOf(url, why));
}

/** What a source's reply is, told from its content: feeds are served under every media type. */
export function documentOf(reply: Reply, now: number): Listed | Refusal {
  const { url } = reply;
  const body = unpacked(reply.body);
  if (!body) return unavailable(url, `its gzip is broken, or holds over ${MAX_FEED_BYTES / 2 ** 20} MiB`);
  const text = textOfDocument({ ...reply, body }).trimStart();
  // Comments may name any element, so they are blanked, in a way that keeps every position.
  const start = text.slice(0, SNIFFED_CHARS).replace(/<!--.*?(-->|$)/gs, (comment) => '<'.padEnd(comment.length));
  const found = start.startsWith('{') ? null : ROOT.exec(start);
  const root = found?.[1]?.toLowerCase();

  if (root === 'urlset' || root === 'sitemapindex') {
    const sitemap = sitemapOf(text.slice(found?.index), url, now);
    return sitemap ? { kind: 'sitemap', ...sitemap } : unavailable(url, 'the sitemap is cut off or malformed');
  }
  if (root === 'rss' || root === 'feed' || root === 'rdf' || start.startsWith('{')) {
    const feed = feedOf(found ? rootElement(text, found) : text, url, now);
    return feed ? { kind: 'feed', ...feed } : unavailable(url, 'the feed is cut off or malformed');
  }
  if (/^https?:\/\/\S+\s*$/.test(start.split('\n', 1)[0] ?? '')) return { kind: 'sitemap', ...sitemapOfLines(text) };
  if (!start.startsWith('<'))
    return unusable(url, text ? 'it is not a feed, a sitemap or a web page' : 'the reply is empty');
  if (body.length > MAX_BODY_BYTES) return unusable(url, `the page is larger than ${MAX_BODY_BYTES / 2 ** 20} MiB`);
  const page = pageOf({
    url: url.href,
    headers: { 'content-type': 'text/html; charset=utf-8' },
    body: Buffer.from(text),
  });
  if (isRefusal(page)) return page;
  const parked = parkedQuote(page);
  if (parked) return refusal('failed', 'parked', evidenceOf(url, parked));
  const notFound = notFoundQuote(page);
  return notFound ? unusable(url, notFound) : { kind: 'page', page };
}

/** Without what servers print before the root element, and what caches and analytics add after it. */
function rootElement(text: string, { 0: opening, index }: RegExpExecArray): string {
  const closing = `</${opening.slice(1, -1)}>`;
  const end = text.lastIndexOf(closing);
  return text.slice(index, end < 0 ? undefined : end + closing.length);
}

/** A `.gz` file is compressed apart from any Content-Encoding. */
function unpacked(body: Uint8Array): Uint8Array | null {
  if (body[0] !== 0x1f || body[1] !== 0x8b) return body;
  try {
    return gunzipSync(body, { maxOutputLength: MAX_FEED_BYTES });
  } catch {
    return null;
  }
}
