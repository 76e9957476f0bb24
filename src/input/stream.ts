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

/** UTF-8, or UTF-16 where `start` is its byte-order mark. Anything else is refused: a guess would garble names unseen. */
export async function* textOf(bytes: AsyncIterable<Buffer>, start: Buffer, name: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(getEncoding(start.subarray(0, 3), { defaultEncoding: 'utf-8' }), { fatal: true });
  try {
    for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new KnockfirstError(
      'input',
      `${name} is not in the UTF-8 encoding, so its accents cannot be read. Save it as UTF-8 (in Excel, "CSV UTF-8") or as .xlsx.`,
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
