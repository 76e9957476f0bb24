import { foldWords } from '../../language/fold.js';
import { BOAST, GOODS, OFFER_CLASS, PRODUCT, SERVES_GOODS, TRADE_WORD } from '../../language/service-words.js';
import { mentionsIn } from '../../language/trade-mentions.js';
import type { Block, Element } from '../../page/page.js';
import { featuresOf } from '../candidate.js';
import { areCards, boldIn, classOf, inlineTextOf, isTitle, lineageOf } from '../layout/elements.js';
import type { Section, Topic } from '../layout/sections.js';
import type { Feature } from '../score.js';
import { MAX_NAME_CHARS, type Name, nameIn, timedNameIn } from './name.js';
import type { Entry } from './priced.js';

/** Entries that a page shows alike, and what suggests that they are services. */
export interface List {
  entries: Entry[];
  features: Feature[];
}

/** Lines that look alike. */
interface Group {
  shape: 'titles' | 'items' | 'lines';
  members: { text: string; block: Block }[];
}

const MIN_TITLES = 2;
const MIN_ITEMS = 3;
const MAX_GOODS_SHARE = 0.2;
const MAX_PARTS = 80;
const MAX_ENUMERATION_CHARS = 400;
const LAST_AND = /(?:^| )(?:and|und|et|y|e|en) /;

const TOGGLE_CLASS = /accordion|collaps|\btab/i;
const TAG_CLASS = /tag|chip|pill|badge|item|rounded/i;
const NOT_ITEMS = new Set(['button', 'label', 'legend', 'blockquote', 'th']);
const BULLET = /^[-–•·*✓✔►▪]/;

const SEPARATOR = / [•·|] /;

/** The share of entries that name some trade's work. */
export function tradeShare(entries: { name: Name }[]): number {
  return entries.filter(({ name }) => namesWork(name.words)).length / (entries.length || 1);
}

/** Whether folded words name a trade, or its work. */
export function namesWork(words: string): boolean {
  if (TRADE_WORD.test(words)) return !BOAST.test(words);
  return mentionsIn(words).some(({ type, isHint }) => !isHint && !SERVES_GOODS.test(type) && !type.endsWith('Store'));
}

export function areGoods(entries: { name: Name }[]): boolean {
  const goods = entries.filter(({ name }) => GOODS.test(name.words) && !TRADE_WORD.test(name.words));
  const products = entries.filter(({ name }) => PRODUCT.test(name.words));
  return (
    goods.length > Math.max(entries.length > MIN_TITLES ? 1 : 0, MAX_GOODS_SHARE * entries.length) ||
    products.length > entries.length / 2
  );
}

/**
 * The headings, cards and list items of a section that are services, apart from those in its price list.
 * The less that the section's title says, the more the items' own words must.
 */
export function listsIn(section: Section, priced: Entry[], onServicesPage: boolean): List[] {
  const pricedBlocks = new Set(priced.map(({ block }) => block));
  const named = groupsIn(section).flatMap(({ shape, members }) => {
    const [first] = members;
    if (!first || members.length < MIN_TITLES) return [];
    const topic = section.topic === 'unknown' && isInOfferBox(first.block) ? 'likely' : section.topic;
    const least = shape === 'titles' && topic !== 'unknown' ? MIN_TITLES : MIN_ITEMS;
    if (members.length < least) return [];
    if (topic === 'unknown' && !members.slice(0, MIN_ITEMS).some(({ text }) => mayNameWork(text))) return [];
    const entries = members.flatMap(({ text, block }) => (pricedBlocks.has(block) ? [] : entryOf(text, block, shape)));
    const pricedCount = members.filter(({ block }) => pricedBlocks.has(block)).length;
    const amongPriced = shape === 'titles' && pricedCount >= Math.max(MIN_ITEMS, members.length / 3);
    if ((!amongPriced && entries.length < Math.max(least, members.length / 2)) || areGoods(entries)) return [];
    return { shape, topic, entries, amongPriced, share: tradeShare(entries), level: first.block.heading };
  });
  // The main list is the likeliest set of titles, or else the first of the others.
  const titles = named.filter(({ shape }) => shape === 'titles');
  const [main = named[0]] = titles.sort((a, b) => b.share - a.share || b.entries.length - a.entries.length);
  return named.flatMap((list) => {
    const { shape, topic, entries, share, level, amongPriced } = list;
    const isMain = list === main && priced.length < MIN_ITEMS;
    // A page's top headings mix its services with whatever else it has to say.
    const isMixed = topic === 'unknown' ? level < 3 : topic === 'likely' && !isMain;
    const own = featuresOf({
      mainList: isMain && topic !== 'unknown',
      items: shape === 'items',
      lines: shape === 'lines',
      sideBySide:
        entries.length >= MIN_ITEMS && level > 0 && areCards(entries[0]?.block ?? null, entries[1]?.block as Block),
      fewEntries: entries.length < MIN_ITEMS,
      onServicesPage,
      amongPriced,
      cards: onServicesPage && isMain && level > 2 && entries.length >= MIN_ITEMS,
    });
    const features = [...featuresOfList(topic, share), ...own];
    return { entries: isMixed ? entries.filter((one) => tradeShare([one])) : entries, features };
  });
}

