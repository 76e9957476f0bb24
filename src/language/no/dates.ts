import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: 'tilbake, gjenåpn*, sees, ses, på gjensyn',
    open: 'igjen, åpner, åpent?, åpen, velkommen',
    last: 'siste',
    not: 'ikke',
    but: 'men, deretter',
    from: 'fra og med, f\\.? ?o\\.? ?m, fra, siden',
    until: 'til og med, t\\.? ?o\\.? ?m, fr[ae]m til, inntil',
    after: 'etter',
    today: 'i dag',
    tomorrow: 'i morgen',
    thisWeek: 'denne uk(?:en|a), ut uk(?:en|a)',
    nextWeek: 'neste uke',
    week: 'uke, uker, ukene',
    day: 'dager',
    end: 'utgangen, slutten',
    vague: 'starten, begynnelsen, midten',
    later: 'snart, neste (?:år|måned), i kveld',
    formerly: 'tidligere, gamle, gammel',
  },
  past: 'var, stengte, ble, i fjor',
  future: 'vil, skal, stenger, blir',
  numbers: ['en, ei', 'to', 'tre', 'fire'],
  seasons: ['våren', 'sommer*', 'høst*', 'vinter*'],
  rewrites: [
    [/\barsskiftet/g, '31.12.'],
    [/\but (?=ju[nl]i|august|[a-z]+ber\b)/g, 'inntil 31. '],
  ],
};
