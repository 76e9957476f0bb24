// Small tests on a clause's words, shared by the kinds of act.
import type { Match } from '../../language/phrases.js';
import { firstWords, lastWords, lengthOf, wordsOf } from '../../language/prose.js';
import type { Lexicon } from './lexicon.js';

/** A clause this short, such as "No bots, please", has no room for another sense. */
export const TERSE_WORDS = 5;
/** In a clause this short, an object that the vocabulary lacks is taken to be the site's. */
const SHORT_WORDS = 12;
/** Owners write sentences up to this long, in words of their own. Longer ones are lawyers', and use the usual words. */
const PLAIN_WORDS = 22;
/** How far a verb may stand from the word that it goes with. */
const NEAR_WORDS = 8;
/** This many of "reproduce, distribute, modify" make a clause copyright boilerplate. */
const BOILERPLATE_VERBS = 2;

export function isOnline(words: string, { site, content, facts }: Lexicon): boolean {
  return site.in(words) || content.in(words) || facts.in(words);
}

/** Whether it speaks of texts, prices or the like, and not only of "data". */
export function namesContent(words: string, { content, data }: Lexicon): boolean {
  return content.in(data.mask(words));
}

/** Whether it has a "not", an "only" or a word of consent, as nearly every ban has, however it is worded. */
export function isGuarded(words: string, { negations, conditions }: Lexicon): boolean {
  return negations.in(words) || conditions.in(words);
}

/** An outright ban that touches something of the owner's, whatever its verb. */
export function forbidsWhatIsOurs(words: string, { prohibitions, our, content, physical }: Lexicon): boolean {
  return isPlain(words) && prohibitions.in(words) && (our.in(words) || content.in(words)) && !physical.in(words);
}

export function isPlain(words: string): boolean {
  return lengthOf(words) <= PLAIN_WORDS;
}

export function isShort(words: string): boolean {
  return lengthOf(words) <= SHORT_WORDS;
}

export function isBoilerplate(words: string, { republishing }: Lexicon): boolean {
  return republishing.findAll(words).length >= BOILERPLATE_VERBS;
}

/** A phrase with so many words on either side of it. */
export function around(words: string, { start, end }: Match, near = NEAR_WORDS): string {
  const reach = Math.round((near * wordsOf(words).length) / lengthOf(words));
  const [before, after] = [lastWords(words.slice(0, start + 1), reach), firstWords(words.slice(end), reach)];
  return before.trimEnd() + words.slice(start, end) + after;
}

export function reads(words: string, { visiting, taking }: Lexicon): boolean {
  return visiting.in(words) || taking.in(words);
}

export function isMeans(words: string, { start, end }: Match, { means, meansAfter }: Lexicon): boolean {
  return means.in(lastWords(words.slice(0, start + 1), 3)) || meansAfter.in(firstWords(words.slice(end), 3));
}

/** "Our software" and "our database" are not a visitor's. */
export function isOurs(words: string, { start, end }: Match, { our, business, facts }: Lexicon): boolean {
  // Where "our" is an ending, as in Finnish, the word before may be another thing of ours.
  const before = facts.mask(business.mask(lastWords(words.slice(0, start + 1), 1)));
  return our.in(before + words.slice(start + 1, end + 1));
}
