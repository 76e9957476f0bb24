import type { TermsLinkWords } from '../terms-link-words.js';

export const et: TermsLinkWords = {
  use: 'kasutus ?tingimused; kasutamise tingimused',
  general: 'üld ?tingimused; teenuse ?tingimused; tüüptingimused',
  sale: '(müügi|ostu|tellimis|broneerimis|reisi) ?tingimused',
  notice: 'õiguslik teave; juriidiline teave',
  bareTerms: 'tingimused',
  bareNotice: 'autoriõigus(ed)?',
  filler: 'ja; meie; veebilehe',
  privacy: 'privaatsus*; küpsis*; andmekaitse*',
};
