import { languagesOf } from '../language/detect.js';
import { foldWords } from '../language/fold.js';
import { inLanguages } from '../language/languages.js';
import { siteHostOf } from '../model/url.js';
import type { Page } from '../page/page.js';
import { BARE_NOT_FOUND, DIRECTORY_INDEX, NOT_FOUND, PARKED } from './parked-words.js';
import { providerOf } from './providers.js';

/** On a longer page only the title and main heading count: a living site may mention any of this in passing. */
const SHORT_PAGE_CHARS = 1500;
const MAX_LINE_CHARS = 300;
const DOMAIN_NAME = /(?<![\w.@-])(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,12}\b/gi;
const PARKING_SCRIPT = /\/parking-lander\/|\/adsense\/domains\/caf\.js/;
const SENDS_TO_LANDER = /location(?:\.href)?\s?=\s?["']\/lander\b/;
const HOSTS_OWN_PATH = /^\/cgi-sys\/(?:suspendedpage|defaultwebpage)\.cgi/;

/** The line that shows a page to be for sale, expired, suspended, a server's or host's default, or a directory index. */
export function parkedQuote(page: Page): string | null {
  const url = new URL(page.url);
  if (DIRECTORY_INDEX.test(page.title.slice(0, MAX_LINE_CHARS))) return page.title.slice(0, MAX_LINE_CHARS);
  const isShort = page.textLength <= SHORT_PAGE_CHARS;
  const line = inLanguages(languagesOf(page), () =>
    linesOf(page, isShort).find((text) => PARKED.test(wordsOf(text, url))),
  );
  if (line) return line;
  if (isParkingUrl(url)) return page.url;
  return isShort ? parkingResource(page) : null;
}

/** The line that shows a page served with 200 to be a "not found" page. */
export function notFoundQuote(page: Page): string | null {
  const isBare = (line: string): boolean =>
    BARE_NOT_FOUND.test(foldWords(line)) ||
    /^not found\s[|–—·-]\s|\s[|–—·-]\s(?:404|not found)$|^404\s[|–—·-]\s/i.test(line);
  return (
    linesOf(page, page.textLength <= SHORT_PAGE_CHARS).find((line) => NOT_FOUND.test(foldWords(line))) ??
    linesOf(page, false).find(isBare) ??
    null
  );
}

/** A domain's name stands for the word "domain" where it is the line's subject, unlike in "Tickets at shop.example are for sale". */
function wordsOf(line: string, { hostname }: URL): string {
  const isSubject = (name: string, at: number): boolean =>
    siteHostOf(name.toLowerCase()) === siteHostOf(hostname) || /(?:^|dom\S+|name|naam)\W*$/i.test(line.slice(0, at));
  return foldWords(line.replace(DOMAIN_NAME, (name, at: number) => (isSubject(name, at) ? 'domain' : name)));
}

function linesOf(page: Page, all: boolean): string[] {
  const blocks = page.blocks.filter(({ hidden, heading }) => !hidden && (all || heading === 1));
  return [...blocks.map(({ text }) => text), page.title].map((line) => line.slice(0, MAX_LINE_CHARS));
}

function isParkingUrl(url: URL): boolean {
  return HOSTS_OWN_PATH.test(url.pathname) || providerOf(url)?.kind === 'parking';
}

/** A parking service's page is often drawn by its script or frame, or reached by a refresh. */
function parkingResource(page: Page): string | null {
  const refresh = page.metas.find(({ name }) => name === 'refresh')?.content.match(/url=['"]?([^'"]+)/i)?.[1];
  const resource = [...page.embeds, ...page.scripts.map(({ src }) => src), refresh].find((href) => {
    const url = href && URL.parse(href, page.url);
    return url && (PARKING_SCRIPT.test(url.pathname) || isParkingUrl(url));
  });
  const lander = page.textLength ? undefined : page.scripts.find(({ text }) => SENDS_TO_LANDER.test(text))?.text;
  return (resource ?? lander)?.trim().slice(0, MAX_LINE_CHARS) ?? null;
}
