import type { Match } from '../../language/phrases.js';
import type { Clause } from './clauses.js';
import type { Passage } from './document.js';
import {
  banOnDefinedOf,
  closingBanOf,
  elaboratedBanOf,
  laterBanOf,
  leadInOf,
  referringBanOf,
  refusingAnswerOf,
  standsAmongBans,
  standsBesideBan,
} from './neighbours.js';
import { allows, bars, barsSubject, isNegated, isOwnConduct } from './wording.js';

export interface Ruling {
  /** `doubtful`: there is a ban or a negation close by, but not plainly on the subject. */
  force: 'bars' | 'doubtful' | 'none';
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
  const sequel = own ? undefined : (laterBanOf(passage) ?? refusingAnswerOf(passage));
  if (sequel) return { force: 'bars', sequel };
  if (allows(part, lexicon)) return { force: 'none' };
  const otherParts = lexicon.ownConduct.mask(words.replace(part, ' '));
  if (!own && bars(otherParts, lexicon)) return { force: 'bars' };

  const leadIn = elaboratedBanOf(passage) || (!clause.statement && (leadInOf(passage) ?? referringBanOf(passage)));
  if (leadIn) return { force: 'bars', leadIn };
  const closing = closingBanOf(passage);
  if (closing) return { force: 'bars', sequel: closing };
  // The term may as well be the owner's own product, so a person decides.
  const onDefined = own ? undefined : banOnDefinedOf(passage);
  if (onDefined) return { force: 'doubtful', sequel: onDefined };
  const negative = lexicon.negations.in(lexicon.ownConduct.mask(part));
  return { force: !own && (negative || standsAmongBans(passage) || standsBesideBan(passage)) ? 'doubtful' : 'none' };
}
