import { expect, test } from 'vitest';
import { branchFor, hasChangedHands, isAnotherBusiness, matchOf } from '../../src/listings/match.js';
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
