// Where data stands: in a page's scripts, or in a file that they load.
import type { Script } from '../page/page.js';
import { parseJson } from './json.js';

/** The ids of the elements in which a drawn page holds what its scripts loaded: JSON, and any other file as a JSON string. */
export const LOADED_DATA = '__LOADED_DATA__';
export const LOADED_FILE = '__LOADED_FILE__';

/** A position, or a street's key with a value. Most scripts have neither, and are not parsed. */
export const MAY_HOLD_PLACES =
  /\d[.,]\d{3,20}\\?["']?\s?,\s{0,40}(?:\\?["']?\w{1,20}\\?["']?\s?:\s?)?\\?["']?-?\d{1,3}[.,]\d{3}|lat\w{0,5}\s?=\s?["']?-?\d\d?\.|(?:ad+res+|street|stra(?:ss|ß)e|direccion|indirizzo|ulica|\blat|hours)\w{0,12}\\?["']?\s?:\s?\\?["'`[{\d-]/i;

const FLIGHT = 'self.__next_f.push(';
const MAX_DEPTH = 30;

/** The stream that Next.js sends along in pieces. Each line is an id, a colon and a value. */
export function flightOf(scripts: Script[]): string {
  let flight = '';
  for (const { text } of scripts.filter(isFlight)) {
    const chunk = parseJson(text.slice(FLIGHT.length, text.lastIndexOf(')')));
    if (Array.isArray(chunk) && typeof chunk[1] === 'string') flight += chunk[1];
  }
  return flight;
}

export const valueOfFlightRow = (row: string): unknown => parseJson(row.slice(row.indexOf(':') + 1));

export const isFlight = ({ raw }: Script): boolean => raw.startsWith(FLIGHT);

/** The value in a script that holds JSON. */
export function valueOfJsonScript({ id, text }: Script): unknown {
  return id === '__NUXT_DATA__' ? unflatten(parseJson(text)) : parseJson(text);
}

/** Nuxt writes every value once, in one list, and refers to it by its index. */
function unflatten(values: unknown): unknown {
  if (!Array.isArray(values)) return undefined;
  const seen = new Set<unknown>();
  const at = (index: unknown, depth: number): unknown => {
    const value: unknown = typeof index === 'number' ? values[index] : undefined;
    if (typeof value !== 'object' || value === null) return value;
    if (depth > MAX_DEPTH || seen.has(value)) return undefined;
    seen.add(value);
    if (!Array.isArray(value))
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, at(inner, depth + 1)]));
    return typeof value[0] === 'string' ? at(value[1], depth + 1) : value.map((inner) => at(inner, depth + 1));
  };
  return at(0, 0);
}
