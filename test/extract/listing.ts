import { chooseListing, factsOf } from '../../src/extract/index.js';
import { pageOf } from '../support/pages.js';

export const SITE = 'https://larkspur.example';
export const READ_AT = '2026-03-02T10:00:00.000Z';
const now = Date.parse(READ_AT);

export const ld = (value) =>
  `<script type="application/ld+json">${typeof value === 'string' ? value : JSON.stringify(value)}</script>`;

/** The listing of a site's pages, given by path. The first is the row's. */
export function siteListing(pages, { country = 'GB', scope = 'site', origin = SITE } = {}) {
  const read = Object.entries(pages).map(([path, html]) => {
    const url = origin + path;
    return { url, readAt: READ_AT, facts: factsOf(pageOf(html, url), { country, now }) };
  });
  return chooseListing(read, { country, now, scope });
}

/** The listing of a one-page site that has a name. */
export const listingOf = (body, options) => siteListing({ '/': `<title>Larkspur Bakery</title>${body}` }, options);
