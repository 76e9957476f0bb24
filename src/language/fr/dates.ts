import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: 'retour, réouv*, rouv*, repr(?:ise|en*), revien*, revenons, retrouv*, rendez-vous, rdv',
    open: 'ouvr*, ouverte?s?, (?:à|de) nouveau',
    last: 'derni(?:er|ère)s? (?:service|jour*|soir*|repas|couvert*|ouverture|fois)',
    not: "ne, pas, n(?=')",
    but: 'mais, puis, avant',
    from: 'à (?:partir|compter) d[eu], depuis, dès',
    until: "jusqu'(?:au|à|en), jusque",
    after: 'après(?!.midi)',
    today: "aujourd'hui, ce jour",
    tomorrow: 'demain',
    thisWeek: 'cette semaine',
    nextWeek: 'semaine prochaine',
    week: 'semaines?',
    day: '(?<=\\d )jours?',
    end: 'fin',
    vague: 'début, mi, courant, moitié',
    later: 'bientôt, prochainement, (?:an|année|mois) prochaine?, ce (?:soir|midi), fin de (?:la )?saison',
    formerly: 'ancien*, auparavant, quitté',
  },
  past: `était, depuis, derni(?:er|ère)(?! [a-z]), (?:a|avons) (?:[a-z]+ment )?(?:fermé|cessé|servi|baissé)`,
  future: '[a-z]+r(?:ons|ont), [a-z]{2,}era, allons, va',
  numbers: ['une?', 'deux', 'trois', 'quatre'],
  seasons: ['printemps', "(?<=l'|d'|cet |en )été, estival*", 'automne', 'hiver*'],
  rewrites: [
    [/\bpremiere quinzaine\b/g, '1-15'],
    [/\b(?:deuxieme|seconde) quinzaine\b/g, '16-31'],
    [/\bfin d(?:e l)?'annee/g, '31.12.'],
    [/\bfin du mois/g, '31.'],
  ],
};
