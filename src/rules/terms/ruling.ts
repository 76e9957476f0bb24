import { isReadLanguage, type Meaning, meaningOf, type Strictness } from '../../meaning/index.js';
import type { Line } from './paragraphs.js';
import { type Clause, passagesOf } from './passages.js';
import { contextOf, quoteOf } from './quote.js';
import type { Ruling } from './verdict.js';

/** The probabilities from which a clause stops a site, holds it, or keeps its content from AI. */
export interface Bars {
  /** What the cheap first stage must give a clause for it to be read. */
  screen: Strictness;
  stop: number;
  hold: number;
  ai: number;
}

/** A wrong stop cannot be appealed, and a missed ban is the worst fault, so the room between the two is wide. */
export const IN_TERMS: Bars = { screen: 'lenient', stop: 0.95, hold: 0.25, ai: 0.5 };
/** Far fewer of the sentences on other pages are bans, so one that looks like a ban is less often one. */
export const IN_PASSING: Bars = { screen: 'strict', stop: 0.99, hold: 0.7, ai: 0.8 };

/** The bar for a hold rises between these lengths of a text. */
const FEW_CLAUSES = 10;
const MAX_CLAUSES = 250;
const TOO_LONG = 'The text has more clauses on automation than the terms judge reads.';
/** How much text may pass the screen: about a second's work, where long real terms have a twentieth of it. */
const MAX_READ_CHARS = 200_000;
const MIN_CLAUSE_COST = 200;
/** Between clauses that are this close, the first is quoted: a later one may only lean on it. */
const MIN_LEAD = 0.02;

interface Found {
  index: number;
  meaning: Meaning;
  /** The higher, the better it would convince a reader. */
  rank: number;
}

/** The more clauses a text has, the less likely any one of them is its ban, and the more chances there are to misread one. */
function holdBarOf({ hold, stop }: Bars, clauses: number): number {
  const odds = (hold / (1 - hold)) * Math.sqrt(Math.min(MAX_CLAUSES, Math.max(FEW_CLAUSES, clauses)) / FEW_CLAUSES);
  return Math.min(stop, odds / (1 + odds));
}

/** Reads every clause, and rules by the likeliest ban. */
export function rulingOn(paragraphs: readonly Line[], bars: Bars): Ruling {
  const clauses = passagesOf(paragraphs);
  const best: { forbids?: Found; unclear?: Found; ai?: Found } = {};
  const hold = holdBarOf(bars, clauses.length);
  let budget = MAX_READ_CHARS;
  for (const [index, clause] of clauses.entries()) {
    const meaning = meaningOf('terms', clause, bars.screen);
    if (!meaning) continue;
    const offer = (kind: keyof typeof best, probability: number): void => {
      const rank = probability - Number(clause.role === 'title');
      if (!best[kind] || rank > best[kind].rank + MIN_LEAD) best[kind] = { index, meaning, rank };
    };
    if (meaning.ban >= hold)
      offer(meaning.ban >= bars.stop && isReadLanguage(clause.text) ? 'forbids' : 'unclear', meaning.ban);
    if (meaning.ai >= bars.ai) offer('ai', meaning.ai);
    budget -= Math.max(clause.text.length, MIN_CLAUSE_COST);
    if (budget < 0) break;
  }

  const quote = ({ index, meaning }: Found): string => quoteOf(clauses[index] as Clause, meaning.place);
  const aiRefusal = best.ai ? quote(best.ai) : null;
  const ban = best.forbids ?? best.unclear;
  if (!ban)
    return budget < 0
      ? { verdict: 'unclear', quote: TOO_LONG, aiRefusal }
      : { verdict: 'permits', quote: null, aiRefusal };
  const verdict = best.forbids ? 'forbids' : 'unclear';
  return { verdict, quote: quote(ban), context: contextOf(clauses, ban.index), aiRefusal };
}
