// Sentences that tell a visitor what happens automatically, and ask nothing of a crawler.
import type { Phrases } from '../../language/phrases.js';
import { firstWords } from '../../language/prose.js';
import type { Act } from './acts.js';
import type { Passage } from './document.js';
import type { Lexicon } from './lexicon.js';
import { isGuarded, isOnline } from './signs.js';

/** A subject stands within this many words of the start, as in "The monthly fee". */
const SUBJECT_WORDS = 3;

/** "When you visit our site, information is stored automatically". */
export function reportsLogging(words: string, lexicon: Lexicon): boolean {
  const { recorded, logging, personalData, facts } = lexicon;
  return (
    recorded.in(words) &&
    (logging.in(words) || personalData.in(words)) &&
    !facts.in(words) &&
    !isGuarded(words, lexicon)
  );
}

/** "The fee is collected automatically and cannot be paid in cash", "Cookies cannot run programs or read your files". */
export function isOtherSubject({ clause, before }: Passage, { kind, at }: Act): boolean {
  const { words, lexicon } = clause;
  const { payments, cookies, pronouns, prohibitions, our, facts, site } = lexicon;
  if (kind !== 'automated' || prohibitions.in(words) || facts.in(words)) return false;
  if (isSubject(payments, words)) return !isOnline(words, lexicon) && lexicon.automation.in(words.slice(at.start));
  if (our.in(words) || site.in(words) || lexicon.automation.in(words)) return false;
  if (isSubject(cookies, words)) return true;
  if (clause.startsParagraph || !pronouns.starts(words)) return false;
  const [earlier] = before();
  return earlier !== undefined && isSubject(cookies, earlier.words);
}

function isSubject(nouns: Phrases, words: string): boolean {
  return nouns.in(firstWords(words, SUBJECT_WORDS));
}
