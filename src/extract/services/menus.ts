import { foldWords } from '../../language/fold.js';
import { LOOSE_TITLE, OFFER_NOUN, OFFER_STEP, PLAIN_TITLE } from '../../language/service-words.js';
import type { Element, Link, Page } from '../../page/page.js';
import { classOf, isWithin, lineageOf } from '../layout/elements.js';
import { type Feature, groupBy } from '../score.js';
import { areGoods, namesWork, tradeShare } from './lists.js';
import { MAX_NAME_CHARS, type Name, nameIn } from './name.js';

const MAX_TITLE_CHARS = 30;
const MAX_ITEM_LEVELS = 4;
const MAX_MENUS = 8;
const MAX_ENTRY_CHARS = 45;
const MAX_ENTRIES = 200;
const MIN_NAMES = 2;
const DROP_DOWN_CLASS = /dropdown(?![-_](?:toggle|btn))|folder(?!-title)|has-sub/;

interface MenuName {
  name: Name;
  /** An index in `Page.blocks`. */
  block: number;
  feature: Feature;
}

/** The names in a site's "Services" menu, and on links to pages below its services page. */
export function menuNamesOn(page: Page): MenuName[] {
  const menus = menusOn(page);
  const origin = `${new URL(page.url).origin}/`;
  const names = new Map<string, MenuName>();
  for (const link of page.links) {
    if (link.text.length > MAX_NAME_CHARS || names.has(link.text) || !link.url.startsWith(origin)) continue;
    const isListed = isBelowServices(link.url.slice(origin.length)) || (menus.size > 0 && isInMenu(link, menus));
    const name = isListed ? nameIn(link.text) : null;
    if (name) names.set(link.text, { name, block: link.block, feature: 'inMenu' });
  }
  const entries = [...names.values()];
  const isMenu = entries.length >= MIN_NAMES && !areGoods(entries) && (entries.length > 2 || tradeShare(entries) > 0);
  return isMenu ? entries : [];
}

/**
 * The entries of a site's navigation that name a trade's work, such as "Massage" and "Skin care" beside "Contact".
 * In a drop-down where most do, the others count too.
 */
export function workInNavigation({ links, blocks, url }: Page): MenuName[] {
  const root = `${new URL(url).origin}/`;
  const linked = new Set(links.map(({ block }) => block));
  const entries = [
    ...links.filter((link) => link.region !== 'aside' && link.url.startsWith(root) && link.url !== root),
    // The title of a drop-down is often no link.
    ...blocks.flatMap((line, block) => (line.region === 'nav' && !linked.has(block) ? { ...line, block } : [])),
  ].filter(
    ({ text, region, block }) =>
      text.length <= MAX_ENTRY_CHARS && (region === 'nav' || (region !== 'main' && blocks[block]?.listDepth)),
  );
  const lists = groupBy(entries.slice(0, MAX_ENTRIES), ({ element }) =>
    lineageOf(element, MAX_ITEM_LEVELS).find(({ tag }) => tag === 'ul'),
  );
  const names = [...lists.values()].flatMap((list) => {
    const work = list.filter(({ text }) => namesWork(foldWords(text)));
    const isDropDown = list.every(({ block }) => (blocks[block]?.listDepth ?? 0) > 1);
    return (isDropDown && work.length * 2 >= list.length ? list : work).flatMap(({ text, block }): MenuName[] => {
      const name = nameIn(text);
      return name ? [{ name, block, feature: 'inNavigation' }] : [];
    });
  });
  return new Set(names.map(({ name }) => name.words)).size >= MIN_NAMES ? names : [];
}

/** `services/colour` or `services.html#colour`. */
function isBelowServices(path: string): boolean {
  const steps = path.replace(/[/#]+$/, '').split(/\/#?|#/, MAX_ITEM_LEVELS);
  return steps.slice(0, -1).some((step) => isServicesStep(foldWords(step.replace(/\.\w+$|-page$/, ''))));
}

function isServicesStep(step: string): boolean {
  return (OFFER_NOUN.test(step) || OFFER_STEP.test(step)) && !LOOSE_TITLE.test(step);
}

function isInMenu({ element }: Link, menus: Set<Element>): boolean {
  return lineageOf(element).some((ancestor) => menus.has(ancestor));
}

/** The menu items that are titled "Services" or the like, with whatever drops down from them. */
function menusOn({ blocks }: Page): Set<Element> {
  const menus = new Set<Element>();
  for (const [index, block] of blocks.entries()) {
    const next = blocks[index + 1];
    const isNavigation = block.listDepth > 0 || block.region === 'nav' || block.region === 'header';
    if (!next || !isNavigation || block.text.length > MAX_TITLE_CHARS) continue;
    const item = lineageOf(block.element, MAX_ITEM_LEVELS).find(
      (element) => element.tag === 'li' || DROP_DOWN_CLASS.test(classOf(element)),
    );
    const previous = blocks[index - 1];
    if (!item || !isWithin(next.element, item) || (previous && isWithin(previous.element, item))) continue;
    const words = foldWords(block.text);
    if (PLAIN_TITLE.test(words) || OFFER_NOUN.test(words)) menus.add(item);
    if (menus.size === MAX_MENUS) break;
  }
  return menus;
}
