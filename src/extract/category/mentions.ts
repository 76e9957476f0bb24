import { foldWords, UNSPACED_SCRIPTS } from '../../language/fold.js';
import { perLanguage } from '../../language/languages.js';
import { TRADES } from '../../language/trades.js';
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
  words: Map<string, Entry[]>;
  /** These may stand inside a compound. */
  parts: Entry[];
}

const KEY_CHARS = 3;
const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u');

// A look-up for each word costs less than a pattern of a thousand alternatives, and needs no compiling.
const indexes = perLanguage((language): Index => {
  const index: Index = { words: new Map(), parts: [] };
  for (const [type, lists] of Object.entries(TRADES[language] ?? {}))
    for (const [kind, list] of foldList(lists).split(/;\s/).entries())
      for (const written of entriesOf(list)) {
        const entry = { type, word: written.replaceAll('*', ''), isHint: kind > 0, isStem: written.endsWith('*') };
        const key = entry.word.slice(0, KEY_CHARS);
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
        .get(text.slice(start, start + KEY_CHARS))
        ?.find(
          ({ word, isStem }) => text.startsWith(word, start) && (isStem || (text[start + word.length] ?? ' ') === ' '),
        );
      if (entry) keep(start, entry);
      at = text.indexOf(' ', start + (entry?.word.length ?? 0)) + 1;
    } while (at > 0);
    for (const part of parts)
      for (let from = text.indexOf(part.word); from >= 0; from = text.indexOf(part.word, from + 1)) keep(from, part);
  }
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
