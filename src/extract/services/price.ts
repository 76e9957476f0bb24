import { ALL_LANGUAGES, listIn } from '../../language/languages.js';
import { anyAsWritten } from '../../language/word-list.js';
import type { Price } from '../../model/listing.js';

const FROM_WORDS = anyAsWritten(listIn(ALL_LANGUAGES, 'priceFrom'));
const UPWARD_WORDS = anyAsWritten(listIn(ALL_LANGUAGES, 'priceUpward'));

const CURRENCIES: Record<string, string> = {
  '£': 'GBP',
  '€': 'EUR',
  euro: 'EUR',
  euros: 'EUR',
  fr: 'CHF',
  sfr: 'CHF',
  us$: 'USD',
  c$: 'CAD',
  ca$: 'CAD',
  a$: 'AUD',
  au$: 'AUD',
  nz$: 'NZD',
  r$: 'BRL',
};
const DOLLARS: Record<string, string> = { US: 'USD', CA: 'CAD', AU: 'AUD', NZ: 'NZD' };

const AMOUNT = String.raw`\d{1,3}(?:[.,'’]\d{3}){1,2}(?:[.,]\d\d)?|\d{1,6}(?:[.,]\d\d?)?`;
const NO_CENTS = '(?:[.,][-–—]{1,2})?';
const CODE = 'CHF|EUR|GBP|USD|CAD|AUD|NZD';
const RANGE = String.raw`\s?(?:[-–—/]|to|bis|à|tot)\s?`;
const SIGN_FIRST = String.raw`(?<sign>(?:\b(?:US|CA?|AU?|NZ|R))?\$|[£€]|\b(?:${CODE}|S?Fr(?=\.))\.?)\s?(?<amount>${AMOUNT})(?!\d)${NO_CENTS}(?<to>${RANGE}[$£€]?\s?(?:${AMOUNT})(?!\d|\s?min|\s?h))?`;
const SIGN_LAST = String.raw`(?<![\d.,])(?<amount2>\d\d? \d{3}(?:,\d\d)?|${AMOUNT})${NO_CENTS}(?<to2>${RANGE}(?:${AMOUNT}))?\s?(?<sign2>[$£€]|(?:${CODE}|euros?|Fr)\b\.?)(?:(?<cents>(?<=\d€)\d\d\b)|(?!\s?\d{1,6}(?:[.,]\d\d|[.,]-)?(?:$|\s?[^\d\s.,mh€]|\s\s)))`;
const PRICE = new RegExp(
  String.raw`(?<from>(?<!\p{L})(?:${FROM_WORDS}):?\s?)?(?:${SIGN_FIRST}|${SIGN_LAST})(?<up>\s?(?:${UPWARD_WORDS}))?`,
  'giu',
);
export const HAS_CURRENCY = new RegExp(String.raw`[$£€]|\b(?:${CODE}|S?Fr\.)|\d ?(?:${CODE}|euro|Fr\b)`, 'i');

const BARE_PRICE = new RegExp(
  String.raw`(?<=^|[\s…]|\D[.:])(?<from>(?:${FROM_WORDS})\s)?(?<amount>\d{1,3})(?:(?<cents>[.,]\d[05])|[.,][-–]|(?<up>\+))?$`,
  'i',
);
const MINUTES = String.raw`(?:min(?:ute[ns]?|ut[oi]s?|s)?\b\.?|['’′](?!\w))`;
const DURATION = new RegExp(
  String.raw`(?<![\d.,:/])(?<range>\d{1,3}\s?(?:[-–/]|to|or)\s?)?(?:(?<hours>\d(?:[.,]\d\d?)?)[\s-]?(?:h(?:ours?|rs?|eures?|oras?)?|std|stunden?|or[ae]|uur)(?!\p{L})\.?(?:\s?(?<more>[0-5]\d)(?![\d.,]|\s?[$£€])\s?${MINUTES}?)?|(?<minutes>\d{1,3})[\s-]?${MINUTES})`,
  'iu',
);

/** The lowest price in a line that is not struck out, and the text before and after its prices. */
export function priceIn(
  text: string,
  country: string | null,
  struck?: ReadonlySet<string>,
): { price: Price; before: string; after: string } | null {
  const matches = HAS_CURRENCY.test(text) ? [...text.matchAll(PRICE)] : [];
  const [first, last] = [matches[0], matches.at(-1)];
  if (!first || !last) return null;
  const prices = matches
    .filter(([written]) => !struck?.has(written.trim()))
    .map(({ groups = {} }) => {
      const amount = amountOf(groups.amount ?? groups.amount2 ?? '') + Number(groups.cents ?? 0) / 100;
      const isLowest = groups.from ?? groups.to ?? groups.to2 ?? groups.up;
      return priceOf(amount, currencyOf(groups.sign ?? groups.sign2 ?? '', country), isLowest !== undefined);
    });
  // A later price belongs to the same service only if no other words come between.
  const between = text.slice(first.index + first[0].length, last.index);
  const price = /\p{L}{5}/u.test(between.replace(DURATION, '')) || !prices.length ? prices[0] : prices.reduce(lowestOf);
  return price ? { price, before: text.slice(0, first.index), after: text.slice(last.index + last[0].length) } : null;
}

/** The same for a price list that leaves its currency out. */
export function barePriceIn(text: string): ReturnType<typeof priceIn> {
  const match = BARE_PRICE.exec(text);
  if (!match?.groups) return null;
  const { from, amount, cents = '', up } = match.groups;
  const price = priceOf(amountOf(amount + cents), null, (from ?? up) !== undefined);
  return { price, before: text.slice(0, match.index), after: '' };
}

/** The duration that a line states (`null` for a range), and the line without it. */
export function durationIn(text: string): { minutes: number | null; rest: string } | null {
  const match = /\d/.test(text) ? DURATION.exec(text) : null;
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
  return Number(written.replace(/[.,'’ ](?=\d{3}(?!\d))/g, '').replace(',', '.'));
}

export function currencyOf(sign: string, country: string | null): string | null {
  if (sign === '$') return DOLLARS[country ?? ''] ?? null;
  const key = sign.toLowerCase().replace('.', '');
  return CURRENCIES[key] ?? key.toUpperCase();
}
