import { composed, listed, listedInText } from '../../language/languages.js';
import { anyAsWritten, anyOf, being, holding, startingWith } from '../../language/word-list.js';

export const NOT_A_NAME_START = listed('notAServiceStart', startingWith);

export const NOT_A_NAME_PART = listed('notAServicePart', holding);

export const FURNITURE = listed('furniture', being);

export const GOODS = listed('goods', holding);

export const PRICE_DEBRIS = composed((list) => new RegExp(`^(?:${anyOf(list('priceDebris'))}(?: |$))*$`));

export const TIER = listed('tier', being);

/** The text before a price in a sentence: it ends in a preposition, or starts in lower case and runs on. */
export const PRICE_IN_PROSE = composed(
  (list) => new RegExp(` ${anyAsWritten(list('beforePriceInProse'))} ?$|^[a-z]+(?: \\S+){3}`),
);

export const BEFORE_ADJUSTMENT = listedInText(
  'beforeAdjustment',
  (list) => new RegExp(`(?:\\+|${holding(list).source}) ?$`),
);
export const AFTER_ADJUSTMENT = listedInText('afterAdjustment', (list) => new RegExp(`^ ?${holding(list).source}`));

/** How the name of something that a salon sells over the counter ends. */
export const PRODUCT =
  /\b(?:oils?|cleansers?|candles?|creams?|serums?|lotions?|balms?|sprays?|pomades?|conditioners?|kits?|\d+ ?ml)$/;

export const BOAST = listed('boast', startingWith);
