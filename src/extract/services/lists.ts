import type { Block } from '../../page/page.js';
import { leadingNameIn, MAX_NAME_CHARS, type Name, nameIn } from './name.js';
import { GOODS } from './name-words.js';
import type { Entry } from './priced.js';
import type { Section } from './sections.js';
import { TRADE_WORD } from './trade-words.js';

/** Entries that a page shows alike, and how far they can be trusted to be services. */
export interface List {
  entries: Entry[];
  weight: number;
}

const MIN_ITEMS = 3;
const MAX_GOODS_SHARE = 0.2;
const TITLE_CLASS = /title|heading|name/i;
const NOT_ITEMS = new Set(['button', 'label', 'legend', 'blockquote', 'th']);

/** The share of entries that name some trade's work. */
export function tradeShare(entries: { name: Name }[]): number {
  return entries.filter(({ name }) => TRADE_WORD.test(name.words)).length / entries.length;
}

export function areGoods(entries: { name: Name }[]): boolean {
  const goods = entries.filter(({ name }) => GOODS.test(name.words) && !TRADE_WORD.test(name.words));
  return goods.length > MAX_GOODS_SHARE * entries.length;
}

/** The headings, cards and list items of a section that are services. The less its title says, the more their words must. */
export function listsIn({ subject, blocks }: Section, hasPrices: boolean): List[] {
  const lists: List[] = [];
  for (const group of alikeIn(blocks, subject !== 'unknown')) {
    const isTitles = isTitle(group[0] as Block);
    const least = isTitles && subject !== 'unknown' ? 2 : MIN_ITEMS;
    if (group.length < least) continue;
    if (subject === 'unknown' && !group.some(({ text }) => TRADE_WORD.test(text.toLowerCase()))) continue;
    const entries = group.flatMap((block) => {
      const name = block.listDepth || isTitles ? leadingNameIn(block.text) : nameIn(block.text);
      return name ? { name, block, price: null, durationMinutes: null } : [];
    });
    if (entries.length < least || entries.length < group.length / 2 || areGoods(entries)) continue;
    const share = tradeShare(entries);
    const isFirst = !lists.length && !hasPrices;
    const isList = isTitles || (group[0] as Block).listDepth > 0;
    if (subject === 'unknown') {
      if (share >= 0.6) lists.push({ entries, weight: 0.4 });
    } else if (isFirst && share >= (subject === 'offer' && isList ? 0 : 0.25)) {
      lists.push({ entries, weight: (subject === 'offer' ? 0.55 : 0.5) + 0.3 * share });
    } else if (share >= 0.5) lists.push({ entries, weight: isTitles ? 0.6 : 0.45 });
  }
  return lists;
}

function isTitle({ heading, element }: Block): boolean {
  return (
    heading > 0 || element.tag === 'summary' || element.tag === 'dt' || TITLE_CLASS.test(element.attrs.class ?? '')
  );
}

/** Groups lines that look alike: titles first, then the others in the order that they appear. */
function alikeIn(blocks: Block[], withPlainLines: boolean): Block[][] {
  const groups = new Map<string, Block[]>();
  for (const block of blocks) {
    const { element, heading, listDepth, text } = block;
    if (NOT_ITEMS.has(element.tag) || (heading === 1 && !withPlainLines)) continue;
    if (!heading && !listDepth && (!withPlainLines || text.length > MAX_NAME_CHARS)) continue;
    // Builders number each element's class.
    const style = (element.attrs.class ?? '').split(' ', 1)[0]?.replace(/\S*\d{3}\S*/, '');
    const key = `${element.tag} ${heading} ${listDepth} ${style} ${element.parent?.tag}`;
    const group = groups.get(key);
    if (group) group.push(block);
    else groups.set(key, [block]);
  }
  return [...groups.values()].sort((a, b) => Number(isTitle(b[0] as Block)) - Number(isTitle(a[0] as Block)));
}
