import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: `zurück, wiedereröffn*, neueröffn*, weiter, sehen uns, freuen (?:wir )?uns, neustart,
      erster (?:arbeits|öffnungs)tag`,
    open: 'wieder, öffnen, öffnet, geöffnet, offen, wie gewohnt',
    last: 'letzte[nrs]?(?! (?:woche|jahr|monat)), letztmal*',
    not: 'nicht, kein*',
    but: 'aber, dann, danach',
    from: 'ab, seit, vom',
    until: 'bis, endet, enden',
    after: 'nach de[mr]',
    today: 'heute',
    tomorrow: 'morgen',
    thisWeek: 'dieser? woche',
    nextWeek: '(?:nächste|kommende)[nr]? woche',
    week: 'wochen?, kw, kalenderwochen?',
    day: 'tagen?, tage',
    end: 'ende',
    vague: 'anfang, mitte, hälfte',
    later: 'bald, demnächst, nächste[ns] (?:jahr*|monat), heute abend, saisonende',
    formerly: 'früher*, ehemal*, bisher*, vormals, alte*',
  },
  past: 'war, waren, wurde, seit, eingestellt, aufgegeben',
  future: 'werden, wird, schließen, schließt',
  numbers: ['einen?', 'zwei', 'drei', 'vier'],
  seasons: ['frühling, frühjahr*', 'sommer*', 'herbst*', 'winter*'],
  rewrites: [
    [/\bjahresende|\bende des jahres/g, '31.12.'],
    [/\bmonatsende|\bende des monats/g, '31.'],
  ],
};
