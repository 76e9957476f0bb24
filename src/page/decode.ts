import { decodeBuffer, type SnifferOptions } from 'encoding-sniffer';

export function snifferOptions(contentType: string): SnifferOptions {
  return { transportLayerEncodingLabel: contentType.match(/charset=["']?([\w-]+)/i)?.[1], defaultEncoding: 'utf-8' };
}

/** Bytes to text as a browser would: by byte-order mark, Content-Type, `<meta>` or XML declaration, else UTF-8. */
export function decodeText(body: Uint8Array, contentType = ''): string {
  return decodeBuffer(Buffer.from(body.buffer, body.byteOffset, body.byteLength), snifferOptions(contentType));
}
