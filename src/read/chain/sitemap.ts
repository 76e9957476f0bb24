// Finds branches' pages in a site's sitemap, among its products and posts.
import { isNamedForBranches, pageUrlOf, patternOf } from '../../chains/links.js';
import { isElsewhere, isPremiseWord } from '../../chains/words.js';
import { groupBy } from '../../extract/score.js';
import { placesOf } from '../../language/address-style.js';
import { stepsOf } from '../../language/url-steps.js';
import { domainOf } from '../../model/url.js';
import { type ChainPages, MAX_CHAIN_PAGES } from './pages.js';
import type { Walk } from './walk.js';

const MAX_FILES = 40;
/** How many patterns that are named for nothing may be tried in vain. */
const MAX_GUESSES = 6;
const MIN_ALIKE = 3;

const wordsIn = (href: string): string[] => stepsOf(new URL(href)).flatMap((step) => step.split(' '));

/** The pages in the sitemap, by their pattern. A file that is named for branches stands for all those beside it. */
async function pagesByPattern(pages: ChainPages, domain: string): Promise<{ groups: string[][]; named: Set<string> }> {
  const byPattern = new Map<string, string[]>();
  const named = new Set<string>();
  const isOwn = (href: string): boolean => domainOf(URL.parse(href)?.hostname ?? '') === domain;
  const isNamed = (href: string): boolean => wordsIn(href).some(isPremiseWord);
  const likeliest = (all: string[]): string[] => {
    const files = all.filter((href) => isOwn(href) && (isNamed(href) || !wordsIn(href).some(isElsewhere)));
    return [...files.filter(isNamed), ...files.filter((href) => !isNamed(href))];
  };
  const files = new Set(likeliest(pages.sitemaps));
  let read = 0;
  for (const file of files) {
    if (named.size > 1 && !isNamed(file)) continue;
    if (read++ === MAX_FILES) break;
    const sitemap = await pages.sitemap(file);
    if (sitemap?.isIndex) for (const href of likeliest(sitemap.urls)) files.add(href);
    if (!sitemap || sitemap.isIndex) continue;
    const urls = sitemap.urls.filter((href) => isOwn(href) && !stepsOf(new URL(href)).slice(0, -1).some(isElsewhere));
    for (const [pattern, same] of groupBy(urls, patternOf))
      byPattern.set(pattern, [...(byPattern.get(pattern) ?? []), ...same].slice(0, 2 * MAX_CHAIN_PAGES));
    if (isNamed(file)) for (const href of urls.slice(0, MAX_CHAIN_PAGES)) named.add(href);
  }
  return { groups: [...byPattern.values()], named };
}

export async function walkSitemap(
  walk: Walk,
  pages: ChainPages,
  domain: string,
  country: string | null,
): Promise<void> {
  const known = new Set(country ? placesOf('town', country) : []);
  const namesTown = (href: string): boolean => wordsIn(href).some((word) => known.has(word));
  const { groups, named } = await pagesByPattern(pages, domain);
  const ranked = groups.map((urls) => {
    const [first = ''] = urls;
    const towns = urls.filter(namesTown);
    const isNamed = named.has(first) || isNamedForBranches(first);
    return {
      // Among a site's other pages, those that are named for a town are tried first.
      urls: new Set([...(isNamed ? [] : towns), ...urls]),
      rank: walk.isFruitful(first) ? 2 : Number(isNamed),
      depth: stepsOf(new URL(first)).length,
      promise: towns.length + Math.min(urls.length, MIN_ALIKE) / MIN_ALIKE,
    };
  });
  let guesses = 0;
  /** Where each region has a folder of its own, the depth at which branches were found. */
  let luckyDepth: number | undefined;
  for (const { urls, rank, depth } of ranked.sort((a, b) => b.rank - a.rank || b.promise - a.promise)) {
    if (!rank && (guesses >= MAX_GUESSES || (walk.places.size > 1 && depth !== luckyDepth))) continue;
    const links = [...urls].flatMap((href) => pageUrlOf(href) ?? []).map(({ href }) => ({ url: href, label: '' }));
    const isNews = await walk.through(links, 1, true);
    if (!rank && isNews) luckyDepth = depth;
    if (!rank && !isNews) guesses++;
  }
}
