// Pages that send a visitor on, or that show another page inside themselves.
import { urlHeader } from '../model/headers.js';
import { webUrl } from '../model/url.js';
import { type Element, metaOf, type Page } from '../page/page.js';
import type { Document } from './document.js';

/** A page with more text than this is content that reloads itself, not a redirect. */
const MAX_REDIRECT_PAGE_CHARS = 400;
/** HTML's "shared declarative refresh steps", for a wait of under 100 s. */
const REFRESH = /^\s*(?:\d{1,2}(?:\.[\d.]*)?|\.[\d.]*)[\s;,]+(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.+))/i;
const SETS_LOCATION = /\blocation(?:\.href)?\s*=(?!=)|\blocation\.(?:replace|assign)\s*\(/;
const MAX_FRAMES = 4;
const WIDGET = /\/(?:embed|maps?|plugins|widgets?|recaptcha)(?:[/.?]|$)|\/\/(?:player|maps)\./i;
const MIN_PAGE_PIXELS = 600;
/** Terms are often shown in a box that scrolls. */
const MIN_TERMS_PIXELS = 300;
const MEDIA = /^(?:image|video|audio)\/|flash|\.(?:svg|png|jpe?g|gif|swf|mp[34]|wav|midi?)(?:$|[?#])/i;
const NAMES_TERMS = /terms|conditions|legal|\bagb\b|\.pdf(?:$|[?#])/i;

/** Where a page that only refreshes leads, by its header or its `<meta>`. */
export function refreshTargetOf({ headers }: Document, page: Page): string | null {
  if (page.textLength >= MAX_REDIRECT_PAGE_CHARS) return null;
  const inHeader = REFRESH.exec(urlHeader(headers, 'refresh') ?? '');
  const [, ...spellings] = inHeader ?? REFRESH.exec(metaOf(page, 'refresh') ?? '') ?? [];
  const href = spellings.find(Boolean);
  const url = href ? webUrl(href, inHeader ? page.url : baseOf(page)) : null;
  return url && url.href !== page.url ? url.href : null;
}

/** Whether a page has next to no text, and a script that may send its visitor on. */
export function leadsOnByScript({ textLength, scripts }: Page): boolean {
  return textLength < MAX_REDIRECT_PAGE_CHARS && scripts.some(({ text }) => SETS_LOCATION.test(text));
}

/** The frames that may hold a page's content: not a map, a video, a counter or anything else that is small. */
export function contentFramesOf(page: Page): string[] {
  const urls = page.frames.flatMap(({ url, element }) =>
    WIDGET.test(url) || isNarrower(element, MIN_PAGE_PIXELS) ? [] : (webUrl(url)?.href ?? []),
  );
  return [...new Set(urls)].filter((url) => url !== page.url).slice(0, MAX_FRAMES);
}

/** The documents that a terms page shows inside itself. Where it has text enough of its own, only those named as terms. */
export function termsFramesOf(page: Page, hasOwnText: boolean): string[] {
  const frames = page.frames.flatMap(({ url, element }) => (isNarrower(element, MIN_TERMS_PIXELS) ? [] : url));
  const embedded = page.elements.flatMap(({ tag, attrs }) => {
    const href = tag === 'object' ? attrs.data : tag === 'embed' ? attrs.src : undefined;
    return href && !MEDIA.test(href) && !MEDIA.test(attrs.type ?? '') ? href : [];
  });
  const base = baseOf(page);
  const urls = [...frames, ...embedded].flatMap((href) => {
    const url = webUrl(href, base);
    if (!url) return [];
    // A widget's query may hold the address of the page that it stands on.
    return NAMES_TERMS.test(url.pathname) || !(hasOwnText || WIDGET.test(url.href)) ? url.href : [];
  });
  return [...new Set(urls)].filter((url) => url !== page.url).slice(0, MAX_FRAMES);
}

function baseOf({ url, elements }: Page): URL | string {
  const href = elements.find(({ tag, attrs }) => tag === 'base' && attrs.href)?.attrs.href;
  return (href && webUrl(href, url)) || url;
}

function isNarrower({ tag, attrs }: Element, pixels: number): boolean {
  const width = attrs.style?.match(/(?:^|[\s;])width\s*:\s*([^;]*)/i)?.[1] ?? attrs.width ?? '';
  return tag !== 'frame' && /^\d+(?:px)?$/.test(width.trim()) && Number.parseInt(width, 10) < pixels;
}
