// The cells of an .xlsx file (ECMA-376), as its sheets show them. General readers give neither the zeros that a format
// pads an id with nor the address behind a link, and hold every cell of a sheet at once.
import { posix } from 'node:path';
import { Parser } from 'htmlparser2';
import { DAY, SECOND } from '../model/time.js';

export interface SheetRow {
  number: number;
  cells: string[];
  /** Where a cell leads, if it is a link. */
  linkAt(column: number): string | undefined;
}

export interface Sheet {
  title: string;
  /** The rows that hold anything, read afresh on each call. */
  rows(): Generator<SheetRow>;
}

type Attributes = Record<string, string | undefined>;
type Parts = Map<string, Buffer>;
/** A date, or the number of digits that a number is padded to. */
type NumberStyle = 'date' | number;

interface Book {
  strings: string[];
  styles: NumberStyle[];
  dayZeroMs: number;
}

/** `close` is given the text that an element with no children holds. */
interface Handler {
  open?(tag: string, attributes: Attributes): void;
  close?(tag: string, text: string): void;
}

const CHUNK_BYTES = 1 << 16;
const BUILT_IN_DATE = /^(1[4-9]|2[0-2]|4[5-7])$/;

/** Parses XML, pausing after each chunk. */
function* scanning(xml: Buffer = Buffer.alloc(0), { open, close }: Handler): Generator<void> {
  const local = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
  let text = '';
  const onopentag = (tag: string, attributes: Attributes): void => {
    text = '';
    open?.(local(tag), attributes);
  };
  const ontext = (more: string): void => {
    text += more;
  };
  const parser = new Parser({ onopentag, ontext, onclosetag: (tag) => close?.(local(tag), text) }, { xmlMode: true });
  const decoder = new TextDecoder();
  for (let at = 0; at < xml.length; at += CHUNK_BYTES) {
    yield parser.write(decoder.decode(xml.subarray(at, at + CHUNK_BYTES), { stream: true }));
  }
}

function scan(xml: Buffer | undefined, handler: Handler): void {
  Array.from(scanning(xml, handler));
}

/** What a part's relationships point at, by their ids and by their kinds (`styles`). */
function targetsOf(parts: Parts, path: string): Map<string | undefined, string> {
  const targets = new Map<string | undefined, string>();
  scan(parts.get(`${posix.dirname(path)}/_rels/${posix.basename(path)}.rels`), {
    open: (_, { Id, Type = '', Target }) => Target && targets.set(Id, Target).set(posix.basename(Type), Target),
  });
  return targets;
}

function stringsOf(xml: Buffer | undefined): string[] {
  const strings: string[] = [];
  let runs: string[] = [];
  scan(xml, {
    close(tag, text) {
      if (tag === 't') runs.push(text);
      // A guide to pronunciation is no part of the text.
      if (tag === 'rPh') runs.pop();
      if (tag !== 'si') return;
      strings.push(runs.join(''));
      runs = [];
    },
  });
  return strings;
}

function stylesOf(xml: Buffer | undefined): NumberStyle[] {
  const formats = new Map<string, NumberStyle>();
  let styles: NumberStyle[] = [];
  scan(xml, {
    open(tag, { numFmtId = '', formatCode = '' }) {
      const code = formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '');
      if (tag === 'numFmt') formats.set(numFmtId, /[dmyhs]/i.test(code) ? 'date' : /^0+$/.test(code) ? code.length : 0);
      if (tag === 'cellXfs') styles = [];
      if (tag === 'xf') styles.push(formats.get(numFmtId) ?? (BUILT_IN_DATE.test(numFmtId) ? 'date' : 0));
    },
  });
  return styles;
}

function shownNumber(stored: string, style: NumberStyle, dayZeroMs: number): string {
  if (style === 'date') {
    const time = new Date(dayZeroMs + Math.round((Number(stored) * DAY) / SECOND) * SECOND).toJSON() ?? stored;
    return Number(stored) < 1 ? time.slice(11, 19) : time.replace(/(T00:00:00)?\.000Z$/, '');
  }
  // A file holds 0.1 as 0.10000000000000001, but a long id must keep every digit.
  const text = /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));
  return /^\d+$/.test(text) ? text.padStart(style, '0') : text;
}

