import { KnockfirstError } from '../model/errors.js';
import { withoutTextMark } from '../model/text-mark.js';
import { type Cells, type Columns, quoted, type TableRow } from './columns.js';
import { filled, findHeader, type Header, isFiller, isSite, listedRows, noUrlColumn, rowsBelow } from './header.js';
import { HEADER_SEARCH_ROWS, MAX_ROW_CHARS, MAX_UNPACKED_MB, MAX_WORKBOOK_MB, TOO_LONG } from './limits.js';
import { type Sheet, visibleSheets } from './workbook.js';
import { unzip } from './zip.js';

async function sheetsOf(bytes: AsyncIterable<Buffer>, name: string): Promise<Sheet[]> {
  const tooLarge = (what: string): KnockfirstError =>
    new KnockfirstError('input', `${name} ${what} MB. Save it as CSV, which has no such limit.`);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > MAX_WORKBOOK_MB * 1e6) throw tooLarge(`is over ${MAX_WORKBOOK_MB}`);
    chunks.push(chunk);
  }
  try {
    const parts = await unzip(Buffer.concat(chunks), MAX_UNPACKED_MB * 1e6);
    if (parts) return visibleSheets(parts);
  } catch (cause) {
    throw new KnockfirstError('input', `${name} is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.`, {
      cause,
    });
  }
  throw tooLarge(`unpacks to over ${MAX_UNPACKED_MB}`);
}

/** Below a header, a URL cell that only says "Visit", or shows an address cut short, gives the address that it links to. */
function* cellsOf<K extends string>(sheet: Sheet, name: string, header: Header<K> | null): Generator<Cells> {
  let index = 0;
  for (const { number, cells, linkAt } of sheet.rows()) {
    if (header && index++ > header.index) {
      const column = header.layout.urlIndex;
      const [label = '', target] = [cells[column], linkAt(column)];
      if (label && target && isSite(target) && (!isSite(label) || /(…|\.\.\.)$/.test(label))) cells[column] = target;
    }
    const place = `${name}, row ${number}`;
    const isTooLong = cells.reduce((chars, cell) => chars + cell.length, 0) > MAX_ROW_CHARS;
    yield isTooLong ? { cells: [], place, fault: TOO_LONG } : { cells: cells.map(withoutTextMark), place };
  }
}

function sampleOf(rows: Iterable<Cells>): Cells[] {
  const sample: Cells[] = [];
  for (const row of rows) if (sample.push(row) === HEADER_SEARCH_ROWS) break;
  return sample;
}

function isList(sample: Cells[]): boolean {
  const rows = sample.map(({ cells }) => filled(cells));
  return rows.every(({ length }) => length <= 1) && rows.filter(([cell]) => isSite(cell)).length >= rows.length / 2;
}

/** The rows of the one sheet that lists sites. Hidden sheets, and notes and summaries on other sheets, are passed over. */
export async function* workbookRows<K extends string>(
  bytes: AsyncIterable<Buffer>,
  columns: Columns<K>,
  name: string,
): AsyncGenerator<TableRow<K>> {
  const sheets = (await sheetsOf(bytes, name)).flatMap((sheet) => {
    const sample = sampleOf(cellsOf(sheet, name, null));
    const header = findHeader(sample, columns, name);
    const hasSites = header
      ? sampleOf(cellsOf(sheet, name, header)).some(({ cells }) => isSite(cells[header.layout.urlIndex]))
      : isList(sample);
    return sample.length ? [{ sheet, sample, header, hasSites }] : [];
  });
  const withHeader = sheets.filter(({ header }) => header);
  const withSites = (withHeader.length ? withHeader : sheets).filter(({ hasSites }) => hasSites);
  if (withSites.length > 1) {
    const titles = withSites.map(({ sheet }) => quoted(sheet.title)).join(', ');
    throw new KnockfirstError(
      'input',
      `${name} lists sites on several sheets (${titles}). Save each sheet that you want read as a file of its own.`,
    );
  }
  const chosen = withSites[0] ?? withHeader[0];
  if (chosen) {
    const rows = cellsOf(chosen.sheet, name, chosen.header);
    return yield* chosen.header ? rowsBelow(chosen.header, rows) : listedRows(rows, columns);
  }
  const rows = (sheets[0]?.sample ?? []).filter((row) => !isFiller(row)).map(({ cells }) => filled(cells));
  if (rows[0]) throw noUrlColumn(name, rows.find((cells) => cells.length > 1) ?? rows[0]);
}
