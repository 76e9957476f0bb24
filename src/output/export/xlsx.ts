// A workbook (ECMA-376) of one sheet. Workbook libraries hold every cell at once, and this streams.
import { escapeUTF8 } from 'entities/escape';
import { KnockfirstError } from '../../model/errors.js';
import type { TableLine } from './table.js';
import { zipOf } from './zip.js';

/** Excel's own limits. */
const MAX_ROWS = 1_048_576;
const MAX_CELL_CHARS = 32_767;
/** The most that a plain zip can hold in one file. */
const MAX_BYTES = 4e9;
const PIECE_BYTES = 1 << 19;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const TYPES = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const relationships = (...targets: [type: string, path: string][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(
      ([type, path]) =>
        `<Relationship Id="${type}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${path}"/>`,
    )
    .join('')}</Relationships>`;
const PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPES}.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="${TYPES}.styles+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPES}.worksheet+xml"/></Types>`,
  '_rels/.rels': relationships(['officeDocument', 'xl/workbook.xml']),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"><sheets><sheet name="Records" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': relationships(['worksheet', 'worksheets/sheet1.xml'], ['styles', 'styles.xml']),
  // Style 1 is the format "Text", so that a phone or a postcode stays text when someone edits its cell.
  'xl/styles.xml': `<styleSheet ${MAIN}><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts><fills><fill><patternFill patternType="none"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};
const SHEET_START = `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><sheetFormatPr defaultColWidth="18" defaultRowHeight="15"/><sheetData>`;

/** Column 26 is `AA`. */
function lettersOf(column: number): string {
  return (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** Most text has nothing to escape, and no space that a reader would drop. */
const NEEDS_CARE = /[&<>\t\r\n\ufffe\uffff]|_x|^ | $/;

function textElementOf(cell: string): string {
  const text = cell.length > MAX_CELL_CHARS ? `${cell.slice(0, MAX_CELL_CHARS - 1)}…` : cell;
  if (!NEEDS_CARE.test(text)) return `<t>${text}`;
  // A reader takes `_x0041_` for an escaped character.
  const safe = text.replace(/[\ufffe\uffff]/g, '').replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_');
  return `<t xml:space="preserve">${escapeUTF8(safe)}`;
}

async function* sheetOf(lines: AsyncIterable<TableLine>): AsyncGenerator<Buffer> {
  let starts: string[] | undefined;
  let piece = [Buffer.from(SHEET_START)];
  let [rows, bytes, given] = [0, 0, 0];
  for await (const line of lines) {
    starts ??= line.map((_, column) => `<c r="${lettersOf(column)}`);
    const row = String(++rows);
    const textStart = `${row}" s="1" t="inlineStr"><is>`;
    let xml = `<row r="${row}">`;
    for (let column = 0; column < line.length; column++) {
      const cell = line[column];
      if (typeof cell === 'number') xml += `${starts[column]}${row}"><v>${cell}</v></c>`;
      else if (cell) xml += `${starts[column]}${textStart}${textElementOf(cell)}</t></is></c>`;
    }
    const written = Buffer.from(`${xml}</row>`);
    piece.push(written);
    bytes += written.length;
    if (rows > MAX_ROWS || bytes > MAX_BYTES)
      throw new KnockfirstError(
        'output',
        `A sheet holds ${MAX_ROWS.toLocaleString('en')} rows and 4 GB. Write CSV, or one list at a time.`,
      );
    if (bytes - given < PIECE_BYTES) continue;
    yield Buffer.concat(piece);
    [piece, given] = [[], bytes];
  }
  yield Buffer.concat([...piece, Buffer.from('</sheetData></worksheet>')]);
}

/** Every text is a text cell, so none is run as a formula or rewritten as a number. */
export function formatXlsx(lines: AsyncIterable<TableLine>): AsyncGenerator<Uint8Array> {
  const parts = Object.entries(PARTS).map(([path, xml]) => [path, [Buffer.from(xml)]]);
  return zipOf({ ...Object.fromEntries(parts), 'xl/worksheets/sheet1.xml': sheetOf(lines) });
}
