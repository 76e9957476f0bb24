import { brotliDecompressSync, constants, gunzipSync, inflateSync } from 'node:zlib';
import { codeOf, messageOf } from '../model/errors.js';
import { headerLines, type ReplyHeaders } from '../model/headers.js';
import { targetOf } from '../model/url.js';
import type { Connection } from './connections.js';

/** Why there is no whole reply. */
export type Fault = 'no-connection' | 'tls' | 'reset' | 'timeout' | 'too-large' | 'broken' | 'aborted';

export interface OutgoingRequest {
  url: URL;
  headers: Record<string, string>;
  timeoutMs: number;
  maxBytes: number;
  signal: AbortSignal;
}

/** What came back. With a `failure` the body is empty, and the status is 0 unless the headers had arrived. */
export interface Exchange {
  status: number;
  headers: ReplyHeaders;
  body: Uint8Array;
  failure: { fault: Fault; quote: string } | null;
}

export const ACCEPT_ENCODING = 'gzip, br';
const DECODERS = new Map([
  ['gzip', gunzipSync],
  ['x-gzip', gunzipSync],
  ['deflate', inflateSync],
  ['br', brotliDecompressSync],
]);
const RESETS = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH']);
const MAX_CHUNK_BYTES = 2 ** 20;
const NO_BODY = new Uint8Array();

/** Sends one GET and reads the whole reply, within its limits. It never rejects. */
export function exchange(
  connection: Connection,
  { url, headers, timeoutMs, maxBytes, signal }: OutgoingRequest,
): Promise<Exchange> {
  return new Promise((resolve) => {
    let head = { status: 0, headers: {} as ReplyHeaders };
    let chunks: Buffer[] = [];
    let bytes = 0;

    const finish = (body: Uint8Array, failure: Exchange['failure']): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', onAbort);
      chunks = [];
      resolve({ ...head, body, failure });
    };
    const fail = (fault: Fault, quote: string): void => finish(NO_BODY, { fault, quote });
    const tooLarge = (): void => fail('too-large', `the reply is over the limit of ${maxBytes / 2 ** 20} MiB`);
    const onAbort = (): void => fail('aborted', 'we broke the request off');
    const timeOut = (): void => {
      if (connection.progress === 'open') fail('timeout', 'the reply did not end in time');
      else fail('no-connection', 'the server took no connection in time');
    };
    // If our own process was too busy to read it, the reply is waiting in the socket: one more poll takes it in.
    const timer = setTimeout(() => setImmediate(timeOut), timeoutMs);
    signal.addEventListener('abort', onAbort, { once: true });

    connection.client.dispatch(
      { method: 'GET', path: targetOf(url), headers },
      {
        onRequestStart() {},
        onResponseStart(_, status, replyHeaders) {
          if (status >= 200) head = { status, headers: replyHeaders };
        },
        onResponseData(_, chunk) {
          bytes += chunk.length;
          if (bytes > maxBytes) tooLarge();
          else chunks.push(chunk);
        },
        onResponseEnd() {
          try {
            finish(decode(Buffer.concat(chunks), head.headers, maxBytes), null);
          } catch (error) {
            if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') tooLarge();
            else fail('broken', `the reply cannot be decompressed: ${messageOf(error)}`);
          }
        },
        onResponseError: (_, error) => fail(faultOf(error, connection), messageOf(error).trim()),
      },
    );
  });
}

function decode(body: Buffer, headers: ReplyHeaders, maxOutputLength: number): Uint8Array {
  if (!body.length) return body;
  const codings = headerLines(headers, 'content-encoding')
    .join()
    .toLowerCase()
    .split(/[\s,]+/);
  if (codings.includes('zstd') || codings.length > 3) throw new Error('we did not offer its encoding');
  // Like a browser, pass over a value that is no coding at all, such as "identity" or "UTF-8".
  return codings.reduceRight(
    (bytes, coding) =>
      DECODERS.get(coding)?.(bytes, { maxOutputLength, chunkSize: chunkSizeFor(bytes, coding) }) ?? bytes,
    body,
  );
}

/** A gzip stream ends with its own size. One buffer of that size spares a copy, and the collections that copies bring on. */
function chunkSizeFor(bytes: Buffer, coding: string): number {
  const stated =
    coding === 'gzip' && bytes.length > 4 ? bytes.readUInt32LE(bytes.length - 4) + 1 : constants.Z_DEFAULT_CHUNK;
  return Math.max(constants.Z_DEFAULT_CHUNK, Math.min(MAX_CHUNK_BYTES, stated));
}

function faultOf(error: Error, { progress }: Connection): Fault {
  const isReset = RESETS.has(codeOf(error) ?? '');
  if (progress === 'open') return isReset ? 'reset' : 'broken';
  return progress === 'handshake' && !isReset ? 'tls' : 'no-connection';
}
