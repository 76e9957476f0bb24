import { LANGUAGE_PREFIX, SITE_PAGE, VISITOR_KEY } from '../language/site-paths.js';
import type { CoveredSite, Scope, Stops } from '../model/store/owners.js';
import { isFrontPage, isUnder, siteHostOf, targetOf } from '../model/url.js';
import { isProviderFrontPage, providerOf } from '../rules/providers.js';

/** A stored site's page on one host. */
export interface HostedPage extends CoveredSite {
  /** Its path and query, or `/` for a front page by any name. */
  path: string;
}

function pathOf(url: URL): string {
  const bare = new URL(url);
  const pairs = url.search.slice(1).split('&');
  bare.search = pairs.filter((pair) => !VISITOR_KEY.test(pair.split('=', 1)[0] ?? '')).join('&');
  return isFrontPage(bare) ? '/' : targetOf(bare);
}

/** The sites' pages on this host: where each ended, or else where it began. */
export function pagesOn(host: string, sites: CoveredSite[]): HostedPage[] {
  return sites.flatMap((site) => {
    const urls = [site.finalUrl ?? site.url, site.url].map((href) => new URL(href));
    const url = urls.find(({ hostname }) => siteHostOf(hostname) === host);
    return url ? { ...site, path: pathOf(url) } : [];
  });
}

/** The same for the addresses of one page in different languages and letter cases. */
export function pageKeyOf(path: string): string {
  return path.replace(LANGUAGE_PREFIX, '').replace(/\/$/, '').toLowerCase();
}

/**
 * What somebody means by an address. On a business's own host that is the whole site, and on a shared host the business
 * whose page it is. An operator who names one branch of several, or a part of a host that we know nothing of, means that.
 */
export async function scopeMeant(stops: Stops, url: URL, by: 'owner' | 'operator'): Promise<Scope> {
  const [host, path] = [siteHostOf(url.hostname), pathOf(url)];
  const whole = { host, path: '/' };
  if (path === '/') return whole;

  const pages = pagesOn(host, await stops.sitesUnder({ kind: 'request', ...whole }));
  const inner = pages.filter((page) => page.path !== '/');
  const hasFront = inner.length < pages.length;
  const [named] = inner
    .filter((page) => isUnder(pageKeyOf(path), pageKeyOf(page.path)))
    .sort((a, b) => b.path.length - a.path.length);
  const part = { host, path: named?.path ?? path };

  // A service may give each business a subdomain, which is then that business's own host.
  const isProviders = providerOf(url) !== null && (!hasFront || isProviderFrontPage(new URL('/', url)));
  if (isProviders || inner.some(({ onService }) => onService)) return part;
  if (SITE_PAGE.test(url.pathname.replace(LANGUAGE_PREFIX, ''))) return whole;
  if (named && !named.onOwnHost) return part;
  const isBranch = pages.length > 1 && (named || inner.some((page) => isUnder(pageKeyOf(page.path), pageKeyOf(path))));
  if (by === 'operator' && isBranch) return part;
  return hasFront || inner.some(({ onOwnHost }) => onOwnHost) ? whole : part;
}
