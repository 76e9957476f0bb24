import { foldWords, UNSPACED_SCRIPTS } from './fold.js';
import { LANGUAGES } from './language-table.js';
import { perLanguage } from './languages.js';
import { entriesOf, foldList } from './word-list.js';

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
  /** The same for those that may stand inside a compound. */
  parts: (Entry[] | undefined)[];
}

const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u');

/** Three letters as one number, which costs no new string. */
const keyAt = (text: string, at: number): number =>
  (text.charCodeAt(at) << 20) ^ (text.charCodeAt(at + 1) << 10) ^ text.charCodeAt(at + 2);

/** Two letters for a part, since a Japanese word may have no more. Every letter is tried, so they index a plain table. */
const PAIRS = 1024;
const pairAt = (text: string, at: number): number => ((text.charCodeAt(at) << 5) ^ text.charCodeAt(at + 1)) % PAIRS;

// A look-up for each word costs less than a pattern of a thousand alternatives, and needs no compiling.
const indexes = perLanguage((language): Index => {
  const index: Index = { words: new Map(), parts: Array.from({ length: PAIRS }) };
  for (const [type, lists] of Object.entries(LANGUAGES[language].trades))
    for (const [kind, list] of foldList(lists).split(/;\s/).entries())
      for (const written of entriesOf(list)) {
        const entry = { type, word: written.replaceAll('*', ''), isHint: kind > 0, isStem: written.endsWith('*') };
        const [pair, key] = [pairAt(entry.word, 0), keyAt(entry.word, 0)];
        if (written.startsWith('*')) index.parts[pair] = withEntry(index.parts[pair], entry);
        else index.words.set(key, withEntry(index.words.get(key), entry));
      }
  return index;
});

function withEntry(entries: Entry[] = [], entry: Entry): Entry[] {
  return [...entries, entry].sort((a, b) => b.word.length - a.word.length);
}

function entryAt(text: string, at: number, entries: Entry[] | undefined): Entry | undefined {
  if (!entries) return undefined;
  for (const entry of entries) {
    const end = at + entry.word.length;
    // The last letter rules out most, for less than a comparison of the whole word.
    if (end > text.length || text.charCodeAt(end - 1) !== entry.word.charCodeAt(end - at - 1)) continue;
    if (text.startsWith(entry.word, at) && (entry.isStem || end === text.length || text[end] === ' ')) return entry;
  }
  return undefined;
}

/** The trades' words in folded text, in their order. Of two that overlap, the first counts, or else the longer. */
export function mentionsIn(text: string): Mention[] {
  const found = new Map<number, Entry>();
  const keep = (at: number, entry: Entry): void => {
    if (entry.word.length > (found.get(at)?.word.length ?? 0)) found.set(at, entry);
  };
  for (const { words, parts } of indexes()) {
    let at = 0;
    do {
      const entry = entryAt(text, at, words.get(keyAt(text, at)));
      if (entry) keep(at, entry);
      at = text.indexOf(' ', at + (entry?.word.length ?? 0)) + 1;
    } while (at > 0);
    for (at = 0; at < text.length - 1; at++) {
      const entry = entryAt(text, at, parts[pairAt(text, at)]);
      if (entry) keep(at, entry);
    }
  }
  if (found.size === 0) return [];
  const mentions: Mention[] = [];
  let end = 0;
  for (const [at, entry] of [...found].sort(([a], [b]) => a - b)) {
    if (at < end) continue;
    mentions.push(entry);
    end = at + entry.word.length;
  }
  return mentions;
}

export function namesTrade(word: string): boolean {
  // Japanese writes a name and its trade as one word.
  return mentionsIn(word).some((one) => !one.isHint && (one.word === word || !UNSPACED.test(word)));
}

/** The type of the first trade that a text names. */
export function tradeIn(text: string): string | null {
  return mentionsIn(foldWords(text)).find(({ isHint }) => !isHint)?.type ?? null;
}