/** What a list's title says, and how many of its entries name a trade's work. */
export function featuresOfList(topic: Topic, share: number): Feature[] {
  return featuresOf({
    underOfferTitle: topic === 'offer' || topic === 'fees',
    underLikelyTitle: topic === 'likely',
    someTradeWords: share >= 0.25,
    halfTradeWords: share >= 0.5,
    mostTradeWords: share >= 0.6,
  });
}

function mayNameWork(text: string): boolean {
  return namesWork(foldWords(text.slice(0, MAX_NAME_CHARS)));
}

function entryOf(text: string, block: Block, shape: Group['shape']): Entry[] {
  const found = timedNameIn(text, shape === 'lines' ? nameIn : undefined);
  return found ? [{ name: found.name, block, price: null, durationMinutes: found.minutes }] : [];
}

function isInOfferBox({ element }: Block): boolean {
  return lineageOf(element).some(
    (box) =>
      box.tag !== 'body' &&
      (OFFER_CLASS.test(classOf(box)) || OFFER_CLASS.test(box.attrs.id?.slice(0, MAX_NAME_CHARS) ?? '')),
  );
}

function groupsIn({ blocks, topic }: Section): Group[] {
  const groups = new Map<string, Group>();
  for (const block of blocks) {
    const { element, heading, listDepth, text } = block;
    if (!heading && NOT_ITEMS.has(element.tag) && !TOGGLE_CLASS.test(classOf(element))) continue;
    const lead = heading ? null : boldLeadOf(block);
    const shape = lead ? 'titles' : shapeOf(block);
    const texts = lead ? [lead] : topic === 'offer' && !heading ? partsOf(block) : [text];
    if (shape === 'lines' && (topic === 'unknown' || (texts[0] ?? '').length > MAX_NAME_CHARS)) continue;
    const style = styleOf(element);
    const key = heading
      ? `${heading} ${style}`
      : `${shape} ${element.tag} ${listDepth} ${style} ${element.parent?.tag}`;
    const group = groups.get(key) ?? { shape, members: [] };
    groups.set(key, group);
    for (const part of texts) group.members.push({ text: part, block });
  }
  return [...groups.values()];
}

/** An element's first class. Builders number each element's, which then says nothing. */
function styleOf(element: Element): string {
  const classes = classOf(element);
  const end = classes.indexOf(' ');
  const first = end < 0 ? classes : classes.slice(0, end);
  return /\d{3}/.test(first) ? first.replace(/^.*\d{3}.*/, '') : first;
}

/** One line may hold a row of tags or links, or names with dots between them. */
function partsOf({ element, text }: Block): string[] {
  if (element.children.length < MIN_ITEMS || element.children.length > MAX_PARTS) return namesAlong(text);
  const children = element.children.filter((child) => typeof child !== 'string' || child.trim());
  const isTag = (child: Element | string): child is Element =>
    typeof child !== 'string' && (child.tag === 'a' || (child.tag === 'span' && TAG_CLASS.test(classOf(child))));
  return children.length >= MIN_ITEMS && children.every(isTag) ? children.map(inlineTextOf) : namesAlong(text);
}

function namesAlong(text: string): string[] {
  const parts = text.length <= MAX_ENUMERATION_CHARS && !text.includes('(') ? text.split(', ') : [];
  const isEnumeration = parts.length > MIN_ITEMS && parts.every((part) => part.split(' ').length <= 5);
  return isEnumeration
    ? [...parts.slice(0, -1), ...(parts.at(-1) ?? '').split(LAST_AND)].filter(Boolean)
    : text.split(SEPARATOR);
}

function shapeOf(block: Block): Group['shape'] {
  if (isTitle(block)) return 'titles';
  return block.listDepth || BULLET.test(block.text) ? 'items' : 'lines';
}

/** The bold words that open a line. */
function boldLeadOf({ element, text }: Block): string | null {
  if (element.children.length === 1 && typeof element.children[0] === 'string') return null;
  const texts = boldIn(element);
  if (texts.has(text)) return text;
  const [first] = texts;
  if (!first || !text.startsWith(first)) return null;
  // In "<b>Deep</b> tissue massage" the bold is only emphasis.
  return /[:–-]$/.test(first) || !/^ ?\p{Ll}/u.test(text.slice(first.length)) ? first : null;
}
