import { listed, listedInText } from '../../language/languages.js';
import { being, containing, holding, startingWith } from '../../language/word-list.js';

export const BOOKS = listed('books', holding);

export const BOOKS_NOT = listed('booksNot', holding);

export const CONTACT_PAGE = listed('contactPage', startingWith);

export const TELLING_PAGE = listed('tellingPage', being);

/** A provider's pages about itself. */
export const PROVIDERS_OWN_PAGE = being(
  'about, legal, help, support, blog, pricing, features, business, pro, partners?, download, restaurant solutions',
);

export const BOOKING_ACTIONS = new Set(['reserveaction', 'scheduleaction']);

export const MAY_BOOK = listedInText('bookStems', containing);
