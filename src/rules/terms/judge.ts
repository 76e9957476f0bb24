import type { Page } from '../../page/page.js';
import type { TermsVerdict } from './verdict.js';

const AUTOMATION = /\b(?:robots?|spiders?|scrap\w+|crawl\w*|data mining)\b(?!\.txt)/i;
const BAN = /\b(?:not|prohibited|forbidden|untersagt|interdit|prohibido|vietato|verboden|proibido)\b/i;

export function judgeTermsText(text: string, _lang?: string): TermsVerdict {
  const clause = text.split('\n').find((line) => AUTOMATION.test(line) && BAN.test(line));
  const verdict = clause ? 'forbids' : text.length < 80 ? 'no-text' : 'permits';
  return { verdict, quote: clause?.slice(0, 500) ?? null, aiRefusal: null, unreadLanguage: false };
}

export function judgeTermsPage(page: Page): TermsVerdict {
  return judgeTermsText(page.blocks.map(({ text }) => text).join('\n'));
}

export function inlineTerms(page: Page): TermsVerdict | null {
  return page.links.some(({ url }) => url === `${page.url}#terms`) ? judgeTermsPage(page) : null;
}
