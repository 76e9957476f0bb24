import { Phrases } from '../../language/phrases.js';
import { wordsOf } from '../../language/prose.js';
import { LOAN_WORDS } from '../../language/terms-loan-words.js';
import { VOCABULARIES } from '../../language/terms-vocabularies.js';
import type { Page } from '../../page/page.js';
import { passagesOf } from './document.js';
import { type Finding, findingsIn } from './findings.js';
import { languagesOf } from './language.js';
import { type Line, linesOfPage, linesOfText, type Paragraph, paragraphsOf } from './paragraphs.js';
import { contextOf } from './quote.js';
import type { TermsVerdict } from './verdict.js';

const UNREAD_LANGUAGE = 'The text is in a language that the terms judge cannot read.';
const TOO_LONG = 'The text has more clauses on automation than the terms judge reads.';
/** How much text on automation or AI is judged: at most 1,000 clauses, where real terms have a few dozen. */
const MAX_CUED_CHARS = 200_000;
const MIN_CLAUSE_COST = 200;
const MIN_SENTENCE_WORDS = 6;
/** An Impressum may be a name and an address, with no sentence. */
const MIN_WORDS = 12;
/** More than banners and footers hold: the markup has put the terms themselves among them. */
const MIN_FURNITURE_WORDS = 120;
const MAX_PLACEHOLDER_CHARS = 160;
/** In every language, since so few words do not tell theirs. */
const PLACEHOLDERS = new Phrases(
  LOAN_WORDS.placeholders ?? '',
  ...VOCABULARIES.map(({ clauses }) => clauses.placeholders),
);

/** Judges a page of terms. Hidden blocks count, since terms are often folded into accordions. */
export function judgeTermsPage(page: Page): TermsVerdict {
  return judgeLines(linesOfPage(page), page.lang);
}

/** Judges plain text, Markdown or the text of a PDF. `lang` is only a hint: the text decides its language. */
export function judgeTermsText(text: string, lang = ''): TermsVerdict {
  return judgeLines(linesOfText(text), lang);
}

/** Judges the prose of an llms.txt or ai.txt. Such a file may well speak of crawlers without barring them. */
export function judgePolicyText(text: string): TermsVerdict {
  return judgeLines(linesOfText(text), '', false);
}

export function judgeLines(lines: readonly Line[], lang: string, mentionsHold = true): TermsVerdict {
  const paragraphs = paragraphsOf(lines);
  const { vocabularies, unread } = languagesOf(paragraphs, lang);
  const best: Partial<Record<Finding['kind'], Finding>> = {};
  let budget = MAX_CUED_CHARS;
  for (const passage of passagesOf(paragraphs, vocabularies)) {
    budget -= Math.max(passage.clause.words.length, MIN_CLAUSE_COST);
    if (budget < 0) break;
    for (const finding of findingsIn(passage))
      if (finding.clarity > (best[finding.kind]?.clarity ?? -1)) best[finding.kind] = finding;
  }

  const result = { quote: null, aiRefusal: best['refuses-ai']?.quote ?? null, unreadLanguage: false };
  if (best.forbids) return { ...result, verdict: 'forbids', ...evidenceOf(best.forbids) };
  if (unread) return { ...result, verdict: 'unclear', quote: UNREAD_LANGUAGE, unreadLanguage: true };
  const doubt = best.unclear ?? (mentionsHold ? best.mention : undefined);
  if (doubt) return { ...result, verdict: 'unclear', ...evidenceOf(doubt) };
  if (budget < 0) return { ...result, verdict: 'unclear', quote: TOO_LONG };
  if (result.aiRefusal) return { ...result, verdict: 'permits' };
  if (isPlaceholder(paragraphs)) return { ...result, verdict: 'placeholder' };
  return { ...result, verdict: hasText(paragraphs) ? 'permits' : 'no-text' };
}

function isPlaceholder(paragraphs: readonly Paragraph[]): boolean {
  const body = paragraphs.filter(({ furniture }) => !furniture);
  const chars = body.reduce((sum, { text }) => sum + text.length, 0);
  return chars <= MAX_PLACEHOLDER_CHARS && body.some(({ folded }) => PLACEHOLDERS.in(folded));
}

function evidenceOf({ quote, passage }: Finding): Pick<TermsVerdict, 'quote' | 'context'> {
  return { quote, context: contextOf(passage) };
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
