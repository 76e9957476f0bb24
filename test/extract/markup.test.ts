import fc from 'fast-check';
import { expect, test } from 'vitest';
import { factsOf } from '../../src/extract/index.js';
import { jsonLdThings } from '../../src/extract/markup/json-ld.js';
import { pageOf } from '../support/pages.js';
import { ld, listingOf } from './listing.js';

const ADDRESS = { street: '8 Fennel Street', locality: 'Leeds', region: null, postalCode: 'LS1 4AB', country: 'GB' };
const POSTAL = { streetAddress: '8 Fennel Street', addressLocality: 'Leeds', postalCode: 'LS1 4AB' };
const BAKERY = {
  '@context': 'https://schema.org',
  '@type': 'Bakery',
  name: 'Larkspur Bakery',
  telephone: '0113 496 0123',
  address: POSTAL,
};
const SOURCE = JSON.stringify(BAKERY);
const OTHER = { name: 'Pixelfen', telephone: '020 7946 0999', address: '1 Sloe Road, London N1 9AB' };
const SHOP = {
  name: 'Larkspur Bakery',
  phone: '0113 496 0123',
  address: { line1: '8 Fennel Street', city: 'Leeds', postcode: 'LS1 4AB' },
};
const data = (id, value) => `<script id="${id}" type="application/json">${JSON.stringify(value)}</script>`;
const flight = (text) => `<script>self.__next_f.push(${JSON.stringify([1, text])})</script>`;

test.each([
  [
    'a graph with references',
    'json-ld',
    ld({ '@graph': [null, { ...BAKERY, address: { '@id': '#a' } }] }) + ld({ '@id': '#a', ...POSTAL }),
  ],
  ['a cycle', 'json-ld', ld({ ...BAKERY, '@id': '#b', subOrganization: { '@id': '#b' } })],
  [
    'odd case and full URLs',
    'json-ld',
    ld({ '@type': ['http://schema.org/bakery'], Telephone: ['tel:01134960123'], 'schema:address': POSTAL }),
  ],
  [
    'an address in one string',
    'json-ld',
    ld({ ...BAKERY, address: '8 Fennel Street\nLeeds, LS1 4AB\nUnited Kingdom' }),
  ],
  [
    'a whole address in the street field',
    'json-ld',
    ld({ ...BAKERY, address: { streetAddress: '8 Fennel Street, Leeds LS1 4AB' } }),
  ],
  ['a trailing comma', 'json-ld', ld(SOURCE.replace(/}$/, ',}'))],
  ['a wrapper and a semicolon', 'json-ld', ld(`//<![CDATA[\n${SOURCE};\n//]]>`)],
  ['two objects in a row', 'json-ld', ld(`{"@type":"WebSite"}${SOURCE}`)],
  ['quotes as entities', 'json-ld', ld(SOURCE.replaceAll('"', '&quot;'))],
  ['unescaped quotes', 'json-ld', ld(SOURCE.replace('{', '{"slogan":"the "best" loaf",'))],
  ['a broken block beside it', 'json-ld', ld('['.repeat(50_000)) + ld(BAKERY)],
  [
    "an agency as the site's creator",
    'json-ld',
    ld({ '@type': 'WebSite', creator: { '@type': 'ProfessionalService', ...OTHER } }) + ld(BAKERY),
  ],
  [
    "an agency's own block",
    'json-ld',
    ld({ '@type': 'Organization', url: 'https://pixelfen.example', ...OTHER }) + ld(BAKERY),
  ],
  ["an event's venue", 'json-ld', ld({ '@type': 'FoodEvent', location: { '@type': 'Hotel', ...OTHER } }) + ld(BAKERY)],
  ['a department', 'json-ld', ld({ ...BAKERY, department: { '@type': 'Pharmacy', ...OTHER } })],
  [
    'microdata with itemref',
    'microdata',
    `<div itemscope itemtype="https://schema.org/Bakery" itemref="a"><meta itemprop="telephone" content="0113 496 0123"></div>
     <p id="a" itemprop="address" itemscope><meta itemprop="streetAddress" content="8 Fennel Street"><span itemprop="addressLocality">Leeds</span> <span itemprop="postalCode">LS1 4AB</span></p>`,
  ],
  [
    'RDFa',
    'rdfa',
    `<div vocab="https://schema.org/" typeof="Bakery"><span property="telephone">0113 496 0123</span>
     <p property="address" typeof="PostalAddress"><span property="streetAddress">8 Fennel Street</span> <span property="addressLocality">Leeds</span> <span property="postalCode">LS1 4AB</span></p></div>`,
  ],
  [
    'an hCard',
    'microformat',
    '<div class="vcard"><p class="tel">0113 496 0123</p><p class="adr"><span class="street-address">8 Fennel Street</span> <span class="locality">Leeds</span> <span class="postal-code">LS1 4AB</span></p></div>',
  ],
  [
    'Open Graph',
    'meta',
    Object.entries({
      street_address: '8 Fennel Street',
      locality: 'Leeds',
      postal_code: 'LS1 4AB',
      phone_number: '0113 496 0123',
    })
      .map(([name, content]) => `<meta property="business:contact_data:${name}" content="${content}">`)
      .join(''),
  ],
  [
    'Squarespace',
    'embedded',
    `<script>Static = window.Static || {}; Static.SQUARESPACE_CONTEXT = ${JSON.stringify({
      website: { location: { addressLine1: '8 Fennel Street', addressLine2: 'Leeds, England, LS1 4AB' } },
      websiteSettings: { contactPhoneNumber: '0113 496 0123' },
    })};</script>`,
  ],
  [
    'Wix',
    'embedded',
    data('wix-warmup-data', {
      app: { businessLocationFormatted: '8 Fennel Street, Leeds LS1 4AB, UK', businessPhone: '0113 496 0123' },
    }),
  ],
  ['Next.js pages', 'embedded', data('__NEXT_DATA__', { props: { pageProps: { shop: SHOP, similar: [OTHER] } } })],
  ['Next.js rows', 'embedded', flight(`1:"x"\n2:${JSON.stringify(['$', 'p', null, { shop: SHOP }])}\n`)],
  [
    'JSON-LD split over Next.js chunks',
    'json-ld',
    flight(`5:T9a,${SOURCE.slice(0, 50)}`) + flight(`${SOURCE.slice(50)}6:null\n`),
  ],
  ['JSON-LD as a Next.js string', 'json-ld', flight(`5:${JSON.stringify({ __html: SOURCE })}\n`)],
  [
    'Nuxt',
    'embedded',
    data('__NUXT_DATA__', [
      ['Reactive', 1],
      { self: 1, shop: 2 },
      { phone: 3, address: 4 },
      '0113 496 0123',
      '8 Fennel Street, Leeds LS1 4AB',
    ]),
  ],
])('%s', (_, method, html) => {
  expect(listingOf(html)).toMatchObject({
    name: 'Larkspur Bakery',
    phones: ['+441134960123'],
    address: ADDRESS,
    sources: { address: { method } },
  });
});

