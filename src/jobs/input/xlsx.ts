import readWorkbook from 'read-excel-file/node';
import { KnockfirstError } from '../../model/errors.js';
import { type Cells, type Columns, quoted, type TableRow } from './columns.js';
import { filled, findHeader, type Header, isFiller, isSite, listedRows, noUrlColumn, rowsBelow } from './header.js';
import { HEADER_SEARCH_ROWS, MAX_WORKBOOK_MB } from './limits.js';
import { type SheetSurvey, surveyWorkbook, tooLarge } from './xlsx-survey.js';

interface Sheet {
  title: string;
  /** The rows that are not empty, each with its position from 0. */
  rows: (Cells & { index: number })[];
  survey: SheetSurvey | undefined;
}

async function whole(bytes: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > MAX_WORKBOOK_MB * 1e6) throw tooLarge(name, `is over ${MAX_WORKBOOK_MB} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A number as the sheet shows it: a file holds 0.1 as `0.10000000000000001`, but a long id must keep every digit. */
function shownNumber(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));
}

function cellOf(value: unknown, digits: number | undefined): string {
  if (value instanceof Date) return value.toJSON()?.replace(/(T00:00:00)?\.\d+Z$/, '') ?? '';
  const text = String(value ?? '');
  return digits && /^\d+$/.test(text) ? text.padStart(digits, '0') : text;
}

async function sheetsOf(workbook: Buffer, name: string): Promise<Sheet[]> {
  try {
    const surveys = surveyWorkbook(workbook, name);
    return (await readWorkbook(workbook, { parseNumber: shownNumber })).map(({ sheet: title, data }) => {
      const survey = surveys.get(title);
      const rows = data.map((row, index) => ({
        cells: row.map((value, column) => cellOf(value, survey?.digits.get(`${index},${column}`))),
        place: `${name}, row ${index + 1}`,
        index,
      }));
      return { title, survey, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
    });
  } catch (cause) {
    if (cause instanceof KnockfirstError) throw cause;
    throw new KnockfirstError('input', `${name} is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.`, {
      cause,
    });
  }
}

/** A cell that only says "Website", or shows an address cut short, stands for the address that it links to. */
function followLinks({ rows, survey }: Sheet, header: Header<string>): void {
  const column = header.layout.urlIndex;
  for (const { cells, index } of rows.slice(header.index + 1)) {
    const [shown = '', target] = [cells[column], survey?.links.get(`${index},${column}`)];
    if (target && isSite(target) && (!isSite(shown) || /(…|\.\.\.)$/.test(shown))) cells[column] = target;
  }
}

function isList({ rows }: Sheet): boolean {
  const sample = rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => filled(cells));
  return (
    sample.every((cells) => cells.length <= 1) && sample.filter(([cell]) => isSite(cell)).length >= sample.length / 2
  );
}

/** The rows of the one sheet that lists sites. Hidden sheets, and notes and summaries on other sheets, are passed over. */
export async function* workbookRows<K extends string>(
  bytes: AsyncIterable<Buffer>,
  columns: Columns<K>,
  name: string,
): AsyncGenerator<TableRow<K>> {
  const sheets = (await sheetsOf(await whole(bytes, name), name))
    .filter(({ rows, survey }) => rows.length && !survey?.isHidden)
    .map((sheet) => ({ ...sheet, header: findHeader(sheet.rows.slice(0, HEADER_SEARCH_ROWS), columns, name) }));
  for (const sheet of sheets) if (sheet.header) followLinks(sheet, sheet.header);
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
