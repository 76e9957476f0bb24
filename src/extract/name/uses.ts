// What the rest of a page says of its possible names.
import { isFrontPage } from '../../model/url.js';
import type { Page } from '../../page/page.js';
import { isCapitalised } from '../letters.js';
import type { Feature } from '../score.js';
import type { NameCandidate } from './candidates.js';
import { hostKey, nameKey } from './compare.js';

const MAX_LINES = 150;
const MAX_LINE_CHARS = 400;

/** A candidate for each name that the page's sentences use, as a name or as common words, or that its menu leads to. */
export function usesOf(candidates: NameCandidate[], { blocks, links, url }: Page): NameCandidate[] {
  const sentences = blocks
    .filter(({ text, heading }) => !heading && text.length > 50)
    .slice(0, 60)
    .map(({ text }) => text.slice(0, 600))
    .join('\n')
    .replaceAll('’', "'");
  const isInMenu = (name: string): boolean =>
    links.some(
      (link) =>
        link.region === 'nav' &&
        link.text.length === name.length &&
        link.text.toLowerCase() === name &&
        link.url.startsWith(new URL(url).origin) &&
        !isFrontPage(new URL(link.url)),
    );
  // The author is as often the site's maker, whom a credit names too.
  const names = new Set(candidates.filter(({ place }) => place !== 'author').map(({ value }) => value));
  return [...names].flatMap((value) => {
    const [name, lower] = [value.replaceAll('’', "'"), value.toLowerCase()];
    const places: Feature[] = isInMenu(lower) ? ['menuEntry'] : [];
    if (name.length > 3 && sentences.includes(name)) places.push('inSentence');
    else if (sentences.includes(` ${lower} `)) places.push('commonPhrase');
    return places.map((place): NameCandidate => ({ value, method: 'text', features: [], place }));
  });
}

/** The words that spell the domain of the site or of its e-mail, unless a candidate does: `Tansy Loaf` for `tansyloaf.example`. */
export function domainsAsWritten({ url, title, blocks }: Page, candidates: NameCandidate[]): string[] {
  const lines = [
    title,
    ...[...blocks.slice(0, MAX_LINES), ...blocks.slice(MAX_LINES).slice(-30)].map(({ text }) => text),
  ];
  const mail = lines.find((line) => line.includes('@'))?.match(/@([a-z\d.-]{4,80})/i)?.[1];
  const keys = new Set(candidates.filter(({ value }) => /[ A-Z]/.test(value)).map(({ value }) => nameKey(value)));
  const domains = [...new Set([url, mail ?? url].map(hostKey))];
  if (domains.some((domain) => keys.has(domain))) return [];
  return domains.flatMap((domain) => {
    // A domain is often only the start of the name, so where more is known, only the title may cut that short.
    const isPart = [...keys, ...domains].some((key) => key !== domain && key.includes(domain));
    for (const line of domain.length > 4 ? lines.slice(0, isPart ? 1 : undefined) : []) {
      const spelt = spelling(domain, line.slice(0, MAX_LINE_CHARS).split(' '));
      if (spelt) return spelt;
    }
    return [];
  });
}

function spelling(key: string, words: string[]): string | undefined {
  const initial = key.charAt(0).toUpperCase();
  for (const [start, first] of words.entries()) {
    if (!isCapitalised(first) || (first < 'À' && !first.startsWith(initial)) || /[@/]|\.\w\w/.test(first)) continue;
    let spelt = nameKey(first);
    for (let end = start + 1; spelt && end < words.length && key.startsWith(spelt) && spelt !== key; end++) {
      spelt += nameKey(words[end] ?? '');
      if (spelt === key) return words.slice(start, end + 1).join(' ');
    }
  }
  return undefined;
}
