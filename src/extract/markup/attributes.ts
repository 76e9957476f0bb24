import { markupText, termOf } from '../../data/json.js';
import { LINKED, MICROFORMAT_PROPERTIES, MICROFORMAT_ROOTS } from '../../language/markup-terms.js';
import { type Element, type Page, textOf } from '../../page/page.js';
import type { Method } from '../candidate.js';
import { addValue, newThing, type Thing } from '../thing.js';

/** How one kind of markup opens a thing and names a property. */
interface Syntax {
  method: Method;
  /** `null` where the element opens no thing. */
  typesOf(element: Element): string[] | null;
  propertiesOf(element: Element): string[];
}

const terms = (list = ''): string[] => (list ? list.split(/\s+/).map(termOf).filter(Boolean) : []);
const classesIn = (table: ReadonlyMap<string, string>, { attrs }: Element): string[] =>
  (attrs.class ?? '').split(/\s+/).flatMap((name) => table.get(name) ?? []);

const SYNTAXES: Syntax[] = [
  {
    method: 'microdata',
    typesOf: ({ attrs }) =>
      attrs.itemscope === undefined && attrs.itemtype === undefined ? null : terms(attrs.itemtype),
    propertiesOf: ({ attrs }) => terms(attrs.itemprop),
  },
  {
    method: 'rdfa',
    typesOf: ({ attrs }) => (attrs.typeof === undefined ? null : terms(attrs.typeof)),
    propertiesOf: ({ attrs }) => (attrs.property?.startsWith('og:') ? [] : terms(attrs.property)),
  },
  {
    method: 'microformat',
    typesOf: (element) => {
      const types = classesIn(MICROFORMAT_ROOTS, element);
      return types.length > 0 ? types : null;
    },
    propertiesOf: (element) => classesIn(MICROFORMAT_PROPERTIES, element),
  },
];

const MICROFORMAT_ROOT = /vcard|h-card|\badr\b/;
const MAX_VALUE_CHARS = 600;
const MAX_VALUE_NODES = 150;
const MAX_REFERRED_NODES = 2000;

/** The things that a page marks up in its attributes: microdata, RDFa and microformats. */
export function attributeThings(page: Page): Thing[] {
  const openers = page.elements.filter(
    ({ attrs }) =>
      (attrs.itemscope ?? attrs.itemtype ?? attrs.typeof) !== undefined ||
      (attrs.class !== undefined && MICROFORMAT_ROOT.test(attrs.class)),
  );
  return openers.length === 0 ? [] : SYNTAXES.flatMap((syntax) => read(page, openers, syntax));
}

function read(page: Page, openers: Element[], syntax: Syntax): Thing[] {
  const opened = new Map<Element, Thing>();
  for (const element of openers) {
    const types = syntax.typesOf(element);
    if (types) opened.set(element, newThing(syntax.method, ...types));
  }
  let byId: Map<string | undefined, Element> | undefined;
  let referred = 0;

  const visit = (element: Element, owner: Thing, isReferred: boolean): void => {
    if (isReferred && referred++ > MAX_REFERRED_NODES) return;
    const inner = opened.get(element);
    for (const property of syntax.propertiesOf(element)) addValue(owner, property, inner ?? valueIn(element, property));
    if (!inner) for (const child of element.children) if (typeof child !== 'string') visit(child, owner, isReferred);
  };

  for (const [element, thing] of opened) {
    for (const child of element.children) if (typeof child !== 'string') visit(child, thing, false);
    for (const id of element.attrs.itemref?.split(/\s+/) ?? []) {
      byId ??= new Map(page.elements.map((one) => [one.attrs.id, one]));
      const other = byId.get(id);
      if (other) visit(other, thing, true);
    }
    if (thing.types.includes('postaladdress') && thing.properties.size === 0)
      addValue(thing, 'streetaddress', shortText(element));
  }
  return [...opened.values()].filter(({ properties }) => properties.size > 0);
}

function valueIn(element: Element, property: string): string {
  const { attrs, tag } = element;
  // A name or a phone is often put on the link around it, where the standard would take the link's target.
  const target = tag === 'link' || LINKED.test(property) ? (attrs.href ?? attrs.resource) : undefined;
  const stated =
    attrs.content ??
    target ??
    attrs.datetime ??
    (tag === 'data' ? attrs.value : tag === 'abbr' ? attrs.title : undefined);
  return markupText(stated ?? (shortText(element) || attrs.src || attrs.href));
}

/** Nothing for an element that holds a whole article: properties nest, and no fact is so long. */
function shortText(element: Element): string {
  const pending = [element];
  for (let seen = 0, next = pending.pop(); next; next = pending.pop()) {
    seen += next.children.length;
    if (seen > MAX_VALUE_NODES) return '';
    for (const child of next.children) {
      if (typeof child !== 'string') pending.push(child);
      else if (child.length > 10 * MAX_VALUE_CHARS) return '';
    }
  }
  const text = textOf(element);
  return text.length > MAX_VALUE_CHARS ? '' : text;
}
