import type { TermsLinkWords } from '../terms-link-words.js';

export const ca: TermsLinkWords = {
  use: "(condicions|termes) (generals )?d'(ús|utilització)",
  general: 'termes i condicions; condicions generals',
  sale: 'condicions (generals )?de (venda|compra|reserva|contractació)',
  notice: 'avís legal; nota legal; informació legal',
  bareTerms: 'termes; condicions',
  filler: 'i; de; els; les; web; política',
  privacy: 'privacitat; privadesa; galetes',
};
