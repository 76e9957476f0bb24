import { type Clause, startsWithVerb } from './clauses.js';
import type { Passage } from './document.js';
import { firstWords, lastWords, wordsOf } from './fold.js';
import type { Lexicon } from './lexicon.js';
import type { Match } from './phrases.js';

/** How many words may part a bare "no" from what it negates. */
const NEGATION_REACH = 4;
/** After this many paragraphs that are whole sentences, a list is over. */
const MAX_STATEMENTS_IN_LIST = 2;
const STRAY_REACH = 20;
/** Every item of a list asks about the same clauses before it. */
const knownBans = new WeakMap<Clause, boolean>();

/** Whether a text bars its subject. `doubtful`: it is negative, but not plainly about the subject. */
export type Force = 'bars' | 'doubtful' | 'none';

export interface Ruling {
  force: Force;
  /** The clause that the force comes from, if it is not the judged one. */
  leadIn?: Clause;
}

/** Whether the act named at `subject` in `part` of a clause is barred, by the clause itself or by its list. */
export function rulingOn(passage: Passage, part: string, subject: Match): Ruling {
  const { clause } = passage;
  const { lexicon, words } = clause;
  const upToSubject = words.slice(0, Math.max(0, words.indexOf(part)) + subject.start + 1);
  const own = isOwnConduct(upToSubject, part, lexicon);
  if (own && clause.statement) return { force: 'none' };
  if (!own && (barsSubject(part, subject, lexicon) || isNegated(upToSubject, lexicon))) return { force: 'bars' };
  if (allows(part, lexicon)) return { force: 'none' };
  const otherParts = lexicon.ownConduct.mask(words.replace(part, ' '));
  if (!own && bars(otherParts, lexicon)) return { force: 'bars' };

  const leadIn = elaboratedBanOf(passage) || (!clause.statement && leadInOf(passage)) || closingBanOf(passage);
  if (leadIn) return { force: 'bars', leadIn };
  const negative = lexicon.negations.in(lexicon.ownConduct.mask(part));
  return { force: !own && (negative || isStrayItem(passage)) ? 'doubtful' : 'none' };
}

/** Whether the party bound is a business under contract with the site, rather than any visitor. */
export function bindsMerchant({ words, lexicon }: Clause): boolean {
  const subject = firstWords(words, 4);
  const ban = lexicon.mustNot.find(words) ?? lexicon.prohibitions.find(words);
  return lexicon.merchant.in(subject) && !lexicon.visitor.in(words.slice(0, (ban?.end ?? 0) + 20));
}

function bars(words: string, lexicon: Lexicon): boolean {
  return lexicon.prohibitions.in(words) || lexicon.mustNot.in(words);
}

/** A ban on the subject, which the "cannot" of "data is collected by robots and cannot be changed" is not. */
function barsSubject(part: string, subject: Match, lexicon: Lexicon): boolean {
  const words = lexicon.ownConduct.mask(part);
  if (lexicon.prohibitions.in(words) || lexicon.humansOnly.in(words)) return true;
  return lexicon.mustNot.findAll(words).some(({ start }) => {
    if (start < subject.end) return true;
    const before = words.slice(0, start + 1);
    const secondVerb = lexicon.statements.in(before) && lexicon.conjunctions.in(lastWords(before, 4));
    return !secondVerb && !lexicon.connectors.in(lastWords(before.slice(subject.end), 2));
  });
}

/** A fragment about the site, such as "Crawlers on any page", near a ban: an item whose lead-in was not recognised. */
function isStrayItem({ clause, before }: Passage): boolean {
  const { words, lexicon, statement, title } = clause;
  if (statement || title || !(lexicon.site.in(words) || startsWithVerb(words, lexicon))) return false;
  return [...before()].slice(0, STRAY_REACH).some(statesBan);
}

