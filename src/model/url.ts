import { getDomain } from 'tldts';
import { SITE_BUILDERS } from './site-builders.js';

export const MAX_URL_CHARS = 2048;
const TRACKING_KEY =
  /^(utm_\w+|gclid|gclsrc|gbraid|wbraid|dclid|gad_source|fbclid|msclkid|yclid|twclid|ttclid|igshid|mc_cid|mc_eid|_ga|_gl|_hsenc|_hsmi|srsltid|y_source)$/i;

/** The unit of pace: the registrable domain (private suffixes and site builders count), or the host itself where there is none. */
export function domainOf(hostname: string): string {
  const host = hostname.replace(/\.$/, '');
  const domain = getDomain(host, { allowPrivateDomains: true, extractHostname: false }) ?? host;
  const tenant = SITE_BUILDERS.has(domain) && host.split('.').at(-3);
  return tenant && tenant !== 'www' ? `${tenant}.${domain}` : domain;
}

/** The host as people name a site: without `www.` or a final dot. */
export function siteHostOf(hostname: string): string {
  return hostname.replace(/^www\.(?=.+\..)|\.$/g, '');
}

/** Path and query as sent. `pathname + search` would drop a bare `?`, which robots.txt can match. */
export function targetOf(url: URL): string {
  const { href } = url;
  const fragment = href.indexOf('#');
  return href.slice(href.indexOf('/', url.protocol.length + 2), fragment < 0 ? undefined : fragment);
}

/** An http or https URL that we could request, without its fragment or credentials; otherwise `null`. */
export function webUrl(href: string, base?: string | URL): URL | null {
  const url = URL.parse(href, base?.toString());
  if (!url || (url.protocol !== 'http:' && url.protocol !== 'https:')) return null;
  if (url.href.includes('#')) url.hash = '';
  if (url.username || url.password) url.username = url.password = '';
  return url.href.length <= MAX_URL_CHARS ? url : null;
}

/** The same URL without campaign parameters. The rest of the query stays as written: it often names the venue. */
export function withoutTracking(url: URL): URL {
  if (!url.search) return url;
  const clean = new URL(url);
  clean.search = url.search
    .slice(1)
    .split('&')
    .filter((pair) => !TRACKING_KEY.test(pair.split('=', 1)[0] ?? ''))
    .join('&');
  return clean;
}

export function hasScheme(typed: string): boolean {
  return /^\s*<?[a-z][a-z\d+.-]*:(?!\d+(\/|$))/i.test(typed);
}

/** A site's address as people type it (`www.example.com`, `HTTP://Example.com/?utm_source=x`), normalised. */
export function parseSiteUrl(typed: string): URL | null {
  const text = typed.trim().replace(/^<(.*)>$/, '$1');
  const written = URL.parse(hasScheme(text) ? text : `https://${text.replace(/^\/\//, '')}`);
  // Credentials mean an e-mail address or a login, and neither is a website.
  if (!written || written.username || written.password) return null;
  const url = webUrl(written.href);
  if (!url) return null;
  url.hostname = url.hostname.replace(/\.$/, '');
  const isName = /^([a-z\d_-]{1,63}\.)+[a-z\d-]{1,63}$/.test(url.hostname) && url.hostname.length <= 253;
  // The URL parser reads a stray number, such as a phone number, as an IPv4 address.
  const isStrayNumber = /^[\d.]+$/.test(url.hostname) && !text.includes(url.hostname);
  return (isName && !isStrayNumber) || url.hostname.startsWith('[') ? withoutTracking(url) : null;
}

/** Whether `target` (a path and query) is `root` or lies below it: `/alder/hours` is under `/alder`, `/alderney` is not. */
export function isUnder(target: string, root: string): boolean {
  const stem = root.replace(/\/$/, '');
  return target.startsWith(stem) && /^($|[/?&])/.test(target.slice(stem.length, stem.length + 1));
}

/** Paths that are a site's front page by another name: `/index.html`, `/home`, `/en-gb/`. */
const FRONT_PAGE = /^\/(?:[a-z]{2}(?:[-_][a-z]{2})?\/?)?(?:(?:index|default|home)(?:\.\w+)?\/?)?$/i;

export function isFrontPage(url: URL): boolean {
  return FRONT_PAGE.test(targetOf(url));
}

/** The same for a page's address with either scheme, with or without `www.` and a last slash. */
export function spellingOf(href: string): string {
  const url = new URL(href);
  return siteHostOf(url.hostname) + targetOf(url).replace(/\/$/, '');
}
