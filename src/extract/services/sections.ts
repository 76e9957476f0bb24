import { foldWords } from '../../language/fold.js';
import { stepsOf } from '../../language/url-steps.js';
import type { Block, Element, Page } from '../../page/page.js';
import { classOf, lineageOf } from './elements.js';
import {
  LOOSE_TITLE,
  OFFER_NOUN,
  OFFER_PHRASE,
  OFFER_STEP,
  OTHER_PAGE,
  OTHER_SECTION,
  PLAIN_TITLE,
} from './section-words.js';

/**
 * What a stretch of a page is about: `offer` under a title such as "Our services", `likely` under "Prices" or on a services page,
 * `other` under a title such as "Our team", and `unknown`.
 */
export type Subject = 'offer' | 'likely' | 'unknown' | 'other';

/** The lines from one title to the next. */
export interface Section {
  subject: Subject;
  blocks: Block[];
}

interface OpenSection extends Section {
  title: Block | null;
  /** The level of the heading that the section stands under. */
  rank: number;
  lastHeading: Block | null;
  hasCards: boolean;
}

const MAX_CARD_LEVELS = 4;
const MAX_TITLE_CHARS = 70;
const MAX_LABEL_CHARS = 40;
/** A title's subtitle and introduction take this many lines. */
const TITLE_LINES = 3;
const TITLE_CLASS = /title|heading|label|eyebrow|kicker|overline/i;

/** What a whole page is about. A `loose` one may list other things, such as the rates of rooms.
 * A `detail` page is below a services page, and describes one service. */
export function kindOf(page: Page): 'list' | 'loose' | 'detail' | 'other' | 'unknown' {
  const steps = stepsOf(new URL(page.url));
  const isOffer = (step: string): boolean => OFFER_NOUN.test(step) || OFFER_STEP.test(step);
  const name = steps.at(-1);
  if (name === undefined)
    return PLAIN_TITLE.test(foldWords(page.title.slice(0, MAX_TITLE_CHARS).split(/ [|–—-] /, 1)[0] ?? ''))
      ? 'list'
      : 'unknown';
  if (steps.some((step) => OTHER_PAGE.test(step) && !isOffer(step))) return 'other';
  const list = LOOSE_TITLE.test(name) ? 'loose' : 'list';
  if (PLAIN_TITLE.test(name)) return list;
  return steps.slice(0, -1).some(isOffer) ? 'detail' : isOffer(name) ? list : 'unknown';
}

/** Splits a page at the titles that say what follows. Menus are left out. */
export function sectionsOf(page: Page, usual: Subject): Section[] {
  const body = page.blocks.filter(({ region }) => region !== 'nav' && region !== 'footer');
  const footer = page.blocks.filter(({ region }) => region === 'footer');
  return [...split(body, usual, false), ...split(footer, 'other', true)].filter(({ blocks }) => blocks.length);
}

function split(blocks: Block[], usual: Subject, inFooter: boolean): Section[] {
  const sections: Section[] = [];
  const open = (subject: Subject, title: Block | null): OpenSection => {
    const opened = { subject, blocks: [], title, rank: title?.heading ?? 0, lastHeading: null, hasCards: false };
    sections.push(opened);
    return opened;
  };
  let section = open(usual, null);
  /** The section that a title such as "Benefits" broke into, perhaps only for the rest of one card. */
  let interrupted: OpenSection | null = null;
  for (const block of blocks) {
    if (block.heading && interrupted && resumes(interrupted, block, section))
      [section, interrupted] = [interrupted, null];
    const subject = subjectOf(block);
    if (subject && (inFooter || !isItemOf(section, block, subject))) {
      const isAside = subject === 'other' && (!block.heading || block.heading > (section.lastHeading?.heading ?? 6));
      if (section.subject !== 'other' || !isAside) interrupted = isAside ? section : null;
      section = open(usual === 'other' && !inFooter ? 'other' : subject, block);
      continue;
    }
    if (block.heading && section.title) {
      if (!section.rank && block.heading <= 2 && section.blocks.length < TITLE_LINES) section.rank = block.heading;
      else if (endsSection(block, section)) [section, interrupted] = [open(usual, null), null];
      else section.hasCards ||= areCards(section.lastHeading, block);
    }
    if (block.heading) section.lastHeading = block;
    section.blocks.push(block);
  }
  return sections;
}

