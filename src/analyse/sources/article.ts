import { jsonLdThings } from '../../extract/markup/json-ld.js';
import { type Element, metaOf, type Page, textOf } from '../../page/page.js';
import { parsePage } from '../../page/parse.js';
import { isShell } from '../../rules/shell.js';
import { articleAuthorOf } from './authors.js';
import type { Published } from './dates.js';
import { siteNameOf } from './link-page.js';
import { articleDateOf } from './published/index.js';
import { ownThingsOf } from './published/stated.js';
import { lineOf, titleOf } from './text.js';

/** Past these, Readability takes seconds. */
const MAX_ELEMENTS = 20_000;
const MAX_DEPTH = 100;
const MAX_TEXT_CHARS = 200_000;
const MAX_UNQUOTABLE_PARTS = 200;
/** A comment is matched so that a tag in it is passed over. What is never closed is matched once, and kept. */
const TRIMMING = /<!--.*?(?:-->|$)|<(script|style|svg|select|nav)(\s[^<>]*)?(?<!\/)>(.*?)(?:(<\/\1\s*>)|$)/gis;
/** A menu that nests another, or is closed too late and so holds the article, is left to the parser. */
const MORE_THAN_TRIMMING = /<(?:nav|p|h1|article|main)[\s>]/i;
const UNREAD_TAG = /<(?:link|source)\s[^<>]{0,2000}>/gi;
const PAYWALL_MARK = /"isAccessibleForFree"\s*:\s*"?(false|https?:\/\/schema\.org\/False)/i;

export interface Article extends Published {
  title: string | null;
  author: string | null;
  siteName: string | null;
  /** The main text. */
  paragraphs: string[];
  /** Those of them that are prose, and that the page does not keep out of excerpts. */
  quotable: string[];
  /** Why there is no text, if there is none. */
  lack: string | null;
}

/** A page's title, date and main text. The text of a page that says it is for subscribers is not taken, even if it was sent. */
export async function articleOf(html: string, page: Page, now: number): Promise<Article> {
  const lack = lackOf(page);
  const main = lack ? null : await mainOf(html);
  const blocks = parsePage(main?.content ?? '', page.url)?.blocks.filter(({ hidden }) => !hidden) ?? [];
  let chars = 0;
  const taken = blocks.filter(({ text }) => {
    chars += text.length;
    return chars <= MAX_TEXT_CHARS;
  });
  const linesOf = (some: typeof blocks): string[] => some.flatMap(({ text }) => lineOf(text) ?? []);
  const isQuotable = quotableIn(page);
  const heading = page.blocks.find(({ heading, text }) => heading === 1 && page.title.includes(text))?.text;
  const siteName = siteNameOf(page) ?? titleOf(main?.siteName);
  // A page's only h1 may be the site's name, which its title also holds.
  const isOwnHeading = heading !== undefined && heading !== siteName && page.title.startsWith(heading);
  const data = page.scripts.filter(({ type }) => type.includes('ld+json')).map(({ text }) => text);
  const things = ownThingsOf(jsonLdThings(data), page);
  const paragraphs = linesOf(taken);
  return {
    title: titleOf((isOwnHeading && heading) || main?.title || metaOf(page, 'og:title') || page.title),
    author: articleAuthorOf(page, things, main?.byline),
    siteName,
    ...articleDateOf(page, things, paragraphs, now),
    paragraphs,
    quotable: linesOf(
      taken.filter(({ heading, element, text }) => !heading && element.tag !== 'figcaption' && isQuotable(text)),
    ),
    lack: lack ?? (taken.length ? null : 'the page has no main text'),
  };
}

export function lackOf(page: Page): string | null {
  const isPaid =
    /^(locked|metered)$/i.test(metaOf(page, 'article:content_tier') ?? '') ||
    page.scripts.some(({ type, text }) => type.includes('ld+json') && PAYWALL_MARK.test(text)) ||
    page.elements.some(({ attrs }) => attrs.itemprop === 'isAccessibleForFree' && /false/i.test(attrs.content ?? ''));
  if (isPaid) return 'the page says that it is behind a paywall';
  if (isShell(page)) return 'the page needs its scripts';
  if (page.elements.length > MAX_ELEMENTS) return `the page has over ${MAX_ELEMENTS} elements`;
  const depths = new Map<Element | null, number>();
  for (const element of page.elements) {
    const depth = (depths.get(element.parent) ?? 0) + 1;
    if (depth > MAX_DEPTH) return `the page nests elements over ${MAX_DEPTH} deep`;
    depths.set(element, depth);
  }
  return null;
}

async function mainOf(html: string): Promise<ReturnType<import('@mozilla/readability').Readability['parse']>> {
  // Loaded here, since a home that watches only the press never needs them.
  const [{ Readability }, { parseHTML }] = await Promise.all([import('@mozilla/readability'), import('linkedom')]);
  // HTML may leave these tags out, and linkedom does not supply them.
  const hasFrame = /<html[\s>]/i.test(html) && /<body[\s>]/i.test(html);
  const framed = hasFrame
    ? html
    : `<html><body>${html.replace(/<\/?(html|head|body)(\s[^<>]*)?>|<!doctype[^<>]*>/gi, '')}</body></html>`;
  return new Readability(parseHTML(withoutTrimmings(framed)).document, { keepClasses: true }).parse();
}

/** Readability drops code, drawings and menus, but only after they have cost a parse. It reads JSON-LD for the title. */
function withoutTrimmings(html: string): string {
  return html
    .replace(UNREAD_TAG, '')
    .replace(TRIMMING, (whole, tag?: string, attributes?: string, inside?: string, end?: string) => {
      const isCode = /^(?:script|style)$/i.test(tag ?? '');
      const isNeeded = isCode ? /ld\+json/i.test(attributes ?? '') : MORE_THAN_TRIMMING.test(inside ?? '');
      return end && !isNeeded ? '' : whole;
    });
}

/** Readability rebuilds elements, so what `data-nosnippet` marks is known by its text. */
export function quotableIn({ elements }: Page): (text: string) => boolean {
  const squashed = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
  const marked = elements.filter(({ attrs }) => attrs['data-nosnippet'] !== undefined);
  if (marked.length > MAX_UNQUOTABLE_PARTS) return () => false;
  const isWithin = ({ parent }: Element): boolean =>
    parent !== null && (parent.attrs['data-nosnippet'] !== undefined || isWithin(parent));
  const parts = marked
    .filter((element) => !isWithin(element))
    .map((element) => squashed(textOf(element)))
    .filter(Boolean);
  return (text) => {
    const own = parts.length ? squashed(text) : '';
    return !parts.some((part) => part.includes(own) || own.includes(part));
  };
}
