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
  /** The same for those that may stand inside a compound. */
  parts: Map<number, Entry[]>;
}

const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u');

/** Three letters as one number, which costs no new string. */
const keyAt = (text: string, at: number): number =>
  (text.charCodeAt(at) << 20) ^ (text.charCodeAt(at + 1) << 10) ^ text.charCodeAt(at + 2);

/** Two letters for a part, since a Japanese word may have no more. */
const pairAt = (text: string, at: number): number => (text.charCodeAt(at) << 14) ^ text.charCodeAt(at + 1);

// A look-up for each word costs less than a pattern of a thousand alternatives, and needs no compiling.
const indexes = perLanguage((language): Index => {
  const index: Index = { words: new Map(), parts: new Map() };
  for (const [type, lists] of Object.entries(LANGUAGES[language].trades))
    for (const [kind, list] of foldList(lists).split(/;\s/).entries())
      for (const written of entriesOf(list)) {
        const entry = { type, word: written.replaceAll('*', ''), isHint: kind > 0, isStem: written.endsWith('*') };
        if (written.startsWith('*')) insert(index.parts, pairAt(entry.word, 0), entry);
        else insert(index.words, keyAt(entry.word, 0), entry);
      }
  return index;
});

function insert(map: Map<number, Entry[]>, key: number, entry: Entry): void {
  const entries = map.get(key) ?? [];
  const shorter = entries.findIndex(({ word }) => word.length < entry.word.length);
  entries.splice(shorter < 0 ? entries.length : shorter, 0, entry);
  map.set(key, entries);
}

function entryAt(text: string, at: number, entries: Entry[] | undefined): Entry | undefined {
  return entries?.find(
    ({ word, isStem }) => text.startsWith(word, at) && (isStem || (text[at + word.length] ?? ' ') === ' '),
  );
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
    for (at = 0; parts.size > 0 && at < text.length - 1; at++) {
      const entry = entryAt(text, at, parts.get(pairAt(text, at)));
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
