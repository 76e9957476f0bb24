import fc from 'fast-check';
import { expect, test } from 'vitest';
import { branchFor, hasChangedHands, isAnotherBusiness, matchOf } from '../../src/listings/match.js';
import { isSameAddress } from '../../src/listings/match-address.js';
import type { Address, Listing } from '../../src/model/listing.js';

const at = (street: string, locality: string, postalCode: string): Address => ({
  street,
  locality,
  postalCode,
  region: null,
  country: null,
});
const glasgow = at('12 Alder Row', 'Glasgow', 'G3 8AA');
const day = ['09:00-17:00'];
const listing = (facts: Partial<Listing> = {}) =>
  ({
    name: 'Alder & Finch Hair',
    phones: ['+441414960123'],
    address: glasgow,
    hours: { mo: day, tu: day, we: day, th: day, fr: day, su: [] },
    sources: {},
    ...facts,
  }) as Listing;

test.each([
  ['ALDER AND FINCH HAIR LTD', 'Alder & Finch Hair', 'confirmed'],
  ["St. Mary's Dental", 'Saint Marys Dental', 'confirmed'],
  ['Baeckerei Mueller GmbH & Co. KG', 'Bäckerei Müller', 'confirmed'],
  ['SARL Boulangerie Tilleul', 'Boulangerie Tilleul', 'confirmed'],
  ['Bar Olmo S.L.', 'Bar Olmo', 'confirmed'],
  ['Elm St Dental', 'Elm Street Dental', 'confirmed'],
  ['Natl Tyre Svc', 'National Tyre Service', 'confirmed'],
  ['F.lli Olmo', 'Fratelli Olmo', 'confirmed'],
  ['Larkspur Chiro. Clinic', 'Larkspur Chiropractic Clinic', 'confirmed'],
  ['J. Alder Butchers', 'John Alder Butchers', 'confirmed'],
  ['J. Alder Butchers', 'Juniper Butchers', 'contradicted'],
  ['Aagaard Bageri', 'Ågård Bageri', 'confirmed'],
  ['Broeds Koekken', 'Brøds Køkken', 'confirmed'],
  ['Harbor Grille', 'Harbour Grill', 'confirmed'],
  ['Tansy Cafe', "Tansy's Café", 'confirmed'],
  ['Tansy', "Tansy's", 'confirmed'],
  ['Larkspur B&B', 'Larkspur Bed and Breakfast', 'confirmed'],
  ['Larkspur Bed & Breakfast Leeds', 'Larkspur B & B', 'confirmed'],
  ['Larkspur BnB', 'Larkspur Bed & Breakfast', 'confirmed'],
  ['Eleventh Street Barbers', '11th St. Barbers', 'confirmed'],
  ['Twenty-One Lounge', '21 Lounge', 'confirmed'],
  ['Lark Spur Bakery', 'Larkspur Bakery', 'confirmed'],
  ['Fish n Chips Co', 'Fish & Chips Company', 'confirmed'],
  ['Taverna Korydallos', 'Ταβέρνα Κορυδαλλός', 'confirmed'],
  ['Kafe Zhavoronok', 'Кафе Жаворонок', 'confirmed'],
  ['Studio 21', 'Studio 12', 'contradicted'],
  ['Ros Dental', 'Rose Dental', 'contradicted'],
  ['A. Dental', 'Alder Dental', 'contradicted'],
  ['Willow B&B', 'Alder Bed and Breakfast', 'contradicted'],
  ['Willow Dental', 'Alder Dental', 'contradicted'],
  ['Willow Dental', 'Willow Bakery', 'contradicted'],
])('the name %s against %s', (name, found, agreement) => {
  expect(matchOf({ name }, listing({ name: found })).name).toBe(agreement);
});

