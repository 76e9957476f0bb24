import { Phrases } from '../../language/phrases.js';
import type { Concept, Vocabulary } from '../../language/terms-vocabulary.js';
import { SHARED_PHRASES } from './languages/shared.js';

/** A paragraph with none of these cannot matter, which spares most of a text all other work. */
const CUES: Concept[] = [
  'scraping',
  'robots',
  'automation',
  'software',
  'bulk',
  'compiling',
  'humansOnly',
  'extraction',
  'borderline',
  'ai',
  'training',
];

/** A language's vocabulary, ready to match. */
export type Lexicon = Record<Concept | 'cues' | 'commonWords', Phrases>;

const lexicons = new Map<Vocabulary, Lexicon>();

export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  let lexicon = lexicons.get(vocabulary);
  if (!lexicon) {
    const listOf = (concept: Concept): string => `${vocabulary.clauses[concept]};${SHARED_PHRASES[concept] ?? ''}`;
    const concepts = Object.keys(vocabulary.clauses) as Concept[];
    const entries = concepts.map((concept) => [concept, new Phrases(listOf(concept))]);
    const cues = new Phrases(...CUES.map(listOf));
    const commonWords = new Phrases(...vocabulary.commonWords.split(' '));
    lexicon = { ...Object.fromEntries(entries), cues, commonWords } as Lexicon;
    lexicons.set(vocabulary, lexicon);
  }
  return lexicon;
}
