import { SERVES_GOODS, TRADE_WORD } from '../extract/services/trade-words.js';
import type { Listing } from '../model/listing.js';
import { siteHostOf, webUrl, withoutTracking } from '../model/url.js';
import type { Link, Page } from '../page/page.js';
import { commits } from '../rules/commits.js';
import { folded, partsOf, routeOf, stepsOf } from '../rules/folded.js';
import {
  LANGUAGE_CODE,
  NO_FACTS,
  NOT_GUESSED,
  POST_SECTION,
  TOPIC_WORDS,
  type Topic,
  TRADE_PAGE,
} from './link-topics.js';

/** A link that a visitor would open. Plain JSON: it is stored, so that a 304 loses nothing. */
export interface PageLink {
  url: string;
  topic: Topic;
  /** From 0 to 1: how surely the page is the site's main one on its topic. */
  score: number;
}

const MAX_LINKS = 30;
const MAX_LINKS_OF_TOPIC = 10;
const MAX_LABEL_CHARS = 60;
const MAX_HREF_CHARS = 2048;
/** A longer name is a headline. */
const MAX_NAME_WORDS = 6;
const FILE = /\.(?!(?:[sx]?html?|php\d?|aspx?|jsp|cfm|cgi)$)[a-z][a-z\d]{1,4}$/i;
/** The score of a page that is only known to stand below a services page. */
const DETAIL_SCORE = 0.3;
const GUESS_SCORE = 0.35;
const LAST_RESORT_SCORE = 0.1;
const MAIN_PAGE_SCORE = 0.7;
const MAX_MENU_WORDS = 4;
/** A list this long is taken to be the business's whole offer. */
const ENOUGH_SERVICES = 8;

/** The distinct links on a page's own site that may lead to facts, best first. */
export function pageLinks(page: Page): PageLink[] {
  const here = new URL(page.url);
  const site = siteHostOf(here.hostname);
  const language = languageOf(stepsOf(here)) ?? page.lang.slice(0, 2);
  const hereKey = pageKey(here);
  const best = new Map<string, PageLink>();

  const judged = new Set<string>();
  for (const link of page.links) {
    if (!link.url.includes(site)) continue;
    const pair = `${link.url} ${link.text}`;
    if (judged.has(pair)) continue;
    judged.add(pair);
    const url = addressOf(link);
    if (!url || siteHostOf(url.hostname) !== site || url.port !== here.port || FILE.test(url.pathname)) continue;
    const steps = stepsOf(url);
    const key = pageKey(url);
    const topic = key === hereKey || (!steps.length && !url.search) ? null : topicOf(link, steps);
    if (topic && topic.score > (best.get(key)?.score ?? 0) && !commits(url, link.text))
      best.set(key, { url: url.href, ...topic });
  }
  return mostUseful(inOneLanguage([...best.values()], language));
}

/** The page most worth a request, given what is still missing; `null` when none is. `read` includes pages that failed. */
export function nextLink(unread: PageLink[], read: PageLink[], soFar: Listing | null): PageLink | null {
  const done = new Set(read.map(({ url }) => pageKey(new URL(url))));
  let best: PageLink | null = null;
  let bestWorth = 0;
  for (const link of unread) {
    const tries = read.filter(({ topic }) => topic === link.topic).length;
    const worth = (link.score * needFor(link, tries, soFar)) / (1 + tries);
    if (worth > bestWorth && !done.has(pageKey(new URL(link.url)))) [best, bestWorth] = [link, worth];
  }
  return best;
}

/** How much a visit still wants a page on this link's topic, after `tries` such pages. */
function needFor({ topic, score }: PageLink, tries: number, soFar: Listing | null): number {
  const lacksPlace = !soFar?.address?.street && !soFar?.locations;
  const lacksContact = lacksPlace || !soFar?.phones;
  const lacksAny = lacksContact || !soFar?.hours;
  switch (topic) {
    case 'contact':
      return tries === 0 ? 10 : lacksAny && tries < 3 ? 6 : 0;
    case 'hours':
      return !soFar?.hours && tries < 2 ? 8 : 0;
    case 'services': {
      const services = soFar?.services ?? [];
      const lacksList = services.length < ENOUGH_SERVICES;
      if (tries === 0 && score > GUESS_SCORE) return 6;
      if (SERVES_GOODS.test(soFar?.category ?? '')) return 0;
      if (score < MAIN_PAGE_SCORE) return tries === 0 || (lacksList && tries < 4) ? 3 : 0;
      return tries < 3 && (lacksList || !services.some(({ price }) => price)) ? 5 : 0;
    }
    case 'booking':
      // The business's own booking page often leads on to the service that takes the booking.
      return tries === 0 && (lacksAny || !soFar?.bookingLinks?.some(({ provider }) => provider)) ? 4 : 0;
    case 'locations':
      return lacksAny && tries < 2 ? 5 : 0;
    case 'notice':
      return lacksContact && tries === 0 ? 5 : 0;
    case 'about':
      if (score <= LAST_RESORT_SCORE) return lacksContact && tries < 2 ? 2 : 0;
      return lacksAny && tries < 2 ? 2 : 0;
  }
}

