import { languagesOf } from '../language/detect.js';
import { inLanguages } from '../language/languages.js';
import { KnockfirstError } from '../model/errors.js';
import type { Listing } from '../model/listing.js';
import { isoOf } from '../model/time.js';
import { parseSiteUrl } from '../model/url.js';
import { decodeText } from '../page/decode.js';
import type { Page } from '../page/page.js';
import { parsePage } from '../page/parse.js';
import { addressesOn } from './address/candidates.js';
import { chooseListing } from './choose.js';
import { countryCodeOf } from './country.js';
import { factsOf } from './facts.js';
import { Layout } from './layout/index.js';
import { businessesAmong } from './markup/businesses.js';
import { thingsOn } from './markup/things.js';
import { namesOn } from './name/candidates.js';
import { chooseName, isPossibleName } from './name/choose.js';

export { chooseListing, type ReadPage } from './choose.js';
export { factsOf, type PageFacts } from './facts.js';
export { isSameName } from './name/compare.js';

const BEST_NAMES = 3;

/** The few names that a page most likely goes by, best first. */
export function namesOf(page: Page): string[] {
  return inLanguages(languagesOf(page), () => bestNamesOn(page));
}

function bestNamesOn(page: Page): string[] {
  const { url } = page;
  const things = thingsOn(page);
  const layout = new Layout(page);
  // A branch's page is often headed by its town alone, which is no name.
  const addresses = new URL(url).pathname === '/' ? [] : addressesOn(layout, null);
  const names = namesOn(layout, businessesAmong(things, page), things, addresses);
  const { weighed = [] } = chooseName(
    names.map((name) => ({ ...name, url, readAt: '' })),
    { url, visit: page, isOwnHost: false, addresses: addresses.map(({ value }) => value), accounts: [] },
  );
  return weighed
    .filter(isPossibleName)
    .slice(0, BEST_NAMES)
    .map(({ best }) => best.value);
}

/**
 * The listing in pages of one business's site that you already have. It makes no request.
 *
 * Put the home page first, or a branch's page for that branch's listing. Bytes are decoded as a browser would.
 * `country` is an ISO 3166-1 alpha-2 code; by default it is inferred. Gives `null` unless the pages hold a name and
 * one of phone, address, hours or booking link. Booking links are `unchecked`.
 *
 * @example
 * const html = '<title>Larkspur Bakery</title><p>8 Fennel Street, Leeds LS1 4AB. Tel 0113 496 0123</p>';
 * extractListing([{ url: 'https://larkspur.example/', html }])?.phones; // ['+441134960123']
 */
export function extractListing(
  pages: { url: string; html: string | Uint8Array }[],
  options: { country?: string } = {},
): Listing | null {
  const country = options.country ? countryCodeOf(options.country) : null;
  if (options.country && !country)
    throw new KnockfirstError('input', `${JSON.stringify(options.country)} is not a country code such as GB or US.`);
  const hints = { country, now: Date.now() };
  const read = pages.flatMap(({ url: typed, html }) => {
    const url = parseSiteUrl(typed)?.href;
    if (!url) throw new KnockfirstError('input', `${JSON.stringify(typed)} is not the URL of a web page.`);
    const page = parsePage(typeof html === 'string' ? html : decodeText(html), url);
    return page ? [{ url, readAt: isoOf(hints.now), facts: factsOf(page, hints) }] : [];
  });
  const isRoot = URL.parse(read[0]?.url ?? '')?.pathname === '/';
  // The copy lets go of the pages' source, which every slice of it keeps alive.
  return structuredClone(chooseListing(read, { ...hints, scope: isRoot ? 'site' : 'branch' }));
}