test.each([
  ['(0141) 496-0123', 'confirmed'],
  ['+44 (0)141 496 0123 ext. 4', 'confirmed'],
  ['1414960123', 'confirmed'],
  ['0141 496 0999 / 0141 496 0123', 'confirmed'],
  ['011 44 141 496 0123', 'confirmed'],
  ['tel:%2B441414960123', 'confirmed'],
  ['07700 900123 0141 496 0123', 'confirmed'],
  ['0141 496 0999', 'contradicted'],
  ['+1 414 960 123', 'contradicted'],
  ['4.41415E+11', 'new'],
])('the phone %s', (phones, agreement) => {
  expect(matchOf({ phones }, listing()).phones).toBe(agreement);
});

test.each([
  ['(937) 555-CAKE', 'confirmed'],
  ['937-555-cake', 'confirmed'],
  ['1-937-JLL-CAKES', 'confirmed'],
  ['937 555 2253 HOME', 'confirmed'],
  ['(937) 555-PIES', 'contradicted'],
  ['1-800-FLOWERS', 'contradicted'],
  ['ask for Sam', 'new'],
])('the phone in letters %s', (phones, agreement) => {
  expect(matchOf({ phones }, listing({ phones: ['+19375552253'] })).phones).toBe(agreement);
});

/** A row's address, then the site's as `country|street|town|region|postcode`. */
const PAIRS = {
  confirmed: [
    ['75 11th Ave, Dayton, OH 45402', 'US|75 Eleventh Avenue|Dayton|OH|45402'],
    ['75 W 21st St, Dayton', 'US|75 West Twenty-First Street|Dayton|OH|45402'],
    ['418 Larchview Cv, Dayton, OH 45402', 'US|418 Larchview Cove|Dayton|OH|45402'],
    ['418 Larchview Holw, Dayton, OH', 'US|418 Larchview Hollow|Dayton|OH|45402'],
    ['418 Larchview, Dayton', 'US|418 Larchview Lane|Dayton|OH|45402'],
    ['1200 NJ-35, Wall, NJ 07719', 'US|1200 State Route 35|Wall|NJ|07719'],
    ['1200 Hwy 35 N, Wall, NJ', 'US|1200 Route 35 North|Wall|NJ|07719'],
    ['1200 US-9, Wall NJ 7719', 'US|1200 U.S. Highway 9|Wall|NJ|07719'],
    ['12 Lark St, Brooklyn, NY', 'US|12 Lark Street|New York|NY|11201'],
    ['12 Lark St, New York, NY', 'US|12 Lark Street|Brooklyn|NY|11201'],
    ['12 Lark St, Ft. Worth, Texas 76102-1234', 'US|12 Lark Street, Suite 4|Fort Worth|TX|76102'],
    ['12 LARK ST FT WORTH TX', 'US|12 Lark Street|Fort Worth|TX|76102'],
    ['700 MLK Blvd, Tampa', 'US|700 Martin Luther King Jr. Boulevard|Tampa|FL|33603'],
    ['One Harbor Plaza, Tampa', 'US|1 Harbor Plz|Tampa|FL|33602'],
    ['900 Tansy St Northwest, Washington DC', 'US|900 Tansy Street NW|Washington|DC|20001'],
    ['12 Lark St Unit A, Dayton', 'US|12A Lark Street|Dayton|OH|45402'],
    ['1200 Government St, Mobile, AL', 'US|1200 Government Street|Mobile|AL|36604'],
    ['6B rue des Ormes, 69002 Lyon', 'FR|6 bis rue des Ormes|Lyon||69002'],
    ['6 bis, r. des Ormes, Lyon', 'FR|6B Rue des Ormes|Lyon||69002'],
    ['Aagaardsvej 4, 8000 Århus C', 'DK|Ågårdsvej 4|Aarhus C||8000'],
    ['Erlen Str. 7 b, Munich', 'DE|Erlenstraße 7b|München||80331'],
    ['Erlenweg 7, Frankfurt', 'DE|Erlenweg 7|Frankfurt am Main||60311'],
    ['Via 20 Settembre 4, Rome', 'IT|Via XX Settembre, 4|Roma|RM|00187'],
    ['Korydallou 12, Athens', 'GR|Κορυδαλλού 12|Αθήνα||105 63'],
    ['10 St Marys Rd, Partick', "GB|8-12 St. Mary's Road, Partick|Glasgow||G11 6AB"],
    ['45 Wattle St, Manly NSW', 'AU|3/45 Wattle Street|Manly|NSW|2095'],
    ['Cra. 13 No. 93-24, Bogota', 'CO|Carrera 13 # 93-24, Chapinero|Bogotá||'],
    ['Saqr Tower, Dubai', 'AE|Office 4, Saqr Tower, Hubara Road|Dubai||'],
  ],
  contradicted: [
    ['418 Larchview Loop, Dayton, OH 45402', 'US|418 Larchview Lane|Dayton|OH|45402'],
    ['418 Larchview Cv, Dayton, OH 45402', 'US|418 Larchview Crest|Dayton|OH|45402'],
    ['418 Larchview Hollow, Dayton, OH 45402', 'US|418 Larchview Lane|Dayton|OH|45402'],
    ['14 East 12th Street, Dayton, OH 45402', 'US|12 East 14th Street|Dayton|OH|45402'],
    ['12 Mill Pond Road, Dayton, OH 45402', 'US|12 Mill Road|Dayton|OH|45402'],
    ['12 Mill Road, Dayton, OH 45402', 'US|12 Mill Pond Road|Dayton|OH|45402'],
    ['75 12th Ave, Dayton, OH 45402', 'US|75 Eleventh Avenue|Dayton|OH|45402'],
    ['1200 NJ-36, Wall, NJ 07719', 'US|1200 State Route 35|Wall|NJ|07719'],
    ['1200 US-35, Wall, NJ 07719', 'US|1200 State Route 35|Wall|NJ|07719'],
    ['900 Tansy St NE, Washington DC', 'US|900 Tansy Street NW|Washington|DC|20001'],
    ['12 Lark St, Queens, NY', 'US|12 Lark Street|Brooklyn|NY|11201'],
    ['12 Lark St, Albany, NY', 'US|12 Lark Street|New York|NY|10004'],
    ['12 Lark St, York', 'US|12 Lark Street|New York|NY|10004'],
    ['6 ter rue des Ormes, Lyon', 'FR|6B rue des Ormes|Lyon||69002'],
    ['6 avenue des Ormes, Lyon', 'FR|6 rue des Ormes|Lyon||69002'],
    ['Erlenweg 7, 80331 München', 'DE|Erlenstraße 7|München||80331'],
    ['9 Heron Road, Partick, Glasgow', 'GB|8 Fennel Road, Partick|Glasgow||G11 6AB'],
    ['Heron Road, Partick, Glasgow', 'GB|Fennel Road, Partick|Glasgow||G11 6AB'],
    ['Carrera 93 # 13-24, Bogotá', 'CO|Carrera 13 # 93-24|Bogotá||'],
  ],
};

