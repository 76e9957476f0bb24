import { foldProse, wordsOf } from '../../language/prose.js';
import { meaningOf } from '../../meaning/index.js';
import type { Page } from '../../page/page.js';
import { isUnread } from './language.js';
import { type Line, linesOfPage, linesOfText, paragraphsOf } from './paragraphs.js';
import { passagesOf } from './passages.js';
import { type Bars, IN_TERMS, rulingOn } from './ruling.js';
import type { TermsVerdict } from './verdict.js';

const UNREAD_LANGUAGE = 'The text is in a language that the terms judge cannot read.';
const MIN_SENTENCE_WORDS = 6;
/** An Impressum may be a name and an address, with no sentence. */
const MIN_WORDS = 12;
/** More than banners and footers hold: the markup has put the terms themselves among them. */
const MIN_FURNITURE_WORDS = 120;
/** Thai has no spaces, and a Finnish word may do the work of three. */
const LETTERS_A_WORD = 6;
const LETTER = /[\p{L}\p{M}]/gu;
const MAX_PLACEHOLDER_CHARS = 160;
const SURE_OF_PLACEHOLDER = 0.8;

/** Judges a page of terms. Hidden blocks count, since terms are often folded into accordions. */
export function judgeTermsPage(page: Page): TermsVerdict {
  return judgeLines(linesOfPage(page));
}

/** Judges plain text, Markdown or the text of a PDF. */
export function judgeTermsText(text: string, bars = IN_TERMS): TermsVerdict {
  return judgeLines(linesOfText(text), bars);
}

export function judgeLines(lines: readonly Line[], bars: Bars = IN_TERMS): TermsVerdict {
  const paragraphs = paragraphsOf(lines);
  const ruling = { ...rulingOn(paragraphs, bars), unreadLanguage: false };
  if (ruling.verdict === 'forbids') return ruling;
  if (isUnread(paragraphs))
    return { verdict: 'unclear', quote: UNREAD_LANGUAGE, aiRefusal: ruling.aiRefusal, unreadLanguage: true };
  if (ruling.verdict === 'unclear' || ruling.aiRefusal) return ruling;
  if (isPlaceholder(paragraphs)) return { ...ruling, verdict: 'placeholder' };
  return hasText(paragraphs) ? ruling : { ...ruling, verdict: 'no-text' };
}

function isPlaceholder(paragraphs: readonly Line[]): boolean {
  const body = paragraphs.filter(({ furniture }) => !furniture);
  if (body.reduce((sum, { text }) => sum + text.length, 0) > MAX_PLACEHOLDER_CHARS) return false;
  return passagesOf(body).some((clause) => (meaningOf('walls', clause)?.holding ?? 0) >= SURE_OF_PLACEHOLDER);
}

function hasText(paragraphs: readonly Line[]): boolean {
  let bodyWords = 0;
  let furnitureWords = 0;
  for (const { text, heading, furniture } of paragraphs) {
    if (heading) continue;
    const words = Math.max(wordsOf(foldProse(text)).length, (text.match(LETTER)?.length ?? 0) / LETTERS_A_WORD);
    const sentence = words >= MIN_SENTENCE_WORDS && /[.!;:]/.test(text);
    if (furniture) furnitureWords += sentence ? words : 0;
    else bodyWords += sentence ? MIN_WORDS : words;
    if (bodyWords >= MIN_WORDS || furnitureWords >= MIN_FURNITURE_WORDS) return true;
  }
  return false;
}
