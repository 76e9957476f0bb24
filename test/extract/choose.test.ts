import { describe, expect, test } from 'vitest';
import { chooseListing, extractListing, factsOf } from '../../src/extract/index.js';
import { pageOf } from '../support/pages.js';
import { ld, listingOf, READ_AT, SITE, siteListing } from './listing.js';

const TITLE = '<title>Larkspur Bakery</title>';
const LEEDS = '<p>8 Fennel Street, Leeds LS1 4AB</p><p>Tel 0113 496 0123</p>';
const YORK = '<p>3 Sloe Road, York YO1 7AB</p><p>Tel 01904 496012</p>';
const [LEEDS_PHONE, YORK_PHONE] = ['+441134960123', '+441904496012'];
const brief = (listing) => [listing.address?.locality ?? null, listing.phones];

test('each field names its page, method and time', () => {
  expect(siteListing({ '/': TITLE, '/contact': LEEDS }).sources).toMatchObject({
    name: { url: `${SITE}/`, method: 'title', readAt: READ_AT },
    category: { url: `${SITE}/`, method: 'title', readAt: READ_AT },
    phones: { url: `${SITE}/contact`, method: 'text', readAt: READ_AT },
    address: { url: `${SITE}/contact`, method: 'text', readAt: READ_AT },
  });
});

test('a page is not read for what is settled, and says so', () => {
  const facts = factsOf(pageOf(TITLE + LEEDS), { country: 'GB', now: 0, settled: ['name', 'contact'] });
  expect(facts).toMatchObject({ names: [], phones: [], addresses: [], skipped: ['name', 'contact'] });
  expect(facts.categories).toHaveLength(1);
});

test('a footer that repeats is read once, and still counts for each page', () => {
  const read = (path, body, settled) => {
    const page = pageOf(`${TITLE}<main>${body}</main><footer>${LEEDS}</footer>`, SITE + path);
    return { url: page.url, readAt: READ_AT, facts: factsOf(page, { country: 'GB', now: 0, settled }) };
  };
  const home = read('/', 'Bread');
  const inner = read('/cakes', 'Cakes', [home.facts.frame]);
  const sources = (...pages) => chooseListing(pages, { country: 'GB', now: 0, scope: 'site' }).sources;
  expect(inner.facts.addresses).toEqual([]);
  expect(sources(home, inner).address).toEqual(sources(home, read('/cakes', 'Cakes')).address);
  expect(sources(home, inner).address.confidence).toBeGreaterThan(sources(home).address.confidence);
});

test('a name alone is no listing', () => {
  expect(listingOf('<p>Coming soon</p>')).toBeNull();
});

test("a page's facts hold no prose and no person's e-mail address", () => {
  const html = `${TITLE}<h2>anna.erle@larkspur.example</h2>${LEEDS}<p>We have baked here since the mill closed. <a href="mailto:anna@larkspur.example">Write</a></p>`;
  expect(JSON.stringify(factsOf(pageOf(html), { country: 'GB', now: 0 }))).not.toMatch(/anna|mill/);
});

describe('country', () => {
  const inferred = (pages, origin = 'https://larkspur.com') =>
    siteListing(pages, { country: null, origin })?.phones ?? null;

  test.each([
    ['the domain', { '/': `${TITLE}Tel 01 496 0123` }, 'https://larkspur.ie', '+35314960123'],
    ['the language', { '/': `<html lang="fr">${TITLE}Tél 01 99 00 43 21` }, undefined, '+33199004321'],
    [
      "a later page's postcode",
      { '/': `<html lang="en-US">${TITLE}Tel 0113 496 0123`, '/contact': '8 Fennel Street, Leeds LS1 4AB' },
      undefined,
      LEEDS_PHONE,
    ],
    [
      'a four-digit postcode in German',
      { '/': `<html lang="de-DE">${TITLE}<p>Erlengasse 2, 8010 Graz</p>Tel 0316 496012` },
      undefined,
      '+43316496012',
    ],
    [
      'a Swiss spelling',
      { '/': `<html lang="de">${TITLE}<p>Erlenstrasse 2, 8001 Zürich</p>Tel 044 496 01 23` },
      undefined,
      '+41444960123',
    ],
    ['an area code', { '/': `<html lang="en">${TITLE}Tel (416) 555-0142` }, undefined, '+14165550142'],
  ])('is inferred from %s', (_, pages, origin, phone) => {
    expect(inferred(pages, origin)).toEqual([phone]);
  });

  test('is not guessed where nothing shows it', () => {
    expect(inferred({ '/': `${TITLE}Tel 044 496 01 23` })).toBeNull();
  });

  test('yields to an address that is plainly elsewhere', () => {
    expect(listingOf(LEEDS, { country: 'US' })).toMatchObject({ address: { country: 'GB' }, phones: [LEEDS_PHONE] });
  });
});

