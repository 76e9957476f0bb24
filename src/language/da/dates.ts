import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: 'tilbage, genåbn*, ses, på gensyn, retur',
    open: 'igen, åbner, åbent?, åben, klar',
    last: 'sidste(?! (?:år|uge))',
    not: 'ikke',
    but: 'men, derefter',
    from: 'fra og med, fra, siden, pr',
    until: 'til og med, frem til, indtil',
    after: 'efter',
    today: 'i dag',
    tomorrow: 'i morgen',
    thisWeek: 'denne uge, ugen ud, resten af ugen',
    nextWeek: 'næste uge',
    week: 'uge, uger, ugerne',
    day: 'dage',
    end: 'udgangen, slutningen',
    vague: 'starten, begyndelsen, midten, midt, primo, medio',
    later: 'snart, næste (?:år|måned), i aften',
    formerly: 'tidligere, gamle, gammel',
  },
  past: 'var, lukkede, blev, sidste år',
  future: 'vil, lukker, bliver',
  numbers: ['en', 'to', 'tre', 'fire'],
  seasons: ['forår*', 'sommer*', 'efterår*', 'vinter*'],
  rewrites: [[/\barsskiftet/g, '31.12.']],
};
