// A first look inside a workbook, for what the workbook reader does not tell: its true size, links, and padded numbers.
import { posix } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { codeOf, KnockfirstError } from '../../model/errors.js';
import { MAX_UNPACKED_MB, MAX_WORKBOOK_CELLS } from './limits.js';

/** Cells are keyed by `row,column`, both from 0. */
export interface SheetSurvey {
  isHidden: boolean;
  /** The width of each number that a format such as `00000` pads with zeros. */
  digits: Map<string, number>;
  /** Where each linked cell leads. */
  links: Map<string, string>;
}

type Attributes = Record<string, string | undefined>;
type Parts = Map<string, Buffer>;

const ENTRY = 'PK\x03\x04';
const STORED = 0;

export function tooLarge(name: string, what: string): KnockfirstError {
  return new KnockfirstError('input', `${name} ${what}. Save it as CSV, which has no such limit.`);
}

/** The files in a zip, unpacked within a budget: the sizes that a zip declares cannot be trusted. */
function partsOf(zip: Buffer, name: string): Parts {
  const parts: Parts = new Map();
  let budget = MAX_UNPACKED_MB * 1e6;
  for (let at = 0; at >= 0; at = zip.indexOf(ENTRY, at, 'latin1')) {
    const nameEnd = at + 30 + zip.readUInt16LE(at + 26);
    const data = zip.subarray(nameEnd + zip.readUInt16LE(at + 28));
    const path = zip.toString('utf8', at + 30, nameEnd);
    let content = data.subarray(0, zip.readUInt32LE(at + 18));
    let packedBytes = content.length;
    try {
      if (zip.readUInt16LE(at + 8) !== STORED) {
        // With `info`, the result is not the Buffer that the typings promise.
        const { buffer, engine } = inflateRawSync(data, {
          info: true,
          maxOutputLength: Math.max(1, budget),
        }) as unknown as {
          buffer: Buffer;
          engine: { bytesWritten: number };
        };
        [content, packedBytes] = [buffer, engine.bytesWritten];
      }
    } catch (error) {
      throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge(name, `unpacks to over ${MAX_UNPACKED_MB} MB`) : error;
    }
    budget -= content.length;
    parts.set(path, content);
    at = zip.length - data.length + packedBytes;
  }
  return parts;
}

function scan(
  xml: Buffer | undefined,
  onTag: (tag: string, attributes: Attributes) => void,
  onText?: (text: string) => void,
): void {
  const onopentag = (tag: string, attributes: Attributes): void => onTag(tag.slice(tag.indexOf(':') + 1), attributes);
  new Parser({ onopentag, ontext: onText }, { xmlMode: true }).end(xml?.toString() ?? '');
}

/** What a part's relationships point at, by their ids. */
function targetsOf(parts: Parts, path: string): Map<string | undefined, string> {
  const targets = new Map<string | undefined, string>();
  scan(parts.get(`${posix.dirname(path)}/_rels/${posix.basename(path)}.rels`), (_, { Id, Target }) => {
    if (Id && Target) targets.set(Id, Target);
  });
  return targets;
}

/** For each cell style, how many digits it pads a number to, or 0. */
function paddingsOf(parts: Parts): number[] {
  const formats = new Map<string | undefined, number>();
  let styles: number[] = [];
  scan(parts.get('xl/styles.xml'), (tag, { numFmtId, formatCode = '' }) => {
    if (tag === 'numFmt' && /^0{2,40}$/.test(formatCode)) formats.set(numFmtId, formatCode.length);
    if (tag === 'cellXfs') styles = [];
    if (tag === 'xf') styles.push(formats.get(numFmtId) ?? 0);
  });
  return styles;
}

/** `B3` is row 2, column 1. */
function positionOf(reference = ''): [row: number, column: number] {
  const [, letters = '', row = ''] = reference.match(/^([A-Z]+)(\d+)/) ?? [];
  return [Number(row) - 1, [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}

function surveySheet(parts: Parts, path: string, paddings: number[]): Omit<SheetSurvey, 'isHidden'> & { area: number } {
  const targets = targetsOf(parts, path);
  const digits = new Map<string, number>();
  const links = new Map<string, string>();
  let cell: Attributes = {};
  let formula: string | null = null;
  let [rows, columns] = [0, 0];
  const onTag = (tag: string, attributes: Attributes): void => {
    const linked = formula?.match(/^HYPERLINK\(\s*"([^"]+)"\s*[,)]/i)?.[1];
    if (linked) links.set(String(positionOf(cell.r)), linked);
    formula = tag === 'f' ? '' : null;
    if (tag === 'c') cell = attributes;
    if (tag === 'hyperlink') links.set(String(positionOf(attributes.ref)), targets.get(attributes['r:id']) ?? '');
    if (tag !== 'v' && tag !== 'is') return;
    const position = positionOf(cell.r);
    [rows, columns] = [Math.max(rows, position[0] + 1), Math.max(columns, position[1] + 1)];
    const width = paddings[Number(cell.s)];
    if (width && (cell.t ?? 'n') === 'n') digits.set(String(position), width);
  };
  scan(parts.get(path), onTag, (text) => {
    if (formula !== null) formula += text;
  });
  return { digits, links, area: rows * columns };
}

/** Each sheet by its title. Refuses a workbook that the reader, which fills in every empty cell, could not hold in memory. */
export function surveyWorkbook(zip: Buffer, name: string): Map<string, SheetSurvey> {
  const parts = partsOf(zip, name);
  const paths = targetsOf(parts, 'xl/workbook.xml');
  const paddings = paddingsOf(parts);
  const sheets = new Map<string, SheetSurvey>();
  let cells = 0;
  scan(parts.get('xl/workbook.xml'), (tag, { name: title = '', state = 'visible', 'r:id': id }) => {
    if (tag !== 'sheet') return;
    const { area, ...survey } = surveySheet(parts, posix.resolve('/xl', paths.get(id) ?? '').slice(1), paddings);
    cells += area;
    if (cells > MAX_WORKBOOK_CELLS) {
      throw tooLarge(
        name,
        `spans over ${MAX_WORKBOOK_CELLS.toLocaleString('en')} cells, perhaps because of a stray cell far from the rest`,
      );
    }
    sheets.set(title, { ...survey, isHidden: state !== 'visible' });
  });
  return sheets;
}
