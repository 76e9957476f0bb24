import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { KnockfirstError, messageOf } from '../model/errors.js';
import type { Item } from './objects.js';
import type { ByteSource } from './source.js';

/** The rows of a Parquet file, one row group in memory at a time. */
export async function* parquetItems({ name, isFile }: ByteSource): AsyncGenerator<Item> {
  if (!isFile)
    throw new KnockfirstError('input', `${name} is Parquet, which cannot be read from a pipe. Name the file instead.`);
  try {
    const file = await asyncBufferFromFile(name);
    const metadata = await parquetMetadataAsync(file);
    let count = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = count + Number(group.num_rows);
      for (const value of await parquetReadObjects({ file, metadata, compressors, rowStart: count, rowEnd }))
        yield { value, place: `${name}, row ${++count}` };
    }
  } catch (cause) {
    throw new KnockfirstError(
      'input',
      `${name} cannot be read as Parquet (${messageOf(cause)}). It may have been cut short: fetch or save it again.`,
      { cause },
    );
  }
}
