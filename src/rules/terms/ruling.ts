import { AUTOMATION_STEMS, CRAWLING_STEMS } from '../../language/automation-stems.js';
import { isReadLanguage, type Meaning, meaningOf, type Strictness } from '../../meaning/index.js';
import type { Line } from './paragraphs.js';
import { type Clause, passagesOf } from './passages.js';
import { contextOf, quoteOf } from './quote.js';
import type { Ruling } from './verdict.js';

/** The probabilities from which a clause stops a site, holds it, or keeps its content from AI. */
export interface Bars {
  /** How readily the classifier's cheap stages drop a clause. */
  strictness: Strictness;
  stop: number;
  hold: number;
  ai: number;
  /** For a hold, the factor on the odds of a clause that speaks of crawling. */
  crawlingGain: number;
  /** For a hold, the factor on those of any other that names automation, in a text with few other clauses to misread. */
  briefGain: number;
}

/** A wrong stop cannot be appealed, and a missed ban is the worst fault, so the room between the two is wide. */
export const IN_TERMS: Bars = {
  strictness: 'lenient',
  stop: 0.85,
  hold: 0.4,
  ai: 0.5,
  crawlingGain: 2.7,
  briefGain: 2.4,
};
/** Far fewer of the sentences on other pages are bans, so one that looks like a ban is less often one. */
export const IN_PASSING: Bars = {
  strictness: 'strict',
  stop: 0.9,
  hold: 0.82,
  ai: 0.75,
  crawlingGain: 3,
  briefGain: 1,
};
/** The comments of a robots.txt speak of crawlers whatever they say. */
export const IN_COMMENTS: Bars = { ...IN_PASSING, crawlingGain: 1 };

/** A text counts as long, by degrees, between these numbers of clauses. */
const FEW_CLAUSES = 10;
const MANY_CLAUSES = 90;
const NAMED_GAIN = 2;
const UNNAMED_LOSS = 15;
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

/**
 * The classifier's probability is for a clause alone. A long text gives it many chances to misread one, and is nearly always in
 * legal words, where a ban names what it bars. So there the odds rise for a clause that names a program, and fall for any other.
 */
function factorOf(text: string, clauses: number): number {
  const length = Math.min(1, Math.max(0, (clauses - FEW_CLAUSES) / (MANY_CLAUSES - FEW_CLAUSES)));
  return AUTOMATION_STEMS.test(text) ? 1 + length * (NAMED_GAIN - 1) : 1 / (1 + length * (UNNAMED_LOSS - 1));
}

/** A probability whose odds have been multiplied. */
function weighed(probability: number, factor: number): number {
  return (probability * factor) / (probability * factor + 1 - probability);
}

/** Reads every clause, and rules by the likeliest ban. */
export function rulingOn(paragraphs: readonly Line[], bars: Bars): Ruling {
  const clauses = passagesOf(paragraphs);
  const best: { forbids?: Found; unclear?: Found; ai?: Found } = {};
  let budget = MAX_READ_CHARS;
  for (const [index, clause] of clauses.entries()) {
    const meaning = meaningOf('terms', clause, bars.strictness);
    if (!meaning) continue;
    const offer = (kind: keyof typeof best, probability: number): void => {
      const rank = probability - Number(clause.role === 'title');
      if (!best[kind] || rank > best[kind].rank + MIN_LEAD) best[kind] = { index, meaning, rank };
    };
    const chance = weighed(meaning.ban, factorOf(clause.text, clauses.length));
    // Less doubt is needed to ask a person about a clause on crawling, and none less to stop for it.
    const isBrief = clauses.length <= FEW_CLAUSES && AUTOMATION_STEMS.test(clause.text);
    const doubt = CRAWLING_STEMS.test(clause.text)
      ? weighed(meaning.ban, bars.crawlingGain)
      : weighed(chance, isBrief ? bars.briefGain : 1);
    if (chance >= bars.stop && isReadLanguage(clause.text)) offer('forbids', chance);
    else if (doubt >= bars.hold) offer('unclear', doubt);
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
