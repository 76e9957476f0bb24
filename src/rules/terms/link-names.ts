import { Phrases } from '../../language/phrases.js';
import { foldProse, hasWords, wordsOf } from '../../language/prose.js';
import type { LinkConcept } from '../../language/terms-link-words.js';
import { TERMS_LINK_WORDS } from '../../language/terms-links.js';

const MAX_NAME_CHARS = 100;
/** Room for a business's name beside "terms and conditions", but not for a headline. */
const MAX_OTHER_WORDS = 4;

/** Best first. */
export const RANKS = ['use', 'general', 'sale', 'notice'] as const;
export type Rank = (typeof RANKS)[number];

const listsOf = (...concepts: LinkConcept[]): string[] =>
  TERMS_LINK_WORDS.flatMap((links) => concepts.map((concept) => links[concept] ?? ''));

const NAMES: [Rank, Phrases][] = [
  ['use', new Phrases(...listsOf('use'))],
  ['sale', new Phrases(...listsOf('sale'))],
  ['general', new Phrases(...listsOf('general'))],
  ['notice', new Phrases(...listsOf('notice'))],
];
const BARE_NAMES: [Rank, Phrases][] = [
  ['general', new Phrases(...listsOf('bareTerms'))],
  ['notice', new Phrases(...listsOf('bareNotice'))],
];
const ANY_NAME = new Phrases(...listsOf(...RANKS, 'bareTerms', 'bareNotice'));
const FILLER = new Phrases(...listsOf('filler'), '\\d+');
const PRIVACY = new Phrases(...listsOf('privacy'));
const ARTICLES = new Phrases(...listsOf('articles'));

/** What kind of terms a label, a heading or a part of a path names, if any. */
export function rankOf(name: string): Rank | null {
  if (name.length > MAX_NAME_CHARS) return null;
  const folded = foldProse(name);
  if (!ANY_NAME.in(folded)) return null;
  const words = PRIVACY.mask(folded);
  for (const [rank, phrases] of NAMES) {
    if (!phrases.in(words)) continue;
    const rest = phrases.mask(words);
    return ARTICLES.in(rest) || otherWords(ANY_NAME.mask(rest)) > MAX_OTHER_WORDS ? null : rank;
  }
  for (const [rank, phrases] of BARE_NAMES) if (phrases.in(words) && otherWords(phrases.mask(words)) === 0) return rank;
  return null;
}

export function namesPrivacy(name: string): boolean {
  return PRIVACY.in(foldProse(name));
}

/** Whether a folder of a path holds articles or products. */
export function namesArticles(folder: string): boolean {
  return !hasWords(ARTICLES.mask(foldProse(folder))) && /[a-z]/i.test(folder);
}

function otherWords(words: string): number {
  return wordsOf(FILLER.mask(words)).filter((word) => !word.startsWith('#')).length;
}
