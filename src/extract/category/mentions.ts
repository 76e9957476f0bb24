import { foldWords, UNSPACED_SCRIPTS } from '../../language/fold.js';
import { LANGUAGES } from '../../language/language-table.js';
import { perLanguage } from '../../language/languages.js';
import { entriesOf, foldList } from '../../language/word-list.js';

/** A word that names a trade ("dentist") or only hints at it ("implants"). */
export interface Mention {
  type: string;
  word: string;
  isHint: boolean;
}

interface Entry extends Mention {
  /** The word may go on after it. */
  isStem: boolean;
}

interface Index {
  /** By their first letters, the longest first. */
  words: Map<number, Entry[]>;
  /** These may stand inside a compound. */
  parts: Entry[];
}

const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u');

/** Three letters as one number, which costs no new string. */
const keyAt = (text: string, at: number): number =>
  (text.charCodeAt(at) << 20) ^ (text.charCodeAt(at + 1) << 10) ^ text.charCodeAt(at + 2);

// A look-up for each word costs less than a pattern of a thousand alternatives, and needs no compiling.
const indexes = perLanguage((language): Index => {
  const index: Index = { words: new Map(), parts: [] };
  for (const [type, lists] of Object.entries(LANGUAGES[language].trades))
    for (const [kind, list] of foldList(lists).split(/;\s/).entries())
      for (const written of entriesOf(list)) {
        const entry = { type, word: written.replaceAll('*', ''), isHint: kind > 0, isStem: written.endsWith('*') };
        const key = keyAt(entry.word, 0);
        if (written.startsWith('*')) index.parts.push(entry);
        else index.words.set(key, [...(index.words.get(key) ?? []), entry]);
      }
  for (const entries of index.words.values()) entries.sort((a, b) => b.word.length - a.word.length);
  return index;
});

/** The trades' words in folded text, in their order. Of two that start together, the longer counts. */
export function mentionsIn(text: string): Mention[] {
  const found = new Map<number, Entry>();
  const keep = (at: number, entry: Entry): void => {
    if (entry.word.length > (found.get(at)?.word.length ?? 0)) found.set(at, entry);
  };
  for (const { words, parts } of indexes()) {
    let at = 0;
    do {
      const start = at;
      const entry = words
        .get(keyAt(text, start))
        ?.find(
          ({ word, isStem }) => text.startsWith(word, start) && (isStem || (text[start + word.length] ?? ' ') === ' '),
        );
      if (entry) keep(start, entry);
      at = text.indexOf(' ', start + (entry?.word.length ?? 0)) + 1;
    } while (at > 0);
    for (const part of parts)
      for (let from = text.indexOf(part.word); from >= 0; from = text.indexOf(part.word, from + 1)) keep(from, part);
  }
  if (found.size === 0) return [];
  return [...found].sort(([a], [b]) => a - b).map(([, entry]) => entry);
}

export function namesTrade(word: string): boolean {
  // Japanese writes a name and its trade as one word.
  return mentionsIn(word).some((one) => !one.isHint && (one.word === word || !UNSPACED.test(word)));
}

/** The type of the first trade that a text names. */
export function tradeIn(text: string): string | null {
  return mentionsIn(foldWords(text)).find(({ isHint }) => !isHint)?.type ?? null;
}
