import { foldWords } from '../../language/fold.js';
import { PRICE_DEBRIS, PRICE_IN_PROSE } from '../../language/service-words.js';
import type { Service } from '../../model/listing.js';
import type { Block } from '../../page/page.js';
import { distance, isTitle } from '../layout/elements.js';
import type { Section } from '../layout/sections.js';
import { leadingNameIn, type Name, nameIn, timedNameIn } from './name.js';
import { durationIn, lowestOf } from './price.js';
import { MAX_LABEL_CHARS, type PriceLine, priceLinesOf, wholeUnit } from './price-lines.js';

/** How many lines may stand between a name and its price. */
const MAX_GAP_LINES = 8;
const MIN_COLUMN_LINES = 3;
/** A line with more words than this, below a shorter one, describes it. */
const MAX_TERSE_WORDS = 4;
const FAR = Number.POSITIVE_INFINITY;

/** A service, with the line that named it. */
export interface Entry extends Omit<Service, 'name'> {
  name: Name;
  block: Block;
}

/** Prices on consecutive lines of their own, and the lines that lie between them and their neighbours. */
interface Run {
  lines: PriceLine[];
  first: Block;
  before: Block[];
  after: Block[];
  /** The lines of the previous price and of the next. */
  neighbours: Block[];
}

/** A line near a price, and how many levels up from the price the element is that holds both. */
interface Nearby {
  name: Name;
  block: Block;
  distance: number;
}

/** The entries of a section's price lists, whether a price shares its name's line, row or card. */
export function pricedIn(section: Section, country: string | null): Entry[] {
  const { blocks, lines } = priceLinesOf(section, country);
  const found: Entry[][] = [];
  const isHeaded = headsEachPrice(blocks, lines);
  for (let index = 0, end = 1; index < lines.length; index = end++) {
    const line = lines[index] as PriceLine;
    const first = blocks[line.at] as Block;
    if (line.rest) {
      found.push(onOneLine(line, first));
      continue;
    }
    // A price that is further off than the line above belongs to the next card.
    const reach = line.at ? distance(first, blocks[line.at - 1] as Block) : FAR;
    const continues = (next?: PriceLine): boolean =>
      next?.rest === '' && next.at === line.at + end - index && distance(first, blocks[next.at] as Block) <= reach;
    while (continues(lines[end])) end++;
    const [previous = -1, next = blocks.length] = [lines[index - 1]?.at, lines[end]?.at];
    const run: Run = {
      lines: lines.slice(index, end),
      first,
      before: blocks.slice(previous + 1, line.at),
      after: blocks.slice(line.at + end - index, next),
      neighbours: [blocks[previous], blocks[next]].filter((block) => block !== undefined),
    };
    found.push(inColumns(run) ?? onSeveralLines(run, isHeaded));
  }
  return found.flat();
}

/** Whether nearly every price has a heading of its own. If not, the headings name categories. */
function headsEachPrice(blocks: Block[], lines: PriceLine[]): boolean {
  const gaps = lines
    .map(({ at }, index) => blocks.slice((lines[index - 1]?.at ?? -1) + 1, at))
    .filter((gap) => gap.length);
  return gaps.filter((gap) => gap.some(isTitle)).length >= 0.8 * gaps.length;
}

function onOneLine({ rest, price, minutes }: PriceLine, block: Block): Entry[] {
  const name = PRICE_IN_PROSE.test(rest) ? null : leadingNameIn(rest.trim());
  return name ? [{ name, block, price, durationMinutes: minutes }] : [];
}

/** A box of names, beside a box of prices. Unless they are as many, no price can be placed. */
function inColumns({ lines, first, before }: Run): Entry[] | null {
  const last = before.at(-1);
  if (!last || lines.length < MIN_COLUMN_LINES || lines.some(({ minutes }) => minutes)) return null;
  const isBeside = ({ element }: Block): boolean =>
    element === last.element ||
    (element.parent === last.element.parent && element.tag === last.element.tag && element.tag !== 'td');
  const names = before.filter(isBeside);
  if (names.length < MIN_COLUMN_LINES || isBeside(first)) return null;
  return names.flatMap((block, index) => {
    const name = nameIn(block.text);
    const price = names.length === lines.length ? (lines[index]?.price ?? null) : null;
    return name ? { name, block, price, durationMinutes: null } : [];
  });
}

function onSeveralLines(run: Run, isHeaded: boolean): Entry[] {
  const distanceTo = (block: Block): number => distance(run.first, block);
  const [before, after] = [run.before.slice(-MAX_GAP_LINES), run.after.slice(0, MAX_GAP_LINES)];
  // Lines nearer than any other price are in this price's row or card.
  const edge = Math.min(...run.neighbours.map(distanceTo));
  const nearby = (blocks: Block[]): Nearby[] =>
    blocks.flatMap((block) => {
      const name = timedNameIn(block.text)?.name;
      const isName =
        name && !PRICE_DEBRIS.test(foldWords(durationIn(block.text)?.rest ?? block.text)) && !wholeUnit(block.text);
      return isName ? { name, block, distance: distanceTo(block) } : [];
    });
  const inCard = (block: Block): boolean => edge !== FAR && distanceTo(block) < edge;
  const [cardBefore, cardAfter] = [before.filter(inCard), after.filter(inCard)];
  const chosen =
    cardBefore.length || cardAfter.length
      ? nameInCard(cardBefore, cardAfter, nearby)
      : nameAbove(nearby(before), isHeaded);
  if (!chosen || chosen.distance === FAR) return [];
  const own = [...before.slice(Math.max(0, before.indexOf(chosen.block))), ...cardAfter];
  const stated = own
    .map(({ text }) =>
      text.length <= MAX_LABEL_CHARS || text === chosen.block.text ? durationIn(text)?.minutes : null,
    )
    .find(Boolean);
  const cheapest = run.lines.reduce((a, b) => (b.price.amount < a.price.amount ? b : a));
  const price = run.lines.map((line) => line.price).reduce(lowestOf);
  return [{ name: chosen.name, block: chosen.block, price, durationMinutes: cheapest.minutes ?? stated ?? null }];
}

/** A card is named by its heading, else by its first line. If that is no name, as on a card for a deposit, nothing is. */
function nameInCard(before: Block[], after: Block[], nearby: (blocks: Block[]) => Nearby[]): Nearby | undefined {
  const isHeading = ({ heading }: Block): boolean => heading > 0;
  const headings = before.some(isHeading) ? before.filter(isHeading) : after.filter(isHeading);
  const names = nearby(before);
  if (before.some(isHeading)) return nearby(headings).at(-1);
  return headings.length ? nearby(headings)[0] : (names[0] ?? nearby(after.slice(0, 1))[0]);
}

/** In a flat run of lines, the name is the last one before the price, unless that only describes it. */
function nameAbove(names: Nearby[], isHeaded: boolean): Nearby | undefined {
  const nearest = Math.min(...names.map((one) => one.distance));
  const close = names.filter((one) => one.distance === nearest);
  const heading = close.findLast(({ block }) => isTitle(block));
  const [earlier, latest] = [close.at(-2), close.at(-1)];
  if (heading && isHeaded) return heading;
  const isDescription =
    earlier &&
    latest &&
    latest.name.words.split(' ').length > MAX_TERSE_WORDS &&
    earlier.name.text.length < latest.name.text.length;
  return isDescription ? earlier : latest;
}
