// Pages that stand in for a site. The classifier tells what each sentence says, and the page's shape whether that is all it says.
import { type Label, meaningOf } from '../meaning/index.js';
import { TOPICS } from '../meaning/labels.js';
import { noFacts, type Refusal, unavailable } from '../model/outcome.js';
import type { Block, Element, Page } from '../page/page.js';

/** A page that says more than this, beside its menus and footer, is the site itself. */
const MAX_CHARS = 2000;
const MAX_SENTENCES = 40;
const MAX_QUOTE_CHARS = 300;
/** A sentence is a wall's from this probability. */
const LIKELY = 0.3;
/** A heading may be a name below this one. */
const UNLIKELY = 0.1;
/** What the sentences must reach together, and what they must on a page that is headed by a name of its own. */
const ENOUGH = 0.35;
/** Real pages often sound a little like a holding page: "We're back!" */
const ENOUGH_FOR_HOLDING = 0.5;
const SURE = 0.6;
const CERTAIN = 0.9;
/** A real page says this much of its own beside a banner, or gives a number to ring. */
const OWN_CHARS = 60;
/** Text that only follows a wall may be its supplier's or a helpline's, so it takes more. */
const TRAILING_CHARS = 400;
const SENTENCE_END = /(?<=[.!?…])\s+(?=[^\p{Ll}\d])|(?<=[。！？])/u;
const PHONE = /\d[\d ()./-]{6}\d/;
/** What a page with nothing to press can be. */
const UNANSWERED: readonly StandIn['kind'][] = ['missing', 'holding'];
const CONTROL = /^(?:button|input|select)$/;

export interface StandIn {
  kind: Label<'walls'>;
  quote: string;
  /** Whether the page's title or first heading says so. */
  isHeadline: boolean;
  /** Whether it is headed by a name, which its title repeats. */
  isNamed: boolean;
}

interface Sentence {
  text: string;
  /** `null` for the title. */
  block: Block | null;
  kind: StandIn['kind'];
  probability: number;
}

/** What a short page stands in for the site as: a cookie wall, an age gate, a missing page or a holding page. */
export function standInOf(page: Page): StandIn | null {
  const blocks = contentOf(page);
  if (!blocks) return null;
  const parts = blocks.flatMap((block) => block.text.split(SENTENCE_END).map((text) => ({ text, block })));
  if (parts.length > MAX_SENTENCES) return null;
  const kinds = hasControl(page) ? TOPICS.walls : UNANSWERED;
  const title = judged(page.title.slice(0, MAX_QUOTE_CHARS), null, kinds);
  // A link such as "Enter site" is a way on, and no word that the site is away.
  const labels = new Set(page.links.map(({ text }) => text));
  const ofLabels = kinds.filter((kind) => kind !== 'holding');
  const sentences = parts.map(({ text, block }) => judged(text, block, labels.has(text) ? ofLabels : kinds));
  // A title alone shows nothing: it may only welcome visitors to the website.
  const telling = sentences.filter(({ probability }) => probability >= LIKELY);
  const [best] = telling.toSorted((a, b) => b.probability - a.probability);
  if (!best) return null;

  const heading = sentences.find(({ block }) => block?.heading === 1) ?? sentences.find(({ block }) => block?.heading);
  const isNamed = heading !== undefined && heading.probability < UNLIKELY && title.text.includes(heading.text);
  const needed = isNamed ? SURE : best.kind === 'holding' ? ENOUGH_FOR_HOLDING : ENOUGH;
  if (jointProbability([title, ...telling]) < needed || sentences.some(isNotice)) return null;
  if (hasOwnText(sentences, title.probability >= SURE)) return null;
  const isHeadline = [title, heading].some((one) => one && one.probability >= ENOUGH);
  return { kind: best.kind, quote: best.text.slice(0, MAX_QUOTE_CHARS), isHeadline, isNamed };
}

const NAMES = { consent: 'a cookie wall, which we do not accept', age: 'an age gate, which we do not answer' };

