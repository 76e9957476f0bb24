// Cuts text into the word pieces that the classifier knows, as SentencePiece's unigram model does.
import { repaired } from '../language/prose.js';
import { lazy, Weights } from './weights.js';

const WORD_START = '▁';
const UNKNOWN = 0;
const SPACE = 0x20;
/** A word, a number, or a mark that bears on the sense. Quotes do not, and wrong encodings often damage them. */
const TOKEN = /[\p{L}\p{M}]+|\d{1,4}|[,.:;?!()/-]/gu;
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
const MAX_KEPT_WORDS = 40_000;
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
  const plain = repaired(word)
    .replace(LOST_LETTER, 'e')
    .normalize('NFKC')
    .toLowerCase()
    .replace(SILENT, '')
    .replace(OTHER_MARK, (mark) => OTHER_MARKS[mark] as string);
  const pieces = (plain.match(TOKEN) ?? []).flatMap((token) => cheapestCut(WORD_START + token));
  if (known.size >= MAX_KEPT_WORDS) known.clear();
  // A slice would keep its whole document alive.
  if (word.length <= MAX_KEPT_CHARS) known.set(structuredClone(word), pieces);
  return pieces;
}

function cheapestCut(token: string): number[] {
  const { pieces, costs } = vocabulary();
  // For each place in the token, the best way to reach it: its cost, its last piece and where that starts.
  const cost = new Array<number>(token.length + 1).fill(Number.POSITIVE_INFINITY);
  const last = new Array<number>(token.length + 1).fill(UNKNOWN);
  const from = new Array<number>(token.length + 1).fill(0);
  const offer = (start: number, end: number, piece: number): void => {
    const total = (cost[start] as number) + (costs[piece] as number);
    if (total >= (cost[end] as number)) return;
    cost[end] = total;
    last[end] = piece;
    from[end] = start;
  };
  cost[0] = 0;
  for (let start = 0; start < token.length; start++) {
    offer(start, start + 1, UNKNOWN);
    let node = 0;
    for (let end = start; end < token.length; end++) {
      node = childOf(node, token.charCodeAt(end));
      if (!node) break;
      if (pieces[node]) offer(start, end + 1, pieces[node] as number);
    }
  }
  const cut: number[] = [];
  // A piece that is only the start of the word says nothing.
  for (let end = token.length; end > 1; end = from[end] as number) cut.push(last[end] as number);
  return cut.reverse();
}

/** 0 where there is none. */
function childOf(node: number, letter: number): number {
  const { letters, children } = vocabulary();
  let low = children[node] as number;
  let high = children[node + 1] as number;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (letters[middle] === letter) return middle;
    if ((letters[middle] as number) < letter) low = middle + 1;
    else high = middle;
  }
  return 0;
}
