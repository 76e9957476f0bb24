import { TextDecoder } from 'node:util';
import { getEncoding } from 'encoding-sniffer';
import { codeOf, KnockfirstError } from '../model/errors.js';
import { MAX_ROW_CHARS } from './limits.js';

/** The first items of a stream, until `isEnough` says so, and the stream again from its start. */
export async function peek<T>(
  items: AsyncIterable<T>,
  isEnough: (item: T) => boolean,
): Promise<{ head: T[]; all: AsyncGenerator<T> }> {
  const iterator = items[Symbol.asyncIterator]();
  const head: T[] = [];
  for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
    head.push(next.value);
    if (isEnough(next.value)) break;
  }
  async function* all(): AsyncGenerator<T> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, all: all() };
}

function decoderOf(label: string): TextDecoder {
  try {
    return new TextDecoder(label, { fatal: true });
  } catch {
    throw new KnockfirstError('usage', `"${label}" is not an encoding that we know. Try windows-1252 or utf-16le.`);
  }
}

/** UTF-16 with no byte-order mark can be valid UTF-8, but shows itself by a NUL in its first character. */
export async function isUtf8(bytes: AsyncIterable<Buffer> | Buffer[]): Promise<boolean> {
  const decoder = decoderOf('utf-8');
  let start = '';
  try {
    for await (const chunk of bytes) start = (start + decoder.decode(chunk, { stream: true })).slice(0, 2);
    return !start.includes('\0');
  } catch (error) {
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    return false;
  }
}

/** Text in `encoding`, unless `start` is a byte-order mark. Nothing is guessed: a guess would garble names unseen. */
export async function* textOf(
  bytes: AsyncIterable<Buffer>,
  start: Buffer,
  name: string,
  encoding = 'utf-8',
): AsyncGenerator<string> {
  const defaultEncoding = decoderOf(encoding).encoding;
  const decoder = decoderOf(getEncoding(start.subarray(0, 3), { defaultEncoding }));
  try {
    for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new KnockfirstError(
      'input',
      `${name} is not in the ${decoder.encoding.toUpperCase()} encoding, so its accents cannot be read. Save it as UTF-8 (in Excel, "CSV UTF-8") or as .xlsx.`,
      { advice: 'choose-encoding' },
    );
  }
}

/** Lines, however they end. One that is over the limit is cut just past it, so memory stays bounded. */
export async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  let endedInCr = false;
  for await (const chunk of text) {
    if (!chunk) continue;
    const lines: string[] = (endedInCr && chunk.startsWith('\n') ? chunk.slice(1) : chunk).split(/\r\n|\n|\r/);
    endedInCr = chunk.endsWith('\r');
    lines[0] = rest.length > MAX_ROW_CHARS ? rest : rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}
