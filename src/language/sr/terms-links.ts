import type { TermsLinkWords } from '../terms-link-words.js';

export const sr: TermsLinkWords = {
  use: 'услови (коришћења|употребе); uslovi (korišćenja|korištenja|upotrebe)',
  general: 'општи услови; opšti uslovi',
  sale: 'услови (куповине|продаје); uslovi (kupovine|prodaje)',
  notice: 'правне (информације|напомене)',
  bareTerms: 'услови; uslovi',
  bareNotice: 'ауторска права; autorska prava',
  filler: 'и; i; сајта; sajta',
  privacy: 'приватност*; privatnost*',
};
