import type { DateWords } from '../date-vocabulary.js';

export const DATES: DateWords = {
  cues: {
    back: 'späť, naspäť, vr[aá]c*, vráti*, tešíme, u?vidíme, dovidenia, obnov*',
    open: 'znov[au], opäť, zas[e]?, otv[aáo]r*',
    last: 'posledn*, naposledy',
    not: 'neotv*, nebude*, nie, nemáme',
    but: 'ale, potom',
    from: 'od',
    until: 'až do, do',
    today: 'dnes*',
    tomorrow: 'zajtra*',
    thisWeek: 'tento týždeň, konca týždňa',
    nextWeek: 'budúci týždeň',
    week: 'týžd*',
    day: 'dn[íia], dňoch',
    end: 'kon(?:iec|ca|ci|com|cu)',
    vague: 'začiat*, polovic*',
    later: 'čoskoro, budúc* (?:rok*|mesiac*)',
    formerly: 'predtým, pôvodn*, star[áéý]*',
  },
  past: 'sme, bol[aoi]?, [a-z]+čil[ao]?',
  future: 'bude*, končí*, zatvárame, zatvoríme',
  numbers: ['jeden', 'dva', 'tri', 'štyri'],
  seasons: ['jari?', 'let[aeo], letn*', 'jese[ňn]*', 'zim[aeuy], zimn*'],
  months: `januári, februári, marci, apríli, máji, júni, júli, auguste, septembri, októbri, novembri, decembri`,
  rewrites: [[/\bkon(?:ca|ci|cu|com) roka/g, '31.12.']],
};
