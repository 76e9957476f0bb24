import { isAscii } from 'node:buffer';
import { getEncoding } from 'encoding-sniffer';
import { decodeText, snifferOptions } from './decode.js';

/** A page's markup, and the text between two places in it. */
export interface PageSource {
  /** Right wherever it is ASCII, as all of HTML's syntax is. */
  markup: string;
  text(start: number, end: number): string;
}

const HIGH_BYTE = /[\x80-\xff]/g;

export function sourceOfText(markup: string): PageSource {
  return { markup, text: (start, end) => markup.slice(start, end) };
}

/**
 * UTF-8 is searched as bytes, and only the parts that are read get decoded. Most of a page is never read, and one
 * curly quote anywhere would make all of it a two-byte string.
 */
export function sourceOfBytes(body: Uint8Array, contentType = ''): PageSource {
  if (getEncoding(body, snifferOptions(contentType)) !== 'UTF-8') return sourceOfText(decodeText(body, contentType));
  const bom = body[0] === 0xef && body[1] === 0xbb && body[2] === 0xbf ? 3 : 0;
  const bytes = Buffer.from(body.buffer, body.byteOffset + bom, body.byteLength - bom);
  const markup = bytes.toString('latin1');
  if (isAscii(bytes)) return sourceOfText(markup);
  // The stretch that is known to be ASCII. Texts are asked for in order, so each byte is looked at once.
  let [from, to] = [0, 0];
  return {
    markup,
    text(start, end) {
      if (start < from || start >= to) {
        HIGH_BYTE.lastIndex = from = start;
        to = HIGH_BYTE.test(markup) ? HIGH_BYTE.lastIndex - 1 : markup.length;
      }
      return end <= to ? markup.slice(start, end) : bytes.toString('utf8', start, end);
    },
  };
}
