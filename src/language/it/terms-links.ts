import type { TermsLinkWords } from '../terms-link-words.js';

export const it: TermsLinkWords = {
  use: '(termini|condizioni) (e condizioni )?(generali )?(d |di |del )?(d?uso|utilizzo|servizio)',
  general: 'termini (e |& )?condizioni; condizioni generali(?! di vendita); termini legali',
  sale: '(condizioni|termini) (generali )?(di |d )?(vendita|acquisto|prenotazione|noleggio|contratto|soggiorno)',
  notice: '(note|informazioni|avvertenze|menzioni) legali; (avviso|nota) legale',
  bareTerms: 'termini; condizioni',
  bareNotice: `legale; diritt(o|i) d'autore`,
  filler: 'i; le; e; di; del; nostri; leggi; sito; informativa; it',
  privacy: 'riservatezza',
  articles: 'notizie; prodott(o|i); glossario; articol(o|i); modello; come',
};