describe('one address among several', () => {
  test.each([
    ['a registered office', '<footer>Registered office: 3 Sloe Road, York YO1 7AB</footer>'],
    ['a car park', '<h3>Parking</h3><p>3 Sloe Road, Leeds LS2 7AB</p>'],
    ["the agency's", '<footer>Web design by Pixelfen, 3 Sloe Road, York YO1 7AB</footer>'],
    [
      'markup from before a move',
      ld({ '@type': 'Bakery', name: 'Larkspur Bakery', address: '3 Sloe Road, York YO1 7AB' }),
    ],
    ['another spelling', '<footer>8 Fennel St, Leeds</footer>'],
  ])('%s is not a second place', (_, html) => {
    expect(listingOf(LEEDS + html)).toMatchObject({ address: { street: '8 Fennel Street' }, locations: null });
  });

  test("the premises outrank the owner's address in the legal notice", () => {
    expect(brief(siteListing({ '/': TITLE, '/legal-notice': YORK, '/contact': LEEDS }))[0]).toBe('Leeds');
  });
});

describe('chains', () => {
  const HEADER = '<header>Bookings 0345 496 0100</header>';
  const hours = (text) => `<p>Opening hours: Mon-Fri ${text}</p>`;
  const LOCATIONS = [
    { name: 'Leeds', address: { locality: 'Leeds' }, phones: [LEEDS_PHONE] },
    { name: 'York', address: { locality: 'York' }, phones: [YORK_PHONE] },
  ];

  test.each([
    ['cards', `<div><h3>Leeds</h3>${LEEDS}${hours('9am-5pm')}</div><div><h3>York</h3>${YORK}</div>`],
    ['one list', `<h3>Leeds</h3>${LEEDS}${hours('9am-5pm')}<h3>York</h3>${YORK}`],
    [
      'phones before addresses',
      '<p>Leeds<br>0113 496 0123<br>8 Fennel Street, Leeds LS1 4AB</p><p>York<br>01904 496012<br>3 Sloe Road, York YO1 7AB</p>',
    ],
  ])('branches in %s give locations and no address', (_, html) => {
    expect(listingOf(`${HEADER}<main>${html}</main>`)).toMatchObject({
      address: null,
      hours: null,
      phones: ['+443454960100'],
      locations: LOCATIONS,
    });
  });

  test('branches in markup that share an id stay apart', () => {
    const branch = (name, address, telephone) => ({ '@type': 'Bakery', '@id': SITE, name, address, telephone });
    const html = ld([
      branch('Leeds', '8 Fennel Street, Leeds LS1 4AB', LEEDS_PHONE),
      branch('York', '3 Sloe Road, York YO1 7AB', YORK_PHONE),
    ]);
    expect(listingOf(html)).toMatchObject({ address: null, locations: LOCATIONS });
  });

  test('a main place keeps its own phone only', () => {
    const footer = `<footer>${LEEDS}</footer>`;
    const listing = siteListing({ '/': TITLE + footer, '/about': footer, '/york': `<main>${YORK}</main>${footer}` });
    expect([...brief(listing), listing.locations.length]).toEqual(['Leeds', [LEEDS_PHONE], 2]);
  });

  test("a branch's row takes that branch's facts", () => {
    const frame = (body) => `${TITLE}${HEADER}<main>${body}</main><footer>${LEEDS}</footer>`;
    const pages = {
      '/shops/york': frame(`<h1>York</h1>${YORK}${hours('8am-4pm')}`),
      '/contact': frame(LEEDS + hours('9am-5pm')),
    };
    const listing = siteListing(pages, { scope: 'branch' });
    expect([listing.name, ...brief(listing), listing.hours.mo, listing.locations]).toEqual([
      'Larkspur Bakery',
      'York',
      [YORK_PHONE],
      ['08:00-16:00'],
      null,
    ]);
  });

  test('a branch is told from the others that its page lists', () => {
    const html = `${TITLE}<main><div>${LEEDS}</div><div>${YORK}</div></main>`;
    expect(brief(siteListing({ '/york': html }, { scope: 'branch' }))).toEqual(['York', [YORK_PHONE]]);
  });

  test.each([
    ['in the header', `${HEADER}<main>${YORK}</main>`, [YORK_PHONE]],
    ['alone', '<main><p>3 Sloe Road, York YO1 7AB</p><p>Customer service: 0345 496 0100</p></main>', null],
  ])("a call centre's number %s is not the branch's", (_, html, phones) => {
    expect(brief(siteListing({ '/york': TITLE + html }, { scope: 'branch' }))).toEqual(['York', phones]);
  });

  test('a row for the contact page is a row for the business', () => {
    const pages = {
      '/contact': '<title>Contact</title><p>8 Fennel Street, Leeds LS1 4AB</p>',
      '/': `${TITLE}<header>Tel 0113 496 0123</header>`,
    };
    const listing = siteListing(pages, { scope: 'branch' });
    expect([listing.name, ...brief(listing)]).toEqual(['Larkspur Bakery', 'Leeds', [LEEDS_PHONE]]);
  });
});

