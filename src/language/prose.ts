import { fold } from './fold.js';

const NON_ASCII = /[^ -~\n]/;
/** UTF-8 that was read as Latin-1 or Windows-1252: a small accented letter, and any other. */
const MISREAD_LETTER = /Ã[\u00a0-\u00bf]/g;
const MISREAD_OTHER = /Ã[\u0080-\u009f\u0152-\u2122]|\ufffd+|ï¿½/g;
/** The same for quotes and dashes, of which sometimes only the first byte is left. */
const MISREAD_MARK = /â[€\u0080].?|Â(?![a-zA-Z])|â(?![a-z])|(?<![a-zA-Z])â/g;
const DEBRIS = /&(?:nbsp|amp|quot|[lr][sd]quo|#\d+)[.;]|\?(?<=[a-z]\?)(?=[a-z])|-\n(?<=[a-z]-\n)(?=[a-z])/g;
const KEPT = 'a-z0-9_,&\\u00df-\\u1fff\\u3040-\\ud7ff';
/** Japanese and Chinese put no space between words, so each of their letters counts as a word. */
export const UNSPACED_LETTER = /[\u3041-\u30fa\u30fc-\u9fff]/;
const SINGLE_WORDS = new RegExp(`[,&]|${UNSPACED_LETTER.source}`, 'g');
const SEPARATORS = new RegExp(`[^${KEPT} ][^${KEPT}]*| [^${KEPT}]+`, 'g');

/**
 * Text as the vocabulary matches it: lower-case words without accents, each between single spaces. A comma and an
 * ampersand count as words, other punctuation is dropped, and `_` stands for a letter that a wrong encoding destroyed.
 */
export function foldProse(text: string): string {
  const words = fold(
    NON_ASCII.test(text)
      ? repaired(text)
          .replace(/[\u2010-\u2015]/g, ' ')
          .replace(/[、・]/g, ',')
      : text,
  )
    .replace(DEBRIS, mended)
    .replace(SINGLE_WORDS, ' $& ');
  return ` ${words} `.replace(SEPARATORS, ' ');
}

export function wordsOf(folded: string): string[] {
  return folded.length > 1 ? folded.slice(1, -1).split(' ') : [];
}

/** Whether anything is left of a text that `Phrases.mask` has blanked. */
export function hasWords(masked: string): boolean {
  return /[^ #,&]/.test(masked);
}

/** Mends UTF-8 that was read in another encoding. `_` stands for a letter that is lost. */
export function repaired(text: string): string {
  return text
    .replace(MISREAD_MARK, ' ')
    .replace(MISREAD_LETTER, (pair) => String.fromCharCode(pair.charCodeAt(1) + 0x40))
    .replace(MISREAD_OTHER, '_');
}

/** A question mark inside a word is a lost letter, and a hyphen at the end of a line joins the halves of a word. */
function mended(debris: string): string {
  if (debris === '?') return '_';
  return debris === '-\n' ? '' : ' ';
}
