import { Spellings } from './spellings.js';

/**
 * The attributes that some reader asks for. No other is cut out of the source. Every element has them all, because
 * objects of one shape are read many times faster than tables or objects of many shapes.
 */
const blank = () => ({
  class: undefined,
  id: undefined,
  href: undefined,
  src: undefined,
  style: undefined,
  alt: undefined,
  title: undefined,
  type: undefined,
  rel: undefined,
  name: undefined,
  content: undefined,
  role: undefined,
  value: undefined,
  width: undefined,
  hidden: undefined,
  lang: undefined,
  hreflang: undefined,
  colspan: undefined,
  action: undefined,
  data: undefined,
  srcdoc: undefined,
  onclick: undefined,
  datetime: undefined,
  'http-equiv': undefined,
  'aria-label': undefined,
  'data-src': undefined,
  'data-url': undefined,
  'data-nosnippet': undefined,
  itemscope: undefined,
  itemtype: undefined,
  itemprop: undefined,
  itemref: undefined,
  typeof: undefined,
  property: undefined,
  resource: undefined,
  'ng-view': undefined,
  'ui-view': undefined,
  'aria-controls': undefined,
  popovertarget: undefined,
  commandfor: undefined,
  'data-target': undefined,
  'data-bs-target': undefined,
  'data-modal': undefined,
  'data-open': undefined,
  'data-include': undefined,
  'w3-include-html': undefined,
});

export type AttributeName = keyof ReturnType<typeof blank>;
export type Attributes = Record<AttributeName, string | undefined>;

export const newAttributes: () => Attributes = blank;
/** Shared by all the elements that have none. */
export const NO_ATTRIBUTES: Readonly<Attributes> = newAttributes();

const NAMES = new Spellings((Object.keys(NO_ATTRIBUTES) as AttributeName[]).map((name) => ({ name })));

/** The name that stands from `start` to `end`; `null` for an attribute that is not kept. */
export function attributeNameAt(source: string, start: number, end: number): AttributeName | null {
  return NAMES.find(source, start, end)?.name ?? null;
}
