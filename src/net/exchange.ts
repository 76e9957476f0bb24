import { codeOf, messageOf } from '../model/errors.js';
import { yieldToEventLoop } from '../model/event-loop.js';
import type { ReplyHeaders } from '../model/headers.js';
import { targetOf } from '../model/url.js';
import type { Connection } from './connections.js';
import { decompress, isTooLarge } from './decompress.js';
import { lenientParser, type ReplySink } from './lenient.js';
import { headBytes, isPadding, LINGER_MS, mayBeMiscounted, QUIET_MS, statedLength } from './overrun.js';

/** Why there is no whole reply. After `dialect`, the next connection speaks as this server needs. */
export type Fault = 'no-connection' | 'tls' | 'dialect' | 'reset' | 'timeout' | 'too-large' | 'broken' | 'aborted';

export interface OutgoingRequest {
  url: URL;
  headers: Record<string, string>;
  timeoutMs: number;
  maxBytes: number;
  signal: AbortSignal;
  /** Whether to wait a moment for bytes past the Content-Length. Those that come with the rest are always seen. */
  lingers?: boolean;
}

/** What came back. With a `failure` the body is empty, and the status is 0 unless the headers had arrived. */
export interface Exchange {
  status: number;
  headers: ReplyHeaders;
  body: Uint8Array;
  failure: { fault: Fault; quote: string; code?: string } | null;
}

type Failure = NonNullable<Exchange['failure']>;
interface Receiver extends ReplySink {
  fail(failure: Failure): void;
  /** The server has closed the connection. */
  closed(): void;
  /** undici has, so nothing more can be heard. */
  hungUp(): void;
}

const RESETS = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH']);
const LINE_FEED = 0x0a;
/** One read of a socket, which must be parsed even under a smaller limit, since it holds the head. */
const MAX_READ_BYTES = 64 * 1024;
const NO_BODY = new Uint8Array();
/** A smaller body, such as a 404's, takes no time to unpack and judge. */
const LARGE_BODY_BYTES = 2048;

/** Sends one GET and reads the whole reply, within its limits. It never rejects. */
export async function exchange(connection: Connection, request: OutgoingRequest): Promise<Exchange> {
  const { chunks, ...reply } = await receive(connection, request);
  if (reply.failure) return { ...reply, body: NO_BODY };
  const packed = Buffer.concat(chunks);
  if (packed.length >= LARGE_BODY_BYTES) await yieldToEventLoop();
  try {
    return { ...reply, body: await decompress(packed, reply.headers, request.maxBytes) };
  } catch (error) {
    const failure: Failure = isTooLarge(error)
      ? tooLarge(request)
      : { fault: 'broken', quote: `the reply cannot be decompressed: ${messageOf(error)}` };
    return { ...reply, body: NO_BODY, failure };
  }
}

function tooLarge({ maxBytes }: OutgoingRequest): Failure {
  return { fault: 'too-large', quote: `the reply is over the limit of ${maxBytes / 2 ** 20} MiB` };
}

function receive(
  connection: Connection,
  request: OutgoingRequest,
): Promise<Omit<Exchange, 'body'> & { chunks: Buffer[] }> {
  const { timeoutMs, maxBytes, signal } = request;
  return new Promise((resolve) => {
    let head = { status: 0, headers: {} as ReplyHeaders };
    let chunks: Buffer[] = [];
    let bytes = 0;
    let isOver = false;
    /** `framed`: the body has its stated length. `overrun`: more has come. */
    let progress: 'reading' | 'framed' | 'overrun' = 'reading';
    let quiet: NodeJS.Timeout | undefined;
    const isLenient = connection.server.isSloppy;

    const finish = (failure: Failure | null): void => {
      if (isOver) return;
      isOver = true;
      clearTimeout(timer);
      clearTimeout(quiet);
      signal.removeEventListener('abort', onAbort);
      connection.onBytes = undefined;
      resolve({ ...head, chunks, failure });
    };
    const onAbort = (): void => finish({ fault: 'aborted', quote: 'we broke the request off' });
    const timeOut = (): void => {
      if (connection.progress === 'open') finish({ fault: 'timeout', quote: 'the reply did not end in time' });
      else finish({ fault: 'no-connection', quote: 'the server took no connection in time' });
    };
    // If our own process was too busy to read it, the reply is waiting in the socket: one more poll takes it in.
    const timer = setTimeout(() => setImmediate(timeOut), timeoutMs);
    signal.addEventListener('abort', onAbort, { once: true });

    const endAfter = (ms: number): void => {
      clearTimeout(quiet);
      const waiting = setTimeout(() => setImmediate(() => quiet === waiting && finish(null)), ms);
      quiet = waiting;
    };
    const data = (chunk: Buffer): void => {
      bytes += chunk.length;
      if (bytes > maxBytes) finish(tooLarge(request));
      else chunks.push(chunk);
    };
    const askLeniently = (quote: string): void => {
      connection.server.isSloppy = true;
      finish({ fault: 'dialect', quote });
    };

    (isLenient ? sendLeniently : sendStrictly)(connection, request, {
      head(status, headers) {
        head = { status, headers };
        chunks = [];
        bytes = 0;
      },
      data,
      end() {
        if (statedLength(head.status, head.headers) === null) return finish(null);
        progress = 'framed';
        if (request.lingers && mayBeMiscounted(chunks, head.headers)) endAfter(LINGER_MS);
        else queueMicrotask(() => progress === 'framed' && finish(null));
      },
      beyond(chunk) {
        if (isOver || (progress === 'framed' && isPadding(chunk) && !quiet)) return;
        if (isLenient) data(chunk);
        if (isOver || (progress === 'framed' && isPadding(chunk))) return;
        // undici hangs up on such bytes, so the rest of them must be asked for again.
        if (!isLenient) return askLeniently('the reply runs on past its Content-Length');
        progress = 'overrun';
        endAfter(QUIET_MS);
      },
      closed: () => finish(null),
      hungUp() {
        if (isOver) return;
        if (progress === 'reading') askLeniently('the reply is malformed');
        // A miscount seldom falls on the end of a line.
        else if (quiet && chunks.at(-1)?.at(-1) !== LINE_FEED)
          askLeniently('the reply may run on past its Content-Length');
      },
      fail: finish,
    });
  });
}

