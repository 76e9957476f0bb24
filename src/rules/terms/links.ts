import { unescape as decodePercents } from 'node:querystring';
import { getDomainWithoutSuffix } from 'tldts';
import type { Link, Page } from '../../page/page.js';
import { namesArticles, namesPrivacy, RANKS, type Rank, rankOf } from './link-names.js';
import { CUSTOMER_HOST, TOOL_NAMES } from './tool-hosts.js';

const NOT_A_DOCUMENT = /\.(?:jpe?g|png|gif|webp|svg|mp[34]|zip|css|js)$/i;
/** The value of a query such as `?page=terms`. */
const PAGE_PARAMETER = /[?&](?:page|p|view|content|seite|id|route|main_page|slug)=([^&]+)/;
const MAX_URL_CHARS = 500;
const AFTER_OWN_TERMS = RANKS.indexOf('sale') + 0.5;

export interface TermsLink {
  url: string;
  /** A `notice` (an Impressum, a "Legal" hub) may hold terms itself or link to them. */
  kind: 'terms' | 'notice';
}

/** The links to a site's own terms, best first: terms of use, general terms, conditions of sale, legal notices. */
export function termsLinks(page: Page): TermsLink[] {
  const own = withoutFragment(page.url);
  const found: { url: string; rank: Rank; place: number; demerits: number }[] = [];
  const seen = new Set<string>();
  for (const link of page.links) {
    const url = withoutFragment(link.url);
    const key = `${url} ${link.text}`;
    if (!url.startsWith('http') || url === own || seen.has(key)) continue;
    seen.add(key);
    const labelled = rankOf(link.text);
    const rank = labelled ?? rankByAddress(url, link.text);
    if (!rank) continue;
    const address = new URL(url);
    const elsewhere = ownerOf(url) !== ownerOf(own);
    if (!isDocument(address, link, labelled !== null) || (elsewhere && isSomeoneElses(address, link, page, labelled)))
      continue;
    // A link to another domain in running text may be an unknown tool's, so all the site's own terms come before it.
    const place =
      elsewhere && link.region !== 'footer' ? Math.max(RANKS.indexOf(rank), AFTER_OWN_TERMS) : RANKS.indexOf(rank);
    const demerits = Number(elsewhere) * 4 + Number(!labelled) * 2 + Number(link.region !== 'footer');
    found.push({ url, rank, place, demerits });
  }
  const links = new Map<string, TermsLink>();
  for (const { url, rank } of found.sort((a, b) => a.place - b.place || a.demerits - b.demerits))
    if (!links.has(url)) links.set(url, { url, kind: rank === 'notice' ? 'notice' : 'terms' });
  return [...links.values()];
}

/** A single-page app's `#/route` names a page of its own, and so is kept. */
export function withoutFragment(url: string): string {
  const hash = url.indexOf('#');
  return hash < 0 || /^#!?\/./.test(url.slice(hash)) ? url : url.slice(0, hash);
}

function rankByAddress(url: string, label: string): Rank | null {
  if (url.length > MAX_URL_CHARS) return null;
  const query = url.indexOf('?');
  const path = (query < 0 ? url : url.slice(0, query)).replace(/(?:\/index|\/default)?(?:\.\w{2,4})?\/?$/, '');
  const segment = path.indexOf('/', 8) < 0 ? '' : path.slice(path.lastIndexOf('/') + 1);
  const rank = rankOfSlug(segment) ?? (query < 0 ? null : rankOfSlug(url.match(PAGE_PARAMETER)?.[1] ?? ''));
  return rank === 'notice' && namesPrivacy(label) ? null : rank;
}

function rankOfSlug(slug: string): Rank | null {
  const words = slug.includes('%') ? decodePercents(slug) : slug;
  return rankOf(words.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' '));
}

/** Not a picture, and not an article or a product whose title has the words in it. */
function isDocument({ protocol, pathname }: URL, { region }: Link, labelled: boolean): boolean {
  if (!/^https?:$/.test(protocol) || NOT_A_DOCUMENT.test(pathname)) return false;
  return (labelled && region !== 'main') || !pathname.split('/').slice(0, -1).some(namesArticles);
}

/** Whether a link to another domain leads to the terms of a tool or of a stranger, rather than to this site's. */
function isSomeoneElses({ hostname, href }: URL, link: Link, page: Page, labelled: Rank | null): boolean {
  if (TOOL_NAMES.has(getDomainWithoutSuffix(hostname) ?? '') && !CUSTOMER_HOST.test(hostname)) return true;
  const line = page.blocks[link.block]?.text ?? '';
  if (/captcha|powered by/i.test(line.slice(0, 400)) && line.toLowerCase().includes(ownerOf(href))) return true;
  // An address that is spelt out in running text is a citation.
  return !labelled && link.region !== 'footer';
}

function ownerOf(url: string): string {
  const { hostname } = new URL(url);
  if (CUSTOMER_HOST.test(hostname) && TOOL_NAMES.has(getDomainWithoutSuffix(hostname) ?? '')) return hostname;
  return getDomainWithoutSuffix(hostname, { allowPrivateDomains: true }) ?? hostname;
}
