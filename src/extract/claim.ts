import type { Candidate, Found } from './candidate.js';
import { CONTACT_PATH } from './layout-words.js';

/** A candidate, with where on its page it stands. */
export interface Claim<T> extends Candidate<T> {
  /** In the header, the footer or site-wide markup: about the site, which may be a chain or a service, and not the page. */
  siteWide?: true;
  /** The index, among the page's addresses, of the one that it stands with. */
  at?: number;
}

export type FoundClaim<T> = Claim<T> & Found<T>;

/** Claims that say the same, the heaviest first. */
export interface Group<C> {
  best: C;
  claims: C[];
  score: number;
}

export function isMarkup({ method }: Candidate<unknown>): boolean {
  return method !== 'text' && method !== 'link' && method !== 'title';
}

/** Groups claims by the keys of their values, best first. Of two that score alike, the one that was found first leads. */
export function rank<C extends Found<string>>(claims: C[], keyOf = (value: string): string => value): Group<C>[] {
  const keys = new Map<string, string>();
  const byKey = new Map<string, C[]>();
  for (const claim of claims) {
    const key = keys.get(claim.value) ?? keyOf(claim.value);
    keys.set(claim.value, key);
    if (!byKey.get(key)?.push(claim)) byKey.set(key, [claim]);
  }
  return [...byKey.values()].map(groupOf).sort((a, b) => b.score - a.score);
}

/** A second kind of source counts for more than a second page, which is often the same footer again. */
export function groupOf<C extends Found<unknown>>(same: C[]): Group<C> {
  const claims = same.toSorted((a, b) => b.weight - a.weight);
  const best = claims[0] as C;
  const methods = new Set(claims.map(({ method }) => method)).size;
  const pages = new Set(claims.map(({ url }) => url)).size;
  const backing = 0.3 * Math.min(methods - 1, 2) + 0.2 * Math.min(pages - 1, 4) + (claims.length > pages ? 0.05 : 0);
  return { best, claims, score: best.weight * (1 + backing) };
}

/** Whether a claim stands where a business gives its own details: on the row's page, a contact page or every page. */
export function isProminent({ url, siteWide }: FoundClaim<unknown>, rowUrl: string): boolean {
  return url === rowUrl || siteWide === true || CONTACT_PATH.test(url.slice(url.indexOf('/', 8)));
}
