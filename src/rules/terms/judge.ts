import type { Page } from '../../page/page.js';
import { passagesOf } from './document.js';
import { type Finding, findingsIn } from './findings.js';
import { wordsOf } from './fold.js';
import { languagesOf } from './language.js';
import { type Line, linesOfPage, linesOfText, type Paragraph, paragraphsOf } from './paragraphs.js';
import type { TermsVerdict } from './verdict.js';

const UNREAD_LANGUAGE = 'The text is in a language that the terms judge cannot read.';
const MIN_SENTENCE_WORDS = 6;
/** An Impressum may be a name and an address, with no sentence. */
const MIN_WORDS = 12;
/** More than banners and footers hold: the markup has put the terms themselves among them. */
const MIN_FURNITURE_WORDS = 120;

/** Judges a page of terms. Hidden blocks count, since terms are often folded into accordions. */
export function judgeTermsPage(page: Page): TermsVerdict {
  return judgeLines(linesOfPage(page), page.lang);
}

/** Judges plain text, Markdown or the text of a PDF. `lang` is only a hint: the text decides its language. */
export function judgeTermsText(text: string, lang = ''): TermsVerdict {
  return judgeLines(linesOfText(text), lang);
}

export function judgeLines(lines: readonly Line[], lang: string): TermsVerdict {
  const paragraphs = paragraphsOf(lines);
  const { vocabularies, unread } = languagesOf(paragraphs, lang);
  const first: Partial<Record<Finding['kind'], string>> = {};
  for (const passage of passagesOf(paragraphs, vocabularies)) {
    for (const { kind, quote } of findingsIn(passage)) first[kind] ??= quote;
    if (first.forbids && first['refuses-ai']) break;
  }

  const result = { quote: null, aiRefusal: first['refuses-ai'] ?? null, unreadLanguage: false };
  if (first.forbids) return { ...result, verdict: 'forbids', quote: first.forbids };
  if (unread) return { ...result, verdict: 'unclear', quote: UNREAD_LANGUAGE, unreadLanguage: true };
  if (first.unclear) return { ...result, verdict: 'unclear', quote: first.unclear };
  return { ...result, verdict: result.aiRefusal || hasText(paragraphs) ? 'permits' : 'no-text' };
}

function hasText(paragraphs: readonly Paragraph[]): boolean {
  let bodyWords = 0;
  let furnitureWords = 0;
  for (const { text, folded, heading, furniture } of paragraphs) {
    if (heading) continue;
    const words = wordsOf(folded).length;
    const sentence = words >= MIN_SENTENCE_WORDS && /[.!;:]/.test(text);
    if (furniture) furnitureWords += sentence ? words : 0;
    else bodyWords += sentence ? MIN_WORDS : words;
    if (bodyWords >= MIN_WORDS || furnitureWords >= MIN_FURNITURE_WORDS) return true;
  }
  return false;
}
