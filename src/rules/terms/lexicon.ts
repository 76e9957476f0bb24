import { Phrases } from '../../language/phrases.js';
import { LOAN_WORDS } from '../../language/terms-loan-words.js';
import { VOCABULARIES } from '../../language/terms-vocabularies.js';
import type { Concept, TermsVocabulary } from '../../language/terms-vocabulary.js';

/** A paragraph with none of these cannot matter, which spares most of a text all other work. */
const CUES: Concept[] = [
  'scraping',
  'robots',
  'automation',
  'software',
  'bulk',
  'wholeSite',
  'compiling',
  'directories',
  'registers',
  'indexing',
  'humansOnly',
  'extraction',
  'borderline',
  'ai',
  'training',
];
const WEAK_CUES: Concept[] = ['programs', 'gathering'];

/** A language's vocabulary, ready to match. */
export type Lexicon = Record<Concept | 'cues' | 'weakCues' | 'commonWords' | 'abbreviations', Phrases>;

const lexicons = new Map<TermsVocabulary, Lexicon>();

/** Whether a text may matter. A bare "program" or "collect" does only beside something to be read, an "our" or a "use". */
export function hasCue(words: string, { cues, weakCues, facts, site, content, our, using }: Lexicon): boolean {
  return cues.in(words) || (weakCues.in(words) && [facts, site, content, our, using].some((one) => one.in(words)));
}

export function lexiconOf(vocabulary: TermsVocabulary): Lexicon {
  let lexicon = lexicons.get(vocabulary);
  if (!lexicon) {
    const kin = VOCABULARIES.filter((one) => one === vocabulary || one.code === vocabulary.sibling);
    const listsOf = (concept: Concept): string[] => [
      ...kin.map(({ clauses }) => clauses[concept] ?? ''),
      LOAN_WORDS[concept] ?? '',
    ];
    // Between them, English and the loan words have every list.
    const concepts = Object.keys({ ...VOCABULARIES[0].clauses, ...LOAN_WORDS }) as Concept[];
    lexicon = {
      ...Object.fromEntries(concepts.map((concept) => [concept, new Phrases(...listsOf(concept))])),
      cues: new Phrases(...CUES.flatMap(listsOf)),
      weakCues: new Phrases(...WEAK_CUES.flatMap(listsOf)),
      commonWords: new Phrases(...vocabulary.commonWords.split(' ')),
      abbreviations: new Phrases(...vocabulary.abbreviations.split(' ')),
    } as Lexicon;
    lexicons.set(vocabulary, lexicon);
  }
  return lexicon;
}
