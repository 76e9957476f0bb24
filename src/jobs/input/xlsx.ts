import { KnockfirstError } from '../../model/errors.js';
import { type Cells, type Columns, quoted, type TableRow } from './columns.js';
import { filled, findHeader, isFiller, isSite, listedRows, noUrlColumn, rowsBelow } from './header.js';
import { HEADER_SEARCH_ROWS, MAX_WORKBOOK_MB } from './limits.js';

interface Sheet {
  title: string;
  rows: Cells[];
}

async function whole(bytes: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > MAX_WORKBOOK_MB * 1e6) {
      throw new KnockfirstError('input', `${name} is over ${MAX_WORKBOOK_MB} MB. Save it as CSV, which has no limit.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A number as the sheet shows it: a file holds 0.1 as `0.10000000000000001`, but a long id must keep every digit. */
function shownNumber(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));
}

function cellOf(value: unknown): string {
  if (!(value instanceof Date)) return String(value ?? '');
  return value.toJSON()?.replace(/(T00:00:00)?\.\d+Z$/, '') ?? '';
}

async function sheetsOf(workbook: Buffer, name: string): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(workbook, { parseNumber: shownNumber }).catch((cause: unknown) => {
    throw new KnockfirstError('input', `${name} is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.`, {
      cause,
    });
  });
  return sheets.map(({ sheet, data }) => ({
    title: sheet,
    rows: data
      .map((row, index) => ({ cells: row.map(cellOf), place: `${name}, row ${index + 1}` }))
      .filter(({ cells }) => cells.some(Boolean)),
  }));
}

function isList({ rows }: Sheet): boolean {
  const sample = rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => filled(cells));
  return (
    sample.every((cells) => cells.length <= 1) && sample.filter(([cell]) => isSite(cell)).length >= sample.length / 2
  );
}

/** The rows of the one sheet that lists sites. Notes and summaries on other sheets are passed over. */
export async function* workbookRows<K extends string>(
  bytes: AsyncIterable<Buffer>,
  columns: Columns<K>,
  name: string,
): AsyncGenerator<TableRow<K>> {
  const sheets = (await sheetsOf(await whole(bytes, name), name))
    .filter(({ rows }) => rows.length)
    .map((sheet) => ({ ...sheet, header: findHeader(sheet.rows.slice(0, HEADER_SEARCH_ROWS), columns, name) }));
  const withHeader = sheets.filter(({ header }) => header);
  const withSites = sheets.filter((sheet) => {
    const { header, rows } = sheet;
    return header
      ? rows.some(({ cells }) => isSite(cells[header.layout.urlIndex]))
      : !withHeader.length && isList(sheet);
  });
  if (withSites.length > 1) {
    const titles = withSites.map(({ title }) => quoted(title)).join(', ');
    throw new KnockfirstError(
      'input',
      `${name} lists sites on several sheets (${titles}). Save each sheet that you want read as a file of its own.`,
    );
  }
  const sheet = withSites[0] ?? withHeader[0];
  if (sheet) return yield* sheet.header ? rowsBelow(sheet.header, sheet.rows) : listedRows(sheet.rows, columns);
  const rows = (sheets[0]?.rows ?? []).filter((row) => !isFiller(row)).map(({ cells }) => filled(cells));
  if (rows[0]) throw noUrlColumn(name, rows.find((cells) => cells.length > 1) ?? rows[0]);
}
