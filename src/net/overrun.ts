// A Content-Length can be too small, most often because it counts characters. What it cuts off may be the site's no.
import { isAscii } from 'node:buffer';
import { header, type ReplyHeaders } from '../model/headers.js';

/** How long a body that may have been miscounted is given to go on. */
export const LINGER_MS = 250;
/** The silence that ends a body which has gone on, where the server keeps the connection open. */
export const QUIET_MS = 1000;

const HEADS = /^(?:\s*HTTP\/\S+ 1\d\d.*?\r?\n\r?\n)*\s*.*?\r?\n\r?\n/s;

/** The length that a reply with content is framed by, if any. An error or a redirect says all in its headers. */
export function statedLength(status: number, headers: ReplyHeaders): number | null {
  const length = Number(header(headers, 'content-length') ?? Number.NaN);
  return status >= 200 && status < 300 && length >= 0 && !headers['transfer-encoding'] ? length : null;
}

/** How many of a reply's first bytes are its head, and any 1xx heads before it. */
export function headBytes(start: Buffer): number {
  return HEADS.exec(start.toString('latin1'))?.[0].length ?? start.length;
}

/** Some servers end every reply with a line break that they do not count. */
export function isPadding(bytes: Buffer): boolean {
  return bytes.every((byte) => byte <= 0x20);
}

/** Only plain text with characters of several bytes can be miscounted, and a page that has closed is whole. */
export function mayBeMiscounted(chunks: Buffer[], headers: ReplyHeaders): boolean {
  if (/gzip|br|deflate/i.test(header(headers, 'content-encoding') ?? '') || chunks.every(isAscii)) return false;
  return !/<\/html>\s*$/i.test(chunks.at(-1)?.subarray(-32).toString('latin1') ?? '');
}
