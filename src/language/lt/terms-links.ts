import type { TermsLinkWords } from '../terms-link-words.js';

export const lt: TermsLinkWords = {
  use: 'naudojimo(si)? (taisyklės|sąlygos)',
  general: 'taisyklės ir sąlygos; sąlygos ir (taisyklės|nuostatos); (bendrosios|paslaugų teikimo) (sąlygos|taisyklės)',
  sale: '(pirkimo|pardavimo|rezervavimo) (taisyklės|sąlygos)',
  notice: 'teisinė informacija',
  bareTerms: 'taisyklės; sąlygos',
  bareNotice: 'autorių teisės',
  filler: 'ir; mūsų; svetainės; politika',
  privacy: 'privatum*; slapuk*',
};
