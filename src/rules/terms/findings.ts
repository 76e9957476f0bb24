import type { Match } from '../../language/phrases.js';
import { lastWords } from '../../language/prose.js';
import { actsIn, aiUseIn, partsOf } from './acts.js';
import type { Clause } from './clauses.js';
import type { Passage } from './document.js';
import { isExempt } from './exemptions.js';
import { type Ruling, rulingOn } from './force.js';
import { isOtherSubject } from './notices.js';
import { quoteOf } from './quote.js';
import { bindsMerchant } from './wording.js';

/** How many items are tried as the ending of a clause such as "use robots to:". */
const MAX_ENDINGS = 12;
/** Anything shorter is likely the heading of the clause that says it all. */
const MIN_TELLING_CHARS = 70;

export interface Finding {
  /** `mention`: a clause on crawling that neither bars nor allows it in known words. */
  kind: 'forbids' | 'unclear' | 'mention' | 'refuses-ai';
  quote: string;
  /** How well the clause would convince a reader: the higher the better. */
  clarity: number;
  passage: Passage;
}

/** What one clause says against crawling, and against AI. */
export function* findingsIn(passage: Passage): Iterable<Finding> {
  for (const clause of readingsOf(passage)) {
    const { words, lexicon } = clause;
    const reading = { ...passage, clause };
    for (const part of partsOf(words, lexicon)) {
      const quote = (at: Match, { leadIn, sequel }: Ruling): string =>
        quoteOf(
          sequel ? `${clause.text} ${sequel.text}` : clause.text,
          (words.indexOf(part) + at.start) / (words.length + (sequel?.words.length ?? 0)),
          leadIn?.text,
        );

      const aiUse = aiUseIn(part, words, lexicon);
      const onAi = aiUse && rulingOn(reading, part, aiUse);
      if (aiUse && onAi?.force === 'bars' && !(clause.title && onAi.leadIn))
        yield { kind: 'refuses-ai', quote: quote(aiUse, onAi), clarity: Number(lexicon.aiPurpose.in(part)), passage };

      for (const act of actsIn(part, words, lexicon)) {
        if (isExempt(reading, part, act) || isOtherSubject(reading, act)) continue;
        const ruling = rulingOn(reading, part, act.at);
        const { force, leadIn } = ruling;
        if (force === 'none' || (force === 'unknown' && !act.suspect)) continue;
        const certain = act.certain && !bindsMerchant(leadIn ?? clause);
        const clarity =
          Number(act.kind === 'named') + Number(lexicon.site.in(part)) + Number(words.length > MIN_TELLING_CHARS);
        const kind = force === 'unknown' ? 'mention' : certain ? 'forbids' : 'unclear';
        yield { kind, quote: quote(act.at, ruling), clarity, passage };
      }
    }
  }
}

/** The clause itself or, where it introduces a list, the clause completed by each item in turn. */
function readingsOf({ clause, after }: Passage): Clause[] {
  const readings: Clause[] = [];
  const { commonWords, connectors, following } = clause.lexicon;
  const end = lastWords(clause.words, 1);
  const unfinished = commonWords.in(end) || connectors.in(end) || following.in(clause.words);
  if (clause.open && unfinished) {
    for (const item of after()) {
      if (
        readings.length === MAX_ENDINGS ||
        item.title ||
        item.text.endsWith(':') ||
        item.statement ||
        (readings.length > 0 && !item.item)
      )
        break;
      readings.push({ ...clause, text: `${clause.text} ${item.text}`, words: clause.words + item.words.slice(1) });
    }
  }
  return readings.length > 0 ? readings : [clause];
}
