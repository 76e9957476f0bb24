import type { TermsLinkWords } from '../terms-link-words.js';

export const lv: TermsLinkWords = {
  use: '(lietošanas|izmantošanas) (noteikumi|nosacījumi)',
  general: 'noteikumi un nosacījumi; vispārīgie noteikumi',
  sale: '(pirkšanas|iepirkšanās|rezervācijas|pārdošanas) noteikumi; distances līgums',
  notice: 'juridiskā informācija',
  bareTerms: 'noteikumi; nosacījumi',
  bareNotice: 'autortiesības',
  filler: 'un; mūsu; vietnes; mājaslapas; politika',
  privacy: 'privātum*; sīkdat*',
};
