// Sentences that tell a visitor what happens automatically, and ask nothing of a crawler.
import type { Match, Phrases } from '../../language/phrases.js';
import { firstWords, lengthOf } from '../../language/prose.js';
import type { Act } from './acts.js';
import type { Passage } from './document.js';
import type { Lexicon } from './lexicon.js';
import { isGuarded, isOnline, namesContent, reads } from './signs.js';
import { bars } from './wording.js';

/** A subject stands within this many words of the start, as in "The monthly fee". */
const SUBJECT_WORDS = 3;
/** Room for "cannot be used in order to identify". */
const DENIAL_WORDS = 8;

/** "When you visit our site, information is stored automatically", but not "if it is stored automatically, we will sue". */
export function reportsLogging(words: string, lexicon: Lexicon): boolean {
  const { recorded, logging, personalData, facts, connectors } = lexicon;
  if (!recorded.in(words) || facts.in(words) || isGuarded(words, lexicon)) return false;
  const bySite = isSubject(lexicon.site, words) && lexicon.data.in(words);
  return (
    logging.starts(words) || (!connectors.starts(words) && (bySite || logging.in(words) || personalData.in(words)))
  );
}

/** Whether what a clause denies is denied of a payment, a cookie or a log, and not to a visitor. */
export function isOtherSubject(passage: Passage, { kind, at }: Act): boolean {
  const { words, lexicon } = passage.clause;
  if (kind !== 'automated' || lexicon.prohibitions.in(words) || lexicon.facts.in(words)) return false;
  if (lexicon.visitor.in(words.slice(0, at.start + 1))) return false;
  return reportsPayment(words, at, lexicon) || deniesIdentifying(words, at, lexicon) || describesCookies(passage);
}

/** "Data that is collected automatically cannot identify you". */
function deniesIdentifying(words: string, at: Match, lexicon: Lexicon): boolean {
  const { identifying, mustNot, data, conjunctions, causes, exceptions, conditions, taking, site } = lexicon;
  const [who, denial] = [identifying.find(words, at.end), mustNot.find(words)];
  if (!who || !denial || denial.start < at.end || !data.in(words.slice(0, denial.start + 1))) return false;
  const between = words.slice(Math.min(who.start, denial.start), Math.max(who.end, denial.end) + 1);
  const isOneDenial = ![conjunctions, causes, exceptions, conditions, taking].some((one) => one.in(between));
  return isOneDenial && lengthOf(between) <= DENIAL_WORDS && !site.in(words) && !namesContent(words, lexicon);
}

/** "The fee is collected automatically and cannot be paid in cash". */
function reportsPayment(words: string, at: Match, lexicon: Lexicon): boolean {
  if (!isSubject(lexicon.payments, words) || isOnline(words, lexicon)) return false;
  const joint = lexicon.conjunctions.find(words, at.end);
  const report = words.slice(0, (joint?.start ?? words.length) + 1);
  return (
    joint !== null && !isGuarded(report, lexicon) && !bars(report, lexicon) && !reads(words.slice(joint.end), lexicon)
  );
}

/** "Cookies are small files. They cannot run programs or read your data". */
function describesCookies({ clause, before }: Passage): boolean {
  const { words, lexicon } = clause;
  const { cookies, pronouns, our, site, automation } = lexicon;
  if (our.in(words) || site.in(words) || automation.in(words)) return false;
  if (isSubject(cookies, words)) return true;
  if (clause.startsParagraph || !pronouns.starts(words)) return false;
  const [earlier] = before();
  return earlier !== undefined && isSubject(cookies, earlier.words);
}

function isSubject(nouns: Phrases, words: string): boolean {
  return nouns.in(firstWords(words, SUBJECT_WORDS));
}
