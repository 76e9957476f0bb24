// Who has a say about an item: the sites that it came through, and the one that its link ends at.

import type { Item } from './item.js';
import { ARTICLE_SLUG, NAMES_NO_TARGET, REDIRECTOR_HOST, REDIRECTOR_PATH, SHORT_CODE } from './redirectors.js';
import type { WatchedSource } from './source.js';
import { domainOf, siteHostOf, targetOf, webUrl } from './url.js';

export type SourceParties = Pick<WatchedSource, 'url' | 'feedUrl' | 'home'>;

/** The address in the user's list, that of its feed, and that of the site whose feed it is. */
export function partiesOf({ url, feedUrl, home }: SourceParties): string[] {
  return [...new Set([url, feedUrl ?? url, home ?? url])];
}

export function isSameSite(a: URL | string, b: URL | string | null | undefined): boolean {
  return Boolean(b) && domainOf(new URL(a).hostname) === domainOf(new URL(b as URL | string).hostname);
}

export function isOwnLink(link: URL | string, source: SourceParties): boolean {
  return partiesOf(source).some((party) => isSameSite(link, party));
}

/** A link that keeps its path on another host is that of a publisher who has moved. */
export function hasMoved({ url, finalUrl }: Pick<Item, 'url' | 'finalUrl'>): boolean {
  return finalUrl !== null && targetOf(new URL(url)) === targetOf(new URL(finalUrl));
}

/** The address that a link such as `/out?to=https://…` names. */
export function addressIn(link: URL): URL | null {
  if (!link.search) return null;
  for (const value of link.searchParams.values()) if (/^https?:\/\//i.test(value)) return webUrl(value);
  return null;
}

export function isRedirector(link: URL): boolean {
  const { hostname, pathname, search } = link;
  return (
    REDIRECTOR_HOST.test(siteHostOf(hostname)) ||
    (REDIRECTOR_PATH.test(pathname) &&
      !ARTICLE_SLUG.test(pathname) &&
      (search !== '' || !NAMES_NO_TARGET.test(pathname))) ||
    addressIn(link) !== null
  );
}

/** Whether a link may not be its article's own address: a redirector's, one at a feed host, or another site's short code. */
export function mayLeadElsewhere(link: URL, source: SourceParties): boolean {
  const { feedUrl, home } = source;
  if (isRedirector(link)) return true;
  if (home && !link.href.startsWith(home) && !isSameSite(link, home) && isSameSite(link, feedUrl)) return true;
  return SHORT_CODE.test(link.pathname + link.search) && !isOwnLink(link, source);
}

/** Whether we have yet to learn whose article an item's link ends at. */
export function isDestinationUnknown(
  { url, finalUrl, readAt }: Pick<Item, 'url' | 'finalUrl' | 'readAt'>,
  source: SourceParties,
): boolean {
  if (readAt !== null) return false;
  return finalUrl === null ? mayLeadElsewhere(new URL(url), source) : isRedirector(new URL(finalUrl));
}
