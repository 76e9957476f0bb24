import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: 'volt(?:a|amos|aremos), regress*, reabr*, reabert*, retorn*, retom*',
    open: 'abr(?:imos|iremos|e), abert[oa]s?, de novo, novamente, esperamos',
    last: 'últim[oa] (?:dia|serviço|jantar|noite|almoço|vez)',
    not: 'não, sem',
    but: 'mas, antes',
    from: 'desde, a partir d[eo]',
    until: 'até, ao(?= dia| \\d)',
    after: 'depois d[eo], após',
    today: 'hoje',
    tomorrow: 'amanhã',
    thisWeek: '[en]?esta semana',
    nextWeek: 'próxima semana, semana que vem',
    week: 'semanas?',
    day: 'dias?(?! de natal)',
    end: 'fi(?:m|nal)(?!.de.semana), finais',
    vague: 'início, princípio, meados, metade',
    later: 'em breve, brevemente, próximo (?:ano|mês), (?:ano|mês) que vem, esta noite',
    formerly: 'antig*, anterior*',
  },
  past: 'foi, passado, fechou, encerrou, desde',
  future: '[a-z]+remos, [a-z]{3,}ará, será, vamos, vai, próximo',
  numbers: ['uma?', 'dois, duas', 'três', 'quatro'],
  seasons: ['primavera', 'verão', 'outono', 'inverno'],
  rewrites: [
    [/\bprimeira quinzena\b/g, '1-15'],
    [/\bsegunda quinzena\b/g, '16-31'],
    [/\bfi(?:m|nal) d(?:o|este) ano/g, '31.12.'],
    [/\bfi(?:m|nal) d(?:o|este) mes/g, '31.'],
  ],
};
