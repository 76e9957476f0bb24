import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: 'tillbaka, åter, återöppn*, återkom*, ses',
    open: 'igen, öppn*, öppe[nt], välkom*, som vanligt',
    last: 'sista(?! (?:juli|augusti))',
    not: 'inte, ej',
    but: 'men, sedan(?! \\d| den), därefter',
    from: 'från och med, fr\\.? ?o\\.? ?m, från, sedan',
    until: 'till och med, t\\.? ?o\\.? ?m, fram till, tills?',
    after: 'efter',
    today: 'i ?dag',
    tomorrow: 'i ?morgon',
    thisWeek: 'denna vecka, den här veckan, veckan ut',
    nextWeek: 'nästa vecka',
    week: 'veck(?:a|an|or|orna), v',
    day: 'dagar',
    end: 'slutet, sista',
    vague: 'början, mitten',
    later: 'snart, inom kort, nästa (?:år|månad), i ?kväll',
    formerly: 'tidigare, gaml[ae], gammal',
  },
  past: 'var, stängde, lade, har (?:stängt|lagt), förra',
  future: 'kommer, ska, stänger, blir',
  numbers: ['en', 'två', 'tre', 'fyra'],
  seasons: ['våren, (?<=i )vår', 'sommar*', 'höst*', 'vinter*, vintern'],
  rewrites: [
    [/(?<=\d):[ae]\b/g, '.'],
    [/\barsskiftet/g, '31.12.'],
    [/\bv(?=\d)/g, 'v '],
  ],
};
