// The links that lead to a chain's locator, and on from it.
import { stepsOf } from '../language/url-steps.js';
import { domainOf, isUnder, targetOf, webUrl, withoutTracking } from '../model/url.js';
import { type Element, type Link, type Page, textOf } from '../page/page.js';
import { commits } from '../rules/commits.js';
import { providerOf } from '../rules/providers.js';
import {
  isElsewhere,
  isPagingKey,
  isPremiseWord,
  mayNamePremises,
  namesFinder,
  namesOthers,
  namesPremises,
  saysNext,
  saysOur,
  saysWhere,
} from './words.js';

/**
 * `finder` and `premises` are named for branches, as "Find a store" and "Our shops" are. `where` may lead to a single
 * address. `branch` is one of several links in a menu of branches.
 */
export interface Locator {
  url: string;
  kind: (typeof KINDS)[number];
  /** Its label calls the places the site's own. */
  isOurs?: true;
}

const KINDS = ['finder', 'premises', 'branch', 'where'] as const;
const MAX_LABEL_CHARS = 45;
const MAX_LABEL_WORDS = 5;
const MAX_LOCATORS = 3;
const MAX_MENU_BRANCHES = 200;
const MAX_LINKS = 5000;
const NO_PAGE = /\.(?:jpe?g|png|gif|webp|svg|pdf|zip|ics|vcf|docx?|xlsx?|mp4|css|js|json|xml|kml)$/i;
const SHARED_HOST =
  /(?:^|\.)(?:google\.[a-z.]+|goo\.gl|apple\.com|bing\.com|waze\.com|openstreetmap\.org|youtube(?:-nocookie)?\.com|vimeo\.com|facebook\.com|instagram\.com|googletagmanager\.com)$/;

/** The address to ask for, unless the link leads to no page or commits to something. */
export function pageUrlOf(href: string, label = '', base?: string): URL | null {
  const bare = webUrl(href, base);
  if (!bare || NO_PAGE.test(bare.pathname) || SHARED_HOST.test(bare.hostname) || commits(bare, label)) return null;
  return withoutTracking(bare);
}

const isLabel = (text: string): boolean => text.length <= MAX_LABEL_CHARS && text.split(' ').length <= MAX_LABEL_WORDS;

/** What a label, or the last step of a path, calls its page. */
function kindOf(text: string): Locator['kind'] | null {
  if (!text || !isLabel(text)) return null;
  if (namesFinder(text)) return 'finder';
  if (namesPremises(text)) return text.split(' ').length <= 2 || saysOur(text) ? 'premises' : 'where';
  return saysWhere(text) ? 'where' : null;
}

/** Whether a page's own address names it as a locator. */
export function isLocatorUrl(url: URL): boolean {
  const [name = url.hostname.split('.')[0] ?? ''] = stepsOf(url).slice(-1);
  return isPremiseWord(name) ? namesPremises(name) || namesFinder(name) : kindOf(name) === 'finder';
}

/** Whether a link stands in a menu that unfolds from a label such as "Locations". */
function isInMenuOfBranches({ element }: Link, menus: Map<Element, boolean>): boolean {
  let list = element.parent;
  if (list?.tag === 'li') list = list.parent;
  if (!list?.parent) return false;
  if (!menus.has(list)) {
    const title = list.parent.children.find((child) => typeof child !== 'string' || child.trim());
    const label = title === list || !title ? '' : typeof title === 'string' ? title.trim() : textOf(title);
    menus.set(list, kindOf(label) === 'premises');
  }
  return menus.get(list) === true;
}

