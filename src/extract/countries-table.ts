export interface Country {
  /** As addresses write it, in plain letters. */
  names: string;
  languages: string[];
  postalCode: RegExp;
  /** The digits of a phone number as it is dialled within the country. */
  national: RegExp;
  /** South, north, west and east. */
  bounds: [number, number, number, number];
}

const FOUR_DIGITS = /^[1-9]\d{3}$/;
const FIVE_DIGITS = /^\d{5}$/;
const NORTH_AMERICAN = /^1?[2-9]\d\d[2-9]\d{6}$/;

export const COUNTRIES: Readonly<Record<string, Country>> = {
  US: {
    names: 'usa us u_s_a u_s united_states united_states_of_america',
    languages: ['en'],
    postalCode: /^\d{5}(-\d{4})?$/,
    national: NORTH_AMERICAN,
    bounds: [17, 72, -180, -64],
  },
  CA: {
    names: 'canada',
    languages: ['en', 'fr'],
    postalCode: /^[A-Z]\d[A-Z] \d[A-Z]\d$/,
    national: NORTH_AMERICAN,
    bounds: [41, 84, -142, -52],
  },
  GB: {
    names: 'uk u_k gb united_kingdom great_britain england scotland wales cymru northern_ireland n_ireland',
    languages: ['en', 'cy'],
    postalCode: /^[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}$/,
    national: /^0[1-9]\d{8,9}$/,
    bounds: [49, 61, -9, 2],
  },
  IE: {
    names: 'ireland eire republic_of_ireland',
    languages: ['en', 'ga'],
    postalCode: /^[A-Z]\d[\dW] [A-Z\d]{4}$/,
    national: /^(0[1-9]\d{6,8}|1800\d{6})$/,
    bounds: [51, 56, -11, -5],
  },
  AU: {
    names: 'australia',
    languages: ['en'],
    postalCode: /^\d{4}$/,
    national: /^(0[2-8]\d{8}|1[38]00\d{6}|13\d{4})$/,
    bounds: [-44, -9, 112, 168],
  },
  NZ: {
    names: 'new_zealand nz aotearoa',
    languages: ['en', 'mi'],
    postalCode: /^\d{4}$/,
    national: /^0[2-9]\d{7,9}$/,
    bounds: [-48, -34, 166, 179],
  },
  DE: {
    names: 'deutschland germany allemagne',
    languages: ['de'],
    postalCode: FIVE_DIGITS,
    national: /^0[1-9]\d{5,11}$/,
    bounds: [47, 56, 5, 16],
  },
  AT: {
    names: 'osterreich oesterreich austria autriche',
    languages: ['de'],
    postalCode: FOUR_DIGITS,
    national: /^0[1-9]\d{5,11}$/,
    bounds: [46, 50, 9, 18],
  },
  CH: {
    names: 'schweiz suisse svizzera switzerland',
    languages: ['de', 'fr', 'it'],
    postalCode: FOUR_DIGITS,
    national: /^0[2-9]\d{8}$/,
    bounds: [45, 48, 5, 11],
  },
  FR: {
    names: 'france frankreich',
    languages: ['fr'],
    postalCode: FIVE_DIGITS,
    national: /^0[1-9]\d{8}$/,
    bounds: [-23, 52, -63, 56],
  },
  BE: {
    names: 'belgie belgique belgium belgien',
    languages: ['nl', 'fr'],
    postalCode: FOUR_DIGITS,
    national: /^0[1-9]\d{7,8}$/,
    bounds: [49, 52, 2, 7],
  },
  NL: {
    names: 'nederland netherlands the_netherlands holland niederlande',
    languages: ['nl'],
    postalCode: /^[1-9]\d{3} [A-Z]{2}$/,
    national: /^0([1-9]\d{8}|[89]00\d{4,7})$/,
    bounds: [50, 54, 3, 8],
  },
  ES: {
    names: 'espana spain espanya spanien',
    languages: ['es', 'ca', 'gl', 'eu'],
    postalCode: /^([0-4]\d|5[0-2])\d{3}$/,
    national: /^[6-9]\d{8}$/,
    bounds: [27, 44, -19, 5],
  },
  IT: {
    names: 'italia italy italien italie',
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
};

/** Country endings that are sold to anyone, and so say nothing about where a business is. */
export const WORLDWIDE_ENDINGS = 'io co ai me tv fm cc ly to ws gg sh so am is la nu tk ml ga cf gq st im ac vc pw';

/** The larger towns of countries that write their addresses just as a neighbour does. */
export const TOWNS: Readonly<Record<string, string>> = {
  AT: 'wien graz linz salzburg innsbruck klagenfurt villach wels st_polten dornbirn wiener_neustadt steyr feldkirch bregenz leoben krems kufstein eisenstadt',
  CH: 'zurich basel bern winterthur luzern st_gallen biel thun chur zug aarau schaffhausen olten solothurn geneve lausanne fribourg neuchatel sion vevey montreux nyon lugano',
  BE: 'bruxelles brussel antwerpen gent liege charleroi namur brugge leuven mons mechelen hasselt ixelles uccle tournai',
  AU: 'sydney melbourne brisbane adelaide canberra hobart darwin cairns geelong wollongong townsville gold_coast',
  NZ: 'auckland wellington christchurch tauranga dunedin palmerston_north napier rotorua queenstown whangarei invercargill new_plymouth lower_hutt',
};
