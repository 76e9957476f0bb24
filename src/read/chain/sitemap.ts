// Finds branches' pages in a site's sitemap, among its products and posts.
import { isNamedForBranches, pageUrlOf, patternOf } from '../../chains/links.js';
import { isElsewhere, isPremiseWord } from '../../chains/words.js';
import { groupBy } from '../../extract/score.js';
import { stepsOf } from '../../language/url-steps.js';
import { domainOf } from '../../model/url.js';
import { type ChainPages, MAX_CHAIN_PAGES } from './pages.js';
import type { Walk } from './walk.js';

const MAX_FILES = 40;
/** How many patterns that are named for nothing are tried. */
const MAX_GUESSES = 6;

const wordsOfFile = (href: string): string[] => stepsOf(new URL(href)).flatMap((step) => step.split(' '));

/** The pages in the sitemap, by their pattern. A file that is named for branches stands for all those beside it. */
async function pagesByPattern(pages: ChainPages, domain: string): Promise<{ groups: string[][]; named: Set<string> }> {
  const byPattern = new Map<string, string[]>();
  const named = new Set<string>();
  const isOwn = (href: string): boolean => domainOf(URL.parse(href)?.hostname ?? '') === domain;
  const isNamed = (href: string): boolean => wordsOfFile(href).some(isPremiseWord);
  const likeliest = (all: string[]): string[] => {
    const files = all.filter((href) => isOwn(href) && (isNamed(href) || !wordsOfFile(href).some(isElsewhere)));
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
  return { groups: [...byPattern.values()].filter((urls) => urls.length > 1), named };
}

export async function walkSitemap(walk: Walk, pages: ChainPages, domain: string): Promise<void> {
  const { groups, named } = await pagesByPattern(pages, domain);
  const rankOf = ([url = '']: string[]): number =>
    walk.isFruitful(url) ? 2 : Number(named.has(url) || isNamedForBranches(url));
  const ranked = groups.map((urls) => ({ urls, rank: rankOf(urls), depth: stepsOf(new URL(urls[0] ?? '')).length }));
  let guesses = 0;
  for (const { urls, rank } of ranked.sort(
    (a, b) => b.rank - a.rank || Number(a.depth < 2) - Number(b.depth < 2) || a.depth - b.depth,
  )) {
    if (!rank && (walk.places.size > 1 || guesses++ === MAX_GUESSES)) break;
    const links = urls.flatMap((href) => pageUrlOf(href) ?? []).map(({ href }) => ({ url: href, label: '' }));
    await walk.through(links, 1, true);
  }
}
