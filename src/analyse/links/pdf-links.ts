import { foldWords } from '../../language/fold.js';
import { listed } from '../../language/languages.js';
import { holding } from '../../language/word-list.js';
import type { Link } from '../../page/page.js';
import type { PageLink } from './page-links.js';
import { NO_FACTS } from './topics.js';

const HOURS = listed('hoursLink', holding);
const PRICES = listed('pricesLink', holding);
const SERVICES = listed('servicesLink', holding);
const OCCASION = listed('occasion', holding);
const MAX_LABEL_CHARS = 80;
/** Below that of a site's own page on the topic, which is newer as a rule. */
const SCORE = 0.5;

/** A PDF is worth a request only if its link, or its file's name, says that it holds the usual hours or prices. */
export function pdfTopicOf({ text }: Link, steps: string[]): Omit<PageLink, 'url'> | null {
  const labels = [text.length <= MAX_LABEL_CHARS ? foldWords(text) : '', steps.at(-1) ?? ''];
  if (labels.some((label) => NO_FACTS.test(label) || OCCASION.test(label))) return null;
  if (labels.some((label) => HOURS.test(label))) return { topic: 'hours', score: SCORE };
  return labels.some((label) => PRICES.test(label) || SERVICES.test(label))
    ? { topic: 'services', score: SCORE }
    : null;
}
