import { foldWords } from '../language/fold.js';
import type { OperatingStatus } from '../model/listing.js';
import { type Candidate, excerptOf } from './candidate.js';
import { MAY_SAY_SO, NOT_THE_BUSINESS, PERMANENT, TEMPORARY } from './closure-words.js';
import type { Layout } from './layout/index.js';

const MAX_LINE_CHARS = 500;

/** The page's word that the whole business has closed. */
export function closureOn(layout: Layout): Candidate<OperatingStatus>[] {
  if (layout.kind === 'aside' || layout.kind === 'notice') return [];
  for (const [block, { text, hidden }] of layout.page.blocks.entries()) {
    if (hidden || text.length > MAX_LINE_CHARS || !MAY_SAY_SO.test(text) || layout.zoneOf(block) === 'others') continue;
    for (const sentence of text.split(/[.!] |。/)) {
      const folded = foldWords(sentence).replace(/\bafter (?:\w+ ){1,4}years\b/, '');
      const value = PERMANENT.test(folded)
        ? 'permanently_closed'
        : TEMPORARY.test(folded)
          ? 'temporarily_closed'
          : null;
      // A bare notice under a day's name is that day's.
      const isForOneDay =
        folded.split(' ').length <= 3 && /^\w{2,6}(?:day|tag|dag|di):?$/i.test(layout.textAt(block - 1));
      if (value && !isForOneDay && !sentence.includes('?') && !NOT_THE_BUSINESS.test(folded))
        return [{ value, method: 'text', features: [], text: excerptOf(sentence), block }];
    }
  }
  return [];
}
