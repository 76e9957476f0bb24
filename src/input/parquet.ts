// hyparquet's own readers decode a whole row group at once, and a group may hold millions of rows. This has it decode
// a page of each column at a time.
import {
  type AsyncBuffer,
  asyncBufferFromFile,
  type ColumnMetaData,
  type Compressors,
  parquetMetadataAsync,
  parquetSchema,
  type RowGroup,
  type SchemaElement,
} from 'hyparquet';
import { assembleColumn } from 'hyparquet/src/assemble.js';
import { parquetHeader, readPage } from 'hyparquet/src/column.js';
import { convert, DEFAULT_PARSERS as parsers } from 'hyparquet/src/convert.js';
import { getMaxDefinitionLevel, getSchemaPath } from 'hyparquet/src/schema.js';
import { compressors } from 'hyparquet-compressors';
import { KnockfirstError, messageOf } from '../model/errors.js';
import type { Item } from './objects.js';
import type { ByteSource } from './source.js';

const BATCH_ROWS = 1000;

/** The library's LZ4 fails on a page that holds nothing, such as the dictionary of an empty column. */
const CODECS: Compressors = Object.fromEntries(
  Object.entries(compressors).map(([codec, unpack]) => [
    codec,
    (packed: Uint8Array, length: number) => (length ? unpack(packed, length) : new Uint8Array()),
  ]),
);

/** Some rows of one leaf of the schema, with the levels that say how they nest. */
type Slice = Parameters<typeof assembleColumn>[1] extends Map<string, infer Value> ? Value : never;

/** Every digit of a DECIMAL, which as a number would be rounded. */
function decimalText(stored: unknown, scale: number): string {
  const whole =
    stored instanceof Uint8Array
      ? BigInt.asIntN(stored.length * 8, BigInt(`0x0${Buffer.from(stored).toString('hex')}`))
      : BigInt(stored as number | bigint);
  const digits = String(whole < 0 ? -whole : whole).padStart(scale + 1, '0');
  const point = digits.length - scale;
  return `${whole < 0 ? '-' : ''}${digits.slice(0, point)}${`.${digits.slice(point)}`.replace(/\.?0*$/, '')}`;
}

/** One leaf's values in a row group, `BATCH_ROWS` rows at a time. */
function* slicesOf(bytes: ArrayBuffer, column: ColumnMetaData, schema: SchemaElement[]): Generator<Slice> {
  const schemaPath = getSchemaPath(schema, column.path_in_schema);
  const declared = schemaPath.at(-1)?.element as SchemaElement;
  const { converted_type: kind, logical_type: logical, ...bare } = declared;
  const scale = logical?.type === 'DECIMAL' ? logical.scale : kind === 'DECIMAL' ? (declared.scale ?? 0) : null;
  const decoder = {
    ...column,
    pathInSchema: column.path_in_schema,
    element: scale === null ? declared : bare,
    utf8: scale === null,
    schemaPath,
    parsers,
    compressors: CODECS,
  };
  const defined = getMaxDefinitionLevel(schemaPath);
  const reader = { view: new DataView(bytes), offset: 0 };
  let dictionary: Parameters<typeof readPage>[3];
  let [values, definitions, repetitions, rows]: [unknown[], number[], number[], number] = [[], [], [], 0];
  function taken(): Slice {
    const levels = { definitionLevels: Uint8Array.from(definitions), repetitionLevels: Uint8Array.from(repetitions) };
    const slice = { data: [values], skipped: 0, numRows: rows, ...levels };
    [values, definitions, repetitions, rows] = [[], [], [], 0];
    return slice;
  }
  for (let left = Number(column.num_values); left > 0; ) {
    const header = parquetHeader(reader);
    const { data = [], definitionLevels, repetitionLevels } = readPage(reader, header, decoder, dictionary, 0);
    if (header.type === 'DICTIONARY_PAGE') {
      dictionary = convert(data, decoder);
      continue;
    }
    // A flat column comes with no levels, and with its nulls filled in.
    const length = definitionLevels?.length || data.length;
    for (let at = 0, next = 0; at < length; at++, left--) {
      const [definition, repetition] = [definitionLevels?.[at] ?? defined, repetitionLevels?.[at] ?? 0];
      if (!repetition && rows === BATCH_ROWS) yield taken();
      if (!repetition) rows++;
      definitions.push(definition);
      repetitions.push(repetition);
      if (definition < defined) continue;
      const value = data[next++];
      values.push(scale === null || value === null ? value : decimalText(value, scale));
    }
  }
  yield taken();
}

async function* rowsOf(file: AsyncBuffer, group: RowGroup, schema: SchemaElement[]): AsyncGenerator<object> {
  const total = Number(group.num_rows);
  const leaves: [string, Generator<Slice>][] = [];
  for (const { meta_data: column } of total ? group.columns : []) {
    if (!column) throw new Error('a column is encrypted');
    const start = Number(column.dictionary_page_offset || column.data_page_offset);
    const bytes = await file.slice(start, start + Number(column.total_compressed_size));
    leaves.push([column.path_in_schema.join('.'), slicesOf(bytes, column, schema)]);
  }
  const { children } = parquetSchema({ schema });
  for (let done = 0; done < total; done += BATCH_ROWS) {
    const count = Math.min(BATCH_ROWS, total - done);
    const slices = new Map<string, Slice>(leaves.map(([path, leaf]) => [path, leaf.next().value]));
    if ([...slices.values()].some((slice) => slice?.numRows !== count)) throw new Error('a column lacks some rows');
    const columns = children.map((child) => assembleColumn(child, slices, parsers, 0, count));
    for (let row = 0; row < count; row++)
      yield Object.fromEntries(children.map(({ element }, at) => [element.name, columns[at]?.[row]]));
  }
}

/** The rows of a Parquet file. One row group is in memory at a time, still compressed. */
export async function* parquetItems({ name, isFile }: ByteSource): AsyncGenerator<Item> {
  if (!isFile)
    throw new KnockfirstError('input', `${name} is Parquet, which cannot be read from a pipe. Name the file instead.`);
  let advice = 'It may have been cut short: fetch or save it again.';
  try {
    const file = await asyncBufferFromFile(name);
    const { row_groups: groups, schema } = await parquetMetadataAsync(file);
    advice = 'It is damaged, or uses a rare feature: save it again as plain Parquet, or as CSV.';
    let count = 0;
    for (const group of groups)
      for await (const value of rowsOf(file, group, schema)) yield { value, place: `${name}, row ${++count}` };
  } catch (cause) {
    throw new KnockfirstError('input', `${name} cannot be read as Parquet (${messageOf(cause)}). ${advice}`, { cause });
  }
}
