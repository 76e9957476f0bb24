import type { TermsLinkWords } from '../terms-link-words.js';

export const fr: TermsLinkWords = {
  use: `conditions? (générales? )?(de vente et )?(d )?d?(utilisation|usage); cgus?; cgvu; cguv; (modalités|termes|règles) (d )?d?utilisation; conditions (de|du) (service|site)`,
  general: 'conditions générales(?! de (vente|location|réservation)); (termes|modalités) (et|&) conditions',
  sale: 'cgv; conditions? (générales? |particulières )?de (ventes?|location|réservation)',
  notice: '(mentions?|informations?|infos|notices?|notes?) légales?; avis (juridique|légal)',
  bareTerms: 'modalités',
  bareNotice: `mentions; juridique; droits? d'auteur; propriété intellectuelle`,
  filler: 'nos; les; et; de; la; lire; voir; consulter; du; politique; crédits; fr',
  privacy: 'confidentialité; données personnelles; vie privée; rgpd',
  articles: 'actualités?; actus?; produits?; lexique; glossaire; modèle; comment; pourquoi; rédiger; rédaction',
};
