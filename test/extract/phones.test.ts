import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numbersIn } from '../../src/extract/phones/numbers.js';
import { ld, listingOf, siteListing } from './listing.js';

const phonesIn = (html, country = 'GB') => listingOf(html, { country })?.phones?.join(' ') ?? null;
const LEEDS = '+441134960123';
const OWN = '<p>Tel 0113 496 0123</p>';

test.each([
  ['GB', '+44 (0)113 496 0123', LEEDS],
  ['GB', '(+44) 0113 496 0123', LEEDS],
  ['GB', '0044 113 4960123', LEEDS],
  ['GB', 'T: (0113) 496 0123 F: (0113) 496 0199', LEEDS],
  ['GB', 'Tel/Fax: 0113 496 0123', LEEDS],
  ['GB', '0113 496 0123 (phone) 0113 496 0199 (fax)', LEEDS],
  ['GB', 'Call 0113 496 0123 or 020 7946 0123', `${LEEDS} +442079460123`],
  ['GB', '0113 496 0123 020 7946 0123', `${LEEDS} +442079460123`],
  ['GB', 'Call 0113 496 0123 24 hours a day', LEEDS],
  ['GB', 'Gas Safe registered, call 0113 496 0123', LEEDS],
  ['GB', 'Fully licensed and registered 0113 496 0123', LEEDS],
  ['US', 'Dayton, OH 45402 937.555.0142', '+19375550142'],
  ['US', '1-937-555-0142 ext. 12', '+19375550142'],
  ['US', 'Phone (937) 555 - 0142 Fax (937) 555 - 0199', '+19375550142'],
  ['US', 'P. 937•555•0142', '+19375550142'],
  ['US', 'Call 937-555-CAKE (2253)', '+19375552253'],
  ['US', 'Phone#937-555-0142', '+19375550142'],
  ['CA', 'Tél. : 514 555-0142 Téléc. : 514 555-0199', '+15145550142'],
  ['IE', '(01) 496 0123', '+35314960123'],
  ['AU', 'Ph (02) 5550 4321 ABN 51 824 753 556', '+61255504321'],
  ['AU', 'Call 1300 975 707', '+611300975707'],
  ['NZ', '09-496 0123', '+6494960123'],
  ['DE', 'Tel.: 0 30 / 23 12 50 - 11', '+493023125011'],
  ['DE', 'Fon 030/23125011 Fax 030/23125099', '+493023125011'],
  ['DE', 'Telefon: +49 (0) 30 - 23 125 011', '+493023125011'],
  ['DE', 'Erlenweg 7, 04109 Leipzig, 0341 4960123', '+493414960123'],
  ['DE', 'Tel. 030 23125011 / 0171 3920012', '+493023125011 +491713920012'],
  ['DE', 'Tel. 030 23125011 9-18 Uhr', '+493023125011'],
  ['AT', 'Tel. 01/496 01 23', '+4314960123'],
  ['CH', '044 496 01 23', '+41444960123'],
  ['FR', '01.99.00.43.21', '+33199004321'],
  ['FR', '04.20.19.43.21', '+33420194321'],
  ['FR', '04-20-19-43-21', '+33420194321'],
  ['BE', '03/496.01.23 - BTW BE 0475.123.987', '+3234960123'],
  ['NL', '020 - 496 01 23 KvK 34960199', '+31204960123'],
  ['NL', '06-24960123', '+31624960123'],
  ['ES', 'Tfno. 91 496 01 23 - 649 601 234', '+34914960123 +34649601234'],
  ['ES', '914.960.123', '+34914960123'],
  ['IT', 'Tel. 055.4960123 - P.IVA 05549601990', '+390554960123'],
  ['IT', 'Tel. 055.496012', '+39055496012'],
  ['PT', '214 960 123 (chamada para a rede fixa nacional) NIF 214960199', '+351214960123'],
])('%s: %j', (country, text, phones) => {
  expect(phonesIn(`<p>${text}</p>`, country)).toBe(phones);
});

