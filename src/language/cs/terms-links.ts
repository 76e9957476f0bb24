import type { TermsLinkWords } from '../terms-link-words.js';

export const cs: TermsLinkWords = {
  use: 'podmínky (použití|užívání|používání|užití); pravidla (používání|užívání)',
  general: '(všeobecné )?obchodní podmínky; (všeobecné|smluvní) podmínky',
  sale: '(storno|rezervační|ubytovací) podmínky',
  notice: 'právní (informace|ujednání|upozornění|doložka)',
  bareTerms: 'podmínky; vop',
  privacy: 'osobních údajů; soukromí',
  bareNotice: `autorská práva`,
};
