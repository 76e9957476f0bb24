// The one place that turns text into search terms, for records and for queries alike.
import { domainToUnicode } from 'node:url';
import { fold, UNSPACED_SCRIPTS } from '../language/fold.js';
import { AND, AROUND_PHONE, AROUND_URL, PHONE_DIGITS } from '../language/search-rules.js';
import type { SearchTerms } from '../model/store/records.js';
import { isFrontPage, parseSiteUrl, siteHostOf } from '../model/url.js';

const WORD = new RegExp(`[${UNSPACED_SCRIPTS}]|[[\\p{L}\\p{N}\\p{M}]--[${UNSPACED_SCRIPTS}]]+`, 'gv');
const MAX_WORD_CHARS = 40;
const MAX_HOST_CHARS = 100;
const MAX_TEXT_CHARS = 2000;
const MAX_QUERY_WORDS = 12;
/** A shorter word is matched whole. */
const MIN_PREFIX_CHARS = 3;

function wordsOf(text: string): string[] {
  const plain = fold(text.slice(0, MAX_TEXT_CHARS)).replace(/\p{Cf}|(?<=\p{L})'(?=s\b)/gu, '');
  return (plain.match(WORD) ?? []).map((word) => word.slice(0, MAX_WORD_CHARS).toWellFormed());
}

/** A site's address as it is read: no scheme or `www`, and accents in place of punycode and percent signs. */
function addressWords(url: URL): string[] {
  const path = url.pathname.replace(/(%[\da-f]{2})+/gi, (run) =>
    Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );
  return wordsOf(`${domainToUnicode(siteHostOf(url.hostname))} ${path}`);
}

/** The term of a row that stands for a whole host, and so for any page on it. */
function siteTerm({ hostname }: URL): string {
  return `site:${siteHostOf(hostname)
    .replace(/[^a-z\d-]/g, '/')
    .slice(-MAX_HOST_CHARS)}`;
}

/** A number's last digits, backwards, so that a prefix of the term matches it with or without its country and area. */
function phoneTerm(text: string): string | null {
  const plain = fold(text.slice(0, 100)).replace(/\p{Cf}|^\W*(tel|callto):|\(0\)|%20|%2b/gu, '');
  const digits = /^[\d\s()+./-]+$/.test(plain) ? plain.replace(/\D/g, '').replace(/^0+/, '') : '';
  return digits.length < PHONE_DIGITS.least
    ? null
    : `tel:${[...digits].reverse().slice(0, PHONE_DIGITS.compared).join('')}`;
}

/** The terms of these texts and URLs. A text that is a phone number gives its own term too. */
export function wordsIn(texts: string[], urls: string[]): string[] {
  const addresses = urls.flatMap((href) => {
    const url = URL.parse(href);
    if (!url?.hostname) return wordsOf(href);
    return isFrontPage(url) ? [...addressWords(url), siteTerm(url)] : addressWords(url);
  });
  return [...new Set([...addresses, ...wordsOf(texts.join(' ')), ...texts.flatMap((text) => phoneTerm(text) ?? [])])];
}

/** What a record must have to match what a person typed or pasted. `null` if that holds nothing to search for. */
export function queryOf(typed: string): SearchTerms[] | null {
  const text = typed
    .slice(0, MAX_TEXT_CHARS)
    .replace(/\p{Cf}/gu, '')
    .trim();
  const phone = phoneTerm(text);
  if (phone)
    return [{ tags: [], words: [`${phone}*`, ...(/^\d+$/.test(text) ? [text.slice(0, MAX_WORD_CHARS)] : [])] }];
  const url = /^\S+\.\S+$/.test(text) ? parseSiteUrl(text.replace(AROUND_URL, '')) : null;
  const all = url ? addressWords(url) : wordsOf(text);
  const words = all.some((word) => !AND.includes(word)) ? all.filter((word) => !AND.includes(word)) : all;
  if (!words.length) return null;
  const pasted = phoneTerm(text.replace(AROUND_PHONE, ''));
  const orWhole = [...(pasted ? [`${pasted}*`] : []), ...(url ? [siteTerm(url)] : [])];
  return words
    .slice(0, MAX_QUERY_WORDS)
    .map((word) => ({ tags: [], words: [word.length < MIN_PREFIX_CHARS || url ? word : `${word}*`, ...orWhole] }));
}
