import type { TermsVocabulary } from '../../language/terms-vocabulary.js';
import { type Clause, clausesOf } from './clauses.js';
import { hasCue, lexiconOf } from './lexicon.js';
import type { Paragraph } from './paragraphs.js';

/** How many clauses a list may have, and so how far a lead-in reaches. */
const REACH = 80;

/** A clause with its neighbours, each nearest first. */
export interface Passage {
  clause: Clause;
  before(): Iterable<Clause>;
  after(): Iterable<Clause>;
}

/** The clauses that may matter. A paragraph is split only if it holds a cue or a neighbour is asked for. */
export function* passagesOf(
  paragraphs: readonly Paragraph[],
  vocabularies: readonly TermsVocabulary[],
): Iterable<Passage> {
  const split: Clause[][] = [];

  function clausesAt(index: number): Clause[] | undefined {
    const [paragraph, vocabulary] = [paragraphs[index], vocabularies[index]];
    if (!paragraph || !vocabulary) return undefined;
    split[index] ??= clausesOf(paragraph, lexiconOf(vocabulary));
    return split[index];
  }

  function* walk(fromParagraph: number, fromClause: number, step: 1 | -1): Iterable<Clause> {
    let [index, place] = [fromParagraph, fromClause];
    for (let count = 0; count < REACH; count++) {
      place += step;
      if (!clausesAt(index)?.[place]) {
        index += step;
        place = step > 0 ? 0 : (clausesAt(index)?.length ?? 0) - 1;
      }
      const clause = clausesAt(index)?.[place];
      if (!clause) return;
      yield clause;
    }
  }

  for (const [index, vocabulary] of vocabularies.entries()) {
    const lexicon = lexiconOf(vocabulary);
    if (!hasCue(paragraphs[index]?.folded ?? '', lexicon)) continue;
    for (const [place, clause] of clausesAt(index)?.entries() ?? []) {
      if (hasCue(clause.words, lexicon))
        yield { clause, before: () => walk(index, place, -1), after: () => walk(index, place, 1) };
    }
  }
}
