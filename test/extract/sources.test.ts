import { describe, expect, test } from 'vitest';
import { withMinConfidence } from '../../src/listings/min-confidence.js';
import { ld, listingOf, SITE, siteListing } from './listing.js';

const TITLE = '<title>Larkspur Bakery</title>';
const PHONE = '<p>Tel 0113 496 0123</p>';
const HOURS = '<h2>Opening hours</h2><p>Mon-Fri 9am-5pm</p><p>Sat 9am-1pm</p>';

test('a source has the fact as the site wrote it, and nothing round it', () => {
  const { sources } = listingOf(
    `<p>Pop in to see Anna at 8 Fennel St, Leeds ls1 4ab, by the old mill.</p>${HOURS}<p>Our story</p>${PHONE}`,
  );
  expect([sources.hours.text, sources.phones.text]).toEqual(['Mon-Fri 9am-5pm Sat 9am-1pm', '0113 496 0123']);
  expect(sources.address.text).toMatch(/^8 Fennel St, Leeds/);
  expect(sources.address.text).not.toMatch(/Anna|mill/);
});

test("the wording is at most 200 characters, with no person's e-mail address", () => {
  const { sources } = listingOf(`<p>Open Mon-Fri 9am-5pm, or write to anna@larkspur.example</p>${PHONE}`);
  expect(sources.hours.text).toBe('Open Mon-Fri 9am-5pm, or write to …');
  const name = `Larkspur Bakery | ${'fine bread '.repeat(40)}`;
  expect(siteListing({ '/': `<title>${name}</title>${PHONE}` }).sources.name.text.length).toBeLessThanOrEqual(200);
});

test('each entry of a list names its own page', () => {
  const { phones, sources } = siteListing({ '/': TITLE + PHONE, '/contact': '<p>Mobile: 07400 123098</p>' });
  expect(phones).toHaveLength(2);
  expect(sources.phones.entries.map(({ url }) => url)).toEqual([`${SITE}/`, `${SITE}/contact`]);
  expect(sources.phones.confidence).toBeLessThanOrEqual(
    Math.min(...sources.phones.entries.map((one) => one.confidence)),
  );
});

describe('confidence', () => {
  const hoursSource = (html) => listingOf(PHONE + html).sources.hours;
  const marked = (openingHours) => ld({ '@type': 'Bakery', name: 'Larkspur Bakery', openingHours });

  test('rises where markup agrees', () => {
    const agreed = hoursSource(`<p>Mon-Fri 9am-5pm</p>${marked('Mo-Fr 09:00-17:00')}`);
    expect(agreed.confidence).toBeGreaterThan(hoursSource('<p>Mon-Fri 9am-5pm</p>').confidence);
    expect(agreed.rivals).toBeUndefined();
  });

  test('falls where the site contradicts itself, and the rival is named', () => {
    const { confidence, rivals } = hoursSource(HOURS + marked('Mo-Fr 10:00-18:00'));
    expect(confidence).toBeLessThan(hoursSource(HOURS).confidence);
    expect(rivals).toMatchObject([{ value: { mo: ['10:00-18:00'] }, text: 'Mo-Fr 10:00-18:00', method: 'json-ld' }]);
    expect(confidence + rivals[0].confidence).toBeLessThanOrEqual(1);
  });

  test('of a list of phones stays above a half', () => {
    const numbers = ['0113 496 0123', '020 7946 0166', '0161 496 0177', '0121 496 0188'];
    const { sources } = listingOf(numbers.map((number) => `<p>Try ${number}</p>`).join(''));
    expect(sources.phones.confidence).toBeGreaterThanOrEqual(0.5);
  });

  test('a fact that was stored without one is below no threshold', () => {
    const listing = listingOf(PHONE);
    listing.sources.phones = { url: SITE, method: 'text', readAt: '' };
    expect(withMinConfidence(listing, 0.1)).toMatchObject({ name: 'Larkspur Bakery', phones: listing.phones });
  });
});

describe('a notice of permanent closure', () => {
  const NOTICE = '<p>After thirty happy years we have closed our doors for good.</p>';

  test('makes a listing with a name alone', () => {
    expect(listingOf(NOTICE)).toMatchObject({ name: 'Larkspur Bakery', operatingStatus: 'permanently_closed' });
    expect(listingOf('<p>We are temporarily closed.</p>')).toBeNull();
  });

  test('leaves no hours', () => {
    expect(listingOf(NOTICE + HOURS + PHONE)).toMatchObject({ hours: null, openingHours: null });
  });
});

test.each(['/conditions-we-treat', '/skin-conditions', '/impressionen', '/legal-advice'])(
  '%s is no legal page',
  (path) => {
    const sourceOn = (at) => siteListing({ '/': TITLE, [at]: '<p>8 Fennel Street, Leeds LS1 4AB</p>' }).sources.address;
    expect(sourceOn(path).confidence).toBe(sourceOn('/bread').confidence);
    expect(sourceOn(path).confidence).toBeGreaterThan(sourceOn('/terms-and-conditions').confidence);
  },
);

test("a web agency's booking link and a neighbour's hours are not the business's", () => {
  const listing = listingOf(`${PHONE}<section><h2>Places to eat</h2><p>The Sloe, open Mon-Sat 12pm-10pm</p></section>
    <footer>Website by Pixelfen, <a href="https://calendly.com/pixelfen/call">book now</a></footer>`);
  expect(listing).toMatchObject({ hours: null, bookingLinks: null });
});

describe('category', () => {
  const categoryOf = (title, body, country = 'GB') =>
    siteListing({ '/': `<title>${title}</title><p>Tel +44 113 496 0123</p>${body}` }, { country }).category;

  test.each([
    ['the services', 'Tansy Salon', '<h2>Services</h2><ul><li>Haircut<li>Balayage<li>Highlights</ul>', 'HairSalon'],
    ['the booking provider', 'The Sloe', '<a href="https://www.opentable.com/r/sloe">Book</a> Our menu', 'Restaurant'],
    ['a heading', 'Tansy & Sons', '<h1>Your local plumbers</h1><p>Boilers and drains.</p>', 'Plumber'],
    ['a compound', 'Kinderfysiotherapie De Els', '', 'Physiotherapy', 'NL'],
    ['Polish words', 'Olcha', '<h1>Gabinet stomatologiczny</h1><p>Wybielanie zębów</p>', 'Dentist', 'PL'],
    ['Japanese words', 'はんのき歯科', '', 'Dentist', 'JP'],
    ['nothing', 'Tansy & Sons', '<p>We are next to the hotel.</p>', null],
  ])('from %s', (_, title, body, category, country) => {
    expect(categoryOf(title, body, country)).toBe(category);
  });
});
