import type { TermsLinkWords } from '../terms-link-words.js';

export const nl: TermsLinkWords = {
  use: 'gebruik(s|ers) ?(voorwaarden|overeenkomst); (website|service) ?voorwaarden; voorwaarden (voor|van) gebruik',
  general: 'algemene ?voorwaarden',
  sale: '(verkoops?|leverings|boekings|huur|betalings|reis|annulerings)voorwaarden',
  notice: '(juridische|wettelijke) (informatie|kennisgeving|vermeldingen|mededeling*); colofon; proclaimer',
  bareTerms: 'voorwaarden',
  bareNotice: `juridisch; auteursrecht(en)?`,
  filler: 'onze; de; en; lees; bekijk; algemene; beleid; nl',
  privacy: 'privacy*; cookie*',
  articles: 'nieuws; producten; artikel*; begrippen*; voorbeeld; opstellen; hoe; waarom',
};
