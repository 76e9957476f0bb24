// The words of links to a booking, a menu, an order or a branch.
import { listed, listedInText } from './languages.js';
import { being, containing, holding, startingWith } from './word-list.js';

export const BOOKS = listed('books', holding);

export const BOOKS_NOT = listed('booksNot', holding);

export const CONTACT_PAGE = listed('contactPage', startingWith);

export const TELLING_PAGE = listed('tellingPage', being);

/** A provider's pages about itself. */
export const PROVIDERS_OWN_PAGE = being(
  'about, legal, help, support, blog, pricing, features, business, pro, partners?, download, restaurant solutions',
);

export const MAY_BOOK = listedInText('bookStems', containing);

export const MENU = listed('menuLink', being);

export const ORDER = listed('orderLink', being);

export const WHOLE_SITE_PATH =
  /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?)?\/?(?:(?:index|home|start|default|welcome|about|accueil|inicio)[\w.-]*\/?)?$/i;

export const BRANCH_PATH =
  /\/(?:locations?|branch(?:es)?|stores?|salons|clinics|practices|restaurants|standorte?|filialen?|vestigingen|magasins|agences|tiendas|centros|sedi|negozi|lojas)\/./i;
