import { jsonrepair } from 'jsonrepair';
import { isObject, type JsonObject, markupText, parseJson, termOf, valueAt } from '../../data/json.js';
import { UNREAD } from '../../language/markup-terms.js';
import { addValue, newThing, type Thing } from '../thing.js';

const MAX_DEPTH = 40;
const MAX_VALUES_IN_BLOCK = 50;
/** The repairer is slow, and on some input worse than linear. */
const MAX_REPAIRED_CHARS = 40_000;

/** Every node of a page's JSON-LD blocks. Nodes with the same `@id` are one, in whichever block they stand. */
export function jsonLdThings(blocks: string[]): Thing[] {
  const things: Thing[] = [];
  const byId = new Map<string, Thing>();

  const thingFor = (node: JsonObject): Thing => {
    const id = typeof node['@id'] === 'string' ? node['@id'] : '';
    const known = byId.get(id);
    if (known && !isAnotherBranch(known, node)) return known;
    const thing = newThing('json-ld');
    things.push(thing);
    if (id && !known) byId.set(id, thing);
    return thing;
  };

  const read = (value: unknown, depth: number): (string | Thing)[] => {
    if (depth > MAX_DEPTH) return [];
    if (Array.isArray(value)) return value.flatMap((item) => read(item, depth + 1));
    if (!isObject(value)) return [markupText(value)];
    const wrapped = value['@value'] ?? value['@list'] ?? value['@set'];
    if (wrapped !== undefined) return read(wrapped, depth + 1);
    // An enumeration's member, such as a day, may be written as a reference.
    if (typeof value['@id'] === 'string' && /^https?:\/\/schema\.org\/\w+$/.test(value['@id'])) return [value['@id']];
    const thing = thingFor(value);
    for (const [key, inner] of Object.entries(value)) {
      const property = termOf(key);
      if (property === '@context' || property === '@id' || UNREAD.has(property)) continue;
      for (const item of read(inner, depth + 1)) {
        if (property === '@type' || property === 'type') {
          if (typeof item === 'string') thing.types.push(...item.split(/[ ,]+/).map(termOf).filter(Boolean));
        } else if (property !== '@graph') addValue(thing, property, item);
      }
    }
    return [thing];
  };

  for (const block of blocks) read(parseJson(block) ?? repaired(block), 0);
  return things.filter((thing) => thing.properties.size > 0);
}

/** Chains often give every branch the site's address as its `@id`. */
function isAnotherBranch(known: Thing, node: JsonObject): boolean {
  return 'address' in node && known.properties.has('address');
}

/** The values in a block that is not JSON. A value that is cut short is left out, since its last fact would be too. */
function repaired(block: string): unknown[] {
  const text = block.includes('"') ? block : block.replaceAll('&quot;', '"');
  const bare = text.replace(/<!\[CDATA\[|\]\]>|<!--|-->/g, '');
  const values = topLevelValues(bare).map(mend);
  if (values.length > 0 && !values.includes(undefined)) return values;
  // An unescaped quote upsets the count of brackets.
  const whole = /^[\s;/*]*$/.test(bare.slice(bare.lastIndexOf('}') + 1).replace(']', ''));
  return whole ? [mend(bare.slice(bare.search(/[[{]/), bare.lastIndexOf('}') + 1)) ?? values] : values;
}

function mend(text: string): unknown {
  const parsed = parseJson(text) ?? parseJson(text.replace(/[\t\r\n]/g, ' '));
  if (parsed !== undefined || text.length > MAX_REPAIRED_CHARS) return parsed;
  try {
    return parseJson(jsonrepair(text));
  } catch {
    return undefined;
  }
}

function topLevelValues(text: string): string[] {
  const values: string[] = [];
  const opening = /[[{]/g;
  for (let match = opening.exec(text); match && values.length < MAX_VALUES_IN_BLOCK; match = opening.exec(text)) {
    const value = valueAt(text, match.index);
    if (!value) break;
    values.push(value);
    opening.lastIndex = match.index + value.length;
  }
  return values;
}
