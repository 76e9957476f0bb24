import { listed, type Matcher } from '../../language/languages.js';
import { being, holding } from '../../language/word-list.js';

export type Topic = 'contact' | 'hours' | 'services' | 'booking' | 'about' | 'notice' | 'locations';

/** How a link's label or last step names a topic, and how sure that wording is. The first match counts. */
export const TOPIC_WORDS: [Topic, number, Matcher][] = [
  ['services', 0.4, listed('contactLenses', holding)],
  ['contact', 1, listed('contactLink', holding)],
  ['hours', 1, listed('hoursLink', holding)],
  ['locations', 0.9, listed('branchesLink', holding)],
  ['contact', 0.8, listed('directionsLink', holding)],
  ['notice', 0.9, listed('noticeLink', holding)],
  ['services', 1, listed('servicesLink', holding)],
  ['services', 0.95, listed('pricesLink', holding)],
  ['booking', 0.9, listed('bookingLink', holding)],
  ['services', 0.6, listed('offerLink', holding)],
  ['about', 0.8, listed('aboutLink', holding)],
  ['about', 0.5, listed('infoLink', holding)],
];

export const POST_SECTION = listed('postSection', being);

export const NO_FACTS = listed('noFacts', holding);

export const LANGUAGE_CODE = being(
  '(?:en|de|fr|es|it|nl|pt|ca|eu|gl|cy|ga|pl|ru|uk|cs|da|sv|no|fi|el|tr|ar|he|zh|ja|ko|ro|hu|vi|sk|nb|nn|se|dk|cz|gr|jp|br|hi|af)(?: [a-z]{2})?',
);

export const TRADE_PAGE = listed('tradePage', being);

export const NOT_GUESSED = listed('notGuessed', holding);

/** A path that ends in a file which is no page. */
export const FILE = /\.(?!(?:[sx]?html?|php\d?|aspx?|jsp|cfm|cgi)$)[a-z][a-z\d]{1,4}$/i;
