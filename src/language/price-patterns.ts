// How the languages in force write a price, its unit and a duration.

import { CURRENCIES, LEADING_SIGNS, TRAILING_SIGNS } from './currency-table.js';
import { composed, listIn, type Matcher, perMix } from './languages.js';
import { LETTER } from './letters.js';
import { anyAsWritten, entriesOf } from './word-list.js';

/** India groups digits in twos above the thousands: 1,50,000. */
const AMOUNT = String.raw`\d\d?,\d\d,\d{3}|\d{1,3}(?:[.,'’]\d{3}){1,2}(?:[.,]\d\d)?|\d{1,6}(?:[.,]\d\d?)?`;

/** With a space between the thousands. In `Massage 120 450 kr` the first number is more likely the minutes. */
const SPACED_AMOUNT = String.raw`(?:\d\d? \d{3}|\d{3} [059]00)(?:,\d\d)?`;

const NO_CENTS = '(?:[.,/][-–—]{1,2})?';

const NOT_AFTER_LETTER = `(?<![${LETTER}])`;

const NOT_BEFORE_LETTER = `(?![${LETTER}])`;

export const currenciesInForce = perMix((languages) =>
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

export const PRICE = composed((list) => {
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

export const BARE_PRICE = composed(
  (list) =>
    new RegExp(
      String.raw`(?<=^|[\s…]|\D[.:])(?<from>${anyAsWritten(list('priceFrom'))}\s)?(?<amount>\d\d?[ .]?\d{3}(?=[.,/][-–])|\d{1,3})(?:(?<cents>[.,]\d[05])|[.,/][-–]|(?<up>\+))?$`,
      'i',
    ),
);

export const DURATION = composed((list) => {
  const minutes = String.raw`(?:${anyAsWritten(list('minuteUnit'))}${NOT_BEFORE_LETTER}\.?|['’′](?!\w))`;
  const range = String.raw`\d{1,3}\s?(?:[-–/~〜～]|${anyAsWritten(list('priceTo'))})\s?`;
  return new RegExp(
    String.raw`(?<![\d.,:/])(?<range>${range})?(?:(?<hours>\d(?:[.,]\d\d?)?)[\s-]?${anyAsWritten(list('hourUnit'))}${NOT_BEFORE_LETTER}\.?(?:\s?(?<more>[0-5]\d)(?![\d.,]|\s?[$£€])\s?${minutes}?)?|(?<minutes>\d{1,3})[\s-]?${minutes})`,
    'i',
  );
});

export const unitsInForce = perMix((languages) => {
  const units = entriesOf(listIn(languages, 'priceUnits')).map((entry) => entry.split('='));
  const known = `(?:${units.map(([, spellings]) => `(${spellings})`).join('|')})(?![${LETTER}])\\.?`;
  const [per, a] = (['beforeUnit', 'beforeKnownUnit'] as const).map((name) => anyAsWritten(listIn(languages, name)));
  // With nothing before it, a unit must end its phrase: `£12 Day pass` has none. In `£20 / long £30`, nor has the slash.
  const lead = String.raw`(?:[/／] ?1? ?|(?:${per}|${a})(?: |(?<=[/.'’]))|(?=\S+(?:$| ?[^ ${LETTER}])))`;
  const other = String.raw`(?:${per}(?: |(?<=\/))|\/ ?(?![${LETTER}]+:? ?[$£€\d]))([${LETTER}]{2,20})(?![${LETTER}])`;
  return {
    names: units.map(([name]) => name),
    pattern: new RegExp(String.raw`^\*? ?\(?(?:${lead}${known}|${other})\)?`, 'i'),
  };
});
