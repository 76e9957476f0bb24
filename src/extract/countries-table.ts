import type { AddressHabits } from './address/habits.js';

export interface Country {
  /** As addresses write it, in plain letters. */
  names: string;
  /** The languages that make it likely. English is no sign of India. */
  languages: string[];
  /** For the countries that the continental grammar tells apart by it. */
  postalCode?: RegExp;
  /** For the countries that neither the English nor the continental grammar reads. */
  address?: AddressHabits;
  /** The digits of a phone number as it is dialled within the country. */
  national: RegExp;
  /** South, north, west and east. */
  bounds: [number, number, number, number];
}

const FOUR_DIGITS = /^[1-9]\d{3}$/;
const FIVE_DIGITS = /^\d{5}$/;
const NORTH_AMERICAN = /^1?[2-9]\d\d[2-9]\d{6}$/;
const LATIN_AMERICAN_WORDS = {
  openers: `blvd\\.?, blvr\\.?, boulevard, bv\\.?, calzada, calz\\.?, circuito, privada, priv\\.?,
  prolongación, prol\\.?, cerrada, andador, periférico, diagonal, pje\\.?, ruta`,
  units: `int, interior, depto, dpto, departamento, of, oficina, consultorio, pb, torre, mz, manzana, lt,
  lote`,
};