const addressOf = (parts) => {
  const [country, street, locality, region, postalCode] = parts.split('|').map((part) => part || null);
  return { street, locality, region, postalCode, country };
};

test.each(Object.entries(PAIRS).flatMap(([agreement, pairs]) => pairs.map((pair) => [...pair, agreement])))(
  '%s against %s is %s',
  (address, parts, agreement) => {
    expect(matchOf({ address }, listing({ address: addressOf(parts) })).address).toBe(agreement);
  },
);

test('any address is the same as itself, and any text gets an answer', () => {
  const words = Object.values(PAIRS).flatMap((pairs) => pairs.flatMap(([text]) => text.split(' ')));
  const jumble = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 8 }).map((some) => some.join(' '));
  fc.assert(
    fc.property(
      jumble,
      fc.oneof(jumble, fc.string()),
      fc.constantFrom('US', 'DE', 'JP', null),
      (street, text, country) => {
        const address = { ...glasgow, street, country };
        expect(isSameAddress(address, address)).toBe(true);
        expect([true, false, null]).toContain(isSameAddress(text, address));
      },
    ),
    { seed: 9, numRuns: 300 },
  );
});

test.each([
  ['12 Alder Row Glasgow G38AA', glasgow, 'confirmed'],
  ['Unit 3, 12 alder row', glasgow, 'confirmed'],
  ['14 Alder Row, Glasgow G3 8AA', glasgow, 'contradicted'],
  ['12 Alder Road, Glasgow', glasgow, 'contradicted'],
  ['12 Alder Row, Leeds', glasgow, 'contradicted'],
  ['12 Alder Row, LS1 4AB', glasgow, 'contradicted'],
  ['Glasgow', glasgow, 'new'],
  ['Muehlenstr. 5, 50667 Koeln', at('Mühlenstraße 5', 'Köln', '50667'), 'confirmed'],
  ['8 bd St-Michel, Paris', at('8, boulevard Saint-Michel', 'Paris', '75005'), 'confirmed'],
  ['C/ Olmo, nº 7, 28012 Madrid', at('Calle del Olmo, 7', 'Madrid', '28012'), 'confirmed'],
  ['P.zza Verdi 3, Bologna', at('Piazza Verdi, 3', 'Bologna', '40126'), 'confirmed'],
  ['Lindenstr. 4, 1012AB Amsterdam', at('Lindenstraat 4', 'Amsterdam', '1012 AB'), 'confirmed'],
  ['R. das Faias 9, 1200-195 Lisboa', at('Rua das Faias, 9', 'Lisboa', '1200-195'), 'confirmed'],
  ['10400 N Fifth Ave Ste 2, Austin TX', at('10400 North 5th Avenue', 'Austin', '78701'), 'confirmed'],
  ['100 S Elm St, Austin', at('100 N Elm Street', 'Austin', '78701'), 'contradicted'],
  ['Suite 4, 10400 Elm St, Austin', at('10400 Elm Street', 'Austin', '78701'), 'confirmed'],
  ['5 Elm Tpke, Austin', at('5 Elm Turnpike', 'Austin', '78701'), 'confirmed'],
  ['Mill House, 12 Alder Row, United Kingdom', glasgow, 'confirmed'],
  ['12 Kingsway, Leeds', at('Fennel Court, 12 Kingsway', 'Leeds', 'LS1 4AB'), 'confirmed'],
  ['Via G. Verdi 3, Bologna', at('Via Giuseppe Verdi, 3', 'Bologna', '40126'), 'confirmed'],
  ['Via Verdi 3, 40126 Bologna', at('Via Giuseppe Verdi, 3', 'Bologna', '40126'), 'confirmed'],
  ['Lindeng.5, Wien', at('Lindengasse 5', 'Wien', '1070'), 'confirmed'],
  ['Lipowa 5, Warszawa', at('ul. Lipowa 5', 'Warszawa', '00-238'), 'confirmed'],
  ['12 bis rue des Ormes, Lyon', at('12bis rue des Ormes', 'Lyon', '69002'), 'confirmed'],
  ['12 Mill Lane, Leeds', at('12 Grove Lane', 'Leeds', 'LS1 4AB'), 'contradicted'],
  ['12 High St, Leeds', at('12 North Street', 'Leeds', 'LS1 4AB'), 'contradicted'],
  ['100 Elm Ave, St. Louis', at('100 Elm Street', 'Saint Louis', '63101'), 'contradicted'],
  ['3/47 Wattle St, Sydney 2000', at('3/45 Wattle Street', 'Sydney', '2000'), 'contradicted'],
  ['12 rue du 8 Mai, Lyon', at('14 rue du 8 Mai', 'Lyon', '69002'), 'contradicted'],
  ['7 Alder St, Dublin 2', at('2 Alder Street', 'Dublin', 'D02 X285'), 'contradicted'],
  ['12 High St, New Malden', at('12 High Street', 'New Milton', 'BH25 6AA'), 'contradicted'],
  ['100 A Street Austin', at('100 A Street', 'Austin', '78701'), 'confirmed'],
  ['12 Lake Shore Dr, Austin', at('12 Lakeshore Drive', 'Austin', '78701'), 'confirmed'],
  ['〒150-0041 東京都渋谷区神南９丁目２−３', at('神南9-2-3', '渋谷区', '150-0041'), 'confirmed'],
  ['東京都渋谷区神南9-2-4', at('神南9-2-3', '渋谷区', '150-0041'), 'contradicted'],
  ['4 Old Mill Lane, Leeds', at('4 Mill Lane', 'Leeds', 'LS1 4AB'), 'contradicted'],
  ['4 Mill Lane, Leeds', at('4 Old Mill Lane', 'Leeds', 'LS1 4AB'), 'contradicted'],
  ['4 Upr Mill Ln, Leeds', at('4 Upper Mill Lane', 'Leeds', 'LS1 4AB'), 'confirmed'],
  ['4 Mill Lane New Malden', at('4 Mill Lane', 'New Malden', 'KT3 4AB'), 'confirmed'],
  ['7 Quay Street, Galway, H91 X2R5', at('7 Quay Street', 'Galway', 'H91 AB12'), 'contradicted'],
  ...[
    ['9 Fir St, Portland, ME', 'contradicted'],
    ['9 Fir St, Portland Maine', 'contradicted'],
    ['9 Fir St, Portland, Oregon', 'confirmed'],
    ['9 Fir St, Portland', 'confirmed'],
  ].map(([written, agreement]) => [
    written,
    { ...at('9 Fir Street', 'Portland', '97205'), region: 'OR', country: 'US' },
    agreement,
  ]),
])('the address %s', (address, found, agreement) => {
  expect(matchOf({ address }, listing({ address: found })).address).toBe(agreement);
});

