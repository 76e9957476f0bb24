import { parse } from 'tldts';
import { isWholeHost, pageOf, pathOf } from '../model/business.js';
import { KnockfirstError } from '../model/errors.js';
import { covers, type Restriction } from '../model/restriction.js';
import type { CoveredSite, Scope, Stops } from '../model/store/owners.js';
import { parseSiteUrl, siteHostOf, targetOf } from '../model/url.js';

/** What people put between two addresses. A browser drops a line break, and `=` comes before an address in a query. */
const BETWEEN_ADDRESSES = /[\s,;|]+|(?<![=<(])(?=https?:\/\/)/i;
const FILE_NAME = /^[^/]*\.(?:s?html?|php|aspx?|jsp|pdf)(?:$|\?)/i;

/** A site as a person typed it. A public suffix is refused: it is thousands of owners' sites, not one. */
export function parseOwnedSite(typed: string): URL {
  const addresses = typed.split(BETWEEN_ADDRESSES).filter((part) => parseSiteUrl(part) && !FILE_NAME.test(part));
  if (addresses.length > 1)
    throw new KnockfirstError(
      'usage',
      `That looks like more than one address: ${addresses
        .slice(0, 2)
        .map((one) => one.slice(0, 100))
        .join(' and ')}. Give one now, and send the other separately.`,
    );
  const url = parseSiteUrl(typed);
  if (!url)
    throw new KnockfirstError(
      'usage',
      `"${typed.slice(0, 100)}" is not the address of a website. Write it like example.com or example.com/your-page.`,
    );
  const host = siteHostOf(url.hostname);
  const { domain, isIp } = parse(host, { allowPrivateDomains: true });
  if (domain === null && !isIp)
    throw new KnockfirstError(
      'usage',
      `${host} is shared by many unrelated sites. Give the full name of one, like example.${host}.`,
    );
  return url;
}

/** An address taken as it is written. A front page, such as `/index.html`, stands for its whole host. */
export function scopeOf(url: URL): Scope {
  return {
    host: siteHostOf(url.hostname),
    path: /^\/((index|default|home)(\.\w+)?\/?)?$/i.test(targetOf(url)) ? '/' : targetOf(url),
  };
}

export function urlOf({ host, path }: Scope): string {
  return `https://${host}${path}`;
}

const OWNER_ASKED = 'the owner asked us to stop';

export const stopQuote = (requestId: string): string => `${OWNER_ASKED} (request ${requestId})`;
export const isOwnersStop = ({ evidence }: Restriction): boolean => evidence.quote.startsWith(OWNER_ASKED);

/** The stored sites that a stop on these scopes reaches. */
export async function sitesIn(stops: Stops, scopes: Scope[]): Promise<CoveredSite[]> {
  const sites = new Map<string, CoveredSite>();
  for (const scope of scopes)
    for (const site of await stops.sitesUnder({ kind: 'opt-out', ...scope })) sites.set(site.url, site);
  return [...sites.values()];
}

export interface Aliases {
  /** Addresses that only lead to the site. Nobody else can make them do so. */
  inbound: Scope[];
  /** Where the site leads. Whoever controls it can point it at a stranger's. */
  outbound: Scope[];
}

/** The other addresses of the sites in these scopes. An alias is a whole host only where it is that host's front page. */
export function aliasesOf(kind: 'opt-out' | 'request', scopes: Scope[], sites: CoveredSite[]): Aliases {
  const isCovered = (url: URL): boolean => scopes.some((scope) => covers({ kind, ...scope }, url));
  const inbound = new Map<string, Scope>();
  const outbound = new Map<string, Scope>();
  for (const { url, finalUrl } of sites) {
    const [from, to] = [new URL(url), new URL(finalUrl ?? url)];
    if (isCovered(from) === isCovered(to)) continue;
    const [alias, list] = isCovered(from) ? [to, outbound] : [from, inbound];
    const page = pageOf(alias);
    const isFront = isWholeHost(page) || page.steps.join() + page.params.join() === 'home';
    // What merely leads here vouches for no other page or version of its host.
    const scope = isFront
      ? { host: alias === to ? page.host : siteHostOf(alias.hostname), path: '/' }
      : alias === to
        ? { host: page.host, path: pathOf(page) }
        : scopeOf(alias);
    list.set(urlOf(scope), scope);
  }
  return { inbound: [...inbound.values()], outbound: [...outbound.values()] };
}
