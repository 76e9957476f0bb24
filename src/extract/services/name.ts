import { foldWords } from '../../language/fold.js';
import { HAS_CURRENCY } from '../../language/price-patterns.js';
import {
  FEES_TITLE,
  FURNITURE,
  NOT_A_NAME,
  NOT_A_NAME_PART,
  NOT_A_NAME_START,
  OTHER_SECTION,
  PLAIN_TITLE,
  TIER,
} from '../../language/service-words.js';
import { partsOf } from '../../language/word-list.js';
import { durationIn } from './price.js';

export const MAX_NAME_CHARS = 70;
const MAX_NAME_WORDS = 9;
const IS_TIDY = /^[A-Za-z](?:[^ ([]| (?! ))*[A-Za-z]$/;
const LEADING_MARKS = /^(?:[^\p{L}\d(“"]+|\d{1,2}[.)]\s+|0\d\s+)+/u;
const TRAILING_MARKS = /(?<![^\p{L}\d)\]®™”"%+.!?])(?:[^\p{L}\d)\]®™”"%+!?]{2,}|[^\p{L}\d)\]®™”"%+.!?])$/u;
/** Three letters, or two Han characters, beside any unit of time. */
const HAS_WORD = /(?<!\p{L})(?!min\b)\p{L}{3}|\p{sc=Han}{2}/u;
const EMPTY_BRACKETS = /\(\s*(?:ca\.?|approx\.?|env\.?)?\s*\)|\[\s*\]/g;

/** A service's name, as shown and as word lists spell it. */
export interface Name {
  text: string;
  words: string;
}

/** The text without bullets and leaders, if it could be a service's name and is no sentence, slogan or button. */
export function nameIn(line: string): Name | null {
  if (line.length > 2 * MAX_NAME_CHARS) return null;
  const text = IS_TIDY.test(line) ? line : tidied(line);
  if (text.length > MAX_NAME_CHARS || NOT_A_NAME.test(text) || !HAS_WORD.test(text)) return null;
  if (/\d/.test(text) && HAS_CURRENCY.test(text)) return null;
  const count = partsOf(text, ' ').length;
  if (count > MAX_NAME_WORDS || (count > 3 && text.endsWith('.'))) return null;
  const words = foldWords(text);
  if (NOT_A_NAME_START.test(words) || NOT_A_NAME_PART.test(words)) return null;
  if ([FURNITURE, TIER, PLAIN_TITLE, FEES_TITLE, OTHER_SECTION].some((list) => list.test(words))) return null;
  return { text: text.endsWith('.') ? text.replace(/(?<=\p{L}{4})\.$/u, '') : text, words };
}

/** The name that opens a line such as "Balayage: colour painted on by hand", or else the whole line's. */
export function leadingNameIn(line: string): Name | null {
  const cut = line.slice(0, MAX_NAME_CHARS).search(/: |\s[-–—]\s/);
  const isExplained = cut > 0 && line.slice(cut).split(' ', 7).length > 6;
  return nameIn(isExplained ? line.slice(0, cut) : line);
}

/** The same for a line that may state a duration. That is no part of the name, unless it leads: `60 minute massage`. */
export function timedNameIn(line: string, read = leadingNameIn): { name: Name; minutes: number | null } | null {
  const duration = /^\D/.test(line) && line.length <= MAX_NAME_CHARS ? durationIn(line) : null;
  const name = read(duration?.rest ?? line);
  return name && { name, minutes: duration?.minutes ?? null };
}

function tidied(line: string): string {
  return line.replace(EMPTY_BRACKETS, '').replace(LEADING_MARKS, '').replace(TRAILING_MARKS, '').replace(/ {2,}/g, ' ');
}
