import { composed, type Matcher, perMix } from '../../language/languages.js';
import { anyAsWritten, entriesOf } from '../../language/word-list.js';
import type { Price } from '../../model/listing.js';
import { LETTER } from '../letters.js';
import { CURRENCIES, LEADING_SIGNS, SIGNS_AT_HOME_ONLY, TRAILING_SIGNS } from './currency-table.js';
import { unitAfter } from './unit.js';

/** India groups digits in twos above the thousands: 1,50,000. */
const AMOUNT = String.raw`\d\d?,\d\d,\d{3}|\d{1,3}(?:[.,'’]\d{3}){1,2}(?:[.,]\d\d)?|\d{1,6}(?:[.,]\d\d?)?`;
/** With a space between the thousands. In `Massage 120 450 kr` the first number is more likely the minutes. */
const SPACED_AMOUNT = String.raw`(?:\d\d? \d{3}|\d{3} [059]00)(?:,\d\d)?`;
const DIGITS = /\d+(?:[.,]\d+)*/;
const NO_CENTS = '(?:[.,/][-–—]{1,2})?';
const NOT_AFTER_LETTER = `(?<![${LETTER}])`;
const NOT_BEFORE_LETTER = `(?![${LETTER}])`;

const currenciesInForce = perMix((languages) =>
  Object.entries(CURRENCIES)
    .filter(([, { language }]) => !language || languages.includes(language))
    .map(([code, { signs, countries }]) => ({ code, countries, signs: [code.toLowerCase(), ...entriesOf(signs)] })),
);

/** A pattern for the signs in force, the longest first, but for those of a list. */
function signsBut(excluded: string): string {
  const signs = new Set(currenciesInForce().flatMap((currency) => currency.signs));
  for (const sign of entriesOf(excluded)) signs.delete(sign);
  const [words, symbols] = [true, false].map((isWord) =>
    [...signs]
      .filter((sign) => new RegExp(`^[${LETTER}]`).test(sign) === isWord)
      .sort((a, b) => b.length - a.length)
      .map((sign) => sign.replace(/[.$]/g, '\\$&'))
      .join('|'),
  );
  return `(?:${NOT_AFTER_LETTER}(?:${words})${NOT_BEFORE_LETTER}|${symbols})`;
}

const PRICE = composed((list) => {
  const [leading, trailing] = [signsBut(TRAILING_SIGNS), signsBut(LEADING_SIGNS)];
  const range = String.raw`\s?(?:[-–—/~〜～]|${anyAsWritten(list('priceTo'))})\s?`;
  const signFirst = String.raw`(?<sign>${leading})\.?\s?(?<amount>(?:\d\d? \d{3}(?!\d|\s?m)(?:,\d\d)?)|${AMOUNT})(?!\d)${NO_CENTS}(?<to>${range}[$£€¥₹]?\s?(?:${AMOUNT})(?!\d|\s?min|\s?h))?(?: ?(?<code>${Object.keys(CURRENCIES).join('|')})\b(?! ?\d))?`;
  const signLast = String.raw`(?<![\d.,])(?<amount2>${SPACED_AMOUNT}|${AMOUNT})${NO_CENTS}(?<to2>${range}(?:${SPACED_AMOUNT}|${AMOUNT})${NO_CENTS})?\s?(?<sign2>${trailing})\.?(?:(?<cents>(?<=\d€)\d\d\b)|(?!\s?\d{1,6}(?:[.,]\d\d|[.,]-)?(?:$|\s?[^\d\s.,mh€]|\s\s)))`;
  const from = String.raw`${NOT_AFTER_LETTER}${anyAsWritten(list('priceFrom'))}:?\s?`;
  const [former, now] = (['priceFormer', 'priceNow'] as const).map((name) => anyAsWritten(list(name)));
  return new RegExp(
    String.raw`(?:${NOT_AFTER_LETTER}(?:(?<former>${former})|(?<now>${now})):?\s?)?(?<from>${from})?(?:${signFirst}|${signLast})(?<up>\s?${anyAsWritten(list('priceUpward'))})?`,
    'gi',
  );
});

export const HAS_CURRENCY: Matcher = composed(
  () => new RegExp(String.raw`[$£€]|${signsBut(TRAILING_SIGNS)}\.? ?\d|[\d-] ?${signsBut(LEADING_SIGNS)}`, 'i'),
);

const BARE_PRICE = composed(
  (list) =>
    new RegExp(
      String.raw`(?<=^|[\s…]|\D[.:])(?<from>${anyAsWritten(list('priceFrom'))}\s)?(?<amount>\d\d?[ .]?\d{3}(?=[.,/][-–])|\d{1,3})(?:(?<cents>[.,]\d[05])|[.,/][-–]|(?<up>\+))?$`,
      'i',
    ),
);

const DURATION = composed((list) => {
  const minutes = String.raw`(?:${anyAsWritten(list('minuteUnit'))}${NOT_BEFORE_LETTER}\.?|['’′](?!\w))`;
  const range = String.raw`\d{1,3}\s?(?:[-–/~〜～]|${anyAsWritten(list('priceTo'))})\s?`;
  return new RegExp(
    String.raw`(?<![\d.,:/])(?<range>${range})?(?:(?<hours>\d(?:[.,]\d\d?)?)[\s-]?${anyAsWritten(list('hourUnit'))}${NOT_BEFORE_LETTER}\.?(?:\s?(?<more>[0-5]\d)(?![\d.,]|\s?[$£€])\s?${minutes}?)?|(?<minutes>\d{1,3})[\s-]?${minutes})`,
    'i',
  );
});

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
