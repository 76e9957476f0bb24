// The words that head a list of services, and those that tell a service from whatever else is listed.
import { composed, listed, listedInText, listIn, type Matcher, perMix } from './languages.js';
import { anyAsWritten, anyOf, being, containing, entriesOf, foldList, holding, startingWith } from './word-list.js';

/** Names what a business offers, or what it charges, somewhere in a title or a path. */
export const OFFER_NOUN = listed('offerNouns', holding);

/** A title that says no more than "here is what we offer", and so is no service itself. */
export const PLAIN_TITLE = composed((list) => {
  const noun = anyOf(list('offerNouns', 'offerWords'));
  const second = `(?: (?:${anyOf(list('and'))} )?${anyOf(list('offerSecond'))})?`;
  return new RegExp(`^(?:${anyOf(list('offerLead'))} )*${noun}${second}(?: ${anyOf(list('offerTail'))})?$`);
});

export const FEES_TITLE = composed(
  (list) =>
    new RegExp(
      `^(?:${anyOf(list('offerLead'))} )*${anyOf(list('feesTitle'))}(?: (?:${anyOf(list('and'))} )?${anyOf(list('offerSecond'))})?$`,
    ),
);

export const OFFER_PHRASE = listed('offerPhrase', holding);

export const OTHER_SECTION = listed('otherSection', holding);

export const OTHER_PAGE = listed('otherPage', holding);

export const OFFER_STEP = listed('offerStep', being);

export const LOOSE_TITLE = listed('looseTitle', holding);

/** An `id` or `class` around a list of services, or around whatever a theme's author put in their place. */
export const OFFER_CLASS = /servi[cz][eio]|treatment|leistung|prestation|tratamiento|trattament|dienst|behandeling/i;

/** The title of a place to eat, drink or stay. */
export const HOSPITALITY = listed('hospitality', holding);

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

const WORK_WORD = listed('workWords', holding);
const WORK_STEM = listed('workStems', containing);

/** Matches folded text that names the work of some trade. It is evidence for a list, and no service needs it. */
export const TRADE_WORD: Matcher = { test: (text) => WORK_WORD.test(text) || WORK_STEM.test(text) };

/** Kinds of business whose lists hold dishes, drinks or a room's amenities. */
export const SERVES_GOODS =
  /Restaurant|FoodEstablishment|Cafe|BarOrPub|Bakery|Brewery|Winery|Distillery|IceCream|NightClub|Hotel|Motel|Hostel|Lodging|BedAndBreakfast|Resort|Campground|VacationRental/;

/** A question, a quotation, an address on the web, a phone number, a time of day, a year, two sentences, or a template's `Item 1`. */
export const NOT_A_NAME =
  /[?!@©|{}<>$£€¥円₹₺]|^[“"(]| (?:the|for|and|of|with)$|www\.|\b(?:[Ii]tem|[Ll]ink|[Ss]ervice|[Tt]itle|[Hh]eading) \d+$|https?:|\d{4}|\d{3}[ .-]\d{3}|\d\d[ .]\d\d[ ./]+\d|\d:\d\d|\d\.[03]0 ?[-–] ?\d|\d Uhr\b|\d ?[ap]m\b|\p{Ll}{4}\. \p{Lu}/u;

/** A cuisine counts only beside a word for food or a place to eat: "French Quarter" names none. */
export const cuisinesInForce = perMix((languages) => {
  const cuisines = entriesOf(foldList(listIn(languages, 'cuisines'))).map((entry) => entry.split('='));
  const food = anyOf(listIn(languages, 'besideCuisine'));
  const spellings = cuisines.map(([name, spelt = name?.toLowerCase()]) => spelt);
  const [each, any] = [`(?:(${spellings.join(')|(')}))`, `(?:${spellings.join('|')})`];
  return {
    names: cuisines.map(([name]) => name),
    pattern: new RegExp(`\\b${each}\\b(?:(?<=${food} \\w+)|(?=(?: (?:and )?${any})? ${food}\\b))`, 'g'),
  };
});
