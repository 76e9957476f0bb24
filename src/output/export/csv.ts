import { markAsText } from '../../model/text-mark.js';
import type { TableLine } from './table.js';

/** Without it, Excel reads UTF-8 in the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';

function cellText(cell: TableLine[number]): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = markAsText(cell);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV (RFC 4180) that a spreadsheet opens as written. */
export async function* formatCsv(lines: AsyncIterable<TableLine>): AsyncGenerator<string> {
  let start = BYTE_ORDER_MARK;
  for await (const line of lines) {
    yield `${start}${line.map(cellText).join(',')}\r\n`;
    start = '';
  }
}
