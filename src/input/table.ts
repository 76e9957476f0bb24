import type { Readable } from 'node:stream';
import { KnockfirstError } from '../model/errors.js';
import { type Columns, layoutOf, type OnIncomplete, rowOf, type TableRow } from './columns.js';
import { isJson, jsonItems } from './json.js';
import { objectRows } from './objects.js';
import { withoutOverpassParts } from './overpass.js';
import { type ByteSource, sourceOf } from './source.js';
import { isUtf8, peek, textOf } from './stream.js';
import { textRows } from './text-table.js';

export type { Columns, TableRow } from './columns.js';
export { URL_NAMES } from './words.js';

export interface TableOptions<K extends string> {
  encoding?: string;
  /** For text that is not UTF-8, where no `encoding` is given. */
  rememberedEncoding?: string;
  onIncomplete?: OnIncomplete;
  /** Given each source's first row, before any row is read. It may throw. */
  onFirstRow?(row: TableRow<K>): void;
}

/** Files that get mistaken for a list, by their first bytes. */
const OTHER_FORMATS: [RegExp, string][] = [
  [
    /^\xd0\xcf.\xe0/,
    'an old Excel file (.xls), or a workbook with a password. Save it as .xlsx or CSV, with no password',
  ],
  [/^PK.{28}mimetype/s, 'an OpenDocument file. Save it as .xlsx or CSV'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are gzip's first bytes
  [/^\x1f\x8b/, 'compressed with gzip. Unpack it first, or pipe it in: gunzip -c FILE | knockfirst crawl -'],
  [/^%PDF-/, 'a PDF. Save the list as CSV or plain text'],
  [/^\{\\rtf/, 'rich text (RTF). Save it as plain text'],
  [/^(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)/i, 'HTML or XML. Save the list as CSV or .xlsx'],
  [/^(?!\xff\xfe|\xfe\xff|PK).?\0/s, 'not UTF-8 text. Save it as UTF-8 (in Excel, "CSV UTF-8")'],
];
const SNIFFED_LENGTH = 512;
/** A pipe cannot be read twice, so its encoding is told from this much of it. */
const PIPE_SAMPLE_BYTES = 1 << 24;

function lengthReaches(length: number): (chunk: Buffer | string) => boolean {
  let seen = 0;
  return (chunk) => {
    seen += chunk.length;
    return seen >= length;
  };
}

/** The format is told from the content: extensions are often wrong, and standard input has none. */
async function* rowsIn<K extends string>(
  source: ByteSource,
  columns: Columns<K>,
  { encoding: given, rememberedEncoding, onIncomplete = () => {} }: TableOptions<K>,
): AsyncGenerator<TableRow<K>> {
  const { name } = source;
  const bytes = await peek(
    source.open(),
    lengthReaches(rememberedEncoding && !source.isFile ? PIPE_SAMPLE_BYTES : SNIFFED_LENGTH),
  );
  const start = Buffer.concat(bytes.head).subarray(0, SNIFFED_LENGTH);
  const signature = start.toString('latin1');
  if (signature.startsWith('PAR1')) {
    const { parquetItems } = await import('./parquet.js');
    return yield* objectRows(parquetItems(source), columns, name);
  }
  const sample = source.isFile ? source.open() : bytes.head;
  const encoding = given ?? (rememberedEncoding && !(await isUtf8(sample)) ? rememberedEncoding : undefined);
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(signature));
  if (other && !/^utf-?16/i.test(encoding ?? '')) throw new KnockfirstError('input', `${name} is ${other[1]}.`);
  if (signature.startsWith('PK\x03\x04')) {
    const { workbookRows } = await import('./xlsx.js');
    return yield* workbookRows(bytes.all, columns, name);
  }

  // Decoding takes a moment, and spares a batch that would stop hours in at the first accent of a wrongly saved file.
  if (source.isFile) for await (const _ of textOf(source.open(), start, name, encoding));
  const text = await peek(textOf(bytes.all, start, name, encoding), lengthReaches(SNIFFED_LENGTH));
  const opening = text.head.join('');
  yield* isJson(opening)
    ? objectRows(
        withoutOverpassParts(jsonItems(text.all, opening, name, onIncomplete), name, onIncomplete),
        columns,
        name,
      )
    : textRows(text.all, columns, name, onIncomplete);
}

/**
 * The rows of the sources, in order: files in any format of docs/input.md, `-` for standard input, or sites typed out.
 * Every source is opened and its header found before the first row is given.
 *
 * @example readTable(['feeds.csv'], { url: [...URL_NAMES, 'feed'], licence: ['licence', 'license'] })
 * @throws KnockfirstError (`input`) for a source that cannot be used. A bad row only gets a `problem`.
 */
export async function* readTable<K extends string>(
  sources: string[],
  columns: Columns<K>,
  stdin?: Readable,
  options: TableOptions<K> = {},
): AsyncGenerator<TableRow<K>> {
  if (sources.indexOf('-') !== sources.lastIndexOf('-')) {
    throw new KnockfirstError('input', 'Standard input (-) can be read only once.');
  }
  const typed = layoutOf(columns.url.slice(0, 1), columns);
  const opened: AsyncGenerator<TableRow<K>>[] = [];
  const tables: (AsyncIterable<TableRow<K>> | TableRow<K>[])[] = [];
  try {
    for (const [index, source] of sources.map((argument) => sourceOf(argument, stdin)).entries()) {
      if (typeof source === 'string') {
        tables.push([rowOf({ cells: [source], place: `argument ${index + 1}` }, typed)]);
        continue;
      }
      let doubt = '';
      const onIncomplete = (reason: string): void => {
        doubt ||= ` ${reason}`;
        options.onIncomplete?.(reason);
      };
      const rows = rowsIn(source, columns, { ...options, onIncomplete });
      opened.push(rows);
      const { head, all } = await peek(rows, () => true);
      if (!head[0]) throw new KnockfirstError('input', `There are no rows in ${source.name}.${doubt}`);
      if (!head[0].fault) options.onFirstRow?.(head[0]);
      tables.push(all);
    }
    for (const table of tables) yield* table;
  } finally {
    await Promise.all(opened.map((rows) => rows.return(undefined)));
  }
}