test('a block that is cut short gives no half of a fact', () => {
  expect(listingOf(ld(SOURCE.slice(0, SOURCE.indexOf('4AB'))))).toBeNull();
});

test('placeholders are no facts', () => {
  const address = { ...POSTAL, postalCode: '00000', addressRegion: '%region%' };
  const listing = listingOf(ld({ ...BAKERY, telephone: 'null', address, geo: { latitude: 0, longitude: 0 } }));
  expect(listing).toMatchObject({ phones: null, geo: null, address: { postalCode: null, region: null } });
});

test("Squarespace's hours and marker are read", () => {
  const context = {
    website: {
      location: { addressLine1: '8 Fennel Street', mapLat: 53.7, mapLng: -1.4, markerLat: 53.7997, markerLng: -1.5492 },
    },
    websiteSettings: { businessHours: { monday: { text: '9am - 5pm' }, sunday: { text: '' } } },
  };
  const listing = listingOf(`<script>Static.SQUARESPACE_CONTEXT = ${JSON.stringify(context)};</script>`);
  expect([listing.hours, listing.geo]).toEqual([{ mo: ['09:00-17:00'] }, { latitude: 53.7997, longitude: -1.5492 }]);
});

test('the outline has names and no values', () => {
  expect(factsOf(pageOf(ld({ '@type': 'Bakery', name: 'Larkspur' })), { country: null, now: 0 }).outline).toEqual({
    types: ['bakery'],
    properties: ['name'],
  });
});

test('damage to one block never costs the next', () => {
  fc.assert(
    fc.property(fc.nat(SOURCE.length), fc.nat(20), fc.string(), (at, length, junk) => {
      const things = jsonLdThings([SOURCE.slice(0, at) + junk + SOURCE.slice(at + length), '{"name":"Tansy"}']);
      expect(things.at(-1).properties.get('name')).toEqual(['Tansy']);
    }),
    { seed: 4, numRuns: 300 },
  );
});
