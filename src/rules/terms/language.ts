import { foldProse, wordsOf } from '../../language/prose.js';
import { UNREAD_COMMON_WORDS } from '../../language/terms-unread.js';
import { VOCABULARIES } from '../../language/terms-vocabularies.js';
import type { TermsVocabulary } from '../../language/terms-vocabulary.js';

/** Enough of a paragraph to tell its language. */
const SAMPLE_CHARS = 200;
const MIN_PROSE_WORDS = 7;
/** A third or more of any prose is its language's common words. */
const MIN_COMMON_SHARE = 0.1;
/** Above a half, so that terms with a full translation beside them are read. */
const MAX_UNREAD_SHARE = 0.6;
/** A page's `lang` counts as this many common words of its language, so it tips only a short text. */
const CHOSEN_HINT_WEIGHT = 3;
const MIN_UNREAD_CHARS = 40;
/** Greek and Japanese are told by their common words, like the languages in Latin letters. */
const OTHER_SCRIPT = /[\u0370-\u1dff\u3040-\ud7ff]/g;
const SENTENCE = /[.!?;:](?:\s|$)/;

/** Read languages come first, so an index below `VOCABULARIES.length` is one of them. */
const WORD_LISTS = [...VOCABULARIES.map(({ commonWords }) => commonWords), ...Object.values(UNREAD_COMMON_WORDS)];
const LANGUAGES_OF_WORD = new Map<string, number[]>();
for (const [language, list] of WORD_LISTS.entries()) {
  for (const word of new Set(wordsOf(foldProse(list))))
    LANGUAGES_OF_WORD.set(word, [...(LANGUAGES_OF_WORD.get(word) ?? []), language]);
}

interface Sample {
  /** How many common words of each language it holds. */
  hits: number[];
  words: number;
}

export interface Languages {
  /** The vocabulary that fits each paragraph best. */
  vocabularies: TermsVocabulary[];
  /** Most of the prose is in a language that has no vocabulary. */
  unread: boolean;
}

export function isCommonWord(word: string): boolean {
  return LANGUAGES_OF_WORD.has(word);
}

/** Tells languages paragraph by paragraph, since terms often come with a translation. `hint` only decides close cases. */
export function languagesOf(paragraphs: readonly { text: string; folded: string }[], hint: string): Languages {
  const hinted = VOCABULARIES.findIndex(
    ({ code }) =>
      hint
        .toLowerCase()
        .replace(/^n[bn]\b/, 'no')
        .split(/[-_]/)[0] === code,
  );
  // Site builders write `lang="en"` whatever the language; any other was chosen.
  const hintWeight = hinted > 0 ? CHOSEN_HINT_WEIGHT : 0.5;
  const totals = WORD_LISTS.map((_, language): number => (language === hinted ? hintWeight : 0));
  const samples = paragraphs.map((paragraph) => ({ text: paragraph.text, ...sampleOf(paragraph.folded, totals) }));
  const main = best(totals.length, (language) => totals[language] ?? 0);

  const vocabularies: TermsVocabulary[] = [];
  let previous = main;
  let proseChars = 0;
  let unreadChars = 0;
  for (const { text, hits, words } of samples) {
    const score = (one: number): number => (hits[one] ?? 0) + (one === previous ? 1 : 0) + (one === main ? 1.5 : 0);
    const language = best(hits.length, score);
    vocabularies.push(VOCABULARIES[best(VOCABULARIES.length, score)] ?? VOCABULARIES[0]);
    previous = language;

    const start = text.slice(0, SAMPLE_CHARS);
    const otherScript = start.replace(OTHER_SCRIPT, '').length < start.length / 2;
    // Finnish and Turkish have endings where others have common words.
    const common = (hinted > 0 && language === hinted) || (hits[language] ?? 0) >= words * MIN_COMMON_SHARE;
    const read =
      common && (!otherScript || VOCABULARIES[language]?.ownScript === true) && language < VOCABULARIES.length;
    if (!otherScript && (words < MIN_PROSE_WORDS || !(read || isProse(start, words)))) continue;
    proseChars += text.length;
    if (!read) unreadChars += text.length;
  }
  return { vocabularies, unread: unreadChars >= MIN_UNREAD_CHARS && unreadChars > proseChars * MAX_UNREAD_SHARE };
}

/** Tells sentences in any language from addresses, menus and lists of ingredients. */
function isProse(text: string, words: number): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const ends = text.length >= SAMPLE_CHARS || SENTENCE.test(text);
  return ends && count(/(?:^|\s)\p{Ll}/gu) > words * 0.6 && count(/[,|/]/g) < words / 4;
}

/** Counts a paragraph's common words, and adds them to `totals`. */
function sampleOf(folded: string, totals: number[]): Sample {
  const hits = WORD_LISTS.map(() => 0);
  let words = 0;
  for (const word of wordsOf(folded.slice(0, SAMPLE_CHARS))) {
    if (word >= 'a') words++;
    for (const language of LANGUAGES_OF_WORD.get(word) ?? []) {
      hits[language] = (hits[language] ?? 0) + 1;
      totals[language] = (totals[language] ?? 0) + 1;
    }
  }
  return { hits, words };
}

function best(count: number, score: (language: number) => number): number {
  let winner = 0;
  for (let language = 1; language < count; language++) if (score(language) > score(winner)) winner = language;
  return winner;
}
