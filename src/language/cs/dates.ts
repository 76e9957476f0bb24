import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: 'zpět, zpátky, vr[aá]c*, vrátí*, těšíme, uvidíme, na viděnou, znovuotev*, obnov*',
    open: 'znovu, opět, zase, otev[íř]*, otvír*',
    last: 'poslední*, naposled*',
    not: 'neotev*, nebude*, není, nemáme',
    but: 'ale, poté, pak',
    from: 'od',
    until: 'až do, do',
    today: 'dnes*',
    tomorrow: 'zítra, zítřka',
    thisWeek: 'tento týden, konce týdne',
    nextWeek: 'příští týden',
    week: 'týden, týdn*',
    day: 'dn[ůyíe], dnech',
    end: 'kon(?:ec|ce|ci|cem)',
    vague: 'začát*, polovin*, půl*',
    later: 'brzy, příští* (?:rok*|měsíc*)',
    formerly: 'dříve, původní*, star[áéý]*',
  },
  past: 'jsme, byl[aoy]?, [a-z]+čil[ao]?',
  future: 'bude*, končí*, zavřeme, zavíráme',
  numbers: ['jeden', 'dva', 'tři', 'čtyři'],
  seasons: ['ja[rř][aeo]', 'lét[aěo], letní*', 'podzim*', 'zim[aěuy], zimní*'],
  months: 'lednu, únoru, březnu, dubnu, květnu, červnu, červenci, srpnu, září, říjnu, listopadu, prosinci',
  rewrites: [[/\bkon(?:ce|ci|cem) roku/g, '31.12.']],
};