/** Below "Our services", "Dental services" is one of them; and so is "Team building" on a card like the others. */
function isItemOf(section: OpenSection, block: Block, subject: Subject): boolean {
  if (section.subject !== 'offer') return false;
  if (subject === 'other') return block.heading > (section.rank || 2) && areCards(section.lastHeading, block);
  return isBelow(block, section.rank) && !isPlainTitle(block);
}

function resumes({ lastHeading }: OpenSection, heading: Block, aside: OpenSection): boolean {
  return aside.title?.heading ? heading.heading === lastHeading?.heading : areCards(lastHeading, heading);
}

/** Whether two headings stand in like boxes, side by side. */
function areCards(a: Block | null, b: Block): boolean {
  if (a?.heading !== b.heading || a.element.parent === b.element.parent) return false;
  const [one, other] = [lineageOf(a.element), lineageOf(b.element)];
  const levels = one.findIndex((element, index) => element === other[index]);
  const isAlike = (element: Element, index: number): boolean =>
    element.tag !== 'section' && classOf(element) === classOf(other[index] as Element);
  return levels > 0 && levels <= MAX_CARD_LEVELS && one.slice(0, levels).every(isAlike);
}

function endsSection(heading: Block, { title, rank, blocks, lastHeading, hasCards }: OpenSection): boolean {
  if (heading.heading > (rank || 2) || /[$£€]/.test(heading.text)) return false;
  if (hasCards) return !areCards(lastHeading, heading);
  const opening = blocks.slice(0, 2 * TITLE_LINES);
  const [first, second] = opening.filter((block) => block.heading);
  if (!first)
    return (
      blocks.length > TITLE_LINES || opening.some(({ listDepth }) => listDepth) || heading.region !== title?.region
    );
  // Page builders give a title and its cards one level of heading. Smaller headings show that it was a subtitle.
  return !title?.heading || first.heading !== heading.heading || (second?.heading ?? 0) > heading.heading;
}

function isBelow(block: Block, rank: number): boolean {
  return block.heading === 0 ? !block.text.endsWith(':') : block.heading > (rank || 2);
}

function isPlainTitle({ text }: Block): boolean {
  return PLAIN_TITLE.test(foldWords(text));
}

function subjectOf(block: Block): Subject | null {
  const { text, heading, listDepth, element } = block;
  if (text.endsWith(':') && text.length < 4 * MAX_TITLE_CHARS && OFFER_PHRASE.test(foldWords(text))) return 'offer';
  if (text.length > (heading ? MAX_TITLE_CHARS : MAX_LABEL_CHARS)) return null;
  if (
    !heading &&
    (listDepth || element.tag === 'button' || element.tag === 'th' || element.tag === 'td' || isLink(element))
  )
    return null;
  const words = foldWords(text);
  const offer = (): Subject =>
    LOOSE_TITLE.test(words) && !/servi|treatment|leistung/.test(words) ? 'likely' : 'offer';
  if (PLAIN_TITLE.test(words)) return offer();
  const isTitle = heading > 0 || TITLE_CLASS.test(classOf(element)) || text === text.toUpperCase();
  if (OTHER_SECTION.test(words)) return isTitle || words.split(' ').length <= 3 ? 'other' : null;
  return OFFER_PHRASE.test(words) || (heading > 0 && heading <= 2 && OFFER_NOUN.test(words)) ? offer() : null;
}

function isLink({ children, parent }: Element): boolean {
  return parent?.tag === 'a' || children.slice(0, 3).some((child) => typeof child !== 'string' && child.tag === 'a');
}
