// Undoes the ways in which data is packed, so that one reader serves them all.
import { isObject, type JsonObject, parseJson } from './json.js';
import { keyOf } from './keys.js';

const MAX_DEPTH = 40;
const MAX_TUPLE = 30;
const PAIR_KEYS = ['key', 'name', 'label', 'field', 'slug', 'code', 'attribute_code', 'meta_key'];
const PAIR_VALUES = ['value', 'meta_value'];

/** A number with enough decimals to be degrees on a map. */
export function degreesOf(value: unknown, decimals = 3): number | null {
  if (typeof value !== 'number' && (typeof value !== 'string' || value.length > 30)) return null;
  const [text, fraction = ''] = /^[-+]?\d{1,3}(?:[.,](\d+))?$/.exec(String(value).trim()) ?? [];
  const degrees = Number(text?.replace(',', '.'));
  return fraction.length >= decimals && Math.abs(degrees) <= 180 ? degrees : null;
}

/** JSON within strings is parsed, lists of names and values become objects, and so do the rows of a table. */
export function plainOf(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') {
    const inner = /^\s*(?:\{\s*"|\[\s*[[{"])/.test(value) ? parseJson(value) : undefined;
    return inner === undefined ? value : plainOf(inner, depth + 1);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) return undefined;
  if (!Array.isArray(value)) {
    const entries = Object.entries(value);
    const header = entries.map(([, inner]) => inner).find(isHeader);
    return Object.fromEntries(
      entries.map(([key, inner]) => [key, plainOf(header && isTable(inner) ? [header, ...inner] : inner, depth + 1)]),
    );
  }
  const [header, ...rows] = value;
  if (isHeader(header) && isTable(rows))
    return rows.map((row) => plainOf(Object.fromEntries(header.map((key, at) => [key, row[at]])), depth + 1));
  const items = value.map((item) => plainOf(item, depth + 1));
  return objectOfPairs(items) ?? objectOfTuple(items) ?? items;
}

const isTable = (value: unknown): value is unknown[][] =>
  Array.isArray(value) && value.length > 0 && value.every(Array.isArray);

function isHeader(value: unknown): value is string[] {
  if (!Array.isArray(value) || value.length < 3 || !value.every((key) => typeof key === 'string')) return false;
  const roles = value.slice(0, MAX_TUPLE).map((key) => keyOf(key).role);
  return roles.filter(Boolean).length >= 3 && roles.some((role) => role === 'address' || role === 'street');
}

function objectOfPairs(items: unknown[]): JsonObject | null {
  const pairs: [string, unknown][] = [];
  for (const item of items) {
    if (!isObject(item) || Object.keys(item).length > 4) return null;
    const name = PAIR_KEYS.map((key) => item[key]).find((one) => typeof one === 'string');
    const key = PAIR_VALUES.find((one) => one in item);
    if (!name || !key) return null;
    pairs.push([name, item[key]]);
  }
  const object = Object.fromEntries(pairs);
  return pairs.length && Object.keys(object).length === pairs.length ? object : null;
}

/** `['Leeds', 53.8, -1.55, '4 Tansy Road']`: its values have no keys, and are told by their shapes. */
function objectOfTuple(items: unknown[]): JsonObject | null {
  if (items.length < 2 || items.length > MAX_TUPLE) return null;
  const isPoint = (item: unknown): boolean =>
    Array.isArray(item)
      ? item.length === 2 && item.every((one) => degreesOf(one, 2) !== null)
      : isObject(item) && 'lat' in item;
  const hasPoint =
    items.filter((item) => degreesOf(item, 2) !== null).length === 2 || items.filter(isPoint).length === 1;
  const name = items.find((item) => typeof item === 'string' && /\p{L}/u.test(item));
  if (!hasPoint || !name) return null;
  const isName = !/[<,\n]|^\d+ |\D \d+$/.test(String(name));
  return Object.fromEntries(items.map((item, at) => [item === name && isName ? 'name' : `item${at}`, item]));
}
