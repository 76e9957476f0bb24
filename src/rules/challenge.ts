import { header, headerLines, type ReplyHeaders } from '../model/headers.js';
import { collapse, type Page } from '../page/page.js';
import { parsePage } from '../page/parse.js';
import { CHALLENGE_HEADERS, PAGE_MARKERS, type PageMarker } from './challenge-vendors.js';

/** Challenge pages are small, or padded with inline pictures, so the two ends of a body tell. */
const END_BYTES = 16 * 1024;
/** The wordiest block pages explain themselves in about 1,500 characters. */
const MAX_TEXT_CHARS = 2500;
/** A challenge stands in for the whole site, so it has no menu. */
const MAX_OWN_LINKS = 2;
const BASE = 'https://challenge.invalid/';
/** One scan for all the markers that need no title. Each further alternative slows it, and a title rules out the rest. */
const UNTITLED_MARKER = new RegExp(
  PAGE_MARKERS.flatMap(({ source, title }) => (source && !title ? source.source : [])).join('|'),
);

function isHtml(headers: ReplyHeaders, bytes: Buffer): boolean {
  const start = bytes.toString('utf8', 0, 512).trimStart();
  if (/html/i.test(header(headers, 'content-type') ?? '')) return !/^(?:[{[]|<(?:rss|feed|urlset))|<rss\b/.test(start);
  return /^<(?:!doctype html|html|head|meta|script|title|body)\b/i.test(start);
}

function endsOf(bytes: Buffer): string {
  if (bytes.length <= 2 * END_BYTES) return bytes.toString('latin1');
  return bytes.toString('latin1', 0, END_BYTES) + bytes.toString('latin1', bytes.length - END_BYTES);
}

function standsAlone(page: Page, marker: PageMarker, status: number): boolean {
  // A title is what tells an application's empty shell from a challenge, unless the status has already refused us.
  if (marker.blankOnly) return page.textLength === 0 && (!page.title || status >= 400);
  const paths = page.links.filter(({ url }) => url.startsWith(BASE)).map(({ url }) => url.split(/[?#]/, 1)[0]);
  return new Set(paths).size <= MAX_OWN_LINKS && page.textLength <= MAX_TEXT_CHARS;
}

function markerIn(status: number, bytes: Buffer): string | null {
  const source = endsOf(bytes);
  const title = collapse(Buffer.from(/<title[^<>]{0,80}>([^<]{0,200})/i.exec(source)?.[1] ?? '', 'latin1').toString());
  const hasUntitledMarker = UNTITLED_MARKER.test(source);
  let page: Page | null = null;
  for (const marker of PAGE_MARKERS) {
    if (marker.title ? !marker.title.test(title) : !hasUntitledMarker) continue;
    const found = marker.source ? marker.source.exec(source)?.[0] : `title "${title}"`;
    if (!found) continue;
    page ??= parsePage(bytes.toString(), BASE);
    if (!page) return null;
    if (standsAlone(page, marker, status)) return `${marker.vendor} challenge or block page (${found})`;
  }
  return null;
}

/** If a reply is a bot challenge or a firewall's block page, whatever its status: the vendor, and what gave it away. */
export function challengeOf(status: number, headers: ReplyHeaders, body: Uint8Array): string | null {
  for (const { vendor, name, value } of CHALLENGE_HEADERS) {
    const line = headerLines(headers, name).find((each) => value.test(each));
    if (line) return `${vendor} challenge (${name}: ${line})`;
  }
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.byteLength);
  return isHtml(headers, bytes) ? markerIn(status, bytes) : null;
}