test.each([
  ['GB', 'Company number 01134960123'],
  ['DE', 'Mo-Fr 08.30 - 12.30'],
  ['DE', '08.00 12.00 14.00 18.00'],
  ['DE', 'Geschlossen vom 03.08.2026 bis 09.08.26'],
  ['DE', 'Urlaub 03.08. - 21.08.2026'],
  ['DE', 'IBAN DE89 3704 0044 0532 0130 00'],
  ['DE', 'Steuernummer: 040/123/45698'],
  ['DE', '04109 12 Plätze'],
  ['BE', 'BE0475.123.987'],
  ['IT', '05549601990'],
  ['US', 'License #9375550142'],
  ['US', '39.7589478, -84.1916069'],
])('%s: %j is no phone', (country, text) => {
  expect(phonesIn(`<p>${text}</p>`, country)).toBeNull();
});

test.each([
  ['a fax whose label is in another cell', '<table><tr><td>Fax</td><td>0113 496 0199</td></tr></table>'],
  ['a linked fax', '<p>Fax: <a href="tel:01134960199">0113 496 0199</a></p>'],
  ['a fax that only an icon marks', '<p><i class="fa fa-fax"></i> 0113 496 0199</p>'],
  ["the web agency's", '<footer>Website by Pixelfen <a href="tel:01134960177">0113 496 0177</a></footer>'],
  ['a bare credit after the copyright', '<p>© Larkspur Bakery · Design Pixelfen 020 7946 0177</p>'],
  [
    'another firm that the text names',
    '<p>For wedding flowers try Quince Florists on <a href="tel:02079460166">020 7946 0166</a></p>',
  ],
  [
    'the answer to a question about emergencies',
    '<p>After hours emergency?</p><p>Please call the regional veterinary centre at 020 7946 0155</p>',
  ],
  ['an unlabelled line beside the main one', '<p>0113 496 0124</p>'],
  ['an out-of-hours service', '<p>Out of hours, please call Nightvets on 0113 496 0155</p>'],
  ["a neighbour's", '<section><h2>Places to eat</h2><p>The Sloe, tel 0113 496 0166</p></section>'],
  ['one in stale markup', ld({ '@type': 'Bakery', name: 'Larkspur Bakery', telephone: '0113 496 0188' })],
  ["a link's forgotten target", '<a href="tel:01134960188">0113 496 0123</a>'],
  ["a template's hidden number", '<div hidden>Call 020 7946 0999</div>'],
])('leaves out %s', (_, html) => {
  expect(phonesIn(OWN + html)).toBe(LEEDS);
});

test("leaves out the supervisor's number in a legal notice", () => {
  const notice =
    '<h1>Impressum</h1><p>Tel. 030 23125011</p><h2>Zuständige Aufsichtsbehörde</h2><p>Amt Mitte<br>Tel. 030 23125077</p>';
  expect(siteListing({ '/': '<title>Praxis Erle</title>', '/impressum': notice }, { country: 'DE' }).phones).toEqual([
    '+493023125011',
  ]);
});

test('takes a call link that shows no number', () => {
  expect(phonesIn('<a href="tel:%2B44%20113%20496%200123">Call us</a>')).toBe(LEEDS);
});

test('separators never change a number', () => {
  const gap = fc.constantFrom('', ' ', '-', '.', ' - ', '/');
  fc.assert(
    fc.property(gap, gap, fc.integer({ min: 0, max: 999 }), (a, b, line) => {
      const last = String(line).padStart(4, '0');
      expect(numbersIn(`0113${a}496${b}${last}`, 'GB')).toEqual([{ e164: `+44113496${last}`, country: 'GB' }]);
    }),
    { seed: 4 },
  );
});

test.each(['+52 1 55 5123 4567', '+5215551234567', '+52 (1) 55 5123 4567', '+52 55 5123 4567'])(
  'a Mexican mobile number is the same with or without its former 1: %s',
  (written) => expect(numbersIn(written, null)).toEqual([{ e164: '+525551234567', country: 'MX' }]),
);

test.each([
  ['Call 1-800-555-HAIR', '+18005554247'],
  ['(937) 555-CAKE (2253)', '+19375552253'],
  ['Phone 1-800-GO-TANSY', '+18004682679'],
  ['Call 1-888-LARKSPUR today', '+18885275778'],
  ['Tel (937) 555-0142, 418 555 MAIN ST', '+19375550142'],
])('%s is dialled by its letters', (line, phones) => {
  expect(phonesIn(`<p>${line}</p>`, 'US')).toBe(phones);
});

test("a number under an emergency service's heading is left out", () => {
  expect(phonesIn(`${OWN}<h4>Out of hours</h4><p>Weekends and holidays</p><p>Tel 020 7946 0155</p>`)).toBe(LEEDS);
});