export const COUNTRIES: Readonly<Record<string, Country>> = {
  US: {
    names: 'usa, us, u s a, u s, united states, united states of america',
    languages: ['en'],
    national: NORTH_AMERICAN,
    bounds: [17, 72, -180, -64],
  },
  CA: {
    names: 'canada',
    languages: ['en', 'fr'],
    national: NORTH_AMERICAN,
    bounds: [41, 84, -142, -52],
  },
  GB: {
    names: 'uk, u k, gb, united kingdom, great britain, england, scotland, wales, cymru, northern ireland, n ireland',
    languages: ['en', 'cy'],
    national: /^0[1-9]\d{8,9}$/,
    bounds: [49, 61, -9, 2],
  },
  IE: {
    names: 'ireland, eire, republic of ireland',
    languages: ['en', 'ga'],
    national: /^(0[1-9]\d{6,8}|1800\d{6})$/,
    bounds: [51, 56, -11, -5],
  },
  AU: {
    names: 'australia',
    languages: ['en'],
    national: /^(0[2-8]\d{8}|1[38]00\d{6}|13\d{4})$/,
    bounds: [-44, -9, 112, 168],
  },
  NZ: {
    names: 'new zealand, nz, aotearoa',
    languages: ['en', 'mi'],
    national: /^0[2-9]\d{7,9}$/,
    bounds: [-48, -34, 166, 179],
  },
  DE: {
    names: 'deutschland, germany, allemagne',
    languages: ['de'],
    postalCode: FIVE_DIGITS,
    national: /^0[1-9]\d{5,11}$/,
    bounds: [47, 56, 5, 16],
  },
  AT: {
    names: 'osterreich, oesterreich, austria, autriche',
    languages: ['de'],
    postalCode: FOUR_DIGITS,
    national: /^0[1-9]\d{5,11}$/,
    bounds: [46, 50, 9, 18],
  },
  CH: {
    names: 'schweiz, suisse, svizzera, switzerland',
    languages: ['de', 'fr', 'it'],
    postalCode: FOUR_DIGITS,
    national: /^0[2-9]\d{8}$/,
    bounds: [45, 48, 5, 11],
  },
  FR: {
    names: 'france, frankreich',
    languages: ['fr'],
    postalCode: FIVE_DIGITS,
    national: /^0[1-9]\d{8}$/,
    bounds: [-23, 52, -63, 56],
  },
  BE: {
    names: 'belgie, belgique, belgium, belgien',
    languages: ['nl', 'fr'],
    postalCode: FOUR_DIGITS,
    national: /^0[1-9]\d{7,8}$/,
    bounds: [49, 52, 2, 7],
  },
  NL: {
    names: 'nederland, netherlands, the netherlands, holland, niederlande',
    languages: ['nl'],
    postalCode: /^[1-9]\d{3} [A-Z]{2}$/,
    national: /^0([1-9]\d{8}|[89]00\d{4,7})$/,
    bounds: [50, 54, 3, 8],
  },
  ES: {
    names: 'espana, spain, espanya, spanien',
    languages: ['es', 'ca', 'gl', 'eu'],
    postalCode: /^([0-4]\d|5[0-2])\d{3}$/,
    national: /^[6-9]\d{8}$/,
    bounds: [27, 44, -19, 5],
  },
  IT: {
    names: 'italia, italy, italien, italie',
    languages: ['it'],
    postalCode: FIVE_DIGITS,
    national: /^(0[1-9]\d{5,9}|3\d{8,9}|800\d{6})$/,
    bounds: [35, 48, 6, 19],
  },
  PT: {
    names: 'portugal',
    languages: ['pt'],
    postalCode: /^[1-9]\d{3}(-\d{3})?$/,
    national: /^[23789]\d{8}$/,
    bounds: [30, 43, -32, -6],
  },
  PL: {
    names: 'polska, poland',
    languages: ['pl'],
    national: /^0?[1-9]\d{8}$/,
    bounds: [49, 55, 14, 25],
    address: {
      language: 'pl',
      cities: 'warszawa, kraków, łódź, wrocław, poznań, gdańsk, szczecin, bydgoszcz, lublin, katowice',
      townFirst: true,
      postcode: '\\d\\d ?[-–] ?\\d{3}',
      codeAs: '##-###',
    },
  },
  CZ: {
    names: 'ceska republika, cesko, czech republic, czechia, cr',
    languages: ['cs'],
    national: /^[2-9]\d{8}$/,
    bounds: [48, 52, 12, 19],
    address: { language: 'cs', cities: 'praha, prague, brno, ostrava, plzeň', joinsEndings: true, codeAs: '### ##' },
  },
  SK: {
    names: 'slovensko, slovenska republika, slovakia',
    languages: ['sk'],
    national: /^0[2-9]\d{7,8}$/,
    bounds: [47, 50, 16, 23],
    address: { language: 'sk', cities: 'bratislava, košice', joinsEndings: true, codeAs: '### ##' },
  },
  SE: {
    names: 'sverige, sweden',
    languages: ['sv'],
    national: /^0[1-9]\d{6,8}$/,
    bounds: [55, 70, 10, 25],
    address: { language: 'sv', cities: 'stockholm, göteborg, malmö, uppsala', joinsEndings: true, codeAs: '### ##' },
  },
  DK: {
    names: 'danmark, denmark',
    languages: ['da'],
    national: /^[2-9]\d{7}$/,
    bounds: [54, 58, 8, 16],
    address: { language: 'da', joinsEndings: true },
  },
  NO: {
    names: 'norge, noreg, norway',
    languages: ['no', 'nb', 'nn'],
    national: /^[2-9]\d{7}$/,
    bounds: [57, 81, 4, 34],
    address: { language: 'no', cities: 'oslo, bergen, trondheim, stavanger', joinsEndings: true, codeLabel: 'N-' },
  },
  FI: {
    names: 'suomi, finland',
    languages: ['fi'],
    national: /^0[1-9]\d{5,9}$/,
    bounds: [59, 71, 19, 32],
    address: {
      language: 'fi',
      cities: 'helsinki, espoo, tampere, vantaa, turku, oulu',
      joinsEndings: true,
      codeLabel: 'FIN-',
    },
  },
  HU: {
    names: 'magyarorszag, hungary',
    languages: ['hu'],
    national: /^(?:06)?[1-9]\d{7,8}$/,
    bounds: [45, 49, 16, 23],
    address: {
      language: 'hu',
      cities: 'budapest, debrecen, szeged, miskolc, pécs, győr',
      townFirst: true,
      codeLabel: 'H-',
    },
  },
  RO: {
    names: 'romania',
    languages: ['ro'],
    national: /^0[2378]\d{8}$/,
    bounds: [43, 49, 20, 30],
    address: { language: 'ro', townFirst: true, cities: 'bucurești, bucharest' },
  },
  GR: {
    names: 'ελλαδα, ελλασ, greece, hellas',
    languages: ['el'],
    national: /^[268]\d{9}$/,
    bounds: [34, 42, 19, 30],
    address: { language: 'el', cities: 'αθήνα, athens, θεσσαλονίκη, thessaloniki', codeAs: '### ##' },
  },
  TR: {
    names: 'turkiye, turkey',
    languages: ['tr'],
    national: /^(0?[2-58]\d{9}|444\d{4})$/,
    bounds: [35, 43, 25, 45],
    address: { language: 'tr', townLast: true, capitals: 'all' },
  },
  JP: {
    names: '日本, japan',
    languages: ['ja'],
    national: /^0[1-9]\d{8,9}$/,
    bounds: [24, 46, 122, 146],
    address: {
      language: 'ja',
      unspaced: true,
      numberFirst: true,
      townLast: true,
      codeAs: '###-####',
      postcode: '(?<=〒 ?)\\d{7}|\\d{3}-\\d{4}',
      cities: 'tokyo, osaka, kyoto',
    },
  },
  BR: {
    names: 'brasil, brazil',
    languages: ['pt'],
    national: /^0?([1-9]{2}9?\d{8}|800\d{7})$/,
    bounds: [-34, 6, -74, -32],
    address: {
      language: 'pt',
      units: 'quadra, qd, conj, conjunto, cj, bloco, bl, térreo, casa, apto?',
      sign: /\+ ?55\b|[,-] Bra[sz]il\.?$|\bCEP\b|\b\d{5}-\d{3}\b|[-/] ?(?:SP|RJ|MG|RS|PR|SC|BA|GO|DF|PE|CE)\b/m,
      townLast: true,
      postcode: '\\d\\d\\.?\\d{3} ?[-–]? ?\\d{3}',
      codeAs: '#####-###',
      cities: 'são paulo, rio de janeiro',
    },
  },
  MX: {
    names: 'mexico',
    languages: ['es'],
    national: /^(01|04[45])?[2-9]\d{9}$/,
    bounds: [14, 33, -119, -86],
    address: {
      language: 'es',
      ...LATIN_AMERICAN_WORDS,
      sign: /\+ ?52\b|, M[ée]xico\.?$|\bCDMX\b|, (?:Col\.|Colonia|Fracc\.) [A-Z]/m,
      townLast: true,
      regions: `ags, bc, b c, b c s, camp, chis, chih, coah, dgo, gto, gro, hgo, jal, mex, edo mex, edomex,
        edo de méxico, estado de méxico, mich, mor, nay, nl, n l, oax, pue, qro, q r, q roo, s l p, sin,
        son, tab, tamps, tlax, ver, yuc, zac, coahuila, michoacán, veracruz`,
      cities: `cdmx, ciudad de méxico, cd de méxico, mexico city, df, d f, guadalajara, monterrey`,
      capitals: `aguascalientes, campeche, chihuahua,
        colima, durango, oaxaca, puebla, querétaro, san luis potosí, tlaxcala, zacatecas`,
    },
  },
  AR: {
    names: 'argentina',
    languages: ['es'],
    national: /^0?(11|[2368]\d)\d{8}(\d\d)?$/,
    bounds: [-56, -21, -74, -53],
    address: {
      language: 'es',
      ...LATIN_AMERICAN_WORDS,
      sign: /\+ ?54\b|[,-] (?:Argentina|Buenos Aires)\.?$|\bCABA\b|\b[A-Z]\d{4}[A-Z]{3}\b/m,
      townLast: true,
      regionMarks: 'provincia de, pcia\\.? de, prov\\.? de, provincia, pcia',
      regions: 'bs as, bsas, gba',
      districts: `palermo, belgrano$, recoleta, caballito, almagro, san telmo, villa crespo, villa urquiza, núñez,
        flores$, microcentro, puerto madero, colegiales, villa devoto, balvanera, retiro`,
      cities: `caba, c a b a, capital federal, cap fed, ciudad autónoma de buenos aires, ciudad de buenos aires`,
      capitals: `buenos aires, córdoba, mendoza, salta, santa fe, san juan, san luis, corrientes, neuquén, formosa, la rioja,
        santiago del estero`,
    },
  },
  IN: {
    names: 'india, bharat',
    languages: ['hi'],
    national: /^(0?[1-9]\d{9}|18[06]0\d{6,7})$/,
    bounds: [6, 36, 68, 98],
    address: {
      language: 'en',
      sign: /\+ ?91\b|, India\b|₹|[a-z] ?[-–] ?[1-8]\d\d ?\d{3}\b/,
      numberFirst: true,
      townLast: true,
      postcode: '[1-8]\\d\\d ?\\d{3}',
      codeAs: '######',
      streets: `marg, nagar, chowk, salai, gali, bazaa?r, colony, layout, cross, main, complex, towers?,
        building, society, apartments?, enclave, vihar, chambers, cent(?:er|re), estate, bagh,
        extension, compound`,
      openers: 'sector',
      units: 'shop, office, flat, plot, door, sc[of], block, phase, stage, wing, h\\.? ?no',
      regionMarks: 'dist, distt, district',
      regions: 'orissa, tamilnadu, u p, m p',
      cities: `delhi, new delhi, chandigarh, puducherry, mumbai, navi mumbai, bengaluru, bangalore, chennai,
        kolkata, hyderabad, pune, ahmedabad, jaipur, lucknow, gurgaon, gurugram, noida, kochi, indore,
        surat, nagpur`,
    },
  },
  ZA: {
    names: 'south africa, suid afrika, rsa',
    languages: ['af', 'zu', 'xh'],
    national: /^0[1-8]\d{8}$/,
    bounds: [-35, -22, 16, 33],
    address: {
      language: 'en',
      sign: /\+ ?27\b|(?:^|, )(?:South Africa|Gauteng|Western Cape|Cape Town|Johannesburg|Pretoria|Durban)(?:,|\.?$| \d)/m,
      numberFirst: true,
      townLast: true,
      streets: 'straat, weg, laan, rylaan, [a-z]{3,}(?:straat|weg|laan)',
      units: 'shop, office, block',
      regions: `gauteng, western cape, eastern cape, northern cape, kwazulu natal, kzn, free state, limpopo,
        mpumalanga, north west`,
      cities: `cape town, johannesburg, pretoria, durban, bloemfontein, gqeberha, port elizabeth, east london,
        pietermaritzburg, polokwane`,
    },
  },
  SG: {
    names: 'singapore',
    languages: ['zh', 'ms', 'ta'],
    national: /^([3689]\d{7}|1800\d{7})$/,
    bounds: [1, 2, 103, 105],
    address: {
      language: 'en',
      sign: /\+ ?65\b|Singapore,? \(?\d{6}/,
      numberFirst: true,
      town: 'Singapore',
      cities: 'singapore',
      codeLabel: 'Singapore ?|S ?',
      streets: 'link, central, sector, boulevard',
      openers: 'jalan, jln, lorong, lor',
      units: 'blk, block',
    },
  },
};

/** Country endings that are sold to anyone, and so say nothing about where a business is. */
export const WORLDWIDE_ENDINGS =
  'io, co, ai, me, tv, fm, cc, ly, to, ws, gg, sh, so, am, is, la, nu, tk, ml, ga, cf, gq, st, im, ac, vc, pw';

/** Larger towns. They tell a country from a neighbour that writes its addresses alike, and a town from its district. */
export const TOWNS: Readonly<Record<string, string>> = {
  AT: 'wien, graz, linz, salzburg, innsbruck, klagenfurt, villach, wels, st polten, dornbirn, wiener neustadt, steyr, feldkirch, bregenz, leoben, krems, kufstein, eisenstadt',
  CH: 'zurich, basel, bern, winterthur, luzern, st gallen, biel, thun, chur, zug, aarau, schaffhausen, olten, solothurn, geneve, lausanne, fribourg, neuchatel, sion, vevey, montreux, nyon, lugano',
  BE: 'bruxelles, brussel, antwerpen, gent, liege, charleroi, namur, brugge, leuven, mons, mechelen, hasselt, ixelles, uccle, tournai',
  GB: `london, birmingham, manchester, liverpool, leeds, sheffield, bristol, glasgow, edinburgh, cardiff, belfast, nottingham,
    leicester, newcastle upon tyne, southampton, brighton, aberdeen, coventry`,
  AU: 'sydney, melbourne, brisbane, adelaide, canberra, hobart, darwin, cairns, geelong, wollongong, townsville, gold coast',
  NZ: 'auckland, wellington, christchurch, tauranga, dunedin, palmerston north, napier, rotorua, queenstown, whangarei, invercargill, new plymouth, lower hutt',
};