describe('on a service', () => {
  const HOST = `<meta property="og:site_name" content="Slotfen">${ld({ '@type': 'Organization', name: 'Slotfen', telephone: '020 7946 0999', sameAs: 'https://x.com/slotfen' })}`;
  const FOOTER =
    '<footer><p>Call 020 7946 0999, help@slotfen.example</p><p>1 Quay Road, London N1 9AB</p><a href="https://instagram.com/slotfen">Instagram</a> © Slotfen</footer>';
  const onService = (main) =>
    siteListing(
      {
        '/larkspur': `<title>Larkspur Bakery - Leeds | Slotfen</title>${HOST}<main><h1>Larkspur Bakery</h1>${main}</main>${FOOTER}`,
      },
      { scope: 'service', origin: 'https://slotfen.example' },
    );
  const OWN = {
    name: 'Larkspur Bakery',
    phones: [LEEDS_PHONE],
    address: { locality: 'Leeds' },
    socials: null,
    emails: null,
    locations: null,
  };

  test("takes the business's text, and neither the service's nor a neighbour's", () => {
    expect(
      onService(`${LEEDS}<p>Need help? 020 7946 0999</p><h2>Similar businesses</h2><h3>Sloe Cakes</h3>${YORK}`),
    ).toMatchObject(OWN);
  });

  test("takes the business's markup among others'", () => {
    const bakery = (name, address, telephone) => ({ '@type': 'Bakery', name, address, telephone });
    const html = ld([
      bakery('Sloe Cakes', '3 Sloe Road, York YO1 7AB', YORK_PHONE),
      bakery('Larkspur Bakery', '8 Fennel Street, Leeds LS1 4AB', LEEDS_PHONE),
    ]);
    expect(onService(html)).toMatchObject(OWN);
  });

  test("takes none of a neighbour's services", () => {
    const makesOffer = { itemOffered: { '@type': 'Service', name: 'Cake decorating class' } };
    const html = ld([
      { '@type': 'Bakery', name: 'Sloe Cakes', makesOffer },
      { '@type': 'Bakery', name: 'Larkspur Bakery' },
    ]);
    expect(onService(LEEDS + html)).toMatchObject({ ...OWN, services: null });
  });

  test("gives nothing where only the service's own details are shown", () => {
    expect(onService('')).toBeNull();
  });
});

