import { fold } from '../../language/fold.js';
import { isCapitalised } from '../letters.js';
import { isParticle, isStopWord } from './parts.js';
import type { Style } from './style.js';

/** A street, and the text on either side of it. */
export interface FoundStreet {
  lead: string;
  text: string;
  rest: string;
  /** Whether a word such as "Road" shows it to be a street. */
  typed: boolean;
}

const MAX_NAME_WORDS = 6;
const MAX_WORDS_BEFORE_TYPE = 3;
const NUMBER_MARK = /^(?:n[or]?|n\.?[º°]|num|c\.? ?p|#|αρ)[.:]*$/;
const HOUSE_NUMBER =
  /^(?:(?:n[or]?|n\.?[º°]|#)[.:]*)?(?:\d{1,5}[a-zα-ω]?(?:[-/.]{1,2}(?:\d{1,4}[a-z]?|[a-z])){0,3}\.?|s\/?n[º°]?)$/;
const LEADING_NUMBER = /^(?:no\.?|#)?[a-z]{0,2}-?\d{1,5}[a-z]?(?:[-/&]\w{1,4}){0,3}$/;
/** `3 Maja`, `1234. Sokak`, `5th Cross`, `28ης Οκτωβρίου`. */
const NUMBER_IN_NAME = /^\d{1,4}(?:\.|st|nd|rd|th|-?go|ησ|[º°ª])?$|^[a-z]{2}-\d{3}$/;

/** The street in a piece of text that has no commas but the one before a house number. */
export function streetIn(text: string, style: Style): FoundStreet | null {
  const words = text.split(' ');
  const folded = words.map((word) => fold(word).replace(/,$/, ''));
  const range = style.numberFirst ? numberThenName(words, folded, style) : nameThenNumber(words, folded, style);
  if (!range) return null;
  const [start, end, typed] = range;
  const join = (from: number, to?: number): string => words.slice(from, to).join(' ');
  return { lead: join(0, start), text: join(start, end), rest: join(end), typed };
}

type Range = [start: number, end: number, typed: boolean];

const isName = (word = ''): boolean => isCapitalised(word) && !isStopWord(word) && !/[\d@]/.test(word);

function nameThenNumber(words: string[], folded: string[], style: Style): Range | null {
  for (const [at, word] of folded.entries()) {
    // In "Sokolská třída 81" the word that could open a name ends one.
    const endsName = style.ending.test(word) && isName(words[at - 1]) && HOUSE_NUMBER.test(folded[at + 1] ?? '');
    if (style.opener.test(word) && !endsName) {
      const named = nameEnd(words, folded, at + 1, style);
      const end = numberEnd(folded, named);

      if (named > at + 1) return [at, end, true];
    }
    const isSuffix = style.suffix.test(word) && isCapitalised(words[at] ?? '');
    if (!isSuffix && !style.ending.test(word)) continue;
    let start = at;
    const isMarked = NUMBER_MARK.test(folded[at + 1]?.replace(/\d.*/, '') ?? '');
    const belongs = (index: number): boolean =>
      isSuffix
        ? style.adjective.test(folded[index] ?? '')
        : (isName(words[index]) || (index === at - 1 && isMarked) || NUMBER_IN_NAME.test(folded[index] ?? '')) &&
          !style.district.test(folded[index] ?? '');
    while (start > Math.max(0, at - MAX_WORDS_BEFORE_TYPE) && belongs(start - 1)) start--;
    // In "Lale Cad. 1234. Sok." the number names the next street.
    const end = style.ending.test(folded[at + 2] ?? '') ? at + 1 : numberEnd(folded, at + 1);
    if (isSuffix ? end > at + 1 : start < at) return [start, end, true];
  }
  const named = nameEnd(words, folded, 0, style);
  const end = numberEnd(folded, named);
  const hasName = words.slice(0, named).some((word) => /^\p{L}{3}/u.test(word));
  const isDate = /^\d\d?\D/.test(folded[0] ?? '') || (/^\d\d?$/.test(folded[0] ?? '') && isParticle(folded[1] ?? ''));
  return hasName && (isName(words[0]) || isDate) && end > named ? [0, end, false] : null;
}

/** Where a name that starts at `start` ends. A number may open it, as in "Calle 5 de Mayo". */
function nameEnd(words: string[], folded: string[], start: number, style: Style): number {
  let end = start;
  for (let at = start; at < Math.min(words.length, start + MAX_NAME_WORDS); at++) {
    const word = folded[at] ?? '';
    if (NUMBER_MARK.test(word) && at > start) break;
    const isNumber = NUMBER_IN_NAME.test(word) && (at === start || NUMBER_MARK.test(folded[at + 1] ?? ''));
    // Slavic names have one capital: "U Staré školy 4".
    const isLast =
      /^\p{Ll}+$/u.test(word) && at - start < 4 && at === words.length - 2 && numberEnd(folded, at + 1) > at + 1;
    if (isName(words[at]) || isNumber || (isLast && at > start && !style.unit.test(word))) end = at + 1;
    else if (!isParticle(word.replace(/\.$/, ''))) break;
    if (words[at]?.endsWith(',')) break;
  }
  return end;
}

/** Where the house number at `at` ends, with any letter or staircase after it; `at` if there is none. */
function numberEnd(folded: string[], at: number): number {
  const number = NUMBER_MARK.test(folded[at] ?? '') ? at + 1 : at;
  if (!HOUSE_NUMBER.test(folded[number] ?? '')) return at;
  if (folded[number + 1] === '/' && /^\w{1,4}$/.test(folded[number + 2] ?? '')) return number + 3;
  if (!/^[a-h]\.?$/.test(folded[number + 1] ?? '')) return number + 1;
  return /^\d{1,3}$/.test(folded[number + 2] ?? '') ? number + 3 : number + 2;
}

function numberThenName(words: string[], folded: string[], style: Style): Range | null {
  const isWord = (at: number): boolean =>
    isName(words[at]) ||
    /\d/.test(folded[at] ?? '') ||
    isParticle(folded[at] ?? '') ||
    style.ending.test(folded[at] ?? '');
  const number = folded.findIndex((word) => LEADING_NUMBER.test(word));
  const type = folded.findLastIndex(
    (word, at) =>
      ((at > 0 || NUMBER_MARK.test(folded[1] ?? '')) && style.ending.test(word)) ||
      (at < words.length - 1 && style.opener.test(word)),
  );
  if (type < 0) {
    const isNumbered =
      number === Number(NUMBER_MARK.test(folded[0] ?? '')) &&
      words.length > 1 &&
      words.length <= MAX_NAME_WORDS &&
      words.every((_, at) => isWord(at));
    return isNumbered && isName(words[number + 1]) ? [0, words.length, false] : null;
  }
  let start = type;
  while (
    start > 0 &&
    (isWord(start - 1) ||
      (number >= 0 && number < start && /^[a-z]+$/.test(words[start - 1] ?? '') && start - number < 4))
  )
    start--;
  if (number >= start && number < type) start = style.unit.test(folded.slice(start, number).join(' ')) ? start : number;
  while (start < type && isParticle(folded[start] ?? '')) start++;
  const isOpener = style.opener.test(folded[type] ?? '');
  if (start === type && !isOpener && !NUMBER_MARK.test(folded[type + 1] ?? '')) return null;
  let end = isOpener ? nameEnd(words, folded, type + 1, style) : type + 1;
  // "Avenue 3", "Road East", "Road No. 12"
  while (/^(?:\d{1,3}[a-z]?|no\.?|north|south|east|west|central)$/.test(folded[end] ?? '') && !isName(words[end + 1]))
    end++;
  return [start, end, true];
}
