// Which business somebody means by an address.
import { PHONE_HOST } from '../model/address-words.js';
import {
  type Address,
  addressOf,
  addressOfIdentity,
  identityOf,
  isView,
  isWholeHost,
  isWithin,
  mainHostOf,
  pageOf,
  pathOf,
} from '../model/business.js';
import { scopeText } from '../model/restriction.js';
import type { CoveredSite, Scope, Stops } from '../model/store/owners.js';
import { siteHostOf } from '../model/url.js';
import { isProviderFrontPage, providerOf } from '../rules/providers.js';
import { toldApart } from './look-alikes.js';
import { endsInFolder, Neighbours } from './neighbours.js';
import type { Page } from './pages.js';
import { lendsPaths, lendsSubdomains } from './tenants.js';

export interface Business {
  /** Its addresses on the host that was named. */
  scopes: [Scope, ...Scope[]];
  /** Whether the address holds several businesses, as a service's own domain does. */
  isMany: boolean;
  /** Whether the host is known to be a service's. */
  isOnService: boolean;
}

const scopeOfAddress = (address: Address): Scope => ({ host: address.host, path: pathOf(address) });
const countOf = (pages: Page[]): number => new Set(pages.map(({ address }) => identityOf(address))).size;

/** A page that any site has, such as `/contact`. */
function isSitePage({ steps, params }: Address): boolean {
  return !params.length && steps.every((step, at) => isView(step) || (at === 0 && step === 'pages'));
}

/** In `/salons/gallery`, the last step is a name and not a view. */
function pageMeant(url: URL, page = pageOf(url)): Address {
  return endsInFolder(page) ? addressOf(url) : page;
}

/** The sites' pages on this host: where each ended, or else where it began. */
async function pagesOn(stops: Stops, host: string, sites: CoveredSite[]): Promise<Page[]> {
  const stopped = sites.filter(({ reason }) => reason === 'opt-out');
  const found = stopped.length ? await stops.on(stopped) : [];
  const stopOn = new Map(stopped.map(({ url }, at) => [url, found[at]]));
  return sites.flatMap(({ url, finalUrl, business, hosting }): Page | [] => {
    const [start, end] = [new URL(url), new URL(finalUrl ?? url)];
    if (mainHostOf(end.hostname) !== host)
      return mainHostOf(start.hostname) === host ? { url, at: start, hosting: null, address: pageMeant(start) } : [];
    const address = hosting === 'own' ? pageOf(end) : pageMeant(end, addressOfIdentity(business));
    const stop = stopOn.get(url);
    const isAlone = stop?.kind === 'opt-out' && stop.path !== '/' && stop.business === scopeText(stop);
    return { url, at: end, hosting, address, ...(isAlone && { stop }) };
  });
}

/**
 * On a business's own host any address means the whole site, and on a shared host the business whose page it is. An
 * operator who names one branch of several, or a part of a host that we know nothing of, means just that.
 */
export async function businessMeant(stops: Stops, url: URL, by: 'owner' | 'operator'): Promise<Business> {
  const typed = pageMeant(url);
  const { host } = typed;
  if (by === 'operator' && !isWholeHost(typed) && (await stops.isBranchPage(url)))
    return { scopes: [scopeOfAddress(addressOf(url))], isMany: false, isOnService: false };
  const sites = await stops.sitesUnder({ kind: 'opt-out', host, path: '/' });
  const pages = await pagesOn(stops, host, sites);
  const inner = pages.filter(({ address }) => !isSitePage(address));
  const front = pages.find(({ address }) => isSitePage(address));
  const hasFront = front !== undefined;
  const isProviders = providerOf(url) !== null;
  // A service may give each business a subdomain, which is then that business's own host.
  const isShared =
    inner.some(({ hosting }) => hosting === 'shared') ||
    (isProviders && isProviderFrontPage(new URL('/', url))) ||
    (await lendsPaths(stops, typed, pages, front));
  const isOnService = isProviders || pages.some(({ hosting }) => hosting === 'shared');
  // Pages that no visit has placed may be a service's, if there are several.
  const isOwn = !isShared && (inner.some(({ hosting }) => hosting === 'own') || (hasFront && countOf(inner) < 2));
  const isBranch =
    countOf(pages) > 1 && inner.some(({ address }) => isWithin(typed, address) || isWithin(address, typed));

  const [exact, ...versions] = await toldApart(
    stops,
    url,
    typed,
    pages.filter(({ hosting }) => isShared || hosting === 'shared'),
  );
  if (exact) return { scopes: [exact, ...versions], isMany: false, isOnService };

  if (isWholeHost(typed) || (!isShared && isSitePage(typed)) || (isOwn && !(by === 'operator' && isBranch))) {
    const isMany = isShared || isProviderFrontPage(url) || (await lendsSubdomains(stops, host, sites, pages[0]));
    // `de.` or `m.` may be the name of a service's tenant, and to an operator `de.` is one branch of several.
    const named = siteHostOf(url.hostname);
    const isStored = named !== host && sites.some((site) => siteHostOf(new URL(site.url).hostname) === named);
    const isVersion = by === 'operator' && sites.length > 1 && !PHONE_HOST.test(named.replace(/\..*/, ''));
    if (isStored && !isShared && (isMany || isOnService || isVersion))
      return { scopes: [{ host: named, path: '/' }], isMany: false, isOnService };
    return { scopes: [{ host, path: '/' }], isMany, isOnService };
  }

  const [first, ...others] = await new Neighbours(stops, inner).businessAt(typed);
  const scope = scopeOfAddress(first ?? typed);
  if (!first) return { scopes: [scope], isMany: true, isOnService };
  // A visit may yet show that the owner's page belongs to a wider site, which the request must then bind.
  const placed = pages.filter(({ hosting }) => hosting !== null).map(({ address }) => address);
  const isPlaced = placed.some((address) => !isSitePage(address) && isWithin(address, first));
  // But not a stored page above it, which has just been found to be another's.
  const above = placed.filter((address) => isWithin(first, address) && !isWholeHost(address));
  const depth = above.reduce((most, { steps }) => Math.max(most, steps.length + 1), 0);
  if (by === 'owner' && !isPlaced && depth <= first.steps.length) {
    const steps = first.steps.slice(0, Math.max(depth, isShared || hasFront ? 1 : 0));
    scope.business = identityOf({ host, steps, params: [] });
  }
  return { scopes: [scope, ...others.map(scopeOfAddress)], isMany: false, isOnService };
}
