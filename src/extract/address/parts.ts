import { fold } from '../../language/fold.js';
import { listedSet } from '../../language/languages.js';
import { isCapitalised, LETTER } from '../letters.js';

/** A piece of an address between commas, bars or line breaks. */
export interface Part {
  text: string;
  line: number;
}

/**
 * How much of an address's form the text has. `full` is a street with its type and number, a postcode and a town;
 * `partial` lacks one of them; `loose` is a street and a town set off as an address; `bare` may be any two names.
 */
export type Form = 'full' | 'partial' | 'loose' | 'bare';

/** From the best form down. */
export const FORMS: Form[] = ['full', 'partial', 'loose', 'bare'];

/** An address as read from text. */
export interface ParsedAddress {
  street: string;
  locality: string | null;
  region: string | null;
  postalCode: string | null;
  /** The countries that write addresses in this way. */
  countries: string[];
  form: Form;
  firstLine: number;
  lastLine: number;
}

const SMALL_WORDS = listedSet('particles');
const STOP_WORDS = listedSet('afterTown');
export const SEPARATOR = /[,;|•·∙●▪■◆♦⋅*»›()]|:(?= |$)| [-–—/~]+(?: |$)|[–—](?!\d)|\p{Extended_Pictographic}\ufe0f?/u;
const NAME_WORD = new RegExp(`^[${LETTER}'’][${LETTER}'’./-]*$`);
const ELIDED = /^(?:[dl]|dell|sull|all)['’].|^['’][st]\b/;
export const MAX_POSTCODES_IN_LINE = 8;
const MAX_PLACE_WORDS = 6;

export function partsOf(text: string, line: number): Part[] {
  const parts: Part[] = [];
  for (const piece of text.split(SEPARATOR)) {
    const trimmed = piece.trim();
    const last = parts.at(-1);
    if (!/[\wÀ-ſ]/.test(trimmed)) continue;
    // `12, High Street` is one part.
    if (last && /^\d{1,5}(?:[a-z]|[-/]\d+)?$/i.test(last.text) && /^\D/.test(trimmed)) last.text += ` ${trimmed}`;
    else parts.push({ text: trimmed, line });
  }
  return parts;
}

export function isParticle(word: string): boolean {
  return SMALL_WORDS.has(fold(word));
}

/** A word such as `Tel.`, which follows an address and is no part of it. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(fold(word).replace(/[.:!]+$/, ''));
}

export function isNameWord(word: string): boolean {
  return NAME_WORD.test(word) && (isCapitalised(word) || ELIDED.test(word));
}

/** The name of a place that a text starts with: `Frankfurt am Main` in `Frankfurt am Main Tel. 069…`. */
export function leadingPlace(text: string): string {
  const taken: string[] = [];
  let length = 0;
  for (const word of text.split(' ', MAX_PLACE_WORDS)) {
    if (isStopWord(word)) break;
    const isName = isNameWord(word.replace(/!$/, ''));
    if (!isName && !(taken.length > 0 && (isParticle(word) || /^(?:[a-z]\.){1,2}$/.test(word)))) break;
    taken.push(word);
    if (isName) length = taken.length;
    if (endsSentence(word)) break;
  }
  const place = taken.slice(0, length).join(' ');
  return place.length < 2 ? '' : place.replace(/[.!/-]+$/, '');
}

function endsSentence(word: string): boolean {
  return /[.!]$/.test(word) && word.length > 4;
}

export function isPlace(text: string): boolean {
  return leadingPlace(text).length >= text.length - 1 && text.length > 1;
}
