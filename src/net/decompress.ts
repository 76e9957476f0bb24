import { promisify } from 'node:util';
import zlib, { type ZlibOptions } from 'node:zlib';
import { codeOf } from '../model/errors.js';
import { headerLines, type ReplyHeaders } from '../model/headers.js';

export const ACCEPT_ENCODING = 'gzip, br';
/** Up to this size a body is unpacked in place, which costs less than handing it to a thread. */
const IN_PLACE_BYTES = 2 ** 20;
const MAX_CODINGS = 3;
const GZIP = { magic: Buffer.from([0x1f, 0x8b, 8]), headBytes: 10 };
const GZIP_FLAGS = { checksum: 2, extra: 4, name: 8, comment: 16 };

type Method = 'gunzip' | 'inflate' | 'inflateRaw' | 'brotliDecompress';
type Decoder = (bytes: Buffer, maxBytes: number) => Promise<Buffer>;

const DECODERS = new Map<string, Decoder>([
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  ['deflate', (bytes, maxBytes) => unpack(hasZlibHead(bytes) ? 'inflate' : 'inflateRaw', bytes, maxBytes)],
  ['br', (bytes, maxBytes) => unpack('brotliDecompress', bytes, maxBytes)],
]);

export function isTooLarge(error: unknown): boolean {
  return codeOf(error) === 'ERR_BUFFER_TOO_LARGE';
}

/** Undoes a body's Content-Encoding. Rejects if a stream is cut short, or unpacks to more than `maxBytes`. */
export async function decompress(body: Buffer, headers: ReplyHeaders, maxBytes: number): Promise<Buffer> {
  const lines = headerLines(headers, 'content-encoding');
  if (!body.length || (!lines.length && !isGzip(body))) return body;
  const codings = lines
    .join()
    .toLowerCase()
    .split(/[\s,]+/);
  if (codings.includes('zstd') || codings.length > MAX_CODINGS) throw new Error('we did not offer its encoding');
  let bytes = body;
  // Like a browser, pass over a value that is no coding at all, such as "identity" or "UTF-8".
  for (const coding of codings.reverse()) bytes = (await DECODERS.get(coding)?.(bytes, maxBytes)) ?? bytes;
  // A `.gz` file, or gzip that no header owns up to, which would pass for a file that says nothing.
  return isGzip(bytes) ? gunzip(bytes, maxBytes) : bytes;
}

function isGzip(bytes: Buffer): boolean {
  return bytes[0] === GZIP.magic[0] && bytes[1] === GZIP.magic[1];
}

async function unpack(method: Method, bytes: Buffer, maxBytes: number, options: ZlibOptions = {}): Promise<Buffer> {
  if (bytes.length < IN_PLACE_BYTES / 4)
    try {
      return zlib[`${method}Sync`](bytes, { ...options, maxOutputLength: Math.min(maxBytes, IN_PLACE_BYTES) });
    } catch (error) {
      if (!isTooLarge(error)) throw error;
    }
  return promisify<Buffer, ZlibOptions, Buffer>(zlib[method])(bytes, {
    chunkSize: IN_PLACE_BYTES,
    maxOutputLength: maxBytes,
  });
}

async function gunzip(bytes: Buffer, maxBytes: number): Promise<Buffer> {
  // A gzip stream ends with its own size. One buffer of that size spares a copy, and the collections that copies bring on.
  const stated = bytes.length > 4 ? bytes.readUInt32LE(bytes.length - 4) + 1 : 0;
  const chunkSize = Math.max(zlib.constants.Z_MIN_CHUNK, Math.min(IN_PLACE_BYTES, stated));
  try {
    return await unpack('gunzip', bytes, maxBytes, { chunkSize });
  } catch (error) {
    // zlib minds what follows the data. The data marks its own end, so one that is cut short fails here too.
    // With a second stream in the body, the first alone would be only a part.
    if (isTooLarge(error) || bytes.indexOf(GZIP.magic) !== 0 || bytes.includes(GZIP.magic, GZIP.headBytes)) throw error;
    return unpack('inflateRaw', bytes.subarray(gzipDataStart(bytes)), maxBytes);
  }
}

/** RFC 1952 section 2.3. */
function gzipDataStart(bytes: Buffer): number {
  const flags = bytes.readUInt8(3);
  let at = GZIP.headBytes;
  if (flags & GZIP_FLAGS.extra) at += 2 + bytes.readUInt16LE(at);
  for (const text of [GZIP_FLAGS.name, GZIP_FLAGS.comment]) if (flags & text) at = bytes.indexOf(0, at) + 1;
  return flags & GZIP_FLAGS.checksum ? at + 2 : at;
}

/** RFC 1950 section 2.2. */
function hasZlibHead(bytes: Buffer): boolean {
  return bytes.length > 1 && (bytes.readUInt8(0) & 0x0f) === 8 && bytes.readUInt16BE(0) % 31 === 0;
}
