import type { TermsLinkWords } from '../terms-link-words.js';

export const de: TermsLinkWords = {
  use: 'nutzungs ?(bedingung*|hinweise|bestimmungen|regeln|vereinbarung); benutzungs(bedingungen|ordnung); anb',
  general: 'agbs?; (allgemeine )?(geschäfts|vertrags) ?bedingungen',
  sale: '(verkaufs|buchungs|liefer|reise|miet|gastaufnahme|beherbergungs|zahlungs|teilnahme)bedingungen',
  notice:
    'impressum; rechtliche (hinweise|informationen); rechtlicher hinweis; rechtshinweise?; anbieterkennzeichnung; haftungsausschluss',
  bareTerms: 'bedingungen',
  bareNotice: `rechtliches; offenlegung; urheberrecht(e|shinweise?)?`,
  filler: 'unsere; die; und; allgemeine; kontakt; lesen; hier; de; widerruf*',
  privacy: 'datenschutz*',
  articles: 'ratgeber; lexikon; glossar; produkte?; artikel; aktuelles; muster; vorlage; wie; warum; (?<=# )recht',
};
