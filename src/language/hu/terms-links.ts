import type { TermsLinkWords } from '../terms-link-words.js';

export const hu: TermsLinkWords = {
  use: '(felhasználási|használati) feltételek',
  general: 'ászf; (általános )?szerződési feltételek; üzletszabályzat',
  sale: '(vásárlási|foglalási) feltételek',
  notice: 'jogi (nyilatkozat|közlemény|információk); impresszum',
  bareTerms: 'feltételek',
  privacy: 'adatvéd*; adatkezel*',
  bareNotice: `szerzői jog(ok)?`,
};
