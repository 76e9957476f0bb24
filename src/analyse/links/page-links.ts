import { languagesOf } from '../../language/detect.js';
import { foldWords } from '../../language/fold.js';
import { inLanguages } from '../../language/languages.js';
import { TRADE_WORD } from '../../language/service-words.js';
import { isPdfUrl, routeOf, stepsOf } from '../../language/url-steps.js';
import { partsOf } from '../../language/word-list.js';
import { siteHostOf, webUrl, withoutTracking } from '../../model/url.js';
import type { Link, Page } from '../../page/page.js';
import { commits } from '../../rules/commits.js';
import { pdfTopicOf } from './pdf-links.js';
import {
  FILE,
  LANGUAGE_CODE,
  NO_FACTS,
  NOT_GUESSED,
  POST_SECTION,
  TOPIC_WORDS,
  type Topic,
  TRADE_PAGE,
} from './topics.js';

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
/** The score of a page that is only known to stand below a services page. */
const DETAIL_SCORE = 0.3;
export const GUESS_SCORE = 0.35;
export const LAST_RESORT_SCORE = 0.1;
const MAX_MENU_WORDS = 4;

/** The distinct links on a page's own site that may lead to facts, best first. */
export function pageLinks(page: Page, links: Link[] = page.links): PageLink[] {
  return inLanguages(languagesOf(page), () => linksToFacts(page, links));
}

function linksToFacts(page: Page, links: Link[]): PageLink[] {
  const here = new URL(page.url);
  const site = siteHostOf(here.hostname);
  const language = languageOf(stepsOf(here)) ?? page.lang.slice(0, 2);
  const hereKey = pageKey(here);
  const best = new Map<string, PageLink>();

  const judged = new Set<string>();
  for (const link of links) {
    if (!link.url.includes(site)) continue;
    const pair = `${link.url} ${link.text}`;
    if (judged.has(pair)) continue;
    judged.add(pair);
    const url = addressOf(link);
    if (!url || siteHostOf(url.hostname) !== site || url.port !== here.port) continue;
    const isPdf = isPdfUrl(url);
    if (!isPdf && FILE.test(url.pathname)) continue;
    const steps = stepsOf(url);
    const key = pageKey(url);
    if (key === hereKey || (!steps.length && !url.search)) continue;
    const topic = (isPdf ? pdfTopicOf : topicOf)(link, steps);
    if (topic && topic.score > (best.get(key)?.score ?? 0) && !commits(url, link.text))
      best.set(key, { url: url.href, ...topic });
  }
  return mostUseful(inOneLanguage([...best.values()], language));
}

function addressOf(link: Link): URL | null {
  const bare = link.url.length <= MAX_HREF_CHARS ? webUrl(link.url) : null;
  if (!bare) return null;
  const url = withoutTracking(bare);
  if (link.url.includes('#')) url.hash = routeOf(new URL(link.url));
  return url;
}

/** The same for the usual spellings of one page's address. */
export function pageKey(url: URL): string {
  return url.pathname.replace(/\/index\.\w+$|\.html?$|\/$/, '') + url.search + routeOf(url);
}

function topicOf(link: Link, steps: string[]): Omit<PageLink, 'url'> | null {
  const sections = steps.slice(0, -1);
  if (sections.some((step) => POST_SECTION.test(step))) return null;
  const name = steps.at(-1) ?? '';
  const label = link.text.length <= MAX_LABEL_CHARS ? foldWords(link.text) : '';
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
