// Pages that have text, but keep a place for their scripts to fill. These patterns are of programmers' names, not of prose.
import type { Block, Element, Page, Script } from '../page/page.js';
import { LOADING, mayDraw, UNFILLED_TEMPLATE } from './shell.js';

/** `frame` is the menu or the footer, and `contact` a phone, an address or hours. */
export type Hole = 'frame' | 'contact' | 'services';

const FRAME_TAG = /(?:^|-)(?:header|footer|nav|navbar|navigation)(?:-|$)/;
/** A name that says no more than which part goes there: `site-footer`, `navPlaceholder`, but not `footer-divider`. */
const FRAME_NAME =
  /^(?:(?:site|main|app|page|global|shared|common|include[ds]?|load|dynamic|my|top|the)[-_]?)?(?:header|footer|nav|navbar|navigation|menu)(?:[-_]?(?:placeholder|container|include|slot|root|mount|component|section|content|wrap(?:per)?|area|div))?$/i;
const FRAME_SCRIPT =
  /\/(?:[\w-]*[-_.]|load|site|common|shared)?(?:header|footer|nav|navbar|includes?|partials?|components?|layout|templates?)(?:[-_]?(?:loader|component|html))?(?:\.min)?\.m?js(?:\?|$)/i;
const WRITES_FRAME = /(?:fetch|load\w*|include\w*|get)\([^()]{0,80}\.(?:html?|inc)["'`]|includeHTML|<footer[ >]/;
const DATA_SCRIPT =
  /\/(?:(?:site|business|company|store|shop|contact)[-_.]?)?(?:config|data|info|settings|content|constants)\.m?js(?:\?|$)/i;
/** These are matched against a name's words, with spaces between them. */
const CONTACT_NAME = /\b(?:phone|tel|telephone|address|hours|contact (?:info|details))\b/;
const SERVICES_NAME = /^(?:services?|treatments?|prices?|pricing) (?:list|grid|container|cards|items|table|content)$/;
const NOT_A_SLOT =
  /\b(?:icon|error|feedback|valid|invalid|message|input|field|count|countdown|status|fa|bi|ti|la|ri)\b/;
const SLOT_TAG = /^(?:div|span|p|a|ul|dl|table|tbody|section|address|strong)$/;
const MIN_MENU_LINKS = 3;
const MIN_FOOTER_CHARS = 20;
const FOOTER_BLOCKS = 8;

/** A fact that is merely missing is no hole: there must be an empty place for it, or a script that is named for it. */
export function holesIn(page: Page): Hole[] {
  const scripts = page.scripts.filter(mayDraw);
  if (!scripts.length) return [];
  const own = `${new URL(page.url).origin}/`;
  const blanks = page.elements.filter(isBlank);
  const slots = blanks.flatMap(slotName);
  const hasData = (): boolean => scripts.some(({ src }) => src?.startsWith(own) && DATA_SCRIPT.test(src));
  const holes: Record<Hole, boolean> = {
    frame: awaitsFrame(page, scripts, blanks, own),
    contact:
      slots.some((name) => CONTACT_NAME.test(name)) ||
      page.blocks.some(isUnfilled) ||
      page.links.some(({ url }) => url === 'tel:') ||
      (!page.links.some(({ url }) => url.startsWith('tel:')) && hasData()),
    services: slots.some((name) => SERVICES_NAME.test(name)),
  };
  return (Object.keys(holes) as Hole[]).filter((hole) => holes[hole]);
}

function awaitsFrame({ links, blocks }: Page, scripts: Script[], blanks: Element[], own: string): boolean {
  if (blanks.some(({ attrs }) => attrs['data-include'] ?? attrs['w3-include-html'])) return true;
  const targets = new Set(links.flatMap(({ url }) => (url.startsWith(own) ? url : [])));
  const footerChars = blocks.reduce((sum, { region, text }) => sum + (region === 'footer' ? text.length : 0), 0);
  const hasFooter =
    footerChars >= MIN_FOOTER_CHARS || blocks.slice(-FOOTER_BLOCKS).some(({ text }) => /©|copyright/i.test(text));
  const hasMenu = targets.size >= MIN_MENU_LINKS && links.some(({ region }) => region === 'nav' || region === 'header');
  if (hasFooter && hasMenu) return false;
  const isLacking = (name: string): boolean => (/footer/i.test(name) ? !hasFooter : !hasMenu);
  // With neither, and no way on, any empty component or named place at the top of the page will do.
  const isBare = !hasFooter && targets.size < MIN_MENU_LINKS;
  return (
    blanks.some(({ tag, parent, attrs: { id = '', class: names = '' } }) => {
      if (FRAME_TAG.test(tag)) return isLacking(tag);
      if (tag === 'div' && parent?.tag === 'footer' && !footerChars) return !hasFooter;
      if (isBare && parent?.tag === 'body' && (tag.includes('-') || (tag === 'div' && id))) return true;
      return tag === 'div' && [id, names].some((name) => FRAME_NAME.test(name) && isLacking(name));
    }) ||
    scripts.some(({ src, raw }) => {
      if (!src) return WRITES_FRAME.test(raw);
      const name = src.startsWith(own) ? FRAME_SCRIPT.exec(src)?.[0] : undefined;
      return name !== undefined && (/header|footer|nav/i.test(name) ? isLacking(name) : !hasFooter);
    })
  );
}

function isBlank({ children }: Element): boolean {
  return children.every((child) => typeof child === 'string' && !child.trim());
}

/** A script finds its place by an id, or by a class that begins `js-`. */
function slotName({ tag, attrs: { id, class: names = '', href } }: Element): string[] {
  if (tag === 'address') return [tag];
  const name = id ?? (names.includes('js-') ? names : undefined);
  // An empty anchor with no address is a place to jump to.
  if (!name || !SLOT_TAG.test(tag) || (tag === 'a' && href === undefined)) return [];
  return NOT_A_SLOT.test(wordsOf(`${name} ${names}`)) ? [] : [wordsOf(name)];
}

function isUnfilled({ text, hidden, element: { attrs } }: Block): boolean {
  if (hidden) return false;
  const name = text.includes('{{') ? UNFILLED_TEMPLATE.exec(text)?.[0] : attrs.id && LOADING.test(text) && attrs.id;
  return Boolean(name && CONTACT_NAME.test(wordsOf(name)));
}

function wordsOf(name: string): string {
  return name.replace(/[-_]+|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
}
