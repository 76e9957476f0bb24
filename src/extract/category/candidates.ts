import { isBroad, LANDMARKS, schemaTypeOf } from '../../language/business-types.js';
import { foldWords } from '../../language/fold.js';
import { type Mention, mentionsIn } from '../../language/trade-mentions.js';
import { metaOf } from '../../page/page.js';
import type { Candidate } from '../candidate.js';
import type { Layout } from '../layout/index.js';
import { type Feature, groupBy } from '../score.js';
import type { Thing } from '../thing.js';

export interface CategoryCandidate extends Candidate<string> {
  /** The trade's words on the page, as often as they are used. */
  words?: string[];
}

/** The top of a page says what the business is. */
const MAX_TEXT_CHARS = 3000;
/** Enough to bear out, or to outweigh, a trade that the title names. */
const MAX_CHARS_AFTER_TITLE = 1000;
const MAX_LINE_CHARS = 250;
const MAX_HEADINGS = 3;
const MAX_WORDS = 20;

export function categoriesInMarkup({ types, method }: Thing): CategoryCandidate[] {
  return types.flatMap((type) => {
    const value = schemaTypeOf(type);
    if (!value || (value === 'LocalBusiness' && (method === 'meta' || method === 'embedded'))) return [];
    const feature = value === 'LocalBusiness' ? 'anyBusinessType' : isBroad(value) ? 'broadType' : 'preciseType';
    return [{ value, method, features: [feature] }];
  });
}

/** One candidate for each trade whose words a page's title, description, headings or text use. */
export function categoriesOn(layout: Layout): CategoryCandidate[] {
  const { page, kind } = layout;
  if (kind === 'aside' || kind === 'notice') return [];
  const found: (Mention & { feature?: Feature })[] = [];
  const read = (text: string, asTrade: Feature, asHint?: Feature): void => {
    for (const { type, word, isHint } of mentionsIn(foldWords(text.slice(0, MAX_LINE_CHARS))))
      found.push({ type, word, isHint, feature: isHint ? asHint : asTrade });
  };
  read(page.title, 'tradeInTitle', 'hintInTitle');
  const first = found.find(({ isHint }) => !isHint)?.type;
  read(metaOf(page, 'description') ?? metaOf(page, 'og:description') ?? '', 'tradeInDescription');
  read(metaOf(page, 'keywords') ?? '', 'tradeInText');
  const maxChars = first ? MAX_CHARS_AFTER_TITLE : MAX_TEXT_CHARS;
  let [chars, headings] = [0, 0];
  let opening: string | undefined;
  for (const [index, { text, heading }] of page.blocks.entries()) {
    if (chars > maxChars) break;
    if (layout.zoneOf(index) === 'others') continue;
    chars += Math.min(text.length, MAX_LINE_CHARS);
    const before = found.length;
    read(text, heading && headings++ < MAX_HEADINGS ? 'tradeInHeading' : 'tradeInText');
    if (!first && layout.zoneOf(index) === 'body')
      opening ??= found.slice(before).find(({ type, isHint }) => !isHint && !LANDMARKS.has(type))?.type;
  }
  return [...groupBy(found, ({ type }) => type)].map(([value, mentions]) => {
    const features = new Set(mentions.flatMap(({ feature }) => feature ?? []));
    if (value === first) features.add('firstInTitle');
    if (value === opening) features.add('firstInText');
    const words = mentions.slice(0, MAX_WORDS).map(({ word }) => word);
    return { value, method: features.has('tradeInTitle') ? 'title' : 'text', features: [...features], words };
  });
}
