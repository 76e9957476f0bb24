import type { TermsLinkWords } from '../terms-link-words.js';

export const ro: TermsLinkWords = {
  use: '(termeni*|condiți*) de (utilizare|folosire)',
  general: 'termeni(i)? (și |& )?condiții(le)?; condiții generale',
  sale: 'condiții de (vânzare|rezervare)',
  notice: '(mențiuni|informații|notă) legal(e|ă)',
  bareTerms: 'termeni',
  privacy: 'confidențialitate',
  bareNotice: `drepturi de autor`,
};
