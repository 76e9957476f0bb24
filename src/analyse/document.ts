import { header, type ReplyHeaders } from '../model/headers.js';
import { type Refusal, unavailable } from '../model/outcome.js';
import { decodeText } from '../page/decode.js';
import type { Page } from '../page/page.js';
import { MAX_NESTING, parsePage } from '../page/parse.js';
import { type PageSource, sourceOfBytes } from '../page/source.js';

/** A reply's bytes, as they are handed to analysis. */
export interface Document {
  url: string;
  headers: ReplyHeaders;
  body: Uint8Array;
}

type Content = Pick<Document, 'headers' | 'body'>;

export function textOfDocument({ body, headers }: Content): string {
  return decodeText(body, header(headers, 'content-type'));
}

export function mediaTypeOf({ headers }: Content): string {
  return (header(headers, 'content-type') ?? '').split(';', 1)[0]?.trim().toLowerCase() ?? '';
}

/** Whether it may be parsed as a page: it says that it is HTML or text, or says nothing. */
export function isMarkup(document: Content): boolean {
  return /^$|html|^text\/plain$/.test(mediaTypeOf(document));
}

/** What is not markup gives an empty page. */
export function pageOf(document: Document): Page | Refusal {
  const html = isMarkup(document) ? sourceOfBytes(document.body, header(document.headers, 'content-type')) : '';
  return pageOfMarkup(html, document.url);
}

export function pageOfMarkup(html: string | PageSource, url: string): Page | Refusal {
  return parsePage(html, url) ?? unavailable(url, `the page nests elements over ${MAX_NESTING} deep`);
}
