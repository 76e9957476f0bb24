import { foldWords } from '../../language/fold.js';
import {
  FEES_TITLE,
  LOOSE_TITLE,
  OFFER_NOUN,
  OFFER_PHRASE,
  OTHER_SECTION,
  PLAIN_TITLE,
} from '../../language/service-words.js';
import type { Block, Element } from '../../page/page.js';
import { areCards, classOf } from './elements.js';
import type { PageKind } from './kind.js';

/**
 * What a stretch of a page is about: `offer` under a title such as "Our services", `likely` under "Prices" or on a services page,
 * `fees` under "Memberships", `other` under a title such as "Our team", and `unknown`.
 */
export type Topic = 'offer' | 'likely' | 'fees' | 'unknown' | 'other';

/** The lines from one title to the next. */
export interface Section {
  topic: Topic;
  title: Block | null;
  blocks: Block[];
}

interface OpenSection extends Section {
  /** The level of the heading that the section stands under. */
  rank: number;
  lastHeading: Block | null;
  hasCards: boolean;
}

const MAX_TITLE_CHARS = 70;
const MAX_LABEL_CHARS = 40;
/** A title's subtitle and introduction take this many lines. */
const TITLE_LINES = 3;
const TITLE_CLASS = /title|heading|label|eyebrow|kicker|overline/i;

const USUAL_TOPIC: Record<PageKind, Topic> = {
  services: 'likely',
  prices: 'likely',
  service: 'unknown',
  contact: 'unknown',
  plain: 'unknown',
  notice: 'other',
  aside: 'other',
  catalogue: 'other',
};

/** Splits a page's lines at the titles that say what follows. Menus are left out. */
export function sectionsOf(blocks: Block[], kind: PageKind): Section[] {
  const body = blocks.filter(({ region }) => region !== 'nav' && region !== 'footer');
  const footer = blocks.filter(({ region }) => region === 'footer');
  return [...split(body, USUAL_TOPIC[kind], false), ...split(footer, 'other', true)].filter(
    (section) => section.blocks.length,
  );
}

function split(blocks: Block[], usual: Topic, inFooter: boolean): Section[] {
  const sections: Section[] = [];
  const open = (topic: Topic, title: Block | null): OpenSection => {
    const opened = { topic, blocks: [], title, rank: title?.heading ?? 0, lastHeading: null, hasCards: false };
    sections.push(opened);
    return opened;
  };
  let section = open(usual, null);
  /** The section that a title such as "Benefits" broke into, perhaps only for the rest of one card. */
  let interrupted: OpenSection | null = null;
  for (const block of blocks) {
    if (block.heading && interrupted && resumes(interrupted, block, section))
      [section, interrupted] = [interrupted, null];
    const topic = topicOf(block);
    if (topic && (inFooter || !isItemOf(section, block, topic))) {
      const isAside = topic === 'other' && (!block.heading || block.heading > (section.lastHeading?.heading ?? 6));
      if (section.topic !== 'other' || !isAside) interrupted = isAside ? section : null;
      section = open(usual === 'other' && !inFooter ? 'other' : topic, block);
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
function isItemOf(section: OpenSection, block: Block, topic: Topic): boolean {
  if (section.topic !== 'offer') return false;
  if (topic === 'other') return block.heading > (section.rank || 2) && areCards(section.lastHeading, block);
  return isBelow(block, section.rank) && !PLAIN_TITLE.test(foldWords(block.text));
}

function resumes({ lastHeading }: OpenSection, heading: Block, aside: OpenSection): boolean {
  return aside.title?.heading ? heading.heading === lastHeading?.heading : areCards(lastHeading, heading);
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

function topicOf(block: Block): Topic | null {
  const { text, heading, listDepth, element } = block;
  if (text.endsWith(':') && text.length < 4 * MAX_TITLE_CHARS && OFFER_PHRASE.test(foldWords(text))) return 'offer';
  if (text.length > (heading ? MAX_TITLE_CHARS : MAX_LABEL_CHARS)) return null;
  if (
    !heading &&
    (listDepth || element.tag === 'button' || element.tag === 'th' || element.tag === 'td' || isLink(element))
  )
    return null;
  const folded = foldWords(text);
  const offer = (): Topic =>
    LOOSE_TITLE.test(folded) && !/servi|treatment|leistung/.test(folded) ? 'likely' : 'offer';
  if (PLAIN_TITLE.test(folded)) return offer();
  if (FEES_TITLE.test(folded)) return 'fees';
  const isTitle = heading > 0 || TITLE_CLASS.test(classOf(element)) || text === text.toUpperCase();
  if (OTHER_SECTION.test(folded)) return isTitle || folded.split(' ').length <= 3 ? 'other' : null;
  return OFFER_PHRASE.test(folded) || (heading > 0 && heading <= 2 && OFFER_NOUN.test(folded)) ? offer() : null;
}

function isLink({ children, parent }: Element): boolean {
  return parent?.tag === 'a' || children.slice(0, 3).some((child) => typeof child !== 'string' && child.tag === 'a');
}
