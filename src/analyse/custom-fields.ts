import { isObject, markupText, parseJson } from '../data/json.js';
import type { CustomField } from '../model/listing.js';
import { collapse, type Page } from '../page/page.js';
import { type Document, textOfDocument } from './document.js';

const MAX_VALUE_CHARS = 500;
const LINK_ATTRIBUTES = new Set(['href', 'src', 'action', 'poster', 'data-src']);
/** Matches that are empty are passed over, up to this many. */
const MAX_MATCHES = 100;

type Selecting = Extract<CustomField, { css: string }>;

/** The first match of each of the user's own fields on a page. Those with none are left out. */
export async function customFieldsOn(
  document: Document,
  page: Page,
  fields: Record<string, CustomField>,
): Promise<Record<string, string>> {
  const entries = Object.entries(fields);
  // cheerio parses the page again, which only those who set a selector pay for.
  const $ = entries.some(([, field]) => 'css' in field)
    ? (await import('cheerio')).load(textOfDocument(document))
    : null;

  function selected({ css, attribute }: Selecting): string {
    if (!$) return '';
    for (const element of $.root().find(css).slice(0, MAX_MATCHES)) {
      const match = $(element);
      if (!attribute) match.find('br').replaceWith(' ');
      const value = collapse((attribute ? match.attr(attribute) : (match.prop('innerText') ?? match.text())) ?? '');
      const base = URL.parse($('base[href]').attr('href') ?? '', page.url) ?? page.url;
      if (value) return attribute && LINK_ATTRIBUTES.has(attribute) ? (URL.parse(value, base)?.href ?? value) : value;
    }
    return '';
  }

  return Object.fromEntries(
    entries.flatMap(([name, field]) => {
      const value = 'css' in field ? selected(field) : statedIn(page, field.jsonLd.split('.'));
      return value ? [[name, value.slice(0, MAX_VALUE_CHARS).toWellFormed()]] : [];
    }),
  );
}

/** The value at a path such as `address.addressRegion`, in the outermost JSON-LD node that has one. */
function statedIn({ scripts }: Page, path: string[]): string {
  const nodes = scripts.filter(({ type }) => type.includes('ld+json')).map(({ text }) => parseJson(text));
  for (const node of nodes) {
    const value = textOf(path.reduce((outer, key) => [outer].flat().find(isObject)?.[key], node));
    if (value) return value;
    if (typeof node === 'object' && node) for (const inner of Object.values(node)) nodes.push(inner);
  }
  return '';
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join(', ');
  return markupText(isObject(value) ? (value['@value'] ?? value.name ?? value.url ?? value['@id']) : value);
}
