import { header, headerLines, type ReplyHeaders } from '../model/headers.js';
import { SECOND } from '../model/time.js';

export interface DirectoryReply {
  status: number;
  headers: ReplyHeaders;
  /** Decompressed; empty unless the status is 200. */
  body: Uint8Array;
}

/** One GET of a key directory, following no redirect. With no usable reply it rejects, saying why in a few words. */
export type DirectoryFetcher = (url: URL) => Promise<DirectoryReply>;

/** How long a reply says that it may be cached (RFC 9111 section 4.2.1), or `null` if it does not say. */
export function lifetimeMsOf(headers: ReplyHeaders, now: number): number | null {
  const directives = headerLines(headers, 'cache-control').join(',');
  if (/\bno-(store|cache)\b/i.test(directives)) return 0;
  const maxAge = directives.match(/\bmax-age="?(\d+)/i)?.[1];
  if (maxAge) return Number(maxAge) * SECOND;
  const expires = header(headers, 'expires');
  if (expires === undefined) return null;
  return Math.max(0, Date.parse(expires) - (Date.parse(header(headers, 'date') ?? '') || now)) || 0;
}
