import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: `riapr*, riapert*, torn(?:iamo|eremo|a|erà), ritorn*, rientr*, rived*, ci vediamo, ripart*, ripren*,
      arrivederci`,
    open: 'apriamo, apriremo, apert[aeio], di nuovo, nuovamente, aspettiamo',
    last: 'ultim[oa] (?:giorn*|servizio|sera*|cena|volta)',
    not: 'non',
    but: 'ma, poi, prima di',
    from: 'dal, dall, da, a partire dal?',
    until: '[fs]ino(?: al?| all| alla)?',
    after: 'dopo',
    today: 'oggi',
    tomorrow: 'domani',
    thisWeek: 'questa settimana',
    nextWeek: 'prossima settimana, settimana prossima',
    week: 'settiman[ae]',
    day: 'giorn[oi]',
    end: 'fine(?! settimana)',
    vague: 'inizio, primi, metà',
    later: 'presto, a breve, prossimo (?:anno|mese), (?:anno|mese) prossimo, stasera, fine stagione',
    formerly: 'vecchi*, precedent*, ex',
  },
  past: 'era, scorso, (?:ha|abbiamo) (?:chiuso|cessato), cessata',
  future: '[a-z]+remo, [a-z]{3,}erà, sarà, prossimo',
  numbers: ['una?', 'due', 'tre', 'quattro'],
  seasons: ['primavera', 'estate, estiv*', 'autunno', 'inverno, invernal*'],
  rewrites: [
    [/\bprimo (?=[a-z]{5})/g, '1 '],
    [/\bfine (?:dell')?anno/g, '31.12.'],
    [/\bfine (?:del )?mese/g, '31.'],
  ],
};
