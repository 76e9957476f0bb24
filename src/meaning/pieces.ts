// Cuts text into the pieces that the classifier knows: common words, and parts of the others.
import { repaired } from '../language/prose.js';
import { cheapestCut } from './vocabulary.js';

const SPACE = 0x20;
/** A word, a number, or a mark that bears on the sense. Quotes do not, and wrong encodings often damage them. */
const TOKEN = /[\p{L}\p{M}]{1,500}|\d{1,4}|[,.:;?!()/-]/gu;
/** The same, for the many words that need no mending. */
const PLAIN_WORD = /^[a-zA-Z\d,.:!()/'-]+$/;
const PLAIN_TOKEN = /[a-z]{1,500}|\d{1,4}|[,.:!()/-]/g;
/** What is no part of a word: the dot of a Turkish İ in lower case, Arabic and Hebrew vowel marks, and invisible characters. */
const SILENT = /[\u0307\u0591-\u05c7\u064b-\u0652]|[\u0640\u00ad\u200b]|&#?\w{2,6};/g;
/** A wrong encoding leaves one of these for an accented letter, which is most often an e. */
const LOST_LETTER = /(?<=\p{L})[_?](?=\p{Ll})/gu;
const OTHER_MARKS: Record<string, string> = {
  '。': '.',
  '।': '.',
  '、': ',',
  '،': ',',
  '؛': ';',
  '؟': '?',
  '–': '-',
  '—': '-',
};
const OTHER_MARK = new RegExp(`[${Object.keys(OTHER_MARKS).join('')}]`, 'g');
const MAX_KEPT_WORDS = 60_000;
const MAX_KEPT_CHARS = 40;

const known = new Map<string, readonly number[]>();

export function piecesOf(text: string): number[] {
  const pieces: number[] = [];
  let start = 0;
  for (let at = 0; at <= text.length; at++) {
    if (at < text.length && text.charCodeAt(at) > SPACE) continue;
    if (at > start) for (const piece of piecesOfWord(text.slice(start, at))) pieces.push(piece);
    start = at + 1;
  }
  return pieces;
}

/** `word` is whatever stands between two spaces. */
function piecesOfWord(word: string): readonly number[] {
  const kept = known.get(word);
  if (kept) return kept;
  const pieces: number[] = [];
  for (const token of tokensOf(word)) pieces.push(...cheapestCut(token));
  if (known.size >= MAX_KEPT_WORDS) known.clear();
  // A long slice would keep its whole document alive. V8 copies short ones.
  if (word.length <= MAX_KEPT_CHARS) known.set(word.length < 13 ? word : structuredClone(word), pieces);
  return pieces;
}

function tokensOf(word: string): string[] {
  if (PLAIN_WORD.test(word)) return word.toLowerCase().match(PLAIN_TOKEN) ?? [];
  const plain = repaired(word)
    .replace(LOST_LETTER, 'e')
    .normalize('NFKC')
    .toLowerCase()
    .replace(SILENT, '')
    .replace(OTHER_MARK, (mark) => OTHER_MARKS[mark] as string);
  return plain.match(TOKEN) ?? [];
}