function sendStrictly(connection: Connection, request: OutgoingRequest, receiver: Receiver): void {
  const { url, headers } = request;
  const seen: Buffer[] = [];
  let hasHead = false;
  let hasEnded = false;
  /** Where the reply ends by its Content-Length. */
  let endsAt = Number.POSITIVE_INFINITY;
  connection.onBytes = bounded(request, receiver, (chunk) => (hasEnded ? receiver.beyond(chunk) : seen.push(chunk)));
  connection.client.dispatch(
    { method: 'GET', path: targetOf(url), headers },
    {
      onRequestStart() {},
      onResponseStart(_, status, replyHeaders) {
        hasHead = status >= 200;
        if (hasHead) receiver.head(status, replyHeaders);
        const length = statedLength(status, replyHeaders);
        if (length !== null) endsAt = headBytes(Buffer.concat(seen)) + length;
      },
      onResponseData: (_, chunk) => receiver.data(chunk),
      onResponseEnd() {
        hasEnded = true;
        receiver.end();
        const extra = seen.reduce((sum, { length }) => sum + length, 0) - endsAt;
        if (extra > 0) receiver.beyond(Buffer.concat(seen).subarray(endsAt));
        setImmediate(() => connection.wasDropped && receiver.hungUp());
      },
      onResponseError(_, error) {
        if (!isParseError(error, hasHead)) return receiver.fail(failureOf(error, connection));
        // undici has hung up, but what came may be the whole reply, or a refusal that must not be asked for again.
        connection.server.isSloppy = true;
        try {
          lenientParser(receiver).write(Buffer.concat(seen));
          receiver.hungUp();
        } catch (cause) {
          receiver.fail({ fault: 'broken', quote: messageOf(cause) });
        }
      },
    },
  );
}

/** undici calls an unasked 100 a "bad response", and some faults in a head a wrong length. */
function isParseError({ name, message }: Error, hasHead: boolean): boolean {
  if (name === 'ResponseContentLengthMismatchError') return !hasHead;
  return name === 'HTTPParserError' || message === 'bad response';
}

/** On a connection of its own, so that a misread length cannot spill into another reply. */
function sendLeniently(connection: Connection, request: OutgoingRequest, receiver: Receiver): void {
  const { url, headers } = request;
  const parser = lenientParser(receiver);
  const orFail = (fault: Fault, step: () => void): void => {
    try {
      step();
    } catch (error) {
      receiver.fail({ fault, quote: messageOf(error) });
    }
  };
  connection.onBytes = bounded(request, receiver, (chunk) => orFail('broken', () => parser.write(chunk)));
  connection.open((error, socket) => {
    if (error) return receiver.fail(failureOf(error, connection));
    socket.on('error', (cause) => receiver.fail(failureOf(cause, connection)));
    socket.on('end', () =>
      orFail('reset', () => {
        parser.close();
        receiver.closed();
      }),
    );
    const lines = Object.entries({ host: url.host, connection: 'close', ...headers }).map((line) => line.join(': '));
    socket.write([`GET ${targetOf(url)} HTTP/1.1`, ...lines, '', ''].join('\r\n'), 'latin1');
  });
}

/** Heads and chunk lines are not body, but they may not be endless either. */
function bounded(request: OutgoingRequest, receiver: Receiver, take: (chunk: Buffer) => void): (chunk: Buffer) => void {
  let bytes = 0;
  return (chunk) => {
    bytes += chunk.length;
    if (bytes > 2 * Math.max(request.maxBytes, MAX_READ_BYTES)) receiver.fail(tooLarge(request));
    else take(chunk);
  };
}

function failureOf(error: Error, { progress, server }: Connection): Failure {
  const code = codeOf(error) ?? '';
  if (code.endsWith('NO_APPLICATION_PROTOCOL') && !server.isHttp2Only) {
    server.isHttp2Only = true;
    return { fault: 'dialect', quote: 'the server does not speak HTTP/1.1' };
  }
  const isReset = RESETS.has(code);
  const quote = messageOf(error).trim();
  if (progress === 'open') return { fault: isReset ? 'reset' : 'broken', quote };
  return { fault: progress === 'handshake' && !isReset ? 'tls' : 'no-connection', quote, code };
}
