import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: 'reven*, redeschi*, întoarce*, relu[aă]*, ne (?:re)?vedem',
    open: 'din nou, deschi[dsș]*, așteptăm',
    last: 'ultim(?:a|ul)',
    not: 'nu',
    but: 'dar, apoi',
    from: 'începând(?: cu| din| de)?, de pe, de la, din(?= data| \\d)',
    until: 'până(?: la| pe| în)?',
    after: 'după',
    today: 'azi, astăzi',
    tomorrow: 'mâine',
    thisWeek: 'săptămâna (?:aceasta|asta), această săptămână',
    nextWeek: 'săptămâna viitoare',
    week: 'săptămân[aăi]',
    day: 'zile, data',
    end: 'sfârșitul(?: lunii)?, finalul(?: lunii)?',
    vague: 'începutul, mijlocul, jumătat*',
    later: 'curând, anul viitor, luna viitoare, diseară',
    formerly: 'fost(?:ul|a), vech*',
  },
  past: 'fost, (?:am|a) (?:închis|încetat), trecut',
  future: 'vom, va, închidem',
  numbers: ['o', 'două', 'trei', 'patru'],
  seasons: ['primăvar*', 'var(?:a|ă|ii)', 'toamn*', 'iarn*'],
  rewrites: [[/\b(?:sfarsitul|finalul) anului/g, '31.12.']],
};