test.each([
  ['Mo-Fr 09:00-17:00', 'confirmed'],
  ['Mon to Fri 9am-5pm', 'confirmed'],
  ['Montag bis Freitag 9-17 Uhr', 'confirmed'],
  ['du lundi au vendredi de 9h à 17h', 'confirmed'],
  ['Monday: 9 AM to 5 PM; Sunday: Closed', 'confirmed'],
  ['Mo-Th 09:00-17:00', 'contradicted'],
  ['Mo-Fr 09:00-18:00', 'contradicted'],
  ['ask', 'new'],
])('the hours %s', (hours, agreement) => {
  expect(matchOf({ hours }, listing()).hours).toBe(agreement);
});

test('a row that names a branch that has shut is closed, and its neighbour is not', () => {
  const leeds = { name: null, address: at('4 Fennel Street', 'Leeds', 'LS1 4AB'), phones: null };
  const chain = listing({
    operatingStatus: null,
    locations: [{ name: null, address: glasgow, phones: null, operatingStatus: 'permanently_closed' }, leeds],
  });
  expect(branchFor({ address: '12 Alder Row' }, chain)).toMatchObject({
    operatingStatus: 'permanently_closed',
    hours: null,
  });
  expect(branchFor({ address: '4 Fennel St' }, chain).operatingStatus).toBeNull();
});

test('a row gets the one branch that it names, without the hours of another', () => {
  const leeds = { name: null, address: at('4 Fennel Street', 'Leeds', 'LS1 4AB'), phones: ['+441134960101'] };
  const chain = listing({ locations: [{ name: null, address: glasgow, phones: ['+441414960123'] }, leeds] });
  for (const known of [{ phones: '0113 496 0101' }, { address: '4 Fennel St' }])
    expect(branchFor(known, chain)).toMatchObject({ address: leeds.address, phones: leeds.phones, hours: null });
  expect(branchFor({ phones: '0113 496 0101', address: '12 Alder Row' }, chain)).toBe(chain);
});

test('another business needs another name and another phone or address', () => {
  expect(isAnotherBusiness({ name: 'Willow Dental', phones: '0113 496 0150' }, listing())).toBe(true);
  expect(isAnotherBusiness({ name: 'Willow Dental' }, listing())).toBe(false);
  expect(hasChangedHands(listing(), listing({ name: 'Zenith', phones: ['+441614960177'] }))).toBe(false);
  expect(hasChangedHands(listing(), listing({ name: 'Zenith', phones: ['+441614960177'], address: null }))).toBe(true);
});
