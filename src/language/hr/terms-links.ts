import type { TermsLinkWords } from '../terms-link-words.js';

export const hr: TermsLinkWords = {
  use: '(uvjeti|uslovi|pravila) (korištenja|korišćenja|uporabe|upotrebe)',
  general: 'opći uvjeti; (uvjeti|uslovi) poslovanja',
  sale: 'uvjeti (kupnje|kupovine|prodaje|rezervacije)',
  notice: 'pravn(e|a) (napomen(e|a)|obavijest*)',
  bareTerms: 'uvjeti',
  privacy: 'privatnost*; kolačić*',
  bareNotice: `autorska prava`,
};