/** A holding page is an outage. A missing page is gone, as if it had answered 404. */
export function refusalOfStandIn({ kind, quote }: StandIn, url: string): Refusal & { isGone?: boolean } {
  if (kind === 'holding') return unavailable(url, `a holding page: ${quote}`);
  return kind === 'missing' ? { ...noFacts(url, quote), isGone: true } : noFacts(url, `${NAMES[kind]}: ${quote}`);
}

/** `null` if there is too much for a stand-in, or the real page is there and only hidden behind it. */
function contentOf({ blocks }: Page): Block[] | null {
  const content: Block[] = [];
  let chars = 0;
  for (const block of blocks) {
    if (block.region === 'nav' || block.region === 'footer') continue;
    if (block.hidden && block.heading === 1) return null;
    if (block.hidden) continue;
    chars += block.text.length;
    if (chars > MAX_CHARS) return null;
    content.push(block);
  }
  return content;
}

/** A question with no way to answer it keeps nobody out. */
function hasControl({ elements, links }: Page): boolean {
  return (
    elements.some(({ tag, attrs }) => CONTROL.test(tag) || attrs.role === 'button' || attrs.onclick !== undefined) ||
    links.some(({ url, region }) => region !== 'nav' && region !== 'footer' && !/^(?:tel|mailto):/.test(url))
  );
}

function judged(text: string, block: Block | null, kinds: readonly StandIn['kind'][]): Sentence {
  const meaning = meaningOf('walls', { text, leadIn: '', heading: '' });
  const kind = kinds.reduce((most, one) => (meaning && meaning[one] > meaning[most] ? one : most));
  return { text, block, kind, probability: meaning?.[kind] ?? 0 };
}

/** That at least one of them is a wall's. Words that are repeated count once. */
function jointProbability(sentences: Sentence[]): number {
  const distinct = new Map(sentences.map(({ text, probability }) => [text, probability]));
  return 1 - [...distinct.values()].reduce((none, probability) => none * (1 - probability), 1);
}

/** A page that says that the business has closed or moved is the business's last word, whatever it says of the website. */
function isNotice({ text, probability }: Sentence): boolean {
  const meaning = meaningOf('notices', { text, leadIn: '', heading: '' });
  // "We could not find that shop" sounds like a closure too.
  return meaning !== null && Math.max(meaning.gone, meaning.moved) > (probability < LIKELY ? SURE : CERTAIN);
}

/**
 * Whether the page says something of its own beside the wall's words. A wall runs from its first sentence to the next
 * heading that is not its own; one that the title announces runs from the top. Below the wall's box, a line with a phone
 * number may still be its supplier's.
 */
function hasOwnText(sentences: Sentence[], startsInWall: boolean): boolean {
  let [own, trailing] = [0, 0];
  let wall: Block | 'title' | null = startsInWall ? 'title' : null;
  for (const [at, { text, block, probability }] of sentences.entries()) {
    if (!block) continue;
    if (probability >= LIKELY) {
      if (!wall || wall === 'title' || !isInBoxOf(wall, block)) wall = block;
    } else if (block.heading) {
      if (wall !== 'title' && (block.heading === 1 || !wall || !isInBoxOf(wall, block))) wall = null;
    } else if (wall && (wall === 'title' || isInBoxOf(wall, block) || PHONE.test(block.text))) {
      trailing += text.length;
    } else if (PHONE.test(text)) {
      return true;
    } else {
      // A greeting before the question is the wall's, if they share a paragraph.
      const opensWall = sentences.slice(at).some((later) => later.block === block && later.probability >= LIKELY);
      own += opensWall ? text.length / 2 : text.length;
    }
  }
  return own >= OWN_CHARS || own + trailing >= TRAILING_CHARS;
}

/** Whether a line stands in the element that holds the wall's line. */
function isInBoxOf(wall: Block, { element }: Block): boolean {
  const box = /^(?:p|h\d)$/.test(wall.element.tag) ? wall.element.parent : wall.element;
  let outer: Element | null = element;
  while (outer && outer !== box) outer = outer.parent;
  return outer !== null;
}
