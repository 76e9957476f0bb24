export interface Country {
  /** As addresses write it, in plain letters. */
  names: string;
  /** The languages that make it likely. English is no sign of India. */
  languages: string[];
  /** Only an address shows it: its phone numbers, as dialled at home, fit too many other countries. */
  address?: true;
  /** The digits of a phone number as it is dialled within the country. */
  national: RegExp;
  /** South, north, west and east. */
  bounds: [number, number, number, number];
}

const NORTH_AMERICAN = /^1?[2-9]\d\d[2-9]\d{6}$/;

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
    national: /^0[1-9]\d{5,11}$/,
    bounds: [47, 56, 5, 16],
  },
  AT: {
    names: 'osterreich, oesterreich, austria, autriche',
    languages: ['de'],
    national: /^0[1-9]\d{5,11}$/,
    bounds: [46, 50, 9, 18],
  },
  CH: {
    names: 'schweiz, suisse, svizzera, switzerland',
    languages: ['de', 'fr', 'it'],
    national: /^0[2-9]\d{8}$/,
    bounds: [45, 48, 5, 11],
  },
  FR: {
    names: 'france, frankreich',
    languages: ['fr'],
    national: /^0[1-9]\d{8}$/,
    bounds: [-23, 52, -63, 56],
  },
  BE: {
    names: 'belgie, belgique, belgium, belgien',
    languages: ['nl', 'fr'],
    national: /^0[1-9]\d{7,8}$/,
    bounds: [49, 52, 2, 7],
  },
  NL: {
    names: 'nederland, netherlands, the netherlands, holland, niederlande',
    languages: ['nl'],
    national: /^0([1-9]\d{8}|[89]00\d{4,7})$/,
    bounds: [50, 54, 3, 8],
  },
  ES: {
    names: 'espana, spain, espanya, spanien',
    languages: ['es', 'ca', 'gl', 'eu'],
    national: /^[6-9]\d{8}$/,
    bounds: [27, 44, -19, 5],
  },
  IT: {
    names: 'italia, italy, italien, italie',
    languages: ['it'],
    national: /^(0[1-9]\d{5,9}|3\d{8,9}|800\d{6})$/,
    bounds: [35, 48, 6, 19],
  },
  PT: {
    names: 'portugal',
    languages: ['pt'],
    national: /^[23789]\d{8}$/,
    bounds: [30, 43, -32, -6],
  },
  PL: {
    names: 'polska, poland',
    languages: ['pl'],
    national: /^0?[1-9]\d{8}$/,
    bounds: [49, 55, 14, 25],
    address: true,
  },
  CZ: {
    names: 'ceska republika, cesko, czech republic, czechia, cr',
    languages: ['cs'],
    national: /^[2-9]\d{8}$/,
    bounds: [48, 52, 12, 19],
    address: true,
  },
  SK: {
    names: 'slovensko, slovenska republika, slovakia',
    languages: ['sk'],
    national: /^0[2-9]\d{7,8}$/,
    bounds: [47, 50, 16, 23],
    address: true,
  },
  SE: {
    names: 'sverige, sweden',
    languages: ['sv'],
    national: /^0[1-9]\d{6,8}$/,
    bounds: [55, 70, 10, 25],
    address: true,
  },
  DK: {
    names: 'danmark, denmark',
    languages: ['da'],
    national: /^[2-9]\d{7}$/,
    bounds: [54, 58, 8, 16],
    address: true,
  },
  NO: {
    names: 'norge, noreg, norway',
    languages: ['no', 'nb', 'nn'],
    national: /^[2-9]\d{7}$/,
    bounds: [57, 81, 4, 34],
    address: true,
  },
  FI: {
    names: 'suomi, finland',
    languages: ['fi'],
    national: /^0[1-9]\d{5,9}$/,
    bounds: [59, 71, 19, 32],
    address: true,
  },
  HU: {
    names: 'magyarorszag, hungary',
    languages: ['hu'],
    national: /^(?:06)?[1-9]\d{7,8}$/,
    bounds: [45, 49, 16, 23],
    address: true,
  },
  RO: {
    names: 'romania',
    languages: ['ro'],
    national: /^0[2378]\d{8}$/,
    bounds: [43, 49, 20, 30],
    address: true,
  },
  GR: {
    names: 'ελλαδα, ελλασ, greece, hellas',
    languages: ['el'],
    national: /^[268]\d{9}$/,
    bounds: [34, 42, 19, 30],
    address: true,
  },
  TR: {
    names: 'turkiye, turkey',
    languages: ['tr'],
    national: /^(0?[2-58]\d{9}|444\d{4})$/,
    bounds: [35, 43, 25, 45],
    address: true,
  },
  JP: {
    names: '日本, japan',
    languages: ['ja'],
    national: /^0[1-9]\d{8,9}$/,
    bounds: [24, 46, 122, 146],
    address: true,
  },
  BR: {
    names: 'brasil, brazil',
    languages: ['pt'],
    national: /^0?([1-9]{2}9?\d{8}|800\d{7})$/,
    bounds: [-34, 6, -74, -32],
    address: true,
  },
  MX: {
    names: 'mexico',
    languages: ['es'],
    national: /^(01|04[45])?[2-9]\d{9}$/,
    bounds: [14, 33, -119, -86],
    address: true,
  },
  AR: {
    names: 'argentina',
    languages: ['es'],
    national: /^0?(11|[2368]\d)\d{8}(\d\d)?$/,
    bounds: [-56, -21, -74, -53],
    address: true,
  },
  IN: {
    names: 'india, bharat',
    languages: ['hi'],
    national: /^(0?[1-9]\d{9}|18[06]0\d{6,7})$/,
    bounds: [6, 36, 68, 98],
    address: true,
  },
  ZA: {
    names: 'south africa, suid afrika, rsa',
    languages: ['af', 'zu', 'xh'],
    national: /^0[1-8]\d{8}$/,
    bounds: [-35, -22, 16, 33],
    address: true,
  },
  SG: {
    names: 'singapore',
    languages: ['zh', 'ms', 'ta'],
    national: /^([3689]\d{7}|1800\d{7})$/,
    bounds: [1, 2, 103, 105],
    address: true,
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
