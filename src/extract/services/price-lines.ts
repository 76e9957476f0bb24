import { foldWords } from '../../language/fold.js';
import { HAS_CURRENCY } from '../../language/price-patterns.js';
import { AFTER_ADJUSTMENT, BEFORE_ADJUSTMENT, PRICE_DEBRIS, TIER } from '../../language/service-words.js';
import type { Price } from '../../model/listing.js';
import type { Block } from '../../page/page.js';
import { struckIn } from '../layout/elements.js';
import type { Section } from '../layout/sections.js';
import { barePriceIn, currencyOf, durationIn, type LinePrice, priceIn } from './price.js';
import { unitAfter } from './unit.js';

const MAX_LINE_CHARS = 200;
export const MAX_LABEL_CHARS = 40;
const MIN_BARE_PRICES = 3;

/** A line that states a price. */
export interface PriceLine extends Pick<LinePrice, 'former'> {
  /** Its index among the section's lines. */
  at: number;
  price: Price;
  minutes: number | null;
  /** What else the line says: a name, or nothing. */
  rest: string;
}

/** A section's lines and the prices among them. Lines that name a price level are left out, so its prices form a row. */
export function priceLinesOf(section: Section, country: string | null): { blocks: Block[]; lines: PriceLine[] } {
  const numbered = section.blocks.filter(({ text }) => text.length <= MAX_LINE_CHARS && /\d/.test(text));
  const hasCurrency = numbered.some(({ text }) => HAS_CURRENCY.test(text));
  const bare = section.topic === 'unknown' ? [] : bareBlocksOf(numbered, section.blocks, hasCurrency);
  if (!hasCurrency && !bare.length) return { blocks: [], lines: [] };
  const [priced, unsigned] = [new Set(numbered), new Set(bare)];
  const blocks = section.blocks.filter(({ text }) => text.length > MAX_LABEL_CHARS || !isTier(text));
  const currency = bare.length ? headerCurrencyOf(section.blocks, country) : null;
  const lines = blocks.flatMap((block, at): PriceLine | [] => {
    if (!priced.has(block) || block.element.tag === 'button') return [];
    const found = unsigned.has(block) ? barePriceIn(block.text) : priceIn(block.text, country, struckIn(block.element));
    if (!found?.price.amount || BEFORE_ADJUSTMENT.test(found.before) || AFTER_ADJUSTMENT.test(found.after)) return [];
    const price = unsigned.has(block) ? { ...found.price, currency } : found.price;
    // A card gives the unit a line of its own, and a table puts it in brackets after the name.
    const unit =
      price.unit ?? wholeUnit(blocks[at + 1]?.text) ?? wholeUnit(/\([^()]+\)(?=\W*$)/.exec(found.before)?.[0]);
    return {
      at,
      price: unit ? { ...price, unit } : price,
      former: found.former,
      ...besidePrice(found.before, found.after),
    };
  });
  return { blocks, lines: withoutFormer(lines) };
}

export function wholeUnit(text = ''): string | undefined {
  // Alone on its line, `Monthly` is as often the name of the next plan.
  const { unit, length } = unitAfter(text.length <= MAX_LABEL_CHARS && /^\P{L}|\s/u.test(text) ? text : '');
  return length === text.length ? unit : undefined;
}

/** An earlier price on a line of its own gives way to the one next to it. */
function withoutFormer(lines: PriceLine[]): PriceLine[] {
  return lines.flatMap((line, index) => {
    const [previous, next] = [lines[index - 1], lines[index + 1]];
    if (!line.former) return line;
    if (next?.at === line.at + 1 && !next.rest) return { ...line, price: next.price };
    if (previous?.at === line.at - 1 && !line.rest) return { ...line, price: previous.price };
    return line.former === 'struck' ? [] : line;
  });
}

/** Whole numbers pass for prices only in a list of several, where nothing suggests that they are minutes. */
function bareBlocksOf(numbered: Block[], all: Block[], hasCurrency: boolean): Block[] {
  const bare = numbered.filter(({ text }) => !HAS_CURRENCY.test(text) && barePriceIn(text) !== null);
  // "Step 1" and "Level 2" are no prices.
  const whole = bare.filter(({ text }) => !/(?:^|[^\d.,])[0-4]$/.test(text));
  const mayBeWhole =
    !hasCurrency &&
    whole.length >= MIN_BARE_PRICES &&
    !all.some(({ text }) => /\bmin(?:s|ut\w+)?\b|\bdur[aeé]|dauer/i.test(text));
  return mayBeWhole ? whole : bare.filter(({ text }) => /(?:[.,](?:\d\d|[-–])|\+)$/.test(text));
}

/** The currency that a list names once, as in a column headed "Price €". */
function headerCurrencyOf(blocks: Block[], country: string | null): string | null {
  const signs = blocks.map(({ text }) =>
    text.length <= MAX_LABEL_CHARS ? /[$£€]|\b(?:CHF|EUR)\b/.exec(text)?.[0] : undefined,
  );
  const sign = signs.find(Boolean);
  return sign ? currencyOf(sign, country) : null;
}

function besidePrice(before: string, after: string): Pick<PriceLine, 'minutes' | 'rest'> {
  const [early, late] = [durationIn(before), durationIn(after)];
  const minutes = (early ?? late)?.minutes ?? null;
  const says = (part: string): boolean => !PRICE_DEBRIS.test(foldWords(part)) && !isTier(part);
  // "60 minute massage" is a name; in "Massage (60 min)" the duration is no part of it.
  if (says(early?.rest ?? before))
    return { minutes, rest: /^\W{0,3}\d/.test(before) ? before : (early?.rest ?? before) };
  const tail = late?.rest ?? after;
  return { minutes, rest: says(tail) && !/^\s?(?:[/(]|\p{Ll})/u.test(tail) ? tail : '' };
}

function isTier(text: string): boolean {
  return TIER.test(foldWords(text));
}
