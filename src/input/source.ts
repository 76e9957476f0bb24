import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { parse as parseHost } from 'tldts';
import { codeOf, KnockfirstError, messageOf } from '../model/errors.js';
import { parseSiteUrl } from '../model/url.js';

export interface ByteSource {
  /** What messages call it. */
  name: string;
  /** Whether `open` may be called twice, which a pipe does not allow. */
  isFile: boolean;
  open(): AsyncGenerator<Buffer>;
}

const FILE_LIKE = /^(\.{0,2}\/|~)|\\|^[^?]*\.(csv|tsv|txt|xlsx?|jsonl?|ndjson|ods|numbers|md|zip|gz)$/i;
const RESERVED_SUFFIX = /\.(test|example|invalid|localhost|local|internal)$/;

/** `shops.cvs` has the shape of a domain, so a bare name counts as a site only under a suffix that exists. */
function isTypedSite(argument: string): boolean {
  if (/^[a-z]+:\/\//i.test(argument)) return true;
  const host = FILE_LIKE.test(argument) ? undefined : parseSiteUrl(argument)?.hostname;
  if (!host) return false;
  const { isIcann, isIp } = parseHost(host);
  return Boolean(isIcann || isIp) || RESERVED_SUFFIX.test(host);
}

function unreadable(name: string, error: unknown): KnockfirstError {
  const cause = codeOf(error) === 'EACCES' ? 'permission denied' : messageOf(error);
  return new KnockfirstError('input', `Cannot read ${name}: ${cause}.`, { cause: error });
}

async function* bytesOf(stream: Readable, name: string): AsyncGenerator<Buffer> {
  try {
    for await (const chunk of stream) yield Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk);
  } catch (error) {
    throw unreadable(name, error);
  }
}

/** What an argument stands for: a stream of bytes, or (as a string) one site. A file of that name wins over a domain. */
export function sourceOf(argument: string, stdin: Readable | undefined): ByteSource | string {
  if (argument === '-') {
    const name = 'standard input';
    return { name, isFile: false, open: () => bytesOf(stdin ?? process.stdin, name) };
  }
  try {
    const stats = statSync(argument);
    if (!stats.isDirectory()) {
      return { name: argument, isFile: stats.isFile(), open: () => bytesOf(createReadStream(argument), argument) };
    }
  } catch (error) {
    if (isTypedSite(argument)) return argument;
    if (codeOf(error) !== 'ENOENT') throw unreadable(argument, error);
    const hint =
      FILE_LIKE.test(argument) && !/\.(md|zip)$/.test(argument)
        ? ''
        : ' If it is a website, write it with https:// in front.';
    throw new KnockfirstError('input', `There is no file ${argument}.${hint}`);
  }
  if (isTypedSite(argument)) return argument;
  throw new KnockfirstError('input', `${argument} is a folder. Name the files in it.`);
}
