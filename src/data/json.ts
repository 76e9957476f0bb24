import { decodeHTML } from 'entities';
import { collapse, withoutInvisibles } from '../page/page.js';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const PLACEHOLDER = /^(?:null|undefined|none|n\/a|-+|[,\s]+)$|%[a-z_]{3,}%|\{\{|\[object /i;

/** A value of markup as text. Empty for a placeholder or an unexpanded template. Line breaks stay: they part an address. */
export function markupText(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') return '';
  const visible = withoutInvisibles(value);
  // In a URL, `&copy=1` is a parameter and no entity.
  const decoded = /&#?\w+;/.test(visible)
    ? visible.replace(/&(?:amp;)?(#?\w+);/g, (_, name) => decodeHTML(`&${name};`))
    : visible;
  const plain = decoded.includes('<')
    ? decoded.replace(/<br\s?\/?>/gi, '\n').replace(/<\/?[a-z][^<>]*>/gi, ' ')
    : decoded;
  const text = plain.includes('\n') ? plain.split('\n').map(collapse).filter(Boolean).join('\n') : collapse(plain);
  return PLACEHOLDER.test(text) ? '' : text;
}

/** `https://schema.org/HairSalon` and `schema:HairSalon` are both `hairsalon`. */
export function termOf(name: string): string {
  return name
    .slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf(':'), name.lastIndexOf('#')) + 1)
    .trim()
    .toLowerCase();
}

/** The source of the object, array or string that starts at `start`; `null` if it never ends. */
export function valueAt(text: string, start: number): string | null {
  let depth = 0;
  let quoted = false;
  for (let at = Math.max(0, start); at < text.length; at++) {
    const char = text[at];
    if (quoted && char === '\\') at++;
    else if (char === '"') quoted = !quoted;
    else if (!quoted && (char === '{' || char === '[')) depth++;
    else if (!quoted && (char === '}' || char === ']')) depth--;
    if (!quoted && depth <= 0) return text.slice(start, at + 1);
  }
  return null;
}
