// Replies that undici refuses and browsers read. The parsing is http-parser-js's; this file tidies lines and checks its sums.
import { HTTPParser } from 'http-parser-js';
import { headerLines, type ReplyHeaders } from '../model/headers.js';
import { FIELDS as SIGNAL_FIELDS } from '../rules/signals/reply.js';

HTTPParser.encoding = 'latin1';

/** Takes a reply as it arrives. */
export interface ReplySink {
  head(status: number, headers: ReplyHeaders): void;
  data(chunk: Buffer): void;
  /** The body has ended, as far as its framing tells. */
  end(): void;
  /** Bytes that came after that. */
  beyond(chunk: Buffer): void;
}

/** Both methods throw if the bytes are no reply, or not a whole one. */
export interface LenientParser {
  write(chunk: Buffer): void;
  /** The server has closed the connection. */
  close(): void;
}

/** The members that the package's types leave out. */
interface Internals {
  body_bytes: number | null;
  state: string;
  offset: number;
  consumeLine(): string | undefined;
  parseHeader(line: string, headers: string[]): void;
}

export function lenientParser(sink: ReplySink): LenientParser {
  const parser = new HTTPParser(HTTPParser.RESPONSE);
  const internals = parser as unknown as Internals;
  let isFinal = false;
  let isWhole = false;
  let current: Buffer = Buffer.alloc(0);
  /** Where in `current` the head or the last piece of the body ended. */
  let taken = 0;

  const consumeLine = internals.consumeLine.bind(parser);
  internals.consumeLine = () => {
    const line = consumeLine();
    return internals.state === 'RESPONSE_LINE' ? line?.replace(/^[ \t]*http(\/\d\.\d)[ \t]+/i, 'HTTP$1 ') : line;
  };
  const parseHeader = internals.parseHeader.bind(parser);
  internals.parseHeader = (line, headers) => {
    for (const part of line.split('\r')) parseHeader(tidied(part), headers);
  };
  parser[HTTPParser.kOnHeadersComplete] = ({ statusCode = 0, headers }) => {
    if (isWhole) return;
    taken = internals.offset;
    isFinal = statusCode >= 200;
    if (isFinal) sink.head(statusCode, headersOf(headers));
  };
  parser[HTTPParser.kOnBody] = (chunk, _, length) => {
    if (!(length > 0)) throw new Error('a chunk has no valid size');
    if (!isFinal || isWhole) return;
    taken = internals.offset + length;
    sink.data(chunk);
  };
  parser[HTTPParser.kOnMessageComplete] = () => {
    if (Number.isNaN(internals.body_bytes)) throw new Error('a chunk has no valid size');
    if (!isFinal || isWhole) return;
    isWhole = true;
    sink.end();
    sink.beyond(current.subarray(taken));
  };

  return {
    write(chunk) {
      if (isWhole) return sink.beyond(chunk);
      current = chunk;
      taken = chunk.length;
      const result: unknown = parser.execute(chunk);
      if (result instanceof Error && !isWhole) throw new Error('the reply is not valid HTTP', { cause: result });
    },
    close() {
      parser.finish();
      if (!isWhole) throw new Error('the reply was cut short');
    },
  };
}

/** The parser would drop a line with a space before its colon, fold an indented signal into another line, and trust any Content-Length. */
function tidied(line: string): string {
  const [, indent, name, value = ''] = /^([ \t]*)([^\s:]+)[ \t]*:(.*)$/s.exec(line) ?? [];
  if (!name || (indent && !SIGNAL_FIELDS.includes(name.toLowerCase()))) return line.trimEnd();
  if (name.toLowerCase() === 'transfer-encoding' && /\bchunked\b/i.test(value)) return `${name}:chunked`;
  if (name.toLowerCase() !== 'content-length') return `${name}:${value}`;
  const lengths = value.split(',').map((length) => length.trim());
  return lengths.every((length) => /^\d+$/.test(length)) ? `${name}:${Math.max(...lengths.map(Number))}` : '';
}

function headersOf(namesAndValues: string[]): ReplyHeaders {
  const headers: ReplyHeaders = Object.create(null);
  for (let at = 0; at < namesAndValues.length; at += 2) {
    const [written = '', value = ''] = namesAndValues.slice(at, at + 2);
    const name = written.toLowerCase();
    const lines = headerLines(headers, name);
    lines.push(value);
    headers[name] = lines;
  }
  return headers;
}
