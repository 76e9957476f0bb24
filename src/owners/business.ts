// Which business somebody means by an address.
import { foldName } from '../language/fold.js';
import { PHONE_HOST } from '../model/address-words.js';
import {
  type Address,
  addressOf,
  addressOfIdentity,
  type Hosting,
  identityOf,
  isView,
  isWholeHost,
  isWithin,
  mainHostOf,
  pageOf,
  pathOf,
} from '../model/business.js';
import type { CoveredSite, Scope, Stops } from '../model/store/owners.js';
import { domainOf, siteHostOf } from '../model/url.js';
import { isProviderFrontPage, providerOf } from '../rules/providers.js';
import { endsInFolder, Neighbours, ownWordsOf, type Page } from './neighbours.js';

export interface Business {
  /** Its addresses on the host that was named. */
  scopes: [Scope, ...Scope[]];
  /** Whether the address holds several businesses, as a service's own domain does. */
  isMany: boolean;
  /** Whether the host is known to be a service's. */
  isOnService: boolean;
}

type HostedPage = Page & { hosting: Hosting | null };

const SUBDOMAINS_SAMPLED = 50;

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
function pagesOn(host: string, sites: CoveredSite[]): HostedPage[] {
  return sites.flatMap(({ url, finalUrl, business, hosting }): HostedPage | [] => {
    const [start, end] = [new URL(url), new URL(finalUrl ?? url)];
    if (mainHostOf(end.hostname) === host)
      return { url, hosting, address: hosting === 'own' ? pageOf(end) : pageMeant(end, addressOfIdentity(business)) };
    return mainHostOf(start.hostname) === host ? { url, hosting: null, address: pageMeant(start) } : [];
  });
}

/**
 * On a business's own host any address means the whole site, and on a shared host the business whose page it is. An
 * operator who names one branch of several, or a part of a host that we know nothing of, means just that.
 */
export async function businessMeant(stops: Stops, url: URL, by: 'owner' | 'operator'): Promise<Business> {
  const typed = pageMeant(url);
  const { host } = typed;
  const sites = await stops.sitesUnder({ kind: 'opt-out', host, path: '/' });
  const pages = pagesOn(host, sites);
  const inner = pages.filter(({ address }) => !isSitePage(address));
  const hasFront = inner.length < pages.length;
  const isProviders = providerOf(url) !== null;
  // A service may give each business a subdomain, which is then that business's own host.
  const isShared =
    inner.some(({ hosting }) => hosting === 'shared') || (isProviders && isProviderFrontPage(new URL('/', url)));
  const isOnService = isProviders || pages.some(({ hosting }) => hosting === 'shared');
  // Pages that no visit has placed may be a service's, if there are several.
  const isOwn = !isShared && (inner.some(({ hosting }) => hosting === 'own') || (hasFront && countOf(inner) < 2));
  const isBranch =
    countOf(pages) > 1 && inner.some(({ address }) => isWithin(typed, address) || isWithin(address, typed));

  if (isWholeHost(typed) || (!isShared && isSitePage(typed)) || (isOwn && !(by === 'operator' && isBranch))) {
    const isMany = isShared || isProviderFrontPage(url) || (await hasTenants(stops, host, sites, pages));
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
  const isPlaced = inner.some(({ address, hosting }) => hosting !== null && isWithin(address, first));
  if (by === 'owner' && !isPlaced)
    scope.business = isShared || hasFront ? identityOf({ host, steps: first.steps.slice(0, 1), params: [] }) : host;
  return { scopes: [scope, ...others.map(scopeOfAddress)], isMany: false, isOnService };
}

/** Whether a host lends its subdomains to other businesses: to ones whose names have nothing of its own. */
async function hasTenants(stops: Stops, host: string, sites: CoveredSite[], own: Page[]): Promise<boolean> {
  const hostOf = ({ business }: CoveredSite): string => business.replace(/\/.*/, '');
  const below = sites.filter((site) => hostOf(site).endsWith(`.${host}`));
  if (below.some((site) => domainOf(hostOf(site)) !== domainOf(host))) return true;
  const sample = below.slice(0, SUBDOMAINS_SAMPLED);
  const plates = await stops.nameplates([...sample, ...own.slice(0, 1)].map(({ url }) => url));
  const ours = foldName(host + (plates.get(own[0]?.url ?? '')?.name ?? ''));
  const strangers = sample
    .map(({ url, hosting }) => ({ hosting, words: ownWordsOf(plates.get(url)?.name ?? '') }))
    .filter(({ words }) => !words.some((word) => word.length > 2 && ours.includes(word)));
  return (
    strangers.some(({ hosting }) => hosting === 'shared') ||
    new Set(strangers.flatMap(({ words }) => words.slice(0, 1))).size > 1
  );
}
