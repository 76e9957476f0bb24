// What a link looks like when it only counts the click and leads on.

/** Shorteners, feed hosts and indexes that hold no articles themselves, and the labels that such hosts go by. */
export const REDIRECTOR_HOST =
  /^(?:(?:bit|ow|buff|cutt|rebrand)\.ly|t\.co|tinyurl\.com|is\.gd|lnkd\.in|dlvr\.it|ift\.tt|trib\.al|wp\.me|flip\.it|news\.google\.com|(?:dx\.)?doi\.org|hdl\.handle\.net)$|^(?:feedproxy|clicks?|links?|track(?:ing)?|redirect|out|[lr])\..+\./;

const STEP = String.raw`(?:r|l|go|goto|out|outbound|away|click|link|rd|redir|redirect|track|url)(?:\.\w+)?`;

export const REDIRECTOR_PATH = new RegExp(`^/(?:~r/|(?:[^/]+/)?${STEP}(?:/[^/]*){0,2}$)`, 'i');

/** A path that ends at its only such word, as `/news/go` does, has no code to say where it would lead. */
export const NAMES_NO_TARGET = new RegExp(`^/(?!~r/|${STEP}/.)(?:[^/]+/)?${STEP}/?$`, 'i');

/** Words joined by hyphens name an article, as in `/go/a-tour-of-generics`. */
export const ARTICLE_SLUG = /[a-z]{2}-[a-z]+-[a-z]|[a-z]{4}-[a-z]{4}/i;

/** A path that is one short code, as any shortener's is. */
export const SHORT_CODE = /^\/\w{1,16}\/?$/;
