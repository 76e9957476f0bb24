import { fold, UNSPACED_SCRIPTS } from '../language/fold.js';
import type { OwnWords } from '../model/item.js';

export const MAX_HEADLINE_CHARS = 160;
export const MAX_SUMMARY_CHARS = 1000;

/** This many words in a row are a quotation, not a coincidence. */
const COPIED_RUN = 8;
/** Fewer words than this may be a name, which has no other wording. */
const SHORTEST_COPY = 3;
/** A text with this share of its word triples from the publisher is theirs with a word changed. */
const COPIED_SHARE = 0.6;
const WORD = new RegExp(`[${UNSPACED_SCRIPTS}]|(?:(?![${UNSPACED_SCRIPTS}])[\\p{L}\\p{N}])+`, 'gu');
const IS_UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u');

function wordsOf(text: string): string[] {
  return (
    fold(text)
      .replace(/[\p{M}\p{Cf}]/gu, '')
      .match(WORD) ?? []
  );
}

function runsOf(words: string[], length: number): string[] {
  return words.slice(length - 1).map((_, at) => ` ${words.slice(at, at + length).join(' ')} `);
}

function copies(ours: string, theirs: string, theirHeadline: string[]): boolean {
  const words = wordsOf(ours);
  // Where each character counts as a word, it takes twice as many to say as much.
  const scale = IS_UNSPACED.test(ours) ? 2 : 1;
  const isTheirs = (run: string): boolean => theirs.includes(run);
  const triples = runsOf(words, SHORTEST_COPY * scale);
  const whole = ` ${words.join(' ')} `;
  const headline = ` ${theirHeadline.join(' ')} `;
  // A headline with a word put before or after it is still theirs; a summary may well name the same thing.
  const isMostlyHeadline = whole.includes(headline) && theirHeadline.length * 2 > words.length;
  return (
    isMostlyHeadline ||
    runsOf(words, COPIED_RUN * scale).some(isTheirs) ||
    triples.filter(isTheirs).length > COPIED_SHARE * triples.length
  );
}

/** Which of our headline and summary would pass a publisher's words off as ours, if either would. */
export function copiedPart(
  ours: OwnWords,
  sourceHeadline: string | null,
  texts: (string | null)[],
): keyof OwnWords | null {
  const theirs = [sourceHeadline, ...texts].map((text) => ` ${wordsOf(text ?? '').join(' ')} `).join('|');
  const headline = wordsOf(sourceHeadline ?? '');
  const parts = ['headline', 'summary'] as const;
  return parts.find((part) => ours[part] !== null && copies(ours[part], theirs, headline)) ?? null;
}