describe('other fields', () => {
  const field = (name, html) => listingOf(LEEDS + html)[name];

  test.each([
    [ld({ '@type': ['LocalBusiness', 'CafeOrCoffeeShop'], name: 'Larkspur Bakery' }), 'CafeOrCoffeeShop'],
    [ld({ '@type': 'LocalBusiness', name: 'Larkspur Bakery' }), 'Bakery'],
  ])('the category is the most precise that is stated', (html, category) => {
    expect(field('category', html)).toBe(category);
  });

  test("e-mail addresses are roles', on the business's domain", () => {
    const html =
      '<a href="mailto:Orders@larkspur.example?subject=Hi">Order</a> <p>anna@larkspur.example, anna.info@larkspur.example, info@pixelfen.example</p>';
    expect(field('emails', html)).toEqual(['orders@larkspur.example']);
  });

  test('socials are profiles, not posts, share buttons or a template’s', () => {
    const urls = [
      'facebook.com/sharer/sharer.php?u=x',
      'm.facebook.com/larkspur/?ref=1',
      'instagram.com/p/abc/',
      'twitter.com/wix',
      'youtube.com/watch?v=1',
    ];
    expect(field('socials', urls.map((url) => `<a href="https://${url}">x</a>`).join(''))).toEqual([
      'https://www.facebook.com/larkspur',
    ]);
  });

  test.each([
    ['a decimal comma', ld({ '@type': 'Bakery', geo: { latitude: '53,7997', longitude: '-1,5492' } }), true],
    [
      "a map's pin, not its view",
      '<a href="https://www.google.com/maps/place/x/@53.7,-1.4,12z/data=!3d53.7997!4d-1.5492">Map</a>',
      true,
    ],
    [
      'a close embedded map',
      '<iframe src="https://www.google.com/maps/embed?pb=!1m3!1d2356.1!2d-1.5492!3d53.7997"></iframe>',
      true,
    ],
    [
      'a map of the whole county',
      '<iframe src="https://www.google.com/maps/embed?pb=!1m3!1d90356.1!2d-1.5492!3d53.7997"></iframe>',
      false,
    ],
    ["a template's position abroad", ld({ '@type': 'Bakery', geo: { latitude: -37.817, longitude: 144.955 } }), false],
  ])('coordinates: %s', (_, html, isTaken) => {
    expect(field('geo', html)).toEqual(isTaken ? { latitude: 53.7997, longitude: -1.5492 } : null);
  });

  test.each([
    ['After 30 years we have closed our doors for good. Thank you!', 'permanently_closed'],
    ['Unser Café ist dauerhaft geschlossen.', 'permanently_closed'],
    ['We are temporarily closed for repairs.', 'temporarily_closed'],
    ['Our York branch is permanently closed.', null],
    ['We are not permanently closed!', null],
    ['Montags dauerhaft geschlossen', null],
  ])('%j', (text, status) => {
    expect(field('operatingStatus', `<p>${text}</p>`)).toBe(status);
  });
});

describe('extractListing', () => {
  test('decodes bytes and infers the country', () => {
    const html = Buffer.from(`<meta charset="windows-1252"><title>Café Larkspur</title>${LEEDS}`, 'latin1');
    expect(extractListing([{ url: 'larkspur.example', html }])).toMatchObject({
      name: 'Café Larkspur',
      phones: [LEEDS_PHONE],
    });
  });

  test('names a bad URL or country', () => {
    expect(() => extractListing([{ url: 'not a url', html: '' }])).toThrow('"not a url" is not the URL');
    expect(() => extractListing([], { country: 'Narnia' })).toThrow('"Narnia" is not a country code');
  });
});

describe("other people's details", () => {
  const OWN = '<p>4 rue des Tanneurs<br>56000 Vannes</p><p>Tél. 02 61 91 40 10</p>';

  test('a host named in the footer is not a second branch', () => {
    const footer = '<footer><p>Hébergeur : Cumulo, 9 quai Neuf, 59100 Roubaix, 03 53 01 40 20</p></footer>';
    const { phones, address } = listingOf(OWN + footer, { country: 'FR' });
    expect([phones, address.locality]).toEqual([['+33261914010'], 'Vannes']);
  });

  test('nor is the designer on a contact page that is also the legal notice', () => {
    const html = `<title>Larkspur | Contact et mentions légales</title>${OWN}<h2>Conception</h2><p>Pixelfen, 9 quai Neuf, 59100 Roubaix</p>`;
    expect(siteListing({ '/contact': html }, { country: 'FR' }).address.locality).toBe('Vannes');
  });

  test("a registered office at somebody else's is no address, and a driver's number no phone", () => {
    const { phones, address } =
      listingOf(`<p>Tel. 0113 496 0142</p><p>Ned will fetch you, ring him on 0113 496 0777.</p>
      <footer>Registered office: c/o Quince & Co, 3 Abbey Court, Bath BA1 2AB</footer>`);
    expect([phones, address]).toEqual([['+441134960142'], null]);
  });
});
