import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: 'volv*, vuel(?:ta|ve)*, regres*, reabr*, reapertura, retom*, reanud*, nos vemos, reincorpor*',
    open: 'abr(?:imos|iremos|irá|e), abiert*, de nuevo, nuevamente, esperamos, apertura',
    last: 'últim[oa]s? (?:día|servicio|cena|noche|comida|jornada|vez)s?',
    not: 'no, sin',
    but: 'pero, luego, antes',
    from: 'desde, a partir del?',
    until: 'hasta',
    after: 'después del?, tras',
    today: 'hoy',
    tomorrow: '(?<!la )mañana',
    thisWeek: 'esta semana',
    nextWeek: 'próxima semana, semana (?:que viene|próxima)',
    week: 'semanas?',
    day: 'días?(?! de navidad)',
    end: 'fin(?! de semana), finales, final',
    vague: 'principios, primeros, mediados, mitad',
    later: `pronto, próximamente, en breve, próximo (?:año|mes), (?:año|mes) que viene, esta (?:noche|tarde)`,
    formerly: 'antigu*, anterior*',
  },
  past: 'fue, pasado, cerró, cesó, (?:hemos|ha) (?:cerrado|cesado)',
  future: '[a-z]+remos, [a-z]{3,}[ai]rá, será, vamos a, próximo',
  numbers: ['una?', 'dos', 'tres', 'cuatro'],
  seasons: ['primavera', 'verano', 'otoño', 'invierno'],
  rewrites: [
    [/\bprimera quincena\b/g, '1-15'],
    [/\bsegunda quincena\b/g, '16-31'],
    [/\bfin(?:al|ales)? de(?:l| este)? ano/g, '31.12.'],
    [/\bfin(?:al|ales)? de(?:l| este)? mes/g, '31.'],
  ],
};
