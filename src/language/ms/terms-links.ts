import type { TermsLinkWords } from '../terms-link-words.js';

export const ms: TermsLinkWords = {
  use: 'terma penggunaan',
  general: 'terma (dan |& )?syarat; (terma|syarat) perkhidmatan',
  notice: 'notis undang undang',
  bareTerms: 'terma',
  bareNotice: 'penafian',
  filler: 'dasar; laman',
};
