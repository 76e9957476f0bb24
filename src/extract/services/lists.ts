import type { Block } from '../../page/page.js';
import { folded } from '../../rules/folded.js';
import { classOf, lineageOf, styledTexts } from './elements.js';
import { leadingNameIn, MAX_NAME_CHARS, type Name, nameIn } from './name.js';
import { GOODS } from './name-words.js';
import { durationIn } from './price.js';
import type { Entry } from './priced.js';
import { OFFER_CLASS } from './section-words.js';
import type { Section, Subject } from './sections.js';

import { TRADE_WORD } from './trade-words.js';

/** Entries that a page shows alike, and how far they can be trusted to be services. */
export interface List {
  entries: Entry[];
  weight: number;
}

/** Lines that look alike. */
interface Group {
  shape: 'titles' | 'items' | 'lines';
  members: { text: string; block: Block }[];
}

const MIN_TITLES = 2;
const MIN_ITEMS = 3;
const MAX_GOODS_SHARE = 0.2;
const TITLE_CLASS = /title|heading|name/i;
const NOT_ITEMS = new Set(['button', 'label', 'legend', 'blockquote', 'th']);
const BULLET = /^[-–•·*✓✔►▪]/;
const boldIn = styledTexts('strong', 'b');
const SEPARATOR = / [•·|] /;

/** The share of entries that name some trade's work. */
export function tradeShare(entries: { name: Name }[]): number {
  return entries.filter(({ name }) => TRADE_WORD.test(name.words)).length / (entries.length || 1);
}

export function areGoods(entries: { name: Name }[]): boolean {
  const goods = entries.filter(({ name }) => GOODS.test(name.words) && !TRADE_WORD.test(name.words));
  return goods.length > MAX_GOODS_SHARE * entries.length;
}

/**
 * The headings, cards and list items of a section that are services, apart from those in its price list.
 * The less that the section's title says, the more the items' own words must.
 */
export function listsIn(section: Section, priced: Entry[]): List[] {
  const lists: List[] = [];
  const pricedBlocks = new Set(priced.map(({ block }) => block));
  for (const { shape, members } of groupsIn(section)) {
    const [first] = members;
    if (!first || members.length < MIN_TITLES) continue;
    const subject = section.subject === 'unknown' && isInOfferBox(first.block) ? 'likely' : section.subject;
    const least = shape === 'titles' && subject !== 'unknown' ? MIN_TITLES : MIN_ITEMS;
    if (members.length < least) continue;
    if (subject === 'unknown' && !members.slice(0, MIN_ITEMS).some(({ text }) => mayNameWork(text))) continue;
    const entries = members.flatMap(({ text, block }) => (pricedBlocks.has(block) ? [] : entryOf(text, block, shape)));
    if (entries.length < least || entries.length < members.length / 2 || areGoods(entries)) continue;
    const isMain = !lists.length && priced.length < MIN_ITEMS;
    const weight = weightOf(subject, shape, isMain, tradeShare(entries));
    // A page's top headings mix its services with whatever else it has to say.
    const isMixed = subject === 'unknown' ? first.block.heading < 3 : subject === 'likely' && !isMain;
    if (weight) lists.push({ entries: isMixed ? entries.filter((one) => tradeShare([one])) : entries, weight });
  }
  return lists;
}

function mayNameWork(text: string): boolean {
  return TRADE_WORD.test(folded(text.slice(0, MAX_NAME_CHARS)));
}

function weightOf(subject: Subject, shape: Group['shape'], isMain: boolean, share: number): number {
  if (subject === 'unknown') return share >= 0.6 ? 0.4 : 0;
  if (isMain && subject === 'offer' && (shape !== 'lines' || share >= 0.25)) return 0.55 + 0.3 * share;
  if (isMain && share >= 0.25) return 0.5 + 0.3 * share;
  if (share < 0.5) return 0;
  return shape === 'titles' ? 0.6 : 0.42;
}

function entryOf(text: string, block: Block, shape: Group['shape']): Entry[] {
  const duration = /^\D/.test(text) && text.length <= MAX_NAME_CHARS ? durationIn(text) : null;
  const name = (shape === 'lines' ? nameIn : leadingNameIn)(duration?.rest ?? text);
  return name ? [{ name, block, price: null, durationMinutes: duration?.minutes ?? null }] : [];
}

function isInOfferBox({ element }: Block): boolean {
  return lineageOf(element).some(
    (box) =>
      box.tag !== 'body' &&
      (OFFER_CLASS.test(classOf(box)) || OFFER_CLASS.test(box.attrs.id?.slice(0, MAX_NAME_CHARS) ?? '')),
  );
}

/** Titles come first; the others in the order that they appear. */
function groupsIn({ blocks, subject }: Section): Group[] {
  const groups = new Map<string, Group>();
  for (const block of blocks) {
    const { element, heading, listDepth, text } = block;
    if (NOT_ITEMS.has(element.tag)) continue;
    const lead = heading ? null : boldLeadOf(block);
    const shape = lead ? 'titles' : shapeOf(block);
    const texts = lead ? [lead] : subject === 'offer' && !heading ? text.split(SEPARATOR) : [text];
    if (shape === 'lines' && (subject === 'unknown' || (texts[0] ?? '').length > MAX_NAME_CHARS)) continue;
    // Builders number each element's class.
    const style = classOf(element)
      .split(' ', 1)[0]
      ?.replace(/^.*\d{3}.*/, '');
    const key = heading
      ? `${heading} ${style}`
      : `${shape} ${element.tag} ${listDepth} ${style} ${element.parent?.tag}`;
    const group = groups.get(key) ?? { shape, members: [] };
    groups.set(key, group);
    for (const part of texts) group.members.push({ text: part, block });
  }
  return [...groups.values()].sort((a, b) => Number(b.shape === 'titles') - Number(a.shape === 'titles'));
}

function shapeOf({ heading, element, listDepth, text }: Block): Group['shape'] {
  const { tag } = element;
  if (heading || tag === 'summary' || tag === 'dt' || TITLE_CLASS.test(classOf(element))) return 'titles';
  return listDepth || BULLET.test(text) ? 'items' : 'lines';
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
