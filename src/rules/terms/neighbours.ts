import { firstWords, lastWords } from '../../language/prose.js';
import type { Clause } from './clauses.js';
import type { Passage } from './document.js';
import { bars, isOwnConduct } from './wording.js';

/** After this many paragraphs that are whole sentences, a list is over. */
const MAX_STATEMENTS_IN_LIST = 2;
/** Every item of a list asks about the same clauses before it. */
const knownBans = new WeakMap<Clause, boolean>();

/** The ban that an item inherits: "You agree not to:", a heading such as "Prohibited uses", or its sentence's start. */
export function leadInOf({ clause, before }: Passage): Clause | undefined {
  let statements = 0;
  let next = clause;
  let sameSentence = true;
  // An earlier item with a ban of its own will do, but the list's true lead-in makes the better quote.
  let sibling: Clause | undefined;
  for (const earlier of before()) {
    const { words, lexicon, open, title, item, statement } = earlier;
    sameSentence &&= earlier.runsOn || (next.item && /^\W*\p{Ll}/u.test(next.text));
    const elaborated = next.open && next.lexicon.elaborations.starts(next.words);
    const introduces =
      title || sameSentence || elaborated || (open && (!item || statement || earlier.text.endsWith(':')));
    if (introduces) {
      const colon = earlier.text.endsWith(':');
      // Short numbered items look like headings, and must not end their own list.
      const endsList = title && !(item && clause.item && clause.title);
      if (statesBan(earlier) || (colon && lexicon.negations.in(lastWords(lexicon.ownConduct.mask(words), 2)))) {
        if (!item || colon || title) return earlier;
        sibling = earlier;
      } else if (endsList || startsOtherList(earlier)) break;
    }
    if (statement && earlier.startsParagraph && !item && ++statements > MAX_STATEMENTS_IN_LIST) break;
    next = earlier;
  }
  return sibling;
}

/** The ban that a sentence such as "This includes scraping" spells out. */
export function elaboratedBanOf({ clause, before }: Passage): Clause | undefined {
  if (!clause.lexicon.elaborations.starts(clause.words)) return undefined;
  const [earlier] = before();
  return earlier && statesBan(earlier) ? earlier : undefined;
}

/** A ban that follows its subject: "Framing; scraping; and mirroring are prohibited", or "Scraping: not allowed". */
export function closingBanOf({ clause, after }: Passage): Clause | undefined {
  if (!clause.runsOn || clause.statement) return undefined;
  for (const later of after()) {
    if (!later.runsOn) return later.lexicon.prohibitions.in(later.words) ? later : undefined;
  }
  return undefined;
}

/** A ban in the next sentence that points back: "Doing so for profit is forbidden". */
export function laterBanOf({ after }: Passage): Clause | undefined {
  const [next] = after();
  if (!next || next.startsParagraph) return undefined;
  const { words, lexicon } = next;
  const pointsBack = lexicon.references.in(firstWords(words, 9)) && lexicon.prohibitions.in(words);
  return pointsBack && !isNarrow(next) ? next : undefined;
}

function isNarrow({ words, lexicon }: Clause): boolean {
  const { harm, personalData, otherUses, ai, robotsTxt } = lexicon;
  return [harm, personalData, otherUses, ai, robotsTxt].some((phrases) => phrases.in(words));
}

/** A lead-in that bars nothing, such as "We may:", unless it is a nested item or only spells out the sentence before. */
function startsOtherList({ text, words, lexicon, statement, item }: Clause): boolean {
  if (!text.endsWith(':') || !statement || lexicon.elaborations.starts(words)) return false;
  return !item || lexicon.ownConduct.in(words) || lexicon.permissions.in(words);
}

function statesBan(clause: Clause): boolean {
  const { words, lexicon } = clause;
  const ban =
    knownBans.get(clause) ?? (bars(lexicon.ownConduct.mask(words), lexicon) && !isOwnConduct(words, words, lexicon));
  knownBans.set(clause, ban);
  return ban;
}
