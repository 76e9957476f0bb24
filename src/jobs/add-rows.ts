import { Readable } from 'node:stream';
import type { InputRow } from '../model/input-row.js';
import type { AddedRow, NewRow, Rows } from '../model/store/records.js';
import { hasScheme, parseSiteUrl } from '../model/url.js';

/** Rows are stored this many at a time, ahead of their visits. */
const ROWS_AHEAD = 4000;
/** Enough to recognise what was typed, and little enough for either database to index. */
const MAX_BAD_URL_CHARS = 600;
const ID_USED = 'an earlier row has this id with another website, and in a named list an id stands for one row';

export type AddedInput = NewRow & AddedRow;

/** Stores rows, and gives each back in order once it is safe, with its URL normalised and any `problem` named. */
export function addRows(
  store: Rows,
  rows: AsyncIterable<InputRow> | Iterable<InputRow>,
  to: Pick<NewRow, 'list' | 'batch' | 'waits'>,
): AsyncIterable<AddedInput> {
  async function add(input: InputRow): Promise<AddedInput> {
    const url = parseSiteUrl(input.url);
    const problem =
      input.problem ??
      (url ? null : input.url.trim() ? 'this is not the address of a website' : 'the row has no website');
    const row = {
      ...input,
      ...to,
      url: url?.href ?? input.url.slice(0, MAX_BAD_URL_CHARS),
      problem,
      lacksScheme: !hasScheme(input.url),
    };
    const added = await store.add(row);
    return { ...row, ...added, problem: added.note === 'conflict' ? ID_USED : problem };
  }
  return Readable.from(rows).map(add, { concurrency: ROWS_AHEAD });
}
