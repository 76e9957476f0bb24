import { foldWords } from '../../language/fold.js';
import type { Matcher } from '../../language/languages.js';
import { CONTACT_PATH, LEGAL_WORK, NEWS_PATH, NOTICE_PATH, POLICY_PATH } from '../../language/layout-words.js';
import {
  LOOSE_TITLE,
  OFFER_NOUN,
  OFFER_STEP,
  OTHER_PAGE,
  PLAIN_TITLE,
  TRADE_WORD,
} from '../../language/service-words.js';
import { isPdfUrl, stepsOf } from '../../language/url-steps.js';
import type { Page } from '../../page/page.js';

export type PageKind =
  | 'contact'
  /** A legal notice, which names the owner first. */
  | 'notice'
  /** A policy or an article, which may name anyone. */
  | 'aside'
  | 'services'
  /** May list services, or the rates of rooms. */
  | 'prices'
  /** Below a services page: it describes one service. */
  | 'service'
  /** The team, a shop or a menu: its lists are no services. */
  | 'catalogue'
  | 'plain';

const MAX_TITLE_CHARS = 70;

/** What a whole page is about: by whole words of its path, else by the start of its title or its main heading. */
export function kindOf(page: Page): PageKind {
  const url = new URL(page.url);
  // A file's folder says only when it was uploaded.
  const steps = isPdfUrl(url) ? [] : stepsOf(url);
  const name = steps.at(-1) ?? '';
  const above = steps.slice(0, -1);
  const isOffer = (step: string): boolean => OFFER_NOUN.test(step) || OFFER_STEP.test(step);
  const listKind = (title: string): PageKind => (LOOSE_TITLE.test(title) ? 'prices' : 'services');

  const isNamed = (step: string, pattern: Matcher): boolean =>
    pattern.test(step) && !TRADE_WORD.test(step) && !isOffer(step) && !LEGAL_WORK.test(step);
  if (steps.some((step) => isNamed(step, NOTICE_PATH))) return 'notice';
  const isBelowOffer = above.some(isOffer);
  if ((!isBelowOffer && steps.some((step) => isNamed(step, POLICY_PATH))) || NEWS_PATH.test(`/${steps.join('/')}`))
    return 'aside';
  if (CONTACT_PATH.test(name) && !isOffer(name)) return 'contact';
  if (steps.some((step) => OTHER_PAGE.test(step) && !isOffer(step))) return 'catalogue';
  if (PLAIN_TITLE.test(name)) return listKind(name);
  if (isBelowOffer) return 'service';
  if (isOffer(name)) return listKind(name);

  const heading = name ? (page.blocks.find((block) => block.heading === 1)?.text ?? '') : '';
  const titles = [page.title.slice(0, MAX_TITLE_CHARS).split(/ [|–—-] |｜/, 1)[0] ?? '', heading].map(foldWords);
  const title = titles.find((text) => PLAIN_TITLE.test(text));
  if (title) return listKind(title);
  return name && titles.some((text) => text.length < 20 && CONTACT_PATH.test(text)) ? 'contact' : 'plain';
}
