import { fold } from './fold.js';
import { LANGUAGES, type Language } from './language-table.js';
import { ALL_LANGUAGES } from './languages.js';
import { entriesOf, foldList } from './word-list.js';

/** What a parsed page has that tells its languages. */
interface Written {
  url: string;
  lang: string;
  title: string;
  blocks: readonly { text: string }[];
}

const SAMPLED_LINES = 80;
const SAMPLED_CHARS = 100;
/** Of a language's telling words, how many different ones show it. A short page has room for fewer. */
const ENOUGH_WORDS = 3;
const ENOUGH_ON_SHORT_PAGE = 2;
const SHORT_PAGE_WORDS = 60;
const WORD = /[a-zα-ω]+|[\u3040-\u9fff]/g;

let byWord: Map<string, Language[]> | undefined;
const inText = new WeakMap<Written, Language[]>();

function indexWords(): Map<string, Language[]> {
  const index = new Map<string, Language[]>();
  for (const language of ALL_LANGUAGES)
    for (const word of entriesOf(foldList(LANGUAGES[language].words.telling)))
      index.set(word, [...(index.get(word) ?? []), language]);
  return index;
}

/** The languages that a sample of the lines is written in, the commonest first. */
function languagesInText({ title, blocks }: Written): Language[] {
  byWord ??= indexWords();
  const step = Math.max(1, blocks.length / SAMPLED_LINES);
  let sample = title.slice(0, SAMPLED_CHARS);
  for (let at = 0; at < blocks.length; at += step) sample += ` ${blocks[Math.floor(at)]?.text.slice(0, SAMPLED_CHARS)}`;
  const words = new Set(fold(sample).match(WORD));
  const counts = new Map<Language, number>();
  for (const word of words)
    for (const language of byWord.get(word) ?? []) counts.set(language, (counts.get(language) ?? 0) + 1);
  // Neighbours share a few words, so a language needs a fair part of the leader's. English is on every template.
  const most = Math.max(0, ...[...counts].map(([language, count]) => (language === 'en' ? 0 : count)));
  const enough = Math.max(words.size < SHORT_PAGE_WORDS ? ENOUGH_ON_SHORT_PAGE : ENOUGH_WORDS, most / 2);
  return [...counts]
    .filter(([, count]) => count >= enough)
    .sort((a, b) => b[1] - a[1])
    .map(([language]) => language);
}

/** Our language for a tag such as `pt-br` or `nb`. */
export function languageOfTag(tag: string): Language | null {
  const [code = ''] = tag.toLowerCase().split(/[-_ ]/, 1);
  return ALL_LANGUAGES.find((one) => one === code || LANGUAGES[one].words.otherTags?.includes(code)) ?? null;
}

export function languagesSpokenIn(country: string | null): Language[] {
  return country ? ALL_LANGUAGES.filter((one) => LANGUAGES[one].words.countries.includes(country)) : [];
}

/** The country code that a URL's host ends in, which may be no country's. */
export function endingOf(url: string): string | null {
  return /^[^/]*\/\/[^/?#]*\.([a-z]{2})(?::\d+)?(?:[/?#]|$)/.exec(url)?.[1]?.toUpperCase() ?? null;
}

/** The language that most of a page is in, since templates leave `lang="en"` on pages of every language. */
export function mainLanguageOf(page: Written): Language | null {
  const [first] = writtenIn(page);
  const declared = languageOfTag(page.lang);
  return declared && declared !== 'en' && writtenIn(page).includes(declared) ? declared : (first ?? declared);
}

function writtenIn(page: Written): Language[] {
  const found = inText.get(page) ?? languagesInText(page);
  inText.set(page, found);
  return found;
}

/**
 * The languages to read a page in: English, and those of its text, its `lang`, its domain and its country.
 * A page of a few words that tell nothing is read in all of them.
 */
export function languagesOf(page: Written, country: string | null = null): Language[] {
  if (!writtenIn(page).length && !languagesSpokenIn(country).length) return ALL_LANGUAGES;
  return withRelatives([
    ...writtenIn(page),
    languageOfTag(page.lang),
    ...languagesSpokenIn(endingOf(page.url)),
    ...languagesSpokenIn(country),
  ]);
}

/** These languages, English, and those whose words they share, always in the same order. */
export function withRelatives(languages: readonly (Language | null)[]): Language[] {
  const shared = languages.map((one) => one && LANGUAGES[one].words.sharesWith);
  return ALL_LANGUAGES.filter((one) => one === 'en' || languages.includes(one) || shared.includes(one));
}
