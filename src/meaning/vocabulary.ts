// Finds a token's pieces, as SentencePiece's unigram model does. `scripts/meaning/lookup.py` writes the table.
import { lazy, Weights } from './weights.js';

const WORD_START = '▁';
const UNKNOWN = 0;
/** A token has up to 500 letters, and a letter may take two places in a string. */
const MAX_TOKEN_CHARS = 1000;
/** The longest piece inside a word, and the longest word. */
const MAX_PIECE_CHARS = 16;
const MAX_WORD_CHARS = 32;
const BUCKET_BITS = 17;

/**
 * A hash table that holds no text, which would take five times the room. One hash of a piece gives its bucket, whose
 * pieces are those from `starts[bucket]` up to `starts[bucket + 1]`, and a second hash tells it from the others there.
 */
const table = lazy(() => {
  const weights = new Weights('pieces');
  return {
    starts: weights.whole('starts', 'I32'),
    checks: weights.whole('checks', 'I32'),
    costs: weights.whole('costs', 'I8'),
  };
});

/** For each place in a token, the best way to reach it: its cost, its last piece and where that starts. */
const cost = new Int32Array(MAX_TOKEN_CHARS + 2);
const last = new Int32Array(MAX_TOKEN_CHARS + 2);
const from = new Int32Array(MAX_TOKEN_CHARS + 2);

export function cheapestCut(token: string): number[] {
  const { starts, checks, costs } = table();
  const text = WORD_START + token;
  cost.fill(2 ** 30, 1, text.length + 1);
  for (let start = 0; start < text.length; start++) {
    offer(start, start + 1, UNKNOWN, costs[UNKNOWN] as number);
    const limit = Math.min(text.length, start + (start ? MAX_PIECE_CHARS : MAX_WORD_CHARS));
    let hash = 1;
    let check = 1;
    for (let end = start + 1; end <= limit; end++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(end - 1), 0x9e3779b1);
      check = Math.imul(check ^ (check >>> 13) ^ text.charCodeAt(end - 1), 0x85ebca6b);
      const bucket = hash >>> (32 - BUCKET_BITS);
      for (let piece = starts[bucket] as number; piece < (starts[bucket + 1] as number); piece++) {
        if (checks[piece] !== check) continue;
        if (!start && end === text.length) return [piece];
        offer(start, end, piece, costs[piece] as number);
      }
    }
  }
  const cut: number[] = [];
  // A piece that is only the start of the word says nothing.
  for (let end = text.length; end > 1; end = from[end] as number) cut.push(last[end] as number);
  return cut.reverse();
}

function offer(start: number, end: number, piece: number, price: number): void {
  const total = (cost[start] as number) + price;
  if (total >= (cost[end] as number)) return;
  cost[end] = total;
  last[end] = piece;
  from[end] = start;
}
