import { endingOf, languageOfTag, languagesSpokenIn } from '../../language/detect.js';
import { foldWords } from '../../language/fold.js';
import { LANGUAGES } from '../../language/language-table.js';
import { ALL_LANGUAGES, composed, type Language } from '../../language/languages.js';
import { stepsOf } from '../../language/url-steps.js';
import { being, setOf } from '../../language/word-list.js';
import { siteHostOf, webUrl } from '../../model/url.js';
import type { Link, Page } from '../../page/page.js';
import { commits } from '../../rules/commits.js';
import { pageKey } from './page-links.js';
import { FILE, LANGUAGE_CODE } from './topics.js';

/** A page with more than this has content of its own. */
const MAX_TEXT_CHARS = 600;
const MAX_LINKS = 40;
const MAX_LABEL_CHARS = 60;
/** Pages of the site beside the ways in, such as the legal notice and the privacy policy. More make a menu. */
const MAX_OTHER_PAGES = 2;
const ENTER = composed((list) => being(list('enter')));
const START_PAGE = being('home, homepage, main, start, site, web, welcome, default, index ?\\d, wordpress, wp');

interface Way {
  url: URL;
  label: string;
  /** `other` is a language that is none of ours. */
  language: Language | 'other' | null;
}

/**
 * Where a visitor goes from a home page that only offers languages or says "Enter": to the page's or the domain's
 * language, else to English, else to the first. `null` for a home page with content or a menu of its own.
 */
export function entryLink(page: Page): string | null {
  if (page.textLength > MAX_TEXT_CHARS || !page.links.length || page.links.length > MAX_LINKS) return null;
  const here = new URL(page.url);
  const ways = page.links.flatMap((link) => wayOf(link, here) ?? []);
  const entries = ways.filter((way) => way.language || ENTER.test(way.label) || isBareDoor(way, ways));
  const keys = new Set(entries.map(({ url }) => keyOf(url)));
  const others = new Set(ways.map(({ url }) => keyOf(url)).filter((key) => !keys.has(key)));
  if (others.size > MAX_OTHER_PAGES) return null;
  // One link to a translation, or "Home" in a small site's menu, is no sign that this page is only a door.
  const isDoor = entries.some(({ label }) => ENTER.test(label) && !START_PAGE.test(label));
  if (!isDoor && keys.size < 2 && (others.size > 0 || hasContactDetails(page))) return null;

  const wanted = [languageOfTag(page.lang), ...languagesSpokenIn(endingOf(page.url))];
  // Templates say `en` wherever they are used.
  const preferred = [...wanted.filter((language) => language && language !== 'en'), 'en'];
  const chosen = preferred.flatMap((language) => entries.filter((way) => way.language === language));
  const isOnlyTranslations =
    !isDoor && hasContactDetails(page) && !entries.some((way) => way.language === preferred[0]);
  return isOnlyTranslations ? null : ((chosen[0] ?? entries[0])?.url.href ?? null);
}

const keyOf = (url: URL): string => siteHostOf(url.hostname) + pageKey(url);

function wayOf(link: Link, here: URL): Way | null {
  const url = link.hidden ? null : webUrl(link.url);
  if (!url || url.port !== here.port || FILE.test(url.pathname) || commits(url, link.text)) return null;
  const [site, host] = [siteHostOf(here.hostname), siteHostOf(url.hostname)];
  const subdomain = host.endsWith(`.${site}`) ? host.slice(0, -site.length - 1) : '';
  if (host !== site && !isLanguageTag(subdomain)) return null;
  // A door is often `/`, and the real home page `/index.php`.
  if (host === site && url.pathname === here.pathname && url.search === here.search) return null;
  const label = foldWords(link.text.slice(0, MAX_LABEL_CHARS));
  const steps = stepsOf(url).filter((step) => !START_PAGE.test(step));
  const step = steps.length === 1 ? steps[0]?.replace(/^(?:index|home|main) /, '') : undefined;
  const asked = url.searchParams.get('lang') ?? url.searchParams.get('language');
  const tag = [subdomain, step, asked, link.element.attrs.hreflang]
    .map((text) => foldWords(text ?? ''))
    .find(isLanguageTag);
  const named = languageNamed(label.split(' ')) ?? languageNamed([step ?? '']);
  return { url, label, language: tag ? (languageOfTag(tag) ?? languageNamed([tag]) ?? 'other') : named };
}

let languageNames: Intl.DisplayNames | undefined;

/** `gd` or `pt br`, and a country's code that sites use for its language, such as `cz`. */
function isLanguageTag(words: string): boolean {
  if (LANGUAGE_CODE.test(words)) return true;
  if (!/^[a-z]{2}(?: [a-z]{2})?$/.test(words)) return false;
  languageNames ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  return languageNames.of(words.slice(0, 2)) !== undefined;
}

/** "Deutsch" or "English version", but not "English breakfast menu" or "Salon de thé". */
function languageNamed(words: string[]): Language | null {
  const names = words.filter((word) => !/^(?:version|versao|versione|site|website|in|en|auf|flag|enter)$/.test(word));
  const [name = '', more] = words.length === 1 ? words : names;
  return more ? null : (ALL_LANGUAGES.find((one) => setOf(LANGUAGES[one].words.ownName ?? '').has(name)) ?? null);
}

/** A picture that leads to a page named as a start, where nothing else leads anywhere. */
function isBareDoor({ url }: Way, ways: Way[]): boolean {
  const steps = stepsOf(url);
  const isOnly = ways.every((way) => keyOf(way.url) === keyOf(url));
  return isOnly && steps.length > 0 && steps.every((step) => START_PAGE.test(step));
}

function hasContactDetails({ blocks, links }: Page): boolean {
  return links.some(({ url }) => url.startsWith('tel:')) || blocks.some(({ text }) => /\d[\d ()./-]{7}\d/.test(text));
}
