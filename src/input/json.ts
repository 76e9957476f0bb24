import { KnockfirstError } from '../model/errors.js';
import { type Columns, type Layout, layoutOf, quoted, rowOf, type TableRow } from './columns.js';
import { noUrlColumn } from './header.js';
import { HEADER_SEARCH_ROWS, MAX_JSON_DEPTH, MAX_ROW_CHARS, TOO_LONG } from './limits.js';
import { linesOf, peek } from './stream.js';

/** The text of one value, not yet parsed. */
interface Piece {
  json: string;
  place: string;
}

/** A string (which stays as it is), or what `parseRow` mends. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*|NaN|-?Infinity|,(?=\s*[}\]])/g;

async function* piecesByLine(text: AsyncIterable<string>, name: string): AsyncGenerator<Piece> {
  let number = 0;
  for await (const line of linesOf(text)) {
    number++;
    const json = line.trim().replace(/,$/, '');
    if (json && !/^(#|\/\/|```)/.test(json)) yield { json, place: `${name}, line ${number}` };
  }
}

/** The items of an array, or objects that each span several lines (as jq prints them), without holding the whole file. */
async function* piecesByBracket(text: AsyncIterable<string>, name: string): AsyncGenerator<Piece> {
  let [json, depth, count] = ['', 0, 0];
  let [inArray, inString, inComment, isEscaped] = [false, false, false, false];
  function* finish(): Generator<Piece> {
    if (json.trim()) yield { json, place: `${name}, item ${++count}` };
    json = '';
  }
  const broken = (): KnockfirstError =>
    new KnockfirstError(
      'input',
      `${name} is not valid JSON: a quote or bracket in or after item ${count + 1} is never closed. The file may have been cut short.`,
    );

  for await (const chunk of text) {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const char = chunk[at];
      if (inComment) {
        inComment = char !== '\n';
        start = at + 1;
      } else if (inString) {
        if (char === '\n') throw broken();
        inString = isEscaped || char !== '"';
        isEscaped = !isEscaped && char === '\\';
      } else if (char === '"') inString = true;
      else if (char === '/' || char === '#' || char === '`') {
        json += chunk.slice(start, at);
        start = at + 1;
        inComment = true;
      } else if (depth === 0 && (char === ',' || char === (inArray ? ']' : '['))) {
        json += chunk.slice(start, at);
        start = at + 1;
        if (char !== ',') inArray = !inArray;
        yield* finish();
      } else if (char === '{' || char === '[') depth++;
      else if ((char === '}' || char === ']') && depth > 0 && --depth === 0) {
        json += chunk.slice(start, at + 1);
        start = at + 1;
        yield* finish();
      }
    }
    if (json.length <= MAX_ROW_CHARS) json += chunk.slice(start);
  }
  if (inArray || inString || depth > 0) throw broken();
  yield* finish();
}

/**
 * JSON, with Python's `NaN` and `Infinity` as no value, a comma allowed before a closing bracket, and a 64-bit id kept as
 * text, since as a number it would lose its last digits. Nothing is guessed: half a row is an error, never half a URL.
 */
function parseRow(json: string): unknown {
  if (!/\d{16}|NaN|Infinity|,\s*[}\]]/.test(json)) return JSON.parse(json);
  const mended = json.replace(TOKEN, (token) => {
    if (token === ',') return '';
    if (/^(NaN|-?Infinity)$/.test(token)) return 'null';
    return /^-?\d{16,}$/.test(token) ? `"${token}"` : token;
  });
  return JSON.parse(mended);
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_JSON_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function cellOf(value: unknown): string {
  if (value === null) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** One value's keys and cells. A bare string is a URL. */
function fieldsOf(json: string): { names: string[]; cells: string[]; fault?: string } {
  const faulty = (fault: string): ReturnType<typeof fieldsOf> => ({ names: [], cells: [], fault });
  if (json.length > MAX_ROW_CHARS) return faulty(TOO_LONG);
  let value: unknown;
  try {
    value = parseRow(json);
  } catch {
    return faulty('the row is not valid JSON');
  }
  if (typeof value === 'string') return { names: ['url'], cells: [value] };
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return faulty('the row is neither an object nor a URL');
  }
  if (isTooDeep(value)) return faulty(`the row is nested over ${MAX_JSON_DEPTH} levels deep`);
  return { names: Object.keys(value), cells: Object.values(value).map(cellOf) };
}

/** Whether text that starts this way is JSON of any kind. */
export function isJson(start: string): boolean {
  return /^(\{|\[\s*([[\]{"]|$))/.test(withoutComments(start));
}

function withoutComments(start: string): string {
  return start.trimStart().replace(/^((#|\/\/|```).*\s*)+/, '');
}

/** JSON Lines, where a broken line costs only itself, or a JSON array. */
export async function* jsonRows<K extends string>(
  text: AsyncIterable<string>,
  start: string,
  columns: Columns<K>,
  name: string,
): AsyncGenerator<TableRow<K>> {
  const spansLines = /^(\[|\{[ \t]*[\r\n]|\{.*,[ \t]*\r?\n\s*")/.test(withoutComments(start));
  const pieces = (spansLines ? piecesByBracket : piecesByLine)(text, name);
  const hasUrl = ({ json }: Piece): boolean => {
    const { names, cells } = fieldsOf(json);
    return !/^[[{]/.test(cells[layoutOf(names, columns).urlIndex] ?? '[');
  };
  let seen = 0;
  const { head, all } = await peek(pieces, (piece) => hasUrl(piece) || ++seen >= HEADER_SEARCH_ROWS);
  if (head[0] && !head.some(hasUrl)) {
    const { names, cells, fault } = fieldsOf(head[0].json);
    const wrapper = names.find((_, at) => /^\[[{"]/.test(cells[at] ?? ''));
    if (wrapper !== undefined && head.length === 1) {
      throw new KnockfirstError(
        'input',
        `${name} holds its rows under the key ${quoted(wrapper)}. Save that array alone.`,
      );
    }
    throw fault ? new KnockfirstError('input', `${head[0].place}: ${fault}.`) : noUrlColumn(name, names);
  }

  // Nearly every row has the keys of the one before it.
  let last: { signature: string; layout: Layout<K> } | undefined;
  for await (const { json, place } of all) {
    const { names, cells, fault } = fieldsOf(json);
    const signature = JSON.stringify(names);
    if (last?.signature !== signature) last = { signature, layout: layoutOf(names, columns) };
    yield rowOf({ cells, place, fault }, last.layout);
  }
}
