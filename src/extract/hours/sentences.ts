import type { Vocabulary } from '../../language/hours-vocabulary.js';
import { seasonOf } from './calendar.js';
import { intervalOf, isMiddayBreak } from './spans.js';
import { count, has, isAtom, isSelector, isTime, isValue, kinds, type Token } from './token.js';

const isSubject = kinds('other', 'counter', 'remark');
const isQualifier = kinds('other', 'counter', 'season', 'occasion', 'part', 'dates', 'days', 'filler', 'word');
export const endsField = kinds('comma', 'bracket', 'unbracket', 'slash');
const cutsOrLabels = kinds('bracket', 'stop', 'heading', 'number');
const MAX_BRACKET_TOKENS = 20;

/** Cuts a line into sentences. Brackets that hold a rule of their own come after the sentence that they stood in. */
export function sentencesOf(tokens: Token[], language: Vocabulary): Token[][] {
  if (!tokens.some(cutsOrLabels)) return [asBreak(tokens, language) ?? tokens];
  const sentences: Token[][] = [];
  let [current, bracketed]: [Token[], Token[][]] = [[], []];
  const end = (): void => {
    sentences.push(current, ...bracketed);
    [current, bracketed] = [[], []];
  };
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const inside = token.kind === 'bracket' ? bracketAt(tokens, index) : [];
    if (inside.some(isSelector) && inside.some(isValue) && !inside.some(isSubject)) {
      // "Sat 9-1 (closed July and August)" closes only the Saturdays.
      if (has(inside, 'days') || !inside.some((one) => one.kind === 'dates' && seasonOf(one))) bracketed.push(inside);
      index += inside.length + 1;
      continue;
    }
    if (token.kind === 'stop' || startsAfresh(tokens, index)) end();
    // "Call us: 0113 …" labels a number, and no times.
    const labelsNumber = isSubject(token) && has(tokens.slice(index + 1, index + 4), 'number');
    if (token.kind !== 'stop') current.push(labelsNumber ? { kind: 'word', line: token.line } : token);
  }
  end();
  return sentences.filter((sentence) => sentence.length).map((sentence) => asBreak(sentence, language) ?? sentence);
}

function bracketAt(tokens: Token[], index: number): Token[] {
  const ahead = tokens.slice(index + 1, index + MAX_BRACKET_TOKENS);
  const end = ahead.findIndex((token) => token.kind === 'unbracket');
  return ahead.slice(0, Math.max(0, end));
}

/** A heading in the middle of a line: "… Leeds LS1 4AB Opening hours: Mon …". */
function startsAfresh(tokens: Token[], index: number): boolean {
  if (tokens[index]?.kind !== 'heading' || tokens[index + 1]?.kind !== 'colon') return false;
  return !isQualifier(tokens[index - 1]) || (index > 3 && tokens[index - 1]?.kind === 'word');
}

/** Puts the many wordings of a midday break ("closed daily from 12-1 for lunch") into one order. */
function asBreak(sentence: Token[], language: Vocabulary): Token[] | null {
  const span = sentence.find((token) => token.kind === 'span');
  if (!span || count(sentence, 'span') > 1 || count(sentence, 'days') > 1 || has(sentence, 'dates')) return null;
  const saysBreak = has(sentence, 'pause') || (has(sentence, 'closed') && !has(sentence, 'open'));
  const interval = saysBreak && intervalOf(span, language);
  if (!interval || !isMiddayBreak(interval)) return null;
  return [...sentence.filter(isSelector), { kind: 'pause', line: span.line }, span];
}

/**
 * Drops what a sentence goes on to say of other things, as in "Mon 11-23 (kitchen until 22), Tue …".
 * A word such as "happy hour" with no times after it names the times before it, unless `isSure` of those.
 */
export function withoutAsides(tokens: Token[], isSure: boolean): Token[] {
  const firstAtom = Math.max(0, tokens.findIndex(isAtom));
  const isDated = has(tokens, 'dates');
  const kept = tokens.slice(0, firstAtom);
  let fieldStart = firstAtom;
  for (let index = firstAtom; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const isOccasion = token.kind === 'occasion' && tokens[index - 1]?.kind !== 'and' && !isDated;
    const isSecond = token.kind === 'counter' && kept.some(isTime) && tokens.slice(index).some(isTime);
    if (!(token.kind === 'other' || token.kind === 'remark' || isOccasion || isSecond)) {
      if (endsField(token) && isValue(kept.findLast(isAtom))) fieldStart = kept.length;
      kept.push(token);
      continue;
    }
    const inBracket = kept.findLast((one) => one.kind === 'bracket' || one.kind === 'unbracket')?.kind === 'bracket';
    const field = kept.slice(fieldStart);
    const marksToday = token.kind === 'remark' && field.some(isSelector) && !field.some(isValue);
    if (inBracket) index += bracketAt(tokens, index).length;
    if (inBracket || marksToday) continue;
    const rest = tokens.slice(index);
    const namesTimes = !rest.some(isTime) && token.kind !== 'remark' && !isSure && field.some(isTime);
    // "Closed Monday for Labor Day"
    const namesField = namesTimes || (isOccasion && !isSure && !endsField(tokens[index - 1]));
    if (namesField || !field.some(isValue)) kept.length = fieldStart;
    break;
  }
  return kept;
}
