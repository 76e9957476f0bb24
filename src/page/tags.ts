import type { Region } from './page.js';

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

export const BLOCK_TAGS = words(
  'address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr html label legend li main nav ol p pre section summary table tbody td tfoot th thead tr ul',
);

/** Elements whose content a visitor does not read as the page's text. */
export const SILENT_TAGS = words('script style template svg noscript select textarea iframe title');

export const LIST_TAGS = words('ul ol');

export const REGION_OF_TAG: ReadonlyMap<string, Region> = new Map([
  ['header', 'header'],
  ['nav', 'nav'],
  ['aside', 'aside'],
  ['footer', 'footer'],
  ['main', 'main'],
]);

export const REGION_OF_ROLE: ReadonlyMap<string, Region> = new Map([
  ['banner', 'header'],
  ['navigation', 'nav'],
  ['complementary', 'aside'],
  ['contentinfo', 'footer'],
  ['main', 'main'],
]);
