import type { Vocabulary } from '../hours-vocabulary.js';

export const HOURS: Vocabulary = {
  days: [
    'mandag, mandager, man, ma, måndag',
    'tirsdag, tirsdager, tirs, tir, ti, tysdag',
    'onsdag, onsdager, ons, on',
    'torsdag, torsdager, tors, tor, to',
    'fredag, fredager, fre, fr',
    'lørdag, lørdager, lør, lø, laurdag',
    'søndag, søndager, søn, sø, søn-, sundag',
  ],
  daily: 'alle dager, hver dag, daglig',
  weekdays: 'hverdager, hverdag, ukedager, alle hverdager',
  weekend: 'helg, helger, helgen, helgene',
  holidays: 'helligdager, helligdag, røde dager',
  feasts: {
    '12-24': 'julaften',
    '12-25': '1. juledag',
    '12-26': '2. juledag',
    '12-31': 'nyttårsaften',
    '01-01': '1. nyttårsdag',
  },
  midnight: 'midnatt',
  parts: { morning: 'formiddag, frokost', lunch: 'lunsj', afternoon: 'ettermiddag', evening: 'kveld, middag' },
  // Shops give Saturday in brackets: "10-20 (10-18)", or "10-20 (18)".
  rewrites: [
    [
      /^(ap(?:ent|ningstider):? )(\d[\d.:]*) ?- ?(\d[\d.:]*) \((?:(\d[\d.:]*) ?- ?)?(\d[\d.:]*)\)$/,
      (_, label, opens, closes, opensThen, closesThen) =>
        `${label}man-fre ${opens}-${closes}, lor ${opensThen ?? opens}-${closesThen}`,
    ],
  ],
  markers: {
    to: 'til, til og med, t.o.m',
    and: 'og, samt',
    from: 'fra',
    between: 'mellom',
    except: 'unntatt, utenom',
    open: 'åpent, åpen, åpner, vi har åpent, ope',
    closed: 'stengt, stenger, lukket',
    pause: 'lunsjpause, lunsjstengt, pause',
    vacation: 'ferie, feriestengt, sommerstengt',
    appointment: 'etter avtale, kun etter avtale, på bestilling',
    allDay: 'døgnåpent, døgnåpen, døgnet rundt, hele døgnet',
    late: 'sent, stengetid',
    heading: 'åpningstider, åpningstid, opningstider',
    counter: 'resepsjon, resepsjonen, kontor, kontortid, sentralbord',
    other: `kjøkken, kjøkkenet, telefontid, telefontider, telefonen, kundeservice, levering, innsjekk, utsjekk, vakt,
      legevakt`,
    remark: 'i dag, i morgen, siste bestilling',
    season: 'sommer, vinter, høysesong, lavsesong',
    occasion: 'jul, påske, pinse, nyttår, romjul',
    irregular: 'annenhver, partallsuker, oddetallsuker, første, siste, i måneden',
    filler: 'kl., kl, klokken, klokka, på, i, vi, har, holder, er, våre, kun',
  },
};
