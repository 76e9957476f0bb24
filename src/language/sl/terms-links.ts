import type { TermsLinkWords } from '../terms-link-words.js';

export const sl: TermsLinkWords = {
  use: 'pogoji (uporabe|rabe)',
  general: '(splošni )?pogoji poslovanja; splošni pogoji',
  notice: 'pravn(o|a) obvestil(o|a)',
  bareTerms: 'pogoji',
  privacy: 'zasebnost*; piškot*',
  bareNotice: `avtorske pravice`,
};
