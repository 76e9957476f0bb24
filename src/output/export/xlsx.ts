// A workbook (ECMA-376) of one sheet. Workbook libraries hold every cell at once, and this streams.
import { escapeUTF8 } from 'entities/escape';
import { Zip, ZipDeflate } from 'fflate';
import { KnockfirstError } from '../../model/errors.js';
import type { TableLine } from './table.js';

/** Excel's own limits. */
const MAX_ROWS = 1_048_576;
const MAX_CELL_CHARS = 32_767;
const CHUNK_CHARS = 1 << 16;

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
  'xl/styles.xml': `<styleSheet ${MAIN}><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts><fills><fill><patternFill patternType="none"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs></styleSheet>`,
};
const SHEET_START = `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><sheetFormatPr defaultColWidth="18" defaultRowHeight="15"/><sheetData>`;

/** Column 26 is `AA`. */
function lettersOf(column: number): string {
  return (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

function cellOf(cell: TableLine[number], reference: string): string {
  if (cell === null || cell === '') return '';
  if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`;
  const text = (cell.length > MAX_CELL_CHARS ? `${cell.slice(0, MAX_CELL_CHARS - 1)}…` : cell)
    .replace(/[\ufffe\uffff]/g, '')
    // A reader takes `_x0041_` for an escaped character.
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return `<c r="${reference}" s="1" t="inlineStr"><is><t xml:space="preserve">${escapeUTF8(text)}</t></is></c>`;
}

/** Every text is a text cell, so none is run as a formula or rewritten as a number. */
export async function* formatXlsx(lines: AsyncIterable<TableLine>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const open = (path: string): ZipDeflate => {
    const file = new ZipDeflate(path, { level: 1 });
    zip.add(file);
    return file;
  };
  for (const [path, xml] of Object.entries(PARTS)) open(path).push(Buffer.from(xml), true);
  const sheet = open('xl/worksheets/sheet1.xml');
  let xml = SHEET_START;
  let row = 0;
  for await (const line of lines) {
    if (++row > MAX_ROWS)
      throw new KnockfirstError(
        'output',
        `A sheet holds ${MAX_ROWS.toLocaleString('en')} rows. Write CSV, or one --list at a time.`,
      );
    xml += `<row r="${row}">${line.map((cell, column) => cellOf(cell, lettersOf(column) + row)).join('')}</row>`;
    if (xml.length < CHUNK_CHARS) continue;
    sheet.push(Buffer.from(xml));
    xml = '';
    yield* ready.splice(0);
  }
  sheet.push(Buffer.from(`${xml}</sheetData></worksheet>`), true);
  zip.end();
  yield* ready;
}
