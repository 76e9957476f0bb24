import type { TermsLinkWords } from '../terms-link-words.js';

export const sk: TermsLinkWords = {
  use: 'podmienky (používania|použitia); pravidlá používania',
  general: '(všeobecné )?obchodné podmienky; (všeobecné|zmluvné) podmienky',
  notice: 'právne (informácie|upozornenie)',
  bareTerms: 'podmienky',
  privacy: 'osobných údajov; súkromia',
  bareNotice: `autorské práva`,
};
