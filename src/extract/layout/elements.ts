import { type Block, collapse, type Element } from '../../page/page.js';

const WRAPPERS = new Set(['span', 'a', 'font']);
const MAX_WRAPPERS = 3;
/** How far up from a line its list, card or section may be. */
const MAX_LEVELS = 10;
const MAX_CARD_LEVELS = 4;
const MAX_CLASS_CHARS = 200;
const TITLE_CLASS = /title|heading|name|accordion-b|\bh[1-6]\b/i;
const STRUCK = /line-through|strike|(?:old|was|compare|original)[-_]?(?:at[-_])?price|price[-_]+(?:old|was)/i;

export const boldIn = styledTexts(({ tag }) => tag === 'strong' || tag === 'b');
export const struckIn = styledTexts(
  ({ tag, attrs }) => tag === 'del' || tag === 's' || STRUCK.test(`${tag} ${attrs.class} ${attrs.style}`),
);

/** Whether a line is a heading, or is marked up as one's stand-in. */
export function isTitle({ heading, element }: Block): boolean {
  return heading > 0 || element.tag === 'summary' || element.tag === 'dt' || TITLE_CLASS.test(classOf(element));
}

/** How many levels up from one line the element is that also holds another; infinite if that is far. */
export function distance(from: Block, to: Block): number {
  const others = lineageOf(to.element);
  const levels = lineageOf(from.element).findIndex((element) => others.includes(element));
  return levels < 0 ? Number.POSITIVE_INFINITY : levels;
}

/** Finds the texts that a block element sets in some style. Each element is searched once, however many lines it has. */
function styledTexts(isStyled: (element: Element) => boolean): (element: Element) => Set<string> {
  const known = new WeakMap<Element, Set<string>>();
  const search = ({ children }: Element, levels: number, texts: Set<string>): Set<string> => {
    for (const child of children) {
      if (typeof child === 'string') continue;
      if (isStyled(child)) texts.add(inlineTextOf(child));
      else if (levels && WRAPPERS.has(child.tag)) search(child, levels - 1, texts);
    }
    return texts;
  };
  return (element) => {
    const texts =
      known.get(element) ?? search(element, MAX_WRAPPERS, new Set(isStyled(element) ? [inlineTextOf(element)] : []));
    known.set(element, texts);
    return texts;
  };
}

export function inlineTextOf(element: Element): string {
  return collapse(shallowText(element, MAX_WRAPPERS));
}

function shallowText({ children }: Element, levels: number): string {
  return children
    .map((child) =>
      typeof child === 'string' ? child : levels && child.tag !== 'br' ? shallowText(child, levels - 1) : ' ',
    )
    .join('');
}

/** An element and its nearest ancestors, innermost first. */
export function lineageOf(element: Element, levels = MAX_LEVELS): Element[] {
  const lineage = [];
  for (let one: Element | null = element; one && lineage.length < levels; one = one.parent) lineage.push(one);
  return lineage;
}

/** Whether `outer` is in an element's lineage. */
export function isWithin(element: Element, outer: Element): boolean {
  let one: Element | null = element;
  for (let level = 1; one && one !== outer && level < MAX_LEVELS; level++) one = one.parent;
  return one === outer;
}

/** The start of an element's class, which each of its lines may ask for. */
export function classOf({ attrs }: Element): string {
  return attrs.class?.slice(0, MAX_CLASS_CHARS) ?? '';
}

/** Whether two headings stand in like boxes, side by side. */
export function areCards(a: Block | null, b: Block): boolean {
  if (a?.heading !== b.heading || a.element.parent === b.element.parent) return false;
  const [one, other] = [lineageOf(a.element), lineageOf(b.element)];
  const levels = one.findIndex((element, index) => element === other[index]);
  const isAlike = (element: Element, index: number): boolean =>
    element.tag !== 'section' && classOf(element) === classOf(other[index] as Element);
  return levels > 0 && levels <= MAX_CARD_LEVELS && one.slice(0, levels).every(isAlike);
}

const depths = new WeakMap<Element, number>();

export function depthOf(element: Element): number {
  const depth = depths.get(element) ?? (element.parent ? depthOf(element.parent) + 1 : 0);
  depths.set(element, depth);
  return depth;
}

export function commonAncestor(a: Element, b: Element): Element {
  let [left, right] = [a, b];
  let lead = depthOf(a) - depthOf(b);
  for (; lead > 0 && left.parent; lead--) left = left.parent;
  for (; lead < 0 && right.parent; lead++) right = right.parent;
  while (left !== right && left.parent && right.parent) [left, right] = [left.parent, right.parent];
  return left;
}
