import { CURRENCIES, SIGNS_AT_HOME_ONLY } from '../../language/currency-table.js';
import { BARE_PRICE, currenciesInForce, DURATION, HAS_CURRENCY, PRICE } from '../../language/price-patterns.js';
import { entriesOf } from '../../language/word-list.js';
import type { Price } from '../../model/listing.js';
import { unitAfter } from './unit.js';

const DIGITS = /\d+(?:[.,]\d+)*/;

/** A line's price, and the text before and after all its prices. */
export interface LinePrice {
  price: Price;
  before: string;
  after: string;
  /** Every price in the line is struck out, or is called the earlier or the usual one. */
  former?: 'struck' | 'called';
}

/** The lowest price in a line that still holds. `struck` are the texts that the page strikes out. */
export function priceIn(line: string, country: string | null, struck: Iterable<string> = []): LinePrice | null {
  if (!HAS_CURRENCY.test(line)) return null;
  const text = line.replace(/(?<=\d)[⁰¹²³⁴-⁹]{2}/g, (cents) => `.${cents.normalize('NFKC')}`);
  const matches = [...text.matchAll(PRICE.pattern)].filter(({ groups }) => isSign(groups?.sign ?? '', country));
  const found = matches.map(({ 0: written, index: start, groups = {} }, at) => {
    const amount = amountOf(groups.amount ?? groups.amount2 ?? '') + Number(groups.cents ?? 0) / 100;
    const currency = currencyOf(groups.code ?? groups.sign ?? groups.sign2 ?? '', country);
    const { unit, length } = unitAfter(text.slice(start + written.length));
    const isLowest = (groups.from ?? groups.to ?? groups.to2 ?? groups.up) !== undefined;
    const isStruck = [...struck].some((one) => /\d/.test(one) && one.match(DIGITS)?.[0] === written.match(DIGITS)?.[0]);
    const isReplaced = groups.former ?? (matches[at + 1]?.groups?.now && !groups.now);
    const former: LinePrice['former'] = isStruck ? 'struck' : isReplaced ? 'called' : undefined;
    return { price: priceOf(amount, currency, isLowest, unit), former, start, end: start + written.length + length };
  });
  const current = found.filter(({ former }) => !former);
  const [first = found[0], last = first] = [current[0], current.at(-1)];
  if (!first || !last) return null;
  // A later price belongs to the same service only if no other words come between.
  const isAlone = first === last || /\p{L}{5}/u.test(text.slice(first.end, last.start).replace(DURATION.pattern, ''));
  return {
    price: isAlone ? first.price : current.map(({ price }) => price).reduce(lowestOf),
    before: text.slice(0, found[0]?.start),
    after: text.slice(found.at(-1)?.end),
    former: first.former,
  };
}

/** The same for a price list that leaves its currency out. */
export function barePriceIn(text: string): LinePrice | null {
  const match = BARE_PRICE.pattern.exec(text);
  if (!match?.groups) return null;
  const { from, amount, cents = '', up } = match.groups;
  const price = priceOf(amountOf(amount + cents), null, (from ?? up) !== undefined);
  return { price, before: text.slice(0, match.index), after: '' };
}

/** The duration that a line states (`null` for a range), and the line without it. */
export function durationIn(text: string): { minutes: number | null; rest: string } | null {
  const match = /\d/.test(text) ? DURATION.pattern.exec(text) : null;
  if (!match?.groups) return null;
  const { range, hours = '0', more = '0', minutes = '0' } = match.groups;
  const total = Math.round(Number(hours.replace(',', '.')) * 60) + Number(more) + Number(minutes);
  return { minutes: range || !total ? null : total, rest: text.replace(match[0], ' ') };
}

export function priceOf(amount: number, currency: string | null, isLowest: boolean, unit?: string): Price {
  return { amount, currency, ...(isLowest && { from: true }), ...(unit && { unit }) };
}

/** One price for a service that has two. In `£20 / £30 per hour` the unit is that of both. */
export function lowestOf(a: Price, b: Price): Price {
  if (a.currency !== b.currency || (a.unit && a.unit !== b.unit)) return a;
  const isLowest = a.amount !== b.amount || Boolean(a.from ?? b.from);
  return priceOf(Math.min(a.amount, b.amount), a.currency, isLowest, b.unit);
}

/** A separator before exactly three digits groups thousands; any other is the decimal mark. */
export function amountOf(written: string): number {
  return Number(written.replace(/[.,'’ ](?=\d{3}(?!\d)|\d\d,\d{3})/g, '').replace(',', '.'));
}

/** `null` for a sign that several currencies share, none of them the country's. */
export function currencyOf(sign: string, country: string | null): string | null {
  const named = currenciesInForce().filter(({ signs }) => signs.includes(sign.toLowerCase()));
  const own = named.length === 1 ? named[0] : named.find(({ countries }) => country && countries.includes(country));
  return own?.code ?? null;
}

function isSign(sign: string, country: string | null): boolean {
  if (!entriesOf(SIGNS_AT_HOME_ONLY).includes(sign.toLowerCase())) return true;
  return country !== null && CURRENCIES[currencyOf(sign, country) ?? '']?.countries === country;
}
