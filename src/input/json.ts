import { KnockfirstError } from '../model/errors.js';
import { type OnIncomplete, quoted } from './columns.js';
import { MAX_ROW_CHARS, TOO_LONG } from './limits.js';
import { parsed } from './nested.js';
import type { Item } from './objects.js';
import { PLACES_START } from './places.js';
import { linesOf } from './stream.js';

/** How far into a file its array of places may start. */
const MAX_WRAPPER_CHARS = 4000;
/** GeoJSON text sequences put this before each feature. */
const RECORD_SEPARATOR = '\x1e';

/** Comment lines and Markdown's fences, which stand round JSON that was copied from somewhere. */
const ASIDES = /^(?:\s*(?:```|\/\/|#).*)+/;

/** A string (which stays as it is), or what `parseRow` mends. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*|NaN|-?Infinity|,(?=\s*[}\]])/g;

const PLAIN_MEMBERS = /^\{(?:\s*"[^"\\]*"\s*:\s*(?:"(?:[^"\\]|\\.)*"|[\w.+-]+)\s*,(?=\s*("|$)))+/;

function mendedToken(token: string): string {
  if (token === ',') return '';
  if (/^(NaN|-?Infinity)$/.test(token)) return 'null';
  return /^-?\d{16,}$/.test(token) ? `"${token}"` : token;
}

async function* itemsByLine(
  text: AsyncIterable<string>,
  name: string,
  onIncomplete: OnIncomplete,
): AsyncGenerator<Item> {
  let number = 0;
  for await (const line of linesOf(text)) {
    number++;
    const json = line.replace(RECORD_SEPARATOR, '').trim().replace(/,$/, '');
    if (!json.replace(ASIDES, '')) continue;
    const item = itemOf(json, `${name}, line ${number}`);
    if (item.fault && item.value) onIncomplete(`${item.place} is cut short or broken.`);
    yield item;
  }
}

/**
 * The items of an array, or objects that each span several lines (as jq prints them), without holding the whole file.
 * With `isOneArray`, it returns the start of what follows the array.
 */
async function* itemsByBracket(
  text: AsyncIterable<string>,
  name: string,
  isOneArray: boolean,
): AsyncGenerator<Item, string> {
  let rest: string | undefined;
  let [json, depth, count] = ['', 0, 0];
  let [inArray, inString, isEscaped] = [false, false, false];
  function* finish(): Generator<Item> {
    if (json.replace(ASIDES, '').trim()) yield itemOf(json, `${name}, item ${++count}`);
    json = '';
  }
  const broken = (): KnockfirstError =>
    new KnockfirstError(
      'input',
      `${name} is not valid JSON: a quote or bracket in or after item ${count + 1} is never closed. The file may have been cut short.`,
    );

  for await (const chunk of text) {
    if (rest !== undefined) {
      rest += chunk;
      if (rest.length > MAX_ROW_CHARS) break;
      continue;
    }
    let start = 0;
    for (let at = 0; at < chunk.length && rest === undefined; at++) {
      const char = chunk[at];
      if (inString) {
        if (char === '\n') throw broken();
        inString = isEscaped || char !== '"';
        isEscaped = !isEscaped && char === '\\';
      } else if (char === '"') inString = true;
      else if (depth === 0 && (char === ',' || char === (inArray ? ']' : '['))) {
        json += chunk.slice(start, at);
        start = at + 1;
        if (char !== ',') inArray = !inArray;
        yield* finish();
        if (isOneArray && !inArray) rest = chunk.slice(start);
      } else if (char === '{' || char === '[') depth++;
      else if ((char === '}' || char === ']') && depth > 0 && --depth === 0) {
        json += chunk.slice(start, at + 1);
        start = at + 1;
        yield* finish();
      }
    }
    if (json.length <= MAX_ROW_CHARS) json += chunk.slice(start);
  }
  if (rest !== undefined) return rest;
  if (inArray || inString || depth > 0) throw broken();
  yield* finish();
  return '';
}

/** Overpass answers a query that ran out of time or memory with the elements so far, and a remark. */
async function* wrappedItems(
  text: AsyncIterable<string>,
  wrapper: string,
  name: string,
  onIncomplete: OnIncomplete,
): AsyncGenerator<Item> {
  const rest = yield* itemsByBracket(after(wrapper.length, text), name, true);
  const outside = parsed(`${wrapper}[]${rest.replace(/```\s*$/, '')}`.replace(TOKEN, mendedToken)) as
    | { remark?: unknown; exceededTransferLimit?: unknown; properties?: { exceededTransferLimit?: unknown } }
    | undefined;
  if (!outside)
    onIncomplete(`${name} does not end where its places do: it was cut short, or holds more that was not read.`);
  else if (outside.remark) onIncomplete(`${name} ends with the server's remark ${quoted(String(outside.remark))}.`);
  else if (outside.exceededTransferLimit || outside.properties?.exceededTransferLimit)
    onIncomplete(`${name} says that the server had more places than it would send.`);
}

/**
 * JSON, with Python's `NaN` and `Infinity` as no value, a comma allowed before a closing bracket, and a 64-bit id kept as
 * text, since as a number it would lose its last digits. Nothing is guessed: half a row is an error, never half a URL.
 */
function parseRow(json: string): unknown {
  if (!/\d{16}|NaN|Infinity|,\s*[}\]]/.test(json)) return JSON.parse(json);
  return JSON.parse(json.replace(TOKEN, mendedToken));
}

/** The members of a broken object that stand before the damage, for its id's sake. */
function soundStartOf(json: string): unknown {
  const start = PLAIN_MEMBERS.exec(json.trimStart().slice(0, MAX_WRAPPER_CHARS))?.[0];
  return start && parsed(`${start.slice(0, -1).replace(TOKEN, mendedToken)}}`);
}

function itemOf(json: string, place: string): Item {
  if (json.length > MAX_ROW_CHARS) return { place, value: soundStartOf(json), fault: TOO_LONG };
  try {
    return { place, value: parseRow(json) };
  } catch {
    return { place, value: soundStartOf(json), fault: 'the row is not valid JSON' };
  }
}

/** Whether text that starts this way is JSON of any kind. */
export function isJson(start: string): boolean {
  return /^(\{|\[\s*([[\]{"]|$))/.test(firstTextOf(start));
}

function firstTextOf(start: string): string {
  return start.replace(ASIDES, '').replace(RECORD_SEPARATOR, '').trimStart();
}

async function* after(length: number, text: AsyncIterable<string>): AsyncGenerator<string> {
  let left = length;
  for await (const chunk of text) {
    yield chunk.slice(left);
    left = Math.max(0, left - chunk.length);
  }
}

/** JSON Lines, where a broken line costs only itself, a JSON array, or the places in a GeoJSON or Overpass file. */
export function jsonItems(
  text: AsyncIterable<string>,
  start: string,
  name: string,
  onIncomplete: OnIncomplete,
): AsyncGenerator<Item> {
  const asides = ASIDES.exec(start)?.[0].length ?? 0;
  const wrapper = PLACES_START.exec(start.slice(asides, asides + MAX_WRAPPER_CHARS))?.[0];
  if (wrapper) return wrappedItems(after(asides, text), wrapper, name, onIncomplete);
  const spansLines = /^(\[|\{[ \t]*[\r\n]|\{.*,[ \t]*\r?\n\s*")/.test(firstTextOf(start));
  return spansLines ? itemsByBracket(after(asides, text), name, false) : itemsByLine(text, name, onIncomplete);
}
