import type { Clause } from './clauses.js';
import type { Passage } from './document.js';
import { wordsOf } from './fold.js';
import type { Lexicon } from './lexicon.js';
import type { Match } from './phrases.js';

/** How many words may part a bare "no" from what it negates. */
const NEGATION_REACH = 4;
/** After this many paragraphs that are whole sentences, a list is over. */
const MAX_STATEMENTS_IN_LIST = 2;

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
  if (isOwnConduct(upToSubject, part, lexicon)) return { force: 'none' };
  if (bars(part, lexicon) || isNegated(upToSubject, lexicon)) return { force: 'bars' };
  if (allows(part, lexicon)) return { force: 'none' };
  if (bars(words, lexicon)) return { force: 'bars' };

  const leadIn = (!clause.statement && leadInOf(passage)) || closingBanOf(passage);
  if (leadIn) return { force: 'bars', leadIn };
  return { force: lexicon.negations.in(part) ? 'doubtful' : 'none' };
}

/** Whether the party bound is a business under contract with the site, rather than any visitor. */
export function bindsMerchant({ words, lexicon }: Clause): boolean {
  const subject = ` ${wordsOf(words).slice(0, 4).join(' ')} `;
  const ban = lexicon.mustNot.find(words) ?? lexicon.prohibitions.find(words);
  return lexicon.merchant.in(subject) && !lexicon.visitor.in(words.slice(0, (ban?.end ?? 0) + 20));
}

function bars(words: string, lexicon: Lexicon): boolean {
  return lexicon.prohibitions.in(words) || lexicon.mustNot.in(words);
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
    const introduces = title || sameSentence || (open && (!item || statement || earlier.text.endsWith(':')));
    if (introduces) {
      const others = lexicon.ownConduct.mask(words);
      const colon = earlier.text.endsWith(':');
      if (!isOwnConduct(words, words, lexicon) && (bars(others, lexicon) || (colon && isNegated(others, lexicon)))) {
        if (!item || colon || title) return earlier;
        sibling = earlier;
      } else if (title || (colon && statement && (!item || others !== words || lexicon.permissions.in(words)))) break;
    }
    if (statement && earlier.startsParagraph && !item && ++statements > MAX_STATEMENTS_IN_LIST) break;
    next = earlier;
  }
  return sibling;
}

/** A ban that follows its subject: "Framing; scraping; and mirroring are prohibited", or "Scraping: not allowed". */
function closingBanOf({ clause, after }: Passage): Clause | undefined {
  if (!clause.runsOn || clause.statement) return undefined;
  for (const later of after()) {
    if (!later.runsOn) return later.lexicon.prohibitions.in(later.words) ? later : undefined;
  }
  return undefined;
}