/** A permission in the main clause, not one in "tools that are allowed elsewhere". */
function allows(words: string, lexicon: Lexicon): boolean {
  const permission = lexicon.permissions.find(words);
  if (!permission) return false;
  const before = words.slice(0, permission.start + 1);
  return !lexicon.exceptions.in(before) && (lexicon.robotsTxt.in(words) || !lexicon.connectors.in(before));
}

function isNegated(upToSubject: string, lexicon: Lexicon): boolean {
  const negation = lexicon.negations.findAll(upToSubject).at(-1);
  if (!negation) return false;
  const opensClause = wordsOf(upToSubject.slice(0, negation.start + 1)).length <= 1;
  return opensClause || wordsOf(upToSubject.slice(negation.end)).length <= NEGATION_REACH;
}

function isOwnConduct(upToSubject: string, part: string, lexicon: Lexicon): boolean {
  const own = lexicon.ownConduct.findAll(upToSubject).at(-1);
  if (!own || lexicon.prohibitions.in(lexicon.ownConduct.mask(part))) return false;
  // "You may not use the services we provide to scrape" binds the visitor all the same.
  const others = lexicon.ownConduct.mask(upToSubject);
  const visitor = lexicon.visitor.find(others);
  if (visitor && visitor.start < own.start && lexicon.negations.in(lastWords(others, 2))) return false;
  return !(visitor && bars(others.slice(visitor.start), lexicon)) && !bars(others.slice(0, own.start + 1), lexicon);
}

/** The ban that an item inherits: "You agree not to:", a heading such as "Prohibited uses", or its sentence's start. */
function leadInOf({ clause, before }: Passage): Clause | undefined {
  let statements = 0;
  let next = clause;
  let sameSentence = true;
  // An earlier item with a ban of its own will do, but the list's true lead-in makes the better quote.
  let sibling: Clause | undefined;
  for (const earlier of before()) {
    const { words, lexicon, open, title, item, statement } = earlier;
    sameSentence &&= earlier.runsOn || (next.item && /^(?:\W*\p{Ll})/u.test(next.text));
    const elaborated = next.open && next.lexicon.elaborations.starts(next.words);
    const introduces =
      title || sameSentence || elaborated || (open && (!item || statement || earlier.text.endsWith(':')));
    if (introduces) {
      const colon = earlier.text.endsWith(':');
      if (statesBan(earlier) || (colon && lexicon.negations.in(lastWords(lexicon.ownConduct.mask(words), 2)))) {
        if (!item || colon || title) return earlier;
        sibling = earlier;
      } else if (title || startsOtherList(earlier)) break;
    }
    if (statement && earlier.startsParagraph && !item && ++statements > MAX_STATEMENTS_IN_LIST) break;
    next = earlier;
  }
  return sibling;
}

/** A lead-in that bars nothing, such as "We may:", unless it is a nested item or only spells out the sentence before. */
function startsOtherList({ text, words, lexicon, statement, item }: Clause): boolean {
  if (!text.endsWith(':') || !statement || lexicon.elaborations.starts(words)) return false;
  return !item || lexicon.ownConduct.in(words) || lexicon.permissions.in(words);
}

/** The ban that a sentence such as "This includes scraping" spells out. */
function elaboratedBanOf({ clause, before }: Passage): Clause | undefined {
  if (!clause.lexicon.elaborations.starts(clause.words)) return undefined;
  const [earlier] = before();
  return earlier && statesBan(earlier) ? earlier : undefined;
}

function statesBan(clause: Clause): boolean {
  const { words, lexicon } = clause;
  const ban =
    knownBans.get(clause) ?? (bars(lexicon.ownConduct.mask(words), lexicon) && !isOwnConduct(words, words, lexicon));
  knownBans.set(clause, ban);
  return ban;
}

/** A ban that follows its subject: "Framing; scraping; and mirroring are prohibited", or "Scraping: not allowed". */
function closingBanOf({ clause, after }: Passage): Clause | undefined {
  if (!clause.runsOn || clause.statement) return undefined;
  for (const later of after()) {
    if (!later.runsOn) return later.lexicon.prohibitions.in(later.words) ? later : undefined;
  }
  return undefined;
}
