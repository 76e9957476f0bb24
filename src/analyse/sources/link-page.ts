import { NO_HEADLINE, NOT_A_PAGE, NOT_AN_ARTICLE, PAGING_QUERY } from '../../language/article-links.js';
import { foldWords } from '../../language/fold.js';
import { stepsOf } from '../../language/url-steps.js';
import { domainOf, webUrl } from '../../model/url.js';
import { type Element, type Link, metaOf, type Page } from '../../page/page.js';
import { commits } from '../../rules/commits.js';
import { termsLinks } from '../../rules/terms/index.js';
import { publishedOf } from './dates.js';
import { type Entry, linkEntry } from './entry.js';
import { itemIdOf, itemUrlOf } from './item-id.js';
import { titleOf } from './text.js';

const FEED_TYPE = /(rss|atom|rdf)\+xml|feed\+json/;
const HEADLINE_WORDS = 4;
/** Longer link text is a whole card, teaser and all. */
const MAX_HEADLINE_CHARS = 200;
/** How far above a link its card may start. */
const CARD_LEVELS = 4;

/** The feeds that a page names, the likeliest first. Those of its comments are left out. */
export function feedsNamed(page: Page): string[] {
  const declared = page.relations.filter(
    ({ rel, type, url }) =>
      /\b(alternate|feed)\b/.test(rel) && (FEED_TYPE.test(type) || (type === 'application/json' && /feed/.test(url))),
  );
  const own = domainOf(new URL(page.url).hostname);
  const linked = page.links.filter(
    ({ text, url }) => /^(rss|atom)( feed)?$|^feed$/i.test(text) && domainOf(URL.parse(url)?.hostname ?? '') === own,
  );
  const urls = [...new Set([...declared, ...linked].map(({ url }) => url))].flatMap((url) => webUrl(url) ?? []);
  const isOfSection = ({ href }: URL): number => Number(href.startsWith(page.url));
  return urls
    .filter(({ href }) => !/\bcomments?\b/i.test(href))
    .sort((a, b) => isOfSection(b) - isOfSection(a))
    .map(({ href }) => href);
}

export function siteNameOf(page: Page): string | null {
  return titleOf(metaOf(page, 'og:site_name'));
}

/** The articles that a page lists on its own site. With `isFiltered`, the user's filter picks them and we do not guess. */
export function linksOf(page: Page, isFiltered: boolean, now: number): Entry[] {
  const here = new URL(page.url);
  const domain = domainOf(here.hostname);
  const folder = `${here.pathname.replace(/\/(index\.\w+)?$|\.\w+$/, '')}/`;
  const terms = new Set(termsLinks(page).map(({ url }) => url));
  const cards = new Cards(page);
  const entries = new Map<string, Entry>();
  for (const link of page.links) {
    const url = webUrl(link.url);
    if (!url || link.hidden || link.region === 'nav' || link.region === 'footer') continue;
    if (domainOf(url.hostname) !== domain || terms.has(url.href) || NOT_A_PAGE.test(url.pathname)) continue;
    if (
      PAGING_QUERY.test(url.search) ||
      commits(url) ||
      (!url.search && folder.startsWith(url.pathname.replace(/\/?$/, '/')))
    )
      continue;
    const isBelow = folder !== '/' && url.pathname.startsWith(folder);
    const steps = stepsOf(url).slice(isBelow ? stepsOf(here).length : 0);
    if (steps.some((step) => NOT_AN_ARTICLE.test(step))) continue;
    const title = headlineOf(page, link);
    const isHeadline = page.blocks[link.block]?.heading || (title?.split(' ').length ?? 0) >= HEADLINE_WORDS;
    const isContent = link.region === 'main' || cards.isInArticle(link);
    if (!isFiltered && !(isContent && (isBelow || isHeadline || /\/20\d\d\/\d\d?\/./.test(url.pathname)))) continue;
    const id = itemIdOf(url);
    if (id !== itemIdOf(here) && !entries.get(id)?.title)
      entries.set(id, linkEntry(itemUrlOf(url), title, publishedOf(cards.timeOf(link), now)));
  }
  return [...entries.values()];
}

/** A link around a whole card is named by the card's heading. */
function headlineOf({ blocks }: Page, { text, block }: Link): string | null {
  const heading = blocks.slice(block, block + CARD_LEVELS).find((line) => line.heading && text.includes(line.text));
  const headline = heading?.text ?? text;
  return headline.length > MAX_HEADLINE_CHARS || NO_HEADLINE.test(foldWords(headline)) ? null : titleOf(headline);
}

function* around(element: Element): Generator<Element> {
  let outer: Element | null = element;
  for (let level = 0; outer && level < CARD_LEVELS; level++, outer = outer.parent) yield outer;
}

/** The small boxes that a list's links stand in. */
class Cards {
  private readonly times = new Map<Element, string[]>();
  private readonly targets = new Map<Element, Set<string>>();

  constructor({ elements, links }: Page) {
    for (const time of elements.filter(({ tag, attrs }) => tag === 'time' && attrs.datetime))
      for (const outer of around(time))
        this.times.set(outer, [...(this.times.get(outer) ?? []).slice(-1), time.attrs.datetime ?? '']);
    for (const { element, url, text } of links)
      if (text.split(' ').length >= HEADLINE_WORDS - 1)
        for (const outer of around(element)) this.targets.set(outer, (this.targets.get(outer) ?? new Set()).add(url));
  }

  isInArticle({ element }: Link): boolean {
    return [...around(element)].some(({ tag }) => tag === 'article');
  }

  /** The one `<time>` in the nearest box that has any, unless that box holds other articles too. */
  timeOf({ element }: Link): string | undefined {
    const box = [...around(element)].find((outer) => this.times.has(outer));
    const times = box && (this.targets.get(box)?.size ?? 0) <= 1 ? this.times.get(box) : undefined;
    return times?.length === 1 ? times[0] : undefined;
  }
}
