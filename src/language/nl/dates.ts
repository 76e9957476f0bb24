import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: 'terug, heropen*, hervat*, tot ziens',
    open: 'weer, open, openen, geopend, opnieuw, welkom',
    last: 'laatste?',
    not: 'niet, geen',
    but: 'maar, daarna, dan',
    from: 'vanaf, sinds, per, met ingang van',
    until: 't/m, t\\.e\\.m, tot en met, tot(?! ziens)',
    after: 'na',
    today: 'vandaag',
    tomorrow: 'morgen',
    thisWeek: 'deze week',
    nextWeek: '(?:volgende|komende) week',
    week: 'week, weken, wk',
    day: 'dag, dagen',
    end: 'einde?',
    vague: 'begin, half, medio, midden, helft',
    later: 'binnenkort, volgende? (?:jaar|maand), vanavond',
    formerly: 'voorheen, oude?',
  },
  past: 'was, waren, sinds, gestopt, afgelopen, jl',
  future: 'zullen, zal, gaan, gaat, sluiten, sluit, stoppen',
  numbers: ['een', 'twee', 'drie', 'vier'],
  seasons: ['lente, voorjaar', 'zomer*', 'herfst, najaar', 'winter*'],
  rewrites: [
    [/(?<![\d-])(\d\d?)-(0\d)(?![\d-])/g, '$1.$2.'],
    [/\beinde? (?:van )?(?:het|dit) jaar/g, '31.12.'],
  ],
};
