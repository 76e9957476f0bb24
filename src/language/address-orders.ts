// How each country writes its addresses. Lists are of ISO 3166-1 codes.

/** The order of the parts, and who writes so. A country's first order is its usual one. One with none may use any. */
export const ORDERS: readonly [order: string, countries: string][] = [
  ['postcode region town district street number', 'JP CN TW KR'],
  ['number street town region postcode', 'US CA AU PR'],
  [
    'number street district town region postcode',
    `GB IE IM JE GG GI MT AU NZ ZA IN PK BD LK NP NG KE GH UG TZ RW ZW ZM BW NA MU JM TT BB BS AE SA QA KW BH OM JO LB EG TH PH
    HK MO KH VN SG JP CN TW KR`,
  ],
  ['street number postcode town', 'DE AT CH LI NL BE DK NO SE FI IS PL CZ SK SI HR RS BA ME MK AL GR PT EE LT BG'],
  ['street number postcode town region', 'ES IT UY AD SM'],
  ['number street postcode town', 'FR LU MC CY RE GP MQ'],
  ['number street district town postcode', 'MA TN DZ SN CI GE AM IL'],
  ['number street district postcode town region', 'MY'],
  ['street number district town region postcode', 'BR CO PE EC VE BO PY CR PA GT SV HN NI DO ID'],
  ['street number district postcode town region', 'MX AR CL'],
  ['district street number postcode town region', 'TR'],
  ['postcode town street number', 'HU AT PL BG'],
  ['postcode region town street number', 'RU BY KZ'],
  ['street number town region postcode', 'RO MD UA LV RU GR EE IL RS ZA'],
  ['town street number region postcode', 'RO UA'],
  ['town district street number', 'HK MO'],
];

/** Whose words for streets a country uses, beside the English ones. */
export const SPOKEN_IN: Readonly<Record<string, string>> = {
  en: 'US CA GB IE AU NZ ZA IN SG PK NG KE GH UG ZW JM TT BB BS AE QA HK PH MT IM JE GG GI',
  de: 'DE AT CH LI LU',
  nl: 'NL BE SR',
  fr: 'FR BE CH CA LU MC RE GP MQ MA TN DZ SN CI CM LB',
  es: 'ES MX AR CL CO PE EC VE BO PY UY CR PA GT SV HN NI DO CU PR AD',
  it: 'IT CH SM',
  pt: 'PT BR AO MZ CV MO',
  pl: 'PL',
  cs: 'CZ SK',
  sv: 'SE FI AX',
  da: 'DK',
  no: 'NO',
  fi: 'FI',
  hu: 'HU',
  ro: 'RO MD',
  el: 'GR CY',
  tr: 'TR',
  hr: 'HR SI RS BA ME',
  et: 'EE',
  lv: 'LV',
  lt: 'LT',
  is: 'IS',
  mt: 'MT',
  sq: 'AL XK',
  af: 'ZA NA',
  ru: 'RU UA BY KZ BG MK',
  ar: 'EG SA AE QA KW BH OM JO LB IQ IR',
  he: 'IL',
  hi: 'IN PK BD LK NP',
  id: 'ID MY SG BN',
  vi: 'VN',
  th: 'TH',
  ja: 'JP',
  zh: 'CN TW HK MO',
  ko: 'KR',
};

/** Countries of one town, which addresses may leave out. */
export const ONLY_TOWN: Readonly<Record<string, string>> = {
  SG: 'Singapore',
  HK: 'Hong Kong',
  MO: 'Macau',
  MC: 'Monaco',
  GI: 'Gibraltar',
};

/** Where a large town that is a province too, as Bangkok is, is the town of the addresses in it. */
export const TOWNS_BEFORE_REGIONS = 'AE TH VN EG KR CN RU TW UA HK NG CO PE IE';

/** Letters before a postcode that stand for a country and are not its code: `D-60311`. */
export const POSTCODE_PREFIXES: Readonly<Record<string, string>> = {
  DE: 'D',
  AT: 'A',
  FR: 'F',
  BE: 'B',
  IT: 'I',
  ES: 'E',
  PT: 'P',
  LU: 'L',
  NO: 'N',
  HU: 'H',
  FI: 'FIN',
  SE: 'S',
  SG: 'S',
};

/** Where people do not write postcodes quite as the published table has them. */
export const USUAL_POSTCODES: Readonly<Record<string, [pattern: string, example: string]>> = {
  SE: ['\\d{3} ?\\d{2}', '114 55'],
  IE: ['(?:[AC-FHKNPRTV-Y]\\d\\d|D6W) ?[\\dAC-FHKNPRTV-Y]{4}', 'A65 F4E2'],
  NL: ['[1-9]\\d{3} ?(?!S[ADS])[A-Z]{2}', '1234 AB'],
  MT: ['[A-Z]{3} ?\\d{4}', 'NXR 1234'],
};
