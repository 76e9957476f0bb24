// Pages that send a visitor on, or that show another page inside themselves.
import { header } from '../model/headers.js';
import { webUrl } from '../model/url.js';
import { type Element, metaOf, type Page } from '../page/page.js';
import type { Document } from './document.js';

/** A page with more text than this is content that reloads itself, not a redirect. */
const MAX_REDIRECT_PAGE_CHARS = 400;
/** HTML's "shared declarative refresh steps", for a wait of under 100 s. */
const REFRESH = /^\s*(?:\d{1,2}(?:\.[\d.]*)?|\.[\d.]*)[\s;,]+(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.+))/i;
const MAX_FRAMES = 4;
const WIDGET = /\/(?:embed|maps?|plugins|widgets?|recaptcha)(?:[/.?]|$)|\/\/(?:player|maps)\./i;
const MIN_PAGE_PIXELS = 600;

/** Where a page that only refreshes leads, by its header or its `<meta>`. */
export function refreshTargetOf({ headers }: Document, page: Page): string | null {
  if (page.textLength >= MAX_REDIRECT_PAGE_CHARS) return null;
  const [, ...spellings] =
    REFRESH.exec(header(headers, 'refresh') ?? '') ?? REFRESH.exec(metaOf(page, 'refresh') ?? '') ?? [];
  const href = spellings.find(Boolean);
  const url = href ? webUrl(href, page.url) : null;
  return url && url.href !== page.url ? url.href : null;
}

/** The frames that may hold a page's content: not a map, a video, a counter or anything else that is small. */
export function contentFramesOf(page: Page): string[] {
  const urls = page.frames.flatMap(({ url, element }) =>
    WIDGET.test(url) || isSmall(element) ? [] : (webUrl(url)?.href ?? []),
  );
  return [...new Set(urls)].filter((url) => url !== page.url).slice(0, MAX_FRAMES);
}

function isSmall({ tag, attrs }: Element): boolean {
  const width = attrs.style?.match(/(?:^|[\s;])width\s*:\s*([^;]*)/i)?.[1] ?? attrs.width ?? '';
  return tag === 'iframe' && /^\d+(?:px)?$/.test(width.trim()) && Number.parseInt(width, 10) < MIN_PAGE_PIXELS;
}
