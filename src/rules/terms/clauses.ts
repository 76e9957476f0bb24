import { firstWords, foldProse, lastWords } from '../../language/prose.js';
import type { Lexicon } from './lexicon.js';
import { isTitle, MARKER, type Paragraph } from './paragraphs.js';

/** Longer clauses are cut, so that no test on a clause depends on the length of the text. */
const MAX_CLAUSE_CHARS = 2000;
const MAX_ASIDE_CHARS = 200;
/** The white space after a stop, semicolon or colon, before an item's marker, or where lines were joined. */
const BOUNDARY =
  /(?<=[.!?;:]["'”’»)]?)\s+|(?<=[。！？])\s*|\s(?=(?:\((?:[a-z]|[ivx]{1,5}|\d{1,2})\)|(?:[a-z]|[ivx]{2,4}|\d)\)\s|[•▪●·]))|\n|(?<=[a-z]{2}[.;:])(?=[A-Z][a-z]|\([a-z]{1,4}\))/g;
const ONLY_A_MARKER = /^(?:or |and )?\(?(?:[a-z]|[ivx]{1,5}|[\d.]{1,8})[.)]$/i;
const ENDS_IN_ENTITY = /&#?\w+;$/;
/** A sentence's verb comes within this many words of its start. */
const SUBJECT_WORDS = 7;
const ORDER_WORDS = 3;

/** A sentence, or one item of a list. */
export interface Clause {
  /** Verbatim. */
  text: string;
  /** Folded, without its marker, and with look-alike phrases blanked. */
  words: string;
  lexicon: Lexicon;
  title: boolean;
  /** It has a marker, stands in a list or starts in lower case. */
  item: boolean;
  /** It has a subject and a verb of its own. */
  statement: boolean;
  /** It announces what follows: by a colon, by "the following", or by stopping short. */
  open: boolean;
  /** It ends in a semicolon or a comma, or not at all, and its paragraph goes on. */
  runsOn: boolean;
  startsParagraph: boolean;
}

export function clausesOf(paragraph: Paragraph, lexicon: Lexicon): Clause[] {
  const texts = split(paragraph.text, lexicon);
  return texts.map((text, index) => {
    const body = text.replace(MARKER, '');
    const words = lexicon.lookalikes.mask(foldProse(body));
    const first = index === 0;
    const last = index === texts.length - 1;
    const closed = /[.!?。]["'”’»)]?$/.test(text.slice(-2));
    return {
      text,
      words,
      lexicon,
      title: texts.length === 1 && isTitle(paragraph),
      item: (first && paragraph.listed) || body !== text || /^\p{Ll}/u.test(text),
      statement: isStatement(words, lexicon),
      open: closed ? text.endsWith('?') || lexicon.following.in(words) : !text.endsWith(';'),
      runsOn: !closed && !last,
      startsParagraph: first,
    };
  });
}

function split(text: string, lexicon: Lexicon): string[] {
  const parts: string[] = [];
  const lowerCaseList = /^\p{Ll}/u.test(text) && !MARKER.test(text);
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
    if (inBrackets(text, index)) continue;
    const joined = gap === '\n' && !/[.!?;:。]$/.test(before);
    if (joined ? startsItem(before, after, lowerCaseList, lexicon) : endsClause(before, after, lexicon)) cutAt(index);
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

function endsClause(before: string, after: string, { abbreviations }: Lexicon): boolean {
  if (ONLY_A_MARKER.test(before) || ENDS_IN_ENTITY.test(before)) return false;
  if (!before.endsWith('.')) return true;
  const word = before.match(/(\p{L}*)\.$/u)?.[1]?.toLowerCase() ?? '';
  const abbreviated =
    word.length === 1 || abbreviations.in(foldProse(word)) || (word.length <= 3 && /^\p{Ll}/u.test(after));
  return !abbreviated || /^\S{1,5}\)|^[a-z]{1,4}\. \p{L}{2}/u.test(after);
}

/** Whether joined lines were two items without punctuation, rather than a wrap: the second starts with its own verb. */
function startsItem(before: string, after: string, lowerCaseList: boolean, lexicon: Lexicon): boolean {
  const last = lastWords(foldProse(before), 1);
  if (/[,-]$/.test(before) || lexicon.commonWords.in(last) || lexicon.automation.in(last)) return false;
  const next = foldProse(after);
  if (lexicon.scraping.starts(last + next.slice(1)) && !lexicon.scraping.in(last)) return false;
  if (/^\p{Lu}\p{Ll}/u.test(after)) return startsWithVerb(next, lexicon) || lexicon.otherUses.starts(next);
  return lowerCaseList && startsWithVerb(next, lexicon);
}

function startsWithVerb(words: string, { using, scraping, taking, visiting }: Lexicon): boolean {
  return [using, scraping, taking, visiting].some((verbs) => verbs.starts(words));
}

function isStatement(words: string, lexicon: Lexicon): boolean {
  // "Use the tools we provide to …" is an order, though a subject follows.
  const start = firstWords(words, startsWithVerb(words, lexicon) ? ORDER_WORDS : SUBJECT_WORDS);
  const verb = lexicon.statements.find(start);
  return verb !== null && !lexicon.connectors.in(start.slice(0, verb.start + 1));
}
