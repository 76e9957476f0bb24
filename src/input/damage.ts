// Tells a slip in a text table from its data, by holding each row against the header.
import type { Cells, OnIncomplete } from './columns.js';
import { type DelimitedRow, delimitedRows, NEVER_CLOSED } from './delimited.js';
import { filled, type Header, isFiller, isSite, isTotal } from './header.js';

/** After this many rows that all have every cell, a short one at the very end was cut off. */
const REGULAR_ROWS = 2;

export interface TextTable {
  name: string;
  lines: AsyncIterable<string>;
  separator: string;
  /** Once the lines have ended: whether the last had no line end. */
  endsInMidLine(): boolean;
}

/** A separator too many or too few moves every cell after it. Many programs leave out a row's last empty cells. */
function withShiftMarked(row: Cells, width: number, urlIndex: number): Cells {
  const { cells, place } = row;
  if (row.fault) return { ...row, cells: cells.slice(0, width) };
  if (cells.length === width || isFiller(row)) return row;
  const isUrlInPlace = isSite(cells[urlIndex]);
  const hasMovedUrl = !isUrlInPlace && cells.some((cell) => isSite(cell) || /https?:\/\/|www\./i.test(cell));
  if (!hasMovedUrl && !filled(cells.slice(width)).length) return row;
  const isLong = cells.length > width;
  const areTwoRows = cells.length >= 2 * width - 1 && isSite(cells[urlIndex + width - 1]);
  const advice = isLong ? 'put quotes round a cell that holds the separator' : 'a separator may be missing';
  return {
    cells: cells.slice(0, width),
    place,
    fault: `the row has ${cells.length} cells but the header has ${width}; ${advice}`,
    sound: areTwoRows ? 0 : isUrlInPlace ? urlIndex + 1 : Number(isLong),
  };
}

/** The rows of a table from its first line on, with a `fault` on those whose cells cannot be trusted. */
export async function* checkedRows<K extends string>(
  { name, lines, separator, endsInMidLine }: TextTable,
  header: Header<K>,
  onIncomplete: OnIncomplete,
): AsyncGenerator<Cells> {
  const { width, urlIndex } = header.layout;
  const looksLikeRow = (line: string): boolean => {
    const cells = line.replaceAll('"', '').split(separator);
    return cells.length >= width && isSite(cells[urlIndex]);
  };
  const looksLikeRows = ({ lines }: DelimitedRow): boolean => (lines?.filter(looksLikeRow).length ?? 0) > 1;
  // Two stray quotes can make valid CSV of several rows. That is read as it stands, with a warning.
  const isOneRow = (row: DelimitedRow): boolean => row.cells.length === width || !looksLikeRows(row);

  let [index, fullRows] = [0, 0];
  let short: Cells | undefined;
  for await (const row of delimitedRows(lines, separator, name, isOneRow)) {
    if (short) {
      yield withShiftMarked(short, width, urlIndex);
      [short, fullRows] = [undefined, Number.NEGATIVE_INFINITY];
    }
    const isData = index++ > header.index;
    if (row.fault === NEVER_CLOSED && isData && !isFiller(row)) onIncomplete(`${row.place}: ${row.fault}.`);
    if (looksLikeRows(row)) {
      row.doubt = `${row.place}: a quoted cell runs over lines that look like rows. Check its quotes.`;
      onIncomplete(row.doubt);
    }
    if (isData && row.cells.length < width && !row.fault && !isFiller(row)) short = row;
    else {
      if (isData && row.cells.length >= width) fullRows++;
      yield withShiftMarked(row, width, urlIndex);
    }
  }
  if (!short) return;
  const isCut = endsInMidLine() && fullRows >= REGULAR_ROWS && !isTotal(short.cells);
  const fault = 'the file ends in the middle of this row; if the row is whole, add a line end after it';
  if (isCut) onIncomplete(`${short.place}: the file seems to have been cut short.`);
  yield isCut ? { ...short, fault, sound: short.cells.length - 1 } : withShiftMarked(short, width, urlIndex);
}
