import type { Match } from '../../language/phrases.js';
import type { Clause } from './clauses.js';
import type { Passage } from './document.js';
import { closingBanOf, elaboratedBanOf, laterBanOf, leadInOf } from './neighbours.js';
import { allows, bars, barsSubject, isNegated, isOwnConduct } from './wording.js';

export interface Ruling {
  /** `none` needs a reason: the clause allows the act, or the owner speaks of its own. Without one it is `unknown`. */
  force: 'bars' | 'unknown' | 'none';
  /** The earlier or later clause that the force comes from, if it is not the judged one. */
  leadIn?: Clause;
  sequel?: Clause;
}

/** Whether the act named at `subject` in `part` of a clause is barred, by the clause itself or by its list. */
export function rulingOn(passage: Passage, part: string, subject: Match): Ruling {
  const { clause } = passage;
  const { lexicon, words } = clause;
  const upToSubject = words.slice(0, Math.max(0, words.indexOf(part)) + subject.start + 1);
  const own = isOwnConduct(upToSubject, part, lexicon);
  if (own && clause.statement) return { force: 'none' };
  if (!own && (barsSubject(part, subject, lexicon) || isNegated(upToSubject, lexicon))) return { force: 'bars' };
  const sequel = own ? undefined : laterBanOf(passage);
  if (sequel) return { force: 'bars', sequel };
  if (allows(part, lexicon)) return { force: 'none' };
  if (!own && bars(lexicon.ownConduct.mask(words.replace(part, ' ')), lexicon)) return { force: 'bars' };

  const introduction = elaboratedBanOf(passage) ?? (clause.statement ? undefined : leadInOf(passage));
  if (introduction) return { force: 'bars', leadIn: introduction };
  const closing = closingBanOf(passage);
  if (closing) return { force: 'bars', sequel: closing };
  return { force: own || lexicon.ownConduct.in(part) || continuesOwnConduct(passage) ? 'none' : 'unknown' };
}

/** An item under "We may:" or "We are not liable for:". */
function continuesOwnConduct({ clause, before }: Passage): boolean {
  if (clause.statement || !clause.item) return false;
  for (const { text, words, item, lexicon } of before()) {
    if (!item || text.endsWith(':')) return lexicon.ownConduct.in(words);
  }
  return false;
}