/** The links on a site's first page that may lead to its branches, the likeliest first. */
export function locatorsOn(page: Page): Locator[] {
  const here = new URL(page.url);
  const found = new Map<string, Locator>();
  const menus = new Map<Element, boolean>();
  const judged = new Set<string>();
  for (const link of page.links) {
    const url = link.url.startsWith('http') && !judged.has(link.url + link.text) ? new URL(link.url) : null;
    judged.add(link.url + link.text);
    if (!url || link.url.replace(/#.*/, '') === page.url) continue;
    const isOwn = domainOf(url.hostname) === domainOf(here.hostname);
    const steps = isOwn ? stepsOf(url) : [];
    const isGuess =
      (link.region !== 'main' || link.element.parent?.tag === 'li') && isLabel(link.text) && mayNamePremises(link.text);
    const byLabel = kindOf(link.text) ?? (isGuess ? 'where' : null);
    const isBelow = isOwn && (namesPremises(steps.at(-2) ?? '') || isInMenuOfBranches(link, menus));
    const byPath = isOwn && (steps.length || url.host !== here.host) && isLocatorUrl(url) ? 'premises' : null;
    const kind =
      isOwn || byLabel === 'finder' ? (byLabel === 'where' ? (byPath ?? byLabel) : (byLabel ?? byPath)) : null;
    if (
      !(kind || isBelow) ||
      (namesOthers(link.text) && !namesPremises(link.text)) ||
      steps.slice(0, -1).some(isElsewhere)
    )
      continue;
    const href = providerOf(url) && !isOwn ? undefined : pageUrlOf(link.url, link.text)?.href;
    if (href && !found.has(href))
      found.set(href, { url: href, kind: kind ?? 'branch', ...(saysOur(link.text) && { isOurs: true }) });
  }
  const all = [...found.values()].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const branches = all.filter(({ kind }) => kind === 'branch');
  const locators = all.filter(({ kind }) => kind !== 'branch').slice(0, MAX_LOCATORS);
  return [...locators, ...(branches.length > 1 ? branches.slice(0, MAX_MENU_BRANCHES) : [])];
}

/** `next` is another page of the same list, and `frame` a finder that the page only wraps. */
export interface OnwardLink {
  url: string;
  label: string;
  kind?: 'next' | 'frame';
}

/** An address without the number of its page. */
function listOf(url: URL): string {
  const query = [...url.searchParams].filter(
    ([key, value]) => !(isPagingKey(key.replace(/.*[_[]|]/g, '')) && value.length < 6),
  );
  const path = url.pathname.replace(/\/([a-z]+)[/-]?\d{1,4}(?:\/|\.html?)?$/i, (all, word) =>
    isPagingKey(word) ? '' : all,
  );
  return `${url.host}${path.replace(/\/$/, '')}?${new URLSearchParams(query)}`;
}

const unnumbered = ({ pathname }: URL): string => pathname.replace(/[/_-]?\d{0,4}(?:\/|\.html?)?$/, '');

/** The links that may lead on to branches. A menu's count only where they lie below this page or beside it. */
export function onwardLinks(page: Page): OnwardLink[] {
  const here = new URL(page.url);
  const list = listOf(here);
  const root = here.pathname.replace(/(?:\/index)?\.\w+$|\/$/, '');
  const options = page.elements.flatMap((element) =>
    element.tag === 'option' && /^(?:https?:)?\/./.test(element.attrs.value ?? '')
      ? { url: element.attrs.value ?? '', text: textOf(element), region: 'main' }
      : [],
  );
  const nexts = page.relations.flatMap(({ rel, url }) => (rel === 'next' ? { url, text: 'next', region: 'main' } : []));
  const found = new Map<string, OnwardLink>();
  for (const { url: href, text, region } of [...page.links, ...options, ...nexts]) {
    const url = pageUrlOf(href, text, page.url);
    if (!url || url.href === here.href || domainOf(url.hostname) !== domainOf(here.hostname) || found.size >= MAX_LINKS)
      continue;
    const isNext =
      listOf(url) === list || ((saysNext(text) || /^[›»>→]+$/.test(text)) && unnumbered(url) === unnumbered(here));
    const isBelow = root !== '' && isUnder(targetOf(url), root);
    if (
      !isNext &&
      !isBelow &&
      ((region !== 'main' && region !== 'aside') || stepsOf(url).slice(0, -1).some(isElsewhere))
    )
      continue;
    if (namesOthers(text) && isLabel(text)) continue;
    const label = `${found.get(url.href)?.label ?? ''} ${text}`.trim().slice(0, 200);
    found.set(url.href, { url: url.href, label, ...(isNext && { kind: 'next' }) });
  }
  const frames = page.frames.flatMap(({ url }) => pageUrlOf(url) ?? []).filter((url) => !providerOf(url));
  return [
    ...found.values(),
    ...frames.slice(0, 2).map(({ href }): OnwardLink => ({ url: href, label: '', kind: 'frame' })),
  ];
}

/** What pages of one kind share: their host, section, depth and query keys, and whether they are named for a branch. */
export function patternOf(href: string): string {
  const url = new URL(href);
  const steps = stepsOf(url);
  const sections = steps.slice(0, -1);
  const section = sections.slice(0, /^[a-z]{2}(?: [a-z]{2})?$/.test(sections[0] ?? '') ? 2 : 1);
  const [opening = ''] = steps.at(-1)?.split(' ') ?? [];
  const mark = !sections.length && isPremiseWord(opening) ? opening : '';
  // Under a host that is all locator, the first steps are regions.
  const isRegional = isPremiseWord(url.hostname.split('.')[0] ?? '') && !section.some(isElsewhere);
  return [url.host, isRegional ? '' : section.join('/'), steps.length, mark, ...new Set(url.searchParams.keys())].join(
    ' ',
  );
}

/** Whether a page's address is named for branches, as `/stores/leeds` and `/filiale-koeln` are. */
export function isNamedForBranches(href: string): boolean {
  const url = new URL(href);
  const steps = stepsOf(url);
  return [url.hostname.split('.')[0] ?? '', ...steps.slice(0, -1), steps.at(-1)?.split(' ')[0] ?? ''].some(
    (step) => isPremiseWord(step) || namesFinder(step),
  );
}
