import type { TermsLinkWords } from '../terms-link-words.js';

export const da: TermsLinkWords = {
  use: 'brugs(betingelser|vilkår); bruger(betingelser|vilkår); (vilkår|betingelser) for brug',
  general: `(vilkår|regler) (og|&) betingelser; (almindelige|generelle) (betingelser|vilkår)
      (handels|forretnings)(betingelser|vilkår)`,
  sale: '(salgs|købs|leverings|leje|booking)(betingelser|vilkår)',
  notice: 'juridisk* (information|meddelelse|oplysninger)',
  bareTerms: 'betingelser; vilkår*',
  privacy: 'privatliv*; persondata*',
  bareNotice: `ophavsret`,
};
