// Cuts a paragraph into sentences and list items, in any language.
import { ABBREVIATIONS } from './abbreviations.js';

/** Longer clauses are cut, so that the work on one does not depend on the length of the text. */
const MAX_CLAUSE_CHARS = 2000;
const MAX_ASIDE_CHARS = 200;
/** The white space after a stop, semicolon or colon, or before an item's marker, or the place where a space was left out. */
const BOUNDARY =
  /(?<=[.!?;:।؟؛]["'”’»)]?)\s+|(?<=[。！？；：])\s*|\s(?=(?:\((?:[a-z]|[ivx]{1,5}|\d{1,2})\)|(?:[a-z]|[ivx]{2,4}|\d)\)\s|[•▪●·]))|(?<=[a-z]{2}[.;:])(?=[A-Z][a-z]|\([a-z]{1,4}\))/g;
const ONLY_A_MARKER = /^(?:or |and )?\(?(?:[a-z]|[ivx]{1,5}|[\d.]{1,8})[.)]$/i;
const ENDS_IN_ENTITY = /&#?\w+;$/;
const MAX_ABBREVIATION_CHARS = 4;

export function clausesOf(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  const cutAt = (end: number): void => {
    for (; start < end; start += MAX_CLAUSE_CHARS) {
      const part = text.slice(start, Math.min(end, start + MAX_CLAUSE_CHARS)).trim();
      if (part) parts.push(part);
    }
    start = end;
  };
  for (const { index, 0: gap } of text.matchAll(BOUNDARY)) {
    const before = text.slice(Math.max(start, index - 20), index).trim();
    const after = text.slice(index + gap.length, index + gap.length + 30);
    if (!inBrackets(text, index) && endsClause(before, after)) cutAt(index);
  }
  cutAt(text.length);
  return parts;
}

/** Whether a place is inside an aside such as "(for example: robots; spiders)". */
function inBrackets(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - MAX_ASIDE_CHARS), index);
  if (before.lastIndexOf('(') <= before.lastIndexOf(')')) return false;
  return /^[^(]*\)/.test(text.slice(index, index + MAX_ASIDE_CHARS));
}

function endsClause(before: string, after: string): boolean {
  if (ONLY_A_MARKER.test(before) || ENDS_IN_ENTITY.test(before)) return false;
  if (!before.endsWith('.')) return true;
  const word = before.match(/([\p{L}\d]*)\.$/u)?.[1]?.toLowerCase() ?? '';
  // A number with a stop is often an ordinal, as in "23. August".
  const isAbbreviated =
    /^(?:\p{LC}|\d\d?)$/u.test(word) ||
    ABBREVIATIONS.has(word) ||
    (word.length <= MAX_ABBREVIATION_CHARS && /^(?:\p{Ll}|\d+(?![\d.)]))/u.test(after));
  return !isAbbreviated || /^\S{1,5}\)|^[a-z]{1,4}\. \p{L}{2}/u.test(after);
}
