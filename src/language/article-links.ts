import { being } from './word-list.js';

/** A step of a path that leads to a list or to a site's housekeeping, not to an article. */
export const NOT_AN_ARTICLE =
  being(`tag, tags, category, categories, kategorie, categorie, categoria, author, authors, autor,
  auteur, page, seite, search, suche, feed, rss, about, about us, contact, contact us, kontakt, careers, jobs, privacy,
  privacy policy, datenschutz, impressum, terms, cookies, cookie policy, accessibility, sitemap, newsletter, share, sharer`);

/** Link text that says nothing about the article. */
export const NO_HEADLINE = being(`more, read more, read on, learn more, find out more, continue reading, full story,
  read the full story, read article, details, mehr, mehr lesen, mehr erfahren, weiterlesen, lire la suite, en savoir plus,
  leer mas, leggi tutto, leggi di piu, lees meer, lees verder, leia mais, ler mais`);

export const PAGING_QUERY = /[?&](page|paged|pg|offset|start|sort|order|tag|cat|category|s|q|replytocom|share)=/i;
export const NOT_A_PAGE =
  /\.(jpe?g|png|gif|webp|avif|svg|ico|mp[34]|m4[av]|ogg|wav|zip|css|js|xml|rss|atom|json|ics)$/i;

/** Where a site's feed usually is, if its home page names none. */
export const USUAL_FEED_PATHS = ['/feed', '/rss.xml', '/feed.xml', '/atom.xml', '/index.xml'];
