import { composed, listed } from '../../language/languages.js';
import { anyOf, being, holding } from '../../language/word-list.js';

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
