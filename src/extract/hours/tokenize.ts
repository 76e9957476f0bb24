import { fold } from '../../language/fold.js';
import { MARKS, REWRITES } from '../../language/hours-signs.js';
import type { Rewrite } from '../../language/hours-vocabulary.js';
import { LANGUAGES } from '../../language/language-table.js';
import type { Page } from '../../page/page.js';
import { type Lexicon, languageOf, lexiconOf, PIECE, UNSPACED } from './lexicon.js';
import { type Locale, readNumber } from './numbers.js';
import { joined, kinds, type Meaning, type Token } from './token.js';

/** A full stop after a day's name of up to this length only shortens it. */
const ABBREVIATION_LETTERS = 5;
const WORD: Meaning[] = [{ kind: 'word' }];
/** How many unknown characters of Japanese count as one word. */
const UNSPACED_WORD_CHARS = 3;
const takesDot = kinds('and', 'from', 'to', 'ordinal');

const isNumeric = kinds('clock', 'ordinal', 'number');

/** What a page says of itself that bears on its words. */
export type Origin = Pick<Page, 'lang' | 'title'>;

/** Turns the lines of a passage into tokens, in the language that they prove to be in. */
export function tokenize(lines: string[], page: Origin, country: string | null): [Token[], Locale] {
  const folded = lines.map((line) => fold(rewritten(line, REWRITES)));
  const written = folded.map(piecesOf);
  const code = languageOf(written, page.lang, country);
  const language = LANGUAGES[code].hours;
  const texts = folded.map((text) => rewritten(text, language.rewrites));
  const pieces = texts.map((text, line) => (text === folded[line] ? (written[line] ?? []) : piecesOf(text)));
  const locale = { language, lexicon: lexiconOf(code), monthFirst: code === 'en' && isMonthFirst(country) };
  const title = fold(page.title);
  return [joined(texts.map((text, line) => tokenizeLine(text, pieces[line] ?? [], line, locale, title))), locale];
}

export const piecesOf = (text: string): string[] => text.match(PIECE) ?? [];

export function rewritten(text: string, rewrites: Rewrite[] = []): string {
  // The cast only picks one of the two overloads of `replace`.
  return rewrites.reduce((done, [pattern, replacement]) => done.replace(pattern, replacement as string), text);
}

export function isMonthFirst(country: string | null): boolean | null {
  return country === null || country === 'CA' ? null : country === 'US';
}

export function tokenizeLine(text: string, pieces: string[], line: number, locale: Locale, title: string): Token[] {
  const mark = MARKS.get(text);
  if (mark) return [{ line, kind: mark }];
  const tokens: Token[] = [];
  let [wordEnd, offset, readTo, phraseEnd] = [0, 0, 0, 0];
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] as string;
    const start = text.indexOf(piece, offset);
    offset = start + piece.length;
    if (start < readTo || index < phraseEnd) continue;
    if (piece === '.' && !endsSentence(text, start, tokens.at(-1))) continue;
    const phrase = longestPhrase(locale.lexicon, pieces, index);
    let meanings = phrase[0];
    phraseEnd = phrase[1] ?? index;
    if (!meanings && piece >= '0' && piece < ':') {
      const [meaning, end] = readNumber(text, start, locale);
      meanings = [meaning];
      readTo = end;
    }
    // Signs that mean nothing here, such as bullets and emoji, leave no token.
    if (!meanings && ((piece >= 'a' && piece < '{') || /\p{L}/u.test(piece))) meanings = WORD;
    if (meanings === WORD && UNSPACED.test(piece)) {
      if (index < wordEnd && tokens.at(-1)?.kind === 'word') continue;
      wordEnd = index + UNSPACED_WORD_CHARS;
    }
    const kind = meanings?.[0]?.kind;
    // The kitchen in "Marlow Kitchen" is the business itself, and "2 hours" heads nothing.
    if (kind === 'other' && start > 3 && title.includes(text.slice(start - 4, offset))) meanings = WORD;
    if (kind === 'heading' && phraseEnd === index + 1 && isNumeric(tokens.at(-1)) && pieces[phraseEnd] !== ':')
      continue;
    // Most tokens are unknown words, and a spread is slow.
    if (meanings === WORD) tokens.push({ line, kind: 'word' });
    else for (const meaning of meanings ?? []) tokens.push({ line, ...meaning });
  }
  return tokens;
}

/** What the pieces from `start` on mean, and the index of the next piece. */
function longestPhrase(lexicon: Lexicon, pieces: string[], start: number): [Meaning[]?, number?] {
  let found: [Meaning[]?, number?] = [];
  let node: Lexicon | undefined = lexicon;
  for (let index = start; node && index < pieces.length; index++) {
    node = node.next?.get(pieces[index] ?? '');
    if (node?.meanings) found = [node.meanings, index + 1];
  }
  return found;
}

function endsSentence(text: string, at: number, before: Token | undefined): boolean {
  if (text[at + 1] !== ' ' || text[at - 1] === '.' || takesDot(before)) return false;
  if (before?.kind === 'days' || before?.kind === 'month') return before.letters > ABBREVIATION_LETTERS;
  // German counts with a dot: "1. August". After a range, as in "9-5. Closed Sunday", it is a full stop.
  if (before?.kind === 'clock' && !before.clock.marked)
    return /\d ?- ?\d\d?$/.test(text.slice(Math.max(0, at - 6), at));
  return !/^ (?:-|bis |to |a |tot )/.test(text.slice(at + 1, at + 7));
}