function shown(stored: string, { t: type = 'n', s: style }: Attributes, book: Book): string {
  if (!stored || type === 'e') return '';
  if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
  if (type === 'n') return shownNumber(stored, book.styles[Number(style ?? 0)] ?? 0, book.dayZeroMs);
  const text = type === 's' ? (book.strings[Number(stored)] ?? '') : stored;
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** `B3` is in column 1. */
function columnOf(reference: string): number {
  const letters = reference.match(/^[A-Z]{1,3}/)?.[0] ?? 'A';
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Links by `row,column`. They are listed after the cells. */
function linksOf(parts: Parts, path: string, xml: Buffer): Map<string, string | undefined> {
  const targets = targetsOf(parts, path);
  const links = new Map<string, string | undefined>();
  scan(xml.subarray(xml.lastIndexOf('sheetData')), {
    open(tag, { ref = '', 'r:id': id }) {
      if (tag === 'hyperlink' && id) links.set(`${ref.match(/\d+/)},${columnOf(ref)}`, targets.get(id));
    },
  });
  return links;
}

function* rowsOf(xml: Buffer, links: Map<string, string | undefined>, book: Book): Generator<SheetRow> {
  const ready: SheetRow[] = [];
  let [rowNumber, column] = [0, -1];
  let cells: string[] = [];
  let cell: Attributes = {};
  let runs: string[] = [];
  const chunks = scanning(xml, {
    open(tag, attributes) {
      if (tag === 'row') [rowNumber, column, cells] = [Number(attributes.r) || rowNumber + 1, -1, []];
      if (tag === 'c') [cell, column, runs] = [attributes, attributes.r ? columnOf(attributes.r) : column + 1, []];
    },
    close(tag, text) {
      if (tag === 'v' || tag === 't') runs.push(text);
      else if (tag === 'rPh') runs.pop();
      else if (tag === 'f') {
        const target = text.match(/^HYPERLINK\(\s*"([^"]+)"\s*[,)]/i)?.[1];
        if (target) links.set(`${rowNumber},${column}`, target);
      } else if (tag === 'c') {
        const value = shown(runs.join(''), cell, book);
        if (!value) return;
        while (cells.length < column) cells.push('');
        cells[column] = value;
      } else if (tag === 'row' && cells.length) {
        const number = rowNumber;
        ready.push({ number, cells, linkAt: (at) => links.get(`${number},${at}`) });
      }
    },
  });
  for (const _ of chunks) yield* ready.splice(0);
}

/** The sheets that are not hidden. Throws if the parts are not a workbook's. */
export function visibleSheets(parts: Parts): Sheet[] {
  const partAt = (path: string): Buffer => {
    const part = parts.get(path);
    if (!part) throw new Error(`There is no ${path}.`);
    return part;
  };
  const targets = targetsOf(parts, 'xl/workbook.xml');
  const pathOf = (key: string | undefined): string => posix.resolve('/xl', targets.get(key) ?? `${key}.xml`).slice(1);
  const book: Book = {
    strings: stringsOf(parts.get(pathOf('sharedStrings'))),
    styles: stylesOf(parts.get(pathOf('styles'))),
    dayZeroMs: Date.UTC(1899, 11, 30),
  };
  const sheets: Sheet[] = [];
  scan(partAt('xl/workbook.xml'), {
    open(tag, { date1904, name: title = '', state = 'visible', 'r:id': id }) {
      if (date1904 === '1' || date1904 === 'true') book.dayZeroMs = Date.UTC(1904, 0, 1);
      if (tag !== 'sheet' || state !== 'visible') return;
      const xml = partAt(pathOf(id));
      const links = linksOf(parts, pathOf(id), xml);
      sheets.push({ title, rows: () => rowsOf(xml, links, book) });
    },
  });
  return sheets;
}
