import { MONTH_NUMBERS } from '../../language/date-words.js';
import { foldWords } from '../../language/fold.js';
import { FILLER_WORDS, FURNITURE_WORDS } from '../../language/page-furniture.js';
import { hashOf } from '../../model/hash.js';
import type { Block, Element, Page } from '../../page/page.js';
import { lackOf, quotableIn } from './article.js';
import { lineOf } from './text.js';

const MAX_PARAGRAPHS = 2000;
export const MARK_CHARS = 10;
const MAX_FURNITURE_CHARS = 100;
const FULL_DATE = /\b(?:\d{4}-\d\d-\d\d|\d\d?[./] ?\d\d?[./] ?\d{2,4})\b/;
const DATED_IN_WORDS = /^(?:last )?(?:updated|modified|reviewed):? (?:today|yesterday|just now|an? \w+ ago)\.?$/i;
const BARE_PRICE = /^(?:\p{Sc} ?[\d.,]+|[\d.,]+ ?\p{Sc})$/u;
const MAX_LABEL_CHARS = 80;
/** Names of content that hold a frame's word. */
const NO_FRAME = /\S*(?:has|with|no)[-_]\S+|(?:price|food|drinks?)[-_]menu\S*|cookies?[-_](?:policy|statement)(?!\S)/gi;
const FRAME =
  /(?:^|[\s_-])(?:menu|nav|navbar|navigation|breadcrumbs?|sidebar|cookies?|consent|related|share|comments?|ticker|carousel)(?:$|[\s_-])/i;

export interface Paragraph {
  text: string;
  /** A hash of its text. */
  mark: string;
  isQuotable: boolean;
}

/** A page's main text, without its menus, counters and the lines that date it; or why it has none. */
export function ownTextOf(page: Page): Paragraph[] | { lack: string } {
  const lack = lackOf(page);
  if (lack) return { lack };
  const isQuotable = quotableIn(page);
  const paragraphs = linesOf(mainBlocksOf(page))
    .flatMap((line) => lineOf(line) ?? [])
    .filter((text) => !isFurniture(text))
    .slice(0, MAX_PARAGRAPHS)
    .map((text) => ({ text, mark: hashOf(text).slice(0, MARK_CHARS), isQuotable: isQuotable(text) }));
  return paragraphs.length ? paragraphs : { lack: 'the page has no main text' };
}

function mainBlocksOf({ blocks, links, elements }: Page): Block[] {
  const linkTexts = new Set(links.map(({ text, block }) => `${block} ${text}`));
  const hasMain = elements.some(isMain);
  return blocks.filter(({ text, hidden, region, element }, at) => {
    if (hidden || region !== 'main' || linkTexts.has(`${at} ${text}`)) return false;
    let outer: Element | null = element;
    for (; outer && !isMain(outer) && outer.tag !== 'body'; outer = outer.parent) if (isFrame(outer)) return false;
    return !hasMain || (outer !== null && isMain(outer));
  });
}

function isMain({ tag, attrs }: Element): boolean {
  return tag === 'main' || attrs.role === 'main';
}

/** A wrapper named `has-sidebar` or `with-menu` holds the content itself. */
function isFrame({ attrs }: Element): boolean {
  return FRAME.test(`${attrs.id ?? ''} ${attrs.class ?? ''}`.replace(NO_FRAME, ''));
}

/** A table's row is one line, and so is a value with its label, so that a price that changes is quoted with what it is for. */
function linesOf(blocks: Block[]): string[] {
  const lines: string[] = [];
  let row: Element | null = null;
  for (const [at, { text, element }] of blocks.entries()) {
    const own = rowOf(element);
    const label = blocks[at - 1];
    const isValue =
      label !== undefined &&
      label.text.length <= MAX_LABEL_CHARS &&
      ((label.element.tag === 'dt' && element.tag === 'dd') || BARE_PRICE.test(text));
    if (isValue || (own && own === row)) lines[lines.length - 1] += ` | ${text}`;
    else lines.push(text);
    row = own;
  }
  return lines;
}

/** The row of a cell, or of a paragraph that is all that its cell holds. */
function rowOf(element: Element): Element | null {
  const { parent } = element;
  const isCell = ({ tag }: Element): boolean => tag === 'td' || tag === 'th';
  if (isCell(element)) return parent;
  const isAlone =
    parent &&
    isCell(parent) &&
    parent.children.every((child) => child === element || (typeof child === 'string' && !child.trim()));
  return isAlone ? parent.parent : null;
}

/** "Last updated 3 March 2027" and "1,204 views" are; "Applications close on 3 March 2027" and "Day ticket £4" are not. */
function isFurniture(line: string): boolean {
  if (DATED_IN_WORDS.test(line)) return true;
  if (line.length > MAX_FURNITURE_CHARS || !/\d/.test(line) || /\p{Sc}/u.test(line)) return false;
  if (/^(?:©|(?:copyright|\(c\))[ ©(c)]*\d{4})/i.test(line)) return true;
  const words = foldWords(line)
    .split(' ')
    .filter((word) => !/^\d/.test(word));
  const isMonth = (word: string): boolean => MONTH_NUMBERS.has(word);
  const isDated = FULL_DATE.test(line) || (/\b20\d\d\b/.test(line) && words.some(isMonth));
  const isWeekday = (word: string, at: number): boolean => isDated && at === 0 && /(?:day|tag|dag|di)$/.test(word);
  const others = words.filter(
    (word, at) =>
      !FURNITURE_WORDS.has(word) && !FILLER_WORDS.has(word) && !(isDated && isMonth(word)) && !isWeekday(word, at),
  );
  if (words.some((word) => FURNITURE_WORDS.has(word))) return others.length <= 1;
  return !others.length && (isDated || !words.length);
}