function addressOf(link: Link): URL | null {
  const bare = link.url.length <= MAX_HREF_CHARS ? webUrl(link.url) : null;
  if (!bare) return null;
  const url = withoutTracking(bare);
  if (link.url.includes('#')) url.hash = routeOf(new URL(link.url));
  return url;
}

/** The same for the usual spellings of one page's address. */
function pageKey(url: URL): string {
  return url.pathname.replace(/\/index\.\w+$|\.html?$|\/$/, '') + url.search + routeOf(url);
}

function topicOf(link: Link, steps: string[]): Omit<PageLink, 'url'> | null {
  const sections = steps.slice(0, -1);
  if (sections.some((step) => POST_SECTION.test(step))) return null;
  const name = steps.at(-1) ?? '';
  const label = link.text.length <= MAX_LABEL_CHARS ? folded(link.text) : '';
  if (NO_FACTS.test(label) || NO_FACTS.test(name)) return null;
  const byName = wordingOf(name);
  const byLabel = label === name ? byName : wordingOf(label);
  // "Book now" that leads to /contact is a contact page.
  const found = byName ?? byLabel;
  const below = sections.map((step) => wordingOf(step)?.topic).find((one) => one === 'services' || one === 'locations');
  if (below && (!byName || byName.topic === below)) return { topic: below, score: DETAIL_SCORE };
  if (!found) return guessedTopicOf(link, name, label);
  const agreement = byName?.topic === byLabel?.topic ? 1 : 0.9;
  const score = found.score * agreement * (link.region === 'main' || link.region === 'aside' ? 0.95 : 1);
  return { topic: found.topic, score: Math.round(score * 100) / 100 };
}

/** A page in the site's menu that is named for a trade's work lists services. Any other may hold what is still missing. */
function guessedTopicOf({ region, element }: Link, name: string, label: string): Omit<PageLink, 'url'> | null {
  const isInMenu = region === 'nav' || region === 'header' || element.parent?.tag === 'li';
  if (!isInMenu || !label || partsOf(label, ' ').length > MAX_MENU_WORDS) return null;
  if ([name, label].some((words) => POST_SECTION.test(words) || NOT_GUESSED.test(words))) return null;
  if (TRADE_WORD.test(label) || TRADE_PAGE.test(label)) return { topic: 'services', score: GUESS_SCORE };
  return { topic: 'about', score: LAST_RESORT_SCORE };
}

function wordingOf(words: string): Omit<PageLink, 'url'> | null {
  const count = partsOf(words, ' ').length;
  if (!words || count > MAX_NAME_WORDS) return null;
  const row = TOPIC_WORDS.find(([, , pattern]) => pattern.test(words));
  return row ? { topic: row[0], score: row[1] * (1 - 0.06 * (count - 1)) } : null;
}

function languageOf([first = '']: string[]): string | null {
  return LANGUAGE_CODE.test(first) ? first.slice(0, 2) : null;
}

/** Drops other-language copies. A site whose every page is under some language keeps the first that it links to. */
function inOneLanguage(links: PageLink[], language: string): PageLink[] {
  const languages = links.map((link) => {
    const url = new URL(link.url);
    const asked = url.search ? url.searchParams.get('lang') : null;
    return asked?.slice(0, 2) ?? languageOf(stepsOf(url)) ?? language;
  });
  const kept = languages.includes(language) ? language : languages[0];
  return links.filter((_, index) => languages[index] === kept);
}

function mostUseful(links: PageLink[]): PageLink[] {
  const counts = new Map<Topic, number>();
  return links
    .sort((a, b) => b.score - a.score)
    .filter(({ topic }) => {
      const count = (counts.get(topic) ?? 0) + 1;
      counts.set(topic, count);
      return count <= MAX_LINKS_OF_TOPIC;
    })
    .slice(0, MAX_LINKS);
}
