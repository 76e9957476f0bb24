import { unescape as decodePercents } from 'node:querystring';
import { Readable } from 'node:stream';
import { decodeBuffer } from 'encoding-sniffer';
import { foldName } from '../language/fold.js';
import { KnockfirstError } from '../model/errors.js';
import type { SourceRow } from '../model/source.js';
import { parseSiteUrl, siteHostOf, targetOf, webUrl } from '../model/url.js';
import { quoted } from './columns.js';
import { opmlRows, type SourceColumn } from './opml.js';
import { sourceOf } from './source.js';
import { readTable, type TableRow, URL_NAMES } from './table.js';

const MAX_LIST_MB = 50;
const MAX_NAME_CHARS = 300;
const decodeXml = (bytes: Buffer): string => decodeBuffer(bytes, { defaultEncoding: 'utf-8' });
const SNIFFED_BYTES = 2048;

const COLUMNS = {
  url: ['feed url', 'rss url', 'xml url', 'url', 'feed', 'rss', 'source url', ...URL_NAMES, 'sitemap', 'source'],
  name: ['name', 'publisher', 'title'],
  class: ['class'],
  licence: ['licence', 'license'],
  filter: ['filter', 'path filter', 'filters'],
  follow: ['follow'],
};

const LICENCES: [RegExp, SourceRow['licence']][] = [
  [/^(open|cc0|ccby(sa)?|ogl(v?\d)?|publicdomain)\d*$/, 'open'],
  [/^(allowed|permission)$/, 'allowed'],
  [/^(|no|closed|restricted|reserved|allrightsreserved|copyright|proprietary)$/, null],
];

type WrittenSource = Pick<TableRow<SourceColumn>, 'values' | 'place' | 'problem'>;

export interface SourceList {
  rows: SourceRow[];
  /** What is wrong with single rows, each as a sentence that starts with its place. */
  problems: string[];
}

/**
 * The sources in files (any table that `crawl` takes, or OPML), on standard input (`-`), or typed out. A bad row is
 * left out and named; a value that is not understood gives the cautious default.
 *
 * @throws KnockfirstError (`input`) for a file that cannot be used.
 */
export async function readSourceList(sources: string[], stdin?: Readable): Promise<SourceList> {
  const written: WrittenSource[] = [];
  for (const source of sources) for await (const row of await rowsIn(source, stdin)) written.push(row);
  return sourceListOf(written);
}

/** The same for rows that a program gives. */
export function sourceListOf(all: WrittenSource[]): SourceList {
  const rows = new Map<string, SourceRow>();
  const problems: string[] = [];
  for (const written of all) {
    const row = sourceRowOf(written, problems);
    if (!row) continue;
    const { host } = new URL(row.url);
    const key = siteHostOf(host) + targetOf(new URL(row.url));
    const first = rows.get(key);
    if (first && (first.class !== row.class || first.licence !== row.licence))
      problems.push(
        `${written.place}: ${row.url} is listed before with another class or licence; the more cautious applies.`,
      );
    rows.set(key, first ? merged(first, row) : row);
  }
  if (!rows.size)
    throw new KnockfirstError('input', ['There is no source to watch.', ...problems.slice(0, 5)].join('\n'));
  return { rows: [...rows.values()], problems };
}

/** A list of sources is small, and a pipe can be read only once, so it is read whole to tell OPML from a table. */
async function rowsIn(
  argument: string,
  stdin: Readable | undefined,
): Promise<AsyncIterable<TableRow<SourceColumn>> | TableRow<SourceColumn>[]> {
  const source = sourceOf(argument, stdin);
  if (typeof source === 'string') return readTable([argument], COLUMNS);
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of source.open()) {
    bytes += chunk.length;
    if (bytes > MAX_LIST_MB * 2 ** 20)
      throw new KnockfirstError('input', `${source.name} is over ${MAX_LIST_MB} MB. Split it.`);
    chunks.push(chunk);
  }
  const whole = Buffer.concat(chunks);
  if (/^\s*<(.*<)?opml[\s>]/is.test(decodeXml(whole.subarray(0, SNIFFED_BYTES))))
    return opmlRows(decodeXml(whole), source.name);
  return source.isFile ? readTable([argument], COLUMNS) : readTable(['-'], COLUMNS, Readable.from([whole]));
}

function sourceRowOf({ values, place, problem }: WrittenSource, problems: string[]): SourceRow | null {
  // Browsers and readers write a feed's address as feed://host/… or feed:https://host/….
  const url = problem ? null : parseSiteUrl(values.url.replace(/^feed:(\/\/)?/i, ''));
  if (!url) {
    problems.push(`${problem ?? `${place}: ${quoted(values.url)} is not a web address.`} The row is left out.`);
    return null;
  }
  const kind = foldName(values.class);
  if (!['', 'primary', 'press'].includes(kind))
    problems.push(`${place}: class is ${quoted(values.class)}, not "primary" or "press"; it is taken as "press".`);
  const licence = LICENCES.find(([words]) => words.test(foldName(values.licence)));
  if (!licence)
    problems.push(`${place}: licence is ${quoted(values.licence)}, not "open" or "allowed"; no copy is kept.`);
  const follow = foldName(values.follow);
  if (!['', 'text', 'auto'].includes(follow))
    problems.push(`${place}: follow is ${quoted(values.follow)}, not "text" or empty; it is taken as empty.`);
  const filters = values.filter
    .split(/[\s,;|]+/)
    .filter(Boolean)
    .map((filter) => {
      const whole = webUrl(filter);
      return decodePercents(whole ? targetOf(whole) : filter);
    });
  return {
    url: url.href,
    name:
      values.name
        ?.replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .slice(0, MAX_NAME_CHARS)
        .toWellFormed() || null,
    class: kind === 'primary' ? 'primary' : 'press',
    licence: licence?.[1] ?? null,
    filters: [...new Set(filters)].sort(),
    follow: follow === 'text' ? 'text' : null,
  };
}

/** Two rows for one address are one source, polled once for all that either wants. */
function merged(first: SourceRow, second: SourceRow): SourceRow {
  const areFiltered = first.filters.length > 0 && second.filters.length > 0;
  return {
    url: first.url,
    name: first.name ?? second.name,
    class: first.class === second.class ? first.class : 'press',
    licence: second.licence && first.licence,
    follow: first.follow ?? second.follow,
    filters: areFiltered ? [...new Set([...first.filters, ...second.filters])].sort() : [],
  };
}
