import { composed, type Matcher, perMix } from '../../language/languages.js';
import { anyAsWritten, entriesOf } from '../../language/word-list.js';
import type { Price } from '../../model/listing.js';
import { LETTER } from '../letters.js';
import { CURRENCIES, LEADING_SIGNS, SIGNS_AT_HOME_ONLY, TRAILING_SIGNS } from './currency-table.js';

/** India groups digits in twos above the thousands: 1,50,000. */
const AMOUNT = String.raw`\d\d?,\d\d,\d{3}|\d{1,3}(?:[.,'’]\d{3}){1,2}(?:[.,]\d\d)?|\d{1,6}(?:[.,]\d\d?)?`;
/** With a space between the thousands. In `Massage 120 450 kr` the first number is more likely the minutes. */
const SPACED_AMOUNT = String.raw`(?:\d\d? \d{3}|\d{3} [059]00)(?:,\d\d)?`;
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
  return new RegExp(
    String.raw`(?<from>${from})?(?:${signFirst}|${signLast})(?<up>\s?${anyAsWritten(list('priceUpward'))})?`,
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

/** The lowest price in a line that is not struck out, and the text before and after its prices. */
export function priceIn(
  text: string,
  country: string | null,
  struck?: ReadonlySet<string>,
): { price: Price; before: string; after: string } | null {
  const found = HAS_CURRENCY.test(text) ? [...text.matchAll(PRICE.pattern)] : [];
  const matches = found.filter(({ groups }) => isSign(groups?.sign ?? '', country));
  const [first, last] = [matches[0], matches.at(-1)];
  if (!first || !last) return null;
  const prices = matches
    .filter(([written]) => !struck?.has(written.trim()))
    .map(({ groups = {} }) => {
      const amount = amountOf(groups.amount ?? groups.amount2 ?? '') + Number(groups.cents ?? 0) / 100;
      const isLowest = groups.from ?? groups.to ?? groups.to2 ?? groups.up;
      return priceOf(
        amount,
        currencyOf(groups.code ?? groups.sign ?? groups.sign2 ?? '', country),
        isLowest !== undefined,
      );
    });
  // A later price belongs to the same service only if no other words come between.
  const between = text.slice(first.index + first[0].length, last.index);
  const price =
    /\p{L}{5}/u.test(between.replace(DURATION.pattern, '')) || !prices.length ? prices[0] : prices.reduce(lowestOf);
  return price ? { price, before: text.slice(0, first.index), after: text.slice(last.index + last[0].length) } : null;
}

/** The same for a price list that leaves its currency out. */
export function barePriceIn(text: string): ReturnType<typeof priceIn> {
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

export function priceOf(amount: number, currency: string | null, isLowest: boolean): Price {
  return isLowest ? { amount, currency, from: true } : { amount, currency };
}

/** One price for a service that has two. */
export function lowestOf(a: Price, b: Price): Price {
  if (a.currency !== b.currency) return a;
  return priceOf(Math.min(a.amount, b.amount), a.currency, a.amount !== b.amount || Boolean(a.from ?? b.from));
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
