import type { TermsLinkWords } from '../terms-link-words.js';

export const fi: TermsLinkWords = {
  use: 'käyttöehdot; käyttöehto*',
  general: '(yleiset )?sopimusehdot; yleiset ehdot',
  sale: '(toimitus|varaus|myynti|tilaus|peruutus)ehdot',
  notice: 'oikeudelli* (tiedot|huomautus|ilmoitus)',
  bareTerms: 'ehdot',
  privacy: 'tietosuoja*; eväste*',
  bareNotice: `tekijänoikeu(s|det)`,
};
