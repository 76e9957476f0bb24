import { foldWords } from '../../language/fold.js';
import type { Element, Link, Page } from '../../page/page.js';
import { classOf, isWithin, lineageOf } from '../layout/elements.js';
import { areGoods, tradeShare } from './lists.js';
import { MAX_NAME_CHARS, type Name, nameIn } from './name.js';
import { OFFER_NOUN, PLAIN_TITLE } from './section-words.js';

const MAX_TITLE_CHARS = 30;
const MAX_ITEM_LEVELS = 4;
const MAX_MENUS = 8;
const DROP_DOWN_CLASS = /dropdown(?![-_](?:toggle|btn))|folder(?!-title)|has-sub/;
const BELOW_SERVICES =
  /\/(?:our-|nos-|unsere-|[a-z]+-)?(?:services?|service-page|treatments?|practice-areas|leistungen|behandlungen|prestations|soins|servicios|tratamientos|servizi|trattamenti|diensten|behandelingen|servicos|tratamentos)(?:\/|(?:\.html?)?#)[^/?#]/i;

interface MenuName {
  name: Name;
  /** An index in `Page.blocks`. */
  block: number;
}

/** The names in a site's "Services" menu, and on links to pages below its services page. */
export function menuNamesOn(page: Page): MenuName[] {
  const menus = menusOn(page);
  const origin = `${new URL(page.url).origin}/`;
  const names = new Map<string, MenuName>();
  for (const link of page.links) {
    if (link.text.length > MAX_NAME_CHARS || names.has(link.text) || !link.url.startsWith(origin)) continue;
    const isListed =
      BELOW_SERVICES.test(link.url.slice(origin.length - 1)) || (menus.size > 0 && isInMenu(link, menus));
    const name = isListed ? nameIn(link.text) : null;
    if (name) names.set(link.text, { name, block: link.block });
  }
  const entries = [...names.values()];
  const isMenu = entries.length >= 2 && !areGoods(entries) && (entries.length > 2 || tradeShare(entries) > 0);
  return isMenu ? entries : [];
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
