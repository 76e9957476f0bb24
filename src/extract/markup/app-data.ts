import type { Page } from '../../page/page.js';
import { addValue, newThing, type Thing } from '../thing.js';
import { isObject, type JsonObject, markupText, parseJson, valueAt } from './json.js';
import { DATA_KEYS, LOADED_DATA } from './vocabulary.js';

const FLIGHT = 'self.__next_f.push(';
const HAS_CONTACT = /"(?:tele|contact_?)?phone(?:_?number)?"|"(?:street_?|full_?|formatted_?)?address"/i;
const IS_JSON_LD = /^[\s[]*\{\s*"@context"/;
/** Keys under which an application keeps other people. */
const OTHERS =
  /review|author|user|customer|staff|team|employee|similar|nearby|related|recommend|partner|event|i18n|messages|translation|placeholder|form/i;
const MAX_DEPTH = 30;
const MAX_THINGS = 100;

export interface AppData {
  /** JSON-LD that a script would put into the page. */
  jsonLd: string[];
  things: Thing[];
}

/** What Next.js and Nuxt send along for their scripts, and what a drawn page's scripts loaded. It is parsed as data, never run. */
export function appDataOf({ scripts }: Page): AppData {
  const things: Thing[] = [];
  const loaded: string[] = [];
  let flight = '';
  for (const script of scripts) {
    if (!script.id.startsWith('__') && !script.raw.startsWith(FLIGHT)) continue;
    const { id, text } = script;
    if (text.startsWith(FLIGHT)) {
      const chunk = parseJson(text.slice(FLIGHT.length, text.lastIndexOf(')')));
      if (Array.isArray(chunk) && typeof chunk[1] === 'string') flight += chunk[1];
    } else if (id === LOADED_DATA && IS_JSON_LD.test(text)) loaded.push(text);
    else if ((id === '__NEXT_DATA__' || id === LOADED_DATA) && HAS_CONTACT.test(text))
      collect(parseJson(text), things, 0);
    else if (id === '__NUXT_DATA__' && HAS_CONTACT.test(text)) collect(unflatten(parseJson(text)), things, 0);
  }
  for (const row of HAS_CONTACT.test(flight) ? flight.split('\n') : [])
    if (HAS_CONTACT.test(row) && !row.includes('"@context"'))
      collect(parseJson(row.slice(row.indexOf(':') + 1)), things, 0);
  return {
    jsonLd: scripts.some(({ type }) => type.includes('ld+json')) ? [] : [...jsonLdIn(flight), ...loaded],
    things,
  };
}

/** It stands in the stream as a row of its own, or as a string within one. */
function jsonLdIn(flight: string): string[] {
  const blocks: string[] = [];
  let from = 0;
  for (const { 0: opening, index } of flight.matchAll(/\{"@context"|"\{\\"@context/g)) {
    if (index < from) continue;
    const value = valueAt(flight, index);
    if (!value) break;
    from = index + value.length;
    blocks.push(opening.startsWith('"') ? String(parseJson(value)) : value);
  }
  return blocks;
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

/** Finds the objects that hold an address beside a name or a phone. */
function collect(value: unknown, things: Thing[], depth: number): void {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH || things.length >= MAX_THINGS) return;
  const thing = isObject(value) ? thingOf(value, 'localbusiness') : null;
  const has = (property: string): boolean => thing?.properties.has(property) ?? false;
  const hasAddress = has('address') || has('streetaddress');
  if (thing && (hasAddress ? has('name') || has('telephone') : has('name') && has('telephone') && has('openinghours')))
    things.push(thing);
  for (const [key, inner] of Object.entries(value))
    if (!OTHERS.test(key) && key !== 'address') collect(inner, things, depth + 1);
}

function thingOf(object: JsonObject, type: string): Thing {
  const thing = newThing('embedded', type);
  for (const [key, value] of Object.entries(object)) {
    const property = DATA_KEYS.get(key.toLowerCase().replaceAll('_', ''));
    if (property === 'address' && isObject(value) && type !== 'postaladdress')
      addValue(thing, property, thingOf(value, 'postaladdress'));
    else if (property) for (const item of [value].flat().slice(0, 14)) addValue(thing, property, markupText(item));
  }
  return thing;
}
