import type { Price, Service } from '../../model/listing.js';
import type { Block, Element } from '../../page/page.js';
import { folded } from '../../rules/folded.js';
import { leadingNameIn, type Name, nameIn } from './name.js';
import { PRICE_DEBRIS } from './name-words.js';
import { barePriceIn, durationIn, lowestOf, priceIn } from './price.js';
import { lineageOf, type Section } from './sections.js';

const MAX_LINE_CHARS = 200;
/** How many lines may stand between a name and its price. */
const MAX_GAP_LINES = 8;
const MIN_COLUMN_LINES = 3;

/** A service, with the line that named it. */
export interface Entry {
  name: Name;
  block: Block;
  price: Service['price'];
  durationMinutes: Service['durationMinutes'];
}

/** A line that states a price. */
interface PriceLine {
  at: number;
  price: Price;
  minutes: number | null;
  /** What else the line says. */
  rest: string;
}

/** The entries of a section's price lists, whether a price shares its name's line, row or card. */
export function pricedIn({ blocks, subject }: Section, country: string | null): Entry[] {
  const lines = blocks.flatMap((block, at) => priceLineOf(block, at, country, subject !== 'unknown') ?? []);
  const entries: Entry[] = [];
  let start = 0;
  for (let index = 0; index < lines.length; ) {
    const line = lines[index] as PriceLine;
    let end = index + 1;
    while (!line.rest && lines[end]?.rest === '' && lines[end]?.at === line.at + end - index) end++;
    const run = lines.slice(index, end);
    const next = line.at + run.length;
    if (line.rest) entries.push(...onOneLine(line, blocks[line.at] as Block));
    else entries.push(...(inColumns(run, blocks, start) ?? onSeveralLines(run, blocks, start, lines[end]?.at)));
    start = next;
    index = end;
  }
  return entries;
}

function priceLineOf(
  { text, element }: Block,
  at: number,
  country: string | null,
  mayBeBare: boolean,
): PriceLine | null {
  if (text.length > MAX_LINE_CHARS || !/\d/.test(text)) return null;
  if (element.tag === 'del' || element.tag === 'button') return null;
  const found = priceIn(text, country) ?? (mayBeBare ? barePriceIn(text) : null);
  if (!found?.price.amount) return null;
  const [before, after] = [durationIn(found.before), durationIn(found.after)];
  const says = (part: string): boolean => !PRICE_DEBRIS.test(folded(part));
  // "60 minute massage" is a name; in "Massage (60 min)" the duration is not.
  const lead = /^\W{0,3}\d/.test(found.before) ? found.before : (before?.rest ?? found.before);
  const tail = after?.rest ?? found.after;
  const rest = says(before?.rest ?? lead) ? lead : says(tail) && !/^\s?[/(]/.test(tail) ? tail : '';
  return { at, price: found.price, minutes: (before ?? after)?.minutes ?? null, rest };
}

function onOneLine({ rest, price, minutes }: PriceLine, block: Block): Entry[] {
  const name = leadingNameIn(rest.trim());
  const isProse = / (?:for|of|at|only|just|to|a|over|under|than|extra|fur|für|von|de|por|di|van|voor)\s?$/.test(rest);
  return name && !isProse && !/^\p{Ll}+ .* .* /u.test(name.text)
    ? [{ name, block, price, durationMinutes: minutes }]
    : [];
}

/** A box of names, beside a box with as many prices. */
function inColumns(run: PriceLine[], blocks: Block[], start: number): Entry[] | null {
  const at = run[0]?.at ?? 0;
  if (run.length < MIN_COLUMN_LINES || run.some(({ minutes }) => minutes)) return null;
  const [last, first] = [blocks[at - 1], blocks[at]];
  if (!last || !first) return [];
  const isBeside = (a: Block, b: Block): boolean =>
    a.element === b.element ||
    (a.element.parent === b.element.parent && a.element.tag === b.element.tag && a.element.tag !== 'td');
  const names = blocks.slice(start, at).filter((block) => isBeside(block, last));
  if (names.length < MIN_COLUMN_LINES || isBeside(last, first)) return null;
  return names.flatMap((block, index) => {
    const name = nameIn(block.text);
    const price = names.length === run.length ? (run[index]?.price ?? null) : null;
    return name ? { name, block, price, durationMinutes: null } : [];
  });
}

/** Prices on lines of their own belong to a name nearby: in the smallest element that holds both. */
function onSeveralLines(run: PriceLine[], blocks: Block[], start: number, nextPriceAt: number | undefined): Entry[] {
  const [first] = run as [PriceLine];
  const end = first.at + run.length;
  const lineage = lineageOf((blocks[first.at] as Block).element);
  const distanceTo = (block: Block): number => {
    const others = new Set<Element>(lineageOf(block.element));
    const index = lineage.findIndex((element) => others.has(element));
    return index < 0 ? Number.POSITIVE_INFINITY : index;
  };
  const named = (near: Block[]): { name: Name; block: Block; distance: number }[] =>
    near.flatMap((block) => {
      const name = leadingNameIn(block.text);
      const isOnlyDuration = name && PRICE_DEBRIS.test(folded(durationIn(block.text)?.rest ?? block.text));
      return name && !isOnlyDuration ? { name, block, distance: distanceTo(block) } : [];
    });
  const linesBefore = blocks.slice(Math.max(start, first.at - MAX_GAP_LINES), first.at);
  const linesAfter = blocks.slice(end, Math.min(end + MAX_GAP_LINES, nextPriceAt ?? blocks.length));
  const [before, after] = [named(linesBefore), named(linesAfter.slice(0, 2))];
  const nextPrice = blocks[nextPriceAt ?? -1];
  const shared = nextPrice ? distanceTo(nextPrice) : Number.POSITIVE_INFINITY;
  const nearest = Math.min(...before.map(({ distance }) => distance));
  const inCard = before.filter(({ distance }) => distance < shared);
  const isPriceFirst =
    !inCard.some(({ block }) => block.heading) && after[0] && after[0].distance < nearest && after[0].distance < shared;
  const close = before.filter(({ distance }) => distance === nearest);
  const heading = close.findLast(({ block }) => block.heading);
  const headsEach =
    heading && (nearest < shared || linesAfter.some((block) => block.heading === heading.block.heading));
  const [earlier, latest] = [close.at(-2), close.at(-1)];
  const isDescription =
    earlier && latest && latest.name.words.split(' ').length > 4 && earlier.name.text.length < latest.name.text.length;
  const isRow = nextPrice !== undefined && nearest < shared;
  const chosen = isPriceFirst ? after[0] : headsEach ? heading : isRow ? close[0] : isDescription ? earlier : latest;
  if (!chosen || !Number.isFinite(chosen.distance)) return [];
  const own = [
    ...linesBefore.slice(Math.max(0, linesBefore.indexOf(chosen.block))),
    ...linesAfter.filter((block) => isRow && distanceTo(block) <= chosen.distance),
  ];
  const cheapest = run.reduce((a, b) => (b.price.amount < a.price.amount ? b : a));
  const stated = own.map(({ text }) => (text.length <= 40 ? durationIn(text)?.minutes : null)).find(Boolean);
  const price = run.map((line) => line.price).reduce(lowestOf);
  return [{ name: chosen.name, block: chosen.block, price, durationMinutes: cheapest.minutes ?? stated ?? null }];
}
