// Cuts text into the word pieces that the classifier knows, as SentencePiece's unigram model does.
import { repaired } from '../language/prose.js';
import { lazy, Weights } from './weights.js';

const WORD_START = '▁';
const UNKNOWN = 0;
const SPACE = 0x20;
/** A word, a number, or a mark that bears on the sense. Quotes do not, and wrong encodings often damage them. */
const TOKEN = /[\p{L}\p{M}]{1,500}|\d{1,4}|[,.:;?!()/-]/gu;
/** A letter may take two places in a string. */
const MAX_TOKEN_CHARS = 1000;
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

/** A trie. The children of node `n` are the nodes from `children[n]` up to `children[n + 1]`, sorted by letter. */
const vocabulary = lazy(() => {
  const weights = new Weights('pieces');
  return {
    letters: weights.whole('letters', 'U16'),
    children: weights.whole('children', 'I32'),
    pieces: weights.whole('pieces', 'I32'),
    costs: weights.whole('costs', 'I8'),
  };
});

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
  for (const token of tokensOf(word)) pieces.push(...cheapestCut(WORD_START + token));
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

/** For each place in a token, the best way to reach it: its cost, its last piece and where that starts. */
const cost = new Int32Array(MAX_TOKEN_CHARS + 2);
const last = new Int32Array(MAX_TOKEN_CHARS + 2);
const from = new Int32Array(MAX_TOKEN_CHARS + 2);

function cheapestCut(token: string): number[] {
  const { letters, children, pieces, costs } = vocabulary();
  cost.fill(2 ** 30, 1, token.length + 1);
  for (let start = 0; start < token.length; start++) {
    offer(start, start + 1, UNKNOWN, costs[UNKNOWN] as number);
    let node = 0;
    for (let end = start; end < token.length; end++) {
      node = search(letters, children[node] as number, children[node + 1] as number, token.charCodeAt(end));
      if (!node) break;
      const piece = pieces[node] as number;
      if (piece) offer(start, end + 1, piece, costs[piece] as number);
    }
  }
  const cut: number[] = [];
  // A piece that is only the start of the word says nothing.
  for (let end = token.length; end > 1; end = from[end] as number) cut.push(last[end] as number);
  return cut.reverse();
}

function offer(start: number, end: number, piece: number, price: number): void {
  const total = (cost[start] as number) + price;
  if (total >= (cost[end] as number)) return;
  cost[end] = total;
  last[end] = piece;
  from[end] = start;
}

/** Where a letter is among some sorted ones, or 0. */
function search(letters: Uint16Array, start: number, end: number, letter: number): number {
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (letters[middle] === letter) return middle;
    if ((letters[middle] as number) < letter) low = middle + 1;
    else high = middle;
  }
  return 0;
}
