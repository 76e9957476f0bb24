import { isUtf8 } from 'node:buffer';
import { siteHostOf, targetOf, webUrl } from '../../model/url.js';
import { decodeText } from '../../page/decode.js';
import type { Directive } from './groups.js';

const UTF8_MARK = [0xef, 0xbb, 0xbf];

/** Patterns match bytes, so bytes that are not UTF-8 become the escapes that a URL would have for them. */
export function robotsText(body: Uint8Array): string {
  if (body[0] === 0xff || body[0] === 0xfe) return decodeText(body);
  let start = 0;
  while (start < body.length && body[start] === UTF8_MARK[start]) start++;
  const bytes = Buffer.from(body.buffer, body.byteOffset + start, body.byteLength - start);
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString('latin1')
    .replace(/\xef\xbb\xbf|(?<![\x80-\xff])\xc2?\xa0/g, ' ')
    .replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
}

/** Undoes what editors and site builders do to a file: invisible characters, markup for line ends, lost line ends. */
export function mendText(text: string): string {
  return text
    .replace(/[\ufeff\u200b\u00a0]/g, ' ')
    .replace(/<\/?(?:br|p|pre|body) ?\/?>/gi, '\n')
    .replace(/^[ \t]*user-agent:[^#\r\n]*/gim, (line) =>
      line.replace(/[ \t](?=(?:user-agent|disallow|allow|sitemap|crawl-delay):)/gi, '\n'),
    );
}

/** A `Disallow` written as a whole URL of this site, or without its first slash, matches nothing as it stands. */
export function mendRule(directive: Directive, fileUrl: string): Directive {
  const { key, value } = directive;
  if (key !== 'disallow' || /^(?:[/*]|$)/.test(value)) return directive;
  if (!/^https?:\/\//i.test(value)) return { ...directive, value: `/${value.replace(/^\.\//, '')}` };
  const url = webUrl(value);
  const isOwn = url && siteHostOf(url.hostname) === siteHostOf(new URL(fileUrl).hostname);
  return isOwn ? { ...directive, value: targetOf(url) } : directive;
}

const MANAGED_START = /# ?BEGIN Cloudflare Managed content/i;
const MANAGED_END = /# ?END Cloudflare Managed content/i;

/** The file as its owner wrote it, where Cloudflare has put a block of its own into it; otherwise `null`. */
export function withoutManagedBlock(text: string): string | null {
  const start = text.search(MANAGED_START);
  const length = start < 0 ? -1 : text.slice(start).search(MANAGED_END);
  return length < 0 ? null : text.slice(0, start) + text.slice(start + length);
}
