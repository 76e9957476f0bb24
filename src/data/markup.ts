// XML, and the data in a page's attributes, as the values that JSON would give.
import { Parser } from 'htmlparser2';
import { MAX_NESTING } from '../page/parse.js';
import type { JsonObject } from './json.js';
import { keyOf } from './keys.js';
import { literalsIn } from './literals.js';

const MAX_CARD_CHARS = 8000;
const OPENS_DATA = /^\s*[[{]/;

class TooDeep extends Error {}

interface OpenElement {
  parts: Map<string, unknown[]>;
  text: string;
}

/** An element is its text, or an object of its attributes and children. Children with one name make a list. */
export function valueOfXml(xml: string): unknown {
  const open: OpenElement[] = [{ parts: new Map(), text: '' }];
  const contentOf = ({ parts, text }: OpenElement): unknown => {
    if (!parts.size) return text.trim();
    const entries = [...parts].map(([name, values]) => [name, values.length > 1 ? values : values[0]]);
    return Object.fromEntries(text.trim() ? [...entries, ['value', text.trim()]] : entries);
  };
  const parser = new Parser(
    {
      onopentag(_, attributes) {
        const parts = new Map(Object.entries(attributes).map(([name, value]): [string, unknown[]] => [name, [value]]));
        if (open.push({ parts, text: '' }) > MAX_NESTING) throw new TooDeep();
      },
      ontext(text) {
        (open.at(-1) as OpenElement).text += text;
      },
      onclosetag(tag) {
        const value = contentOf(open.pop() as OpenElement);
        const { parts } = open.at(-1) as OpenElement;
        const name = tag.slice(tag.indexOf(':') + 1);
        if (!parts.get(name)?.push(value)) parts.set(name, [value]);
      },
    },
    { xmlMode: true },
  );
  try {
    parser.end(xml);
  } catch (error) {
    if (error instanceof TooDeep) return undefined;
    throw error;
  }
  return contentOf(open[0] as OpenElement);
}

/**
 * Each element's `data-` attributes as an object, and any attribute that holds a literal, with the position in its microdata.
 * An element that is marked with a place has its own markup as `html`.
 */
export function valuesInAttributes(html: string): unknown[] {
  const values: unknown[] = [];
  const open: { data: JsonObject; from: number; isItem: boolean }[] = [];
  const parser: Parser = new Parser({
    onopentag(_, attributes) {
      const data: [string, unknown][] = [];
      for (const [name, text] of Object.entries(attributes)) {
        const key = name.replace(/^data-/, '');
        const value = OPENS_DATA.test(text) ? literalsIn(`(${text})`).at(-1) : text;
        if (key !== name || typeof value === 'object') data.push([key, value]);
      }
      const { itemprop = '', itemscope, content } = attributes;
      const item = /^l(?:at|ong)itude$/.test(itemprop) ? open.findLast(({ isItem }) => isItem) : undefined;
      if (item) item.data[itemprop] = content;
      open.push({
        data: Object.fromEntries(data),
        from: parser.startIndex,
        isItem: itemscope !== undefined && itemprop !== 'geo',
      });
    },
    onclosetag() {
      const { data = {}, from = 0 } = open.pop() ?? {};
      const keys = Object.keys(data);
      const isPlace = keys.some((key) => /^(?:latitude|position|address|street)$/.test(keyOf(key).role ?? ''));
      if (isPlace && parser.endIndex - from < MAX_CARD_CHARS) data.html = html.slice(from, parser.endIndex + 1);
      if (keys.length) values.push(data);
    },
  });
  parser.end(html);
  return values;
}
