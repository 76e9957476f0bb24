// The shapes in which one page holds a chain's branches.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placesIn } from '../../src/data/places.js';
import { readAddresses } from '../../src/extract/address/read.js';
import { commits } from '../../src/rules/commits.js';
import { attribute, branchesOn, each, jsonScript, readLocator, SHOPS } from '../support/locators.js';

const whole = ({ street, town, code }) => `${street}, ${town} ${code}`;
const flat = (s) => ({
  id: s.id,
  name: s.town,
  address: s.street,
  city: s.town,
  zip: s.code,
  phone: s.tel,
  lat: s.lat,
  lng: s.lng,
});
const script = (code) => `<script>${code}</script>`;
const file = (text) =>
  `<script type="application/json" id="__LOADED_FILE__">${JSON.stringify(text).replaceAll('<', '\\u003c')}</script>`;
const directions = (s) =>
  `<a href="https://www.google.com/maps/dir/?api=1&destination=${s.lat},${s.lng}">Directions</a>`;
const card = (s, name = s.town, more = '') =>
  `<div class="card"><h3>${name}</h3>${more}<p>${s.street}<br>${s.town}<br>${s.code}</p><p>${s.tel}</p>${directions(s)}</div>`;
const summary = (branches) =>
  branches.map(({ address, phones, geo }) => [
    address.street,
    address.postalCode,
    phones?.[0],
    geo?.latitude,
    geo?.longitude,
  ]);
const ALL = SHOPS.map(({ street, code, phone, lat, lng }) => [street, code, phone, lat, lng]);
const towns = (body, options) =>
  branchesOn(body, options).map(
    ({ address, operatingStatus }) => address.locality + (operatingStatus ? ` ${operatingStatus}` : ''),
  );

test.each([
  ['flat JSON', jsonScript({ data: { stores: SHOPS.map(flat) } })],
  ['JSON by id', jsonScript({ shops: Object.fromEntries(SHOPS.map((s) => [s.id, flat(s)])) })],
  ['JSON by region', jsonScript(SHOPS.map((s) => ({ name: 'North', stores: [flat(s)] })))],
  [
    'GeoJSON',
    jsonScript({
      type: 'FeatureCollection',
      features: SHOPS.map((s) => ({
        type: 'Feature',
        geometry: { type: 'Point', coordinates: [s.lng, s.lat] },
        properties: { title: s.town, full_address: whole(s), tel: s.tel },
      })),
    }),
  ],
  [
    'edges and nodes',
    jsonScript({
      edges: SHOPS.map((s) => ({
        node: {
          title: { rendered: s.town },
          acf: {
            location: { address: whole(s), lat: s.lat, lng: s.lng },
            contact: { fax: '0113 496 0000', phone_number: s.tel },
          },
        },
      })),
    }),
  ],
  [
    'an address in parts',
    jsonScript(
      SHOPS.map((s) => ({
        displayName: s.town,
        address: {
          streetName: s.street.replace(/^\d+ /, ''),
          number: Number.parseInt(s.street, 10),
          city: { name: s.town },
          postalCode: s.code,
          country: { isocode: 'GB', name: 'United Kingdom' },
        },
        phones: [
          { type: 'fax', number: '0113 496 0000' },
          { type: 'main', number: s.tel },
        ],
        geoPoint: { latitude: s.lat, longitude: s.lng },
      })),
    ),
  ],
  [
    'lines in a list',
    jsonScript(
      SHOPS.map((s) => ({
        name: s.town,
        address: [s.street, s.town, s.code],
        telephone: s.tel,
        latlng: `${s.lat}, ${s.lng}`,
      })),
    ),
  ],
  [
    'prefixed keys, and an area code apart',
    jsonScript(
      SHOPS.map((s) => ({
        sl_store: s.town,
        sl_address: s.street,
        sl_city: s.town,
        sl_zip: s.code,
        area_code: s.tel.slice(0, 4),
        sl_phone: s.tel.slice(5),
        sl_latitude: `${s.lat}`,
        sl_longitude: `${s.lng}`,
      })),
    ),
  ],
  [
    'swapped coordinates with commas',
    jsonScript(
      SHOPS.map((s) => ({ ...flat(s), lat: `${s.lng}`.replace('.', ','), lng: `${s.lat}`.replace('.', ',') })),
    ),
  ],
  ['phones that are numbers', jsonScript(SHOPS.map((s) => ({ ...flat(s), phone: Number(s.phone.slice(3)) })))],
  [
    'a link to a map',
    jsonScript(SHOPS.map(({ lat, lng, ...s }) => ({ ...flat(s), mapUrl: `https://maps.google.com/?q=${lat},${lng}` }))),
  ],
  [
    'names and values',
    jsonScript(
      SHOPS.map((s) => ({
        name: s.town,
        lat: s.lat,
        lng: s.lng,
        address: whole(s),
        fields: [
          { name: 'Phone', value: s.tel },
          { name: 'Parking', value: 'Yes' },
        ],
      })),
    ),
  ],
  [
    'a street under an unknown key',
    jsonScript(SHOPS.map((s) => ({ ...flat(s), address: undefined, zone: 'Zone 3', whereabouts: s.street }))),
  ],
  [
    'positions as well-known text',
    jsonScript(SHOPS.map(({ lat, lng, ...s }) => ({ ...flat(s), field_geo: `POINT (${lng} ${lat})` }))),
  ],
  ['one-letter keys', jsonScript(SHOPS.map((s) => ({ n: s.town, a: whole(s), p: s.tel, la: s.lat, lo: s.lng })))],
  [
    'a table with a header',
    jsonScript({
      values: [
        ['Name', 'Address', 'Town', 'Postcode', 'Phone', 'Lat', 'Lng'],
        ...SHOPS.map((s) => [s.town, s.street, s.town, s.code, s.tel, s.lat, s.lng]),
      ],
    }),
  ],
  [
    'JSON-LD',
    each(
      SHOPS,
      (s) =>
        `<script type="application/ld+json">${JSON.stringify({ '@type': 'Store', name: s.town, telephone: s.phone, address: { streetAddress: s.street, addressLocality: s.town, postalCode: s.code }, geo: { latitude: s.lat, longitude: s.lng } })}</script>`,
    ),
  ],
  [
    'a stream of Next.js',
    script(
      `self.__next_f.push([1,${JSON.stringify(`5:["$","div",null,${JSON.stringify({ stores: SHOPS.map(flat) })}]\n`)}])`,
    ),
  ],
  ['JSON.parse', script(`window.STATE = JSON.parse(${JSON.stringify(JSON.stringify({ stores: SHOPS.map(flat) }))});`)],
  [
    'arrays with no keys',
    script(
      `var pins = [${each(SHOPS, (s) => `['<b>${s.town}</b><br>${s.street}<br>${s.town} ${s.code}<br>Tel: ${s.tel}', ${s.lat}, ${s.lng}, ${s.id}],`)}];`,
    ),
  ],
  [
    'calls',
    script(
      `function init() { ${each(SHOPS, (s) => `addPin(${s.lat}, ${s.lng}, "${s.town}", "${whole(s)}", "${s.tel}");`)} }`,
    ),
  ],
  [
    'pushes with constructors',
    script(
      `const all = []; ${each(SHOPS, (s) => `all.push({ position: new maps.LatLng(${s.lat}, ${s.lng}), title: '${s.town}', content: '<p>${s.street}<br>' + '${s.town} ${s.code}</p>' + \`<a href="tel:${s.phone}">Call</a>\`, shown: !0 });`)}`,
    ),
  ],
  [
    'a function that is handed its values',
    script(
      `window.__NUXT__=(function(a,b,c,d){return {data:[{shops:[${SHOPS.map((s, at) => `{name:${'abcd'[at]},city:${'abcd'[at]},street:"${s.street}",zip:"${s.code}",phone:"${s.tel}",lat:${s.lat},lng:${s.lng}}`)}]}]}}(${SHOPS.map((s) => `"${s.town}"`)}));`,
    ),
  ],
  ['JSONP', file(`cb_17(${JSON.stringify({ locations: SHOPS.map(flat) })})`)],
  [
    'XML attributes',
    file(
      `<?xml version="1.0"?><markers>${each(SHOPS, (s) => `<marker name="${s.town}" address="${whole(s)}" phone="${s.tel}" lat="${s.lat}" lng="${s.lng}"/>`)}</markers>`,
    ),
  ],
  [
    'XML elements',
    file(
      `<locator><store>${each(SHOPS, (s) => `<item><location>${s.town}</location><address>${whole(s)}</address><latitude>${s.lat}</latitude><longitude>${s.lng}</longitude><telephone>${s.tel}</telephone></item>`)}</store></locator>`,
    ),
  ],
  [
    'KML with extended data',
    file(
      `<kml><Document><Folder>${each(SHOPS, (s) => `<Placemark><name>${s.town}</name><ExtendedData><Data name="Address"><value>${whole(s)}</value></Data><Data name="Phone"><value>${s.tel}</value></Data></ExtendedData><Point><coordinates>\n ${s.lng},${s.lat},0\n</coordinates></Point></Placemark>`)}</Folder></Document></kml>`,
    ),
  ],
  [
    'CSV',
    file(
      `name,address,phone,latitude,longitude\n${each(SHOPS, (s) => `${s.town},"${whole(s)}",${s.tel},${s.lat},${s.lng}`)}`,
    ),
  ],
  ['JSON in an attribute', `<store-map :stores="${attribute(SHOPS.map(flat))}"></store-map>`],
  ['JSON on each marker', each(SHOPS, (s) => `<div data-store="${attribute(flat(s))}"></div>`)],
  [
    'markers with text inside',
    each(
      SHOPS,
      (s) =>
        `<li data-lat="${s.lat}" data-lng="${s.lng}"><strong>${s.town}</strong><p>${whole(s)}</p><a href="tel:${s.phone}">${s.tel}</a></li>`,
    ),
  ],
  [
    'microdata',
    each(
      SHOPS,
      (s) =>
        `<div itemscope itemtype="https://schema.org/Store"><b itemprop="name">${s.town}</b><p>${whole(s)}</p><p>${s.tel}</p><span itemprop="geo" itemscope><meta itemprop="latitude" content="${s.lat}"><meta itemprop="longitude" content="${s.lng}"></span></div>`,
    ),
  ],
  ['cards', each(SHOPS, (s) => card(s))],
  [
    'folded cards with an icon for a link',
    each(
      SHOPS,
      (s) =>
        `<div><button>${s.town}</button><div hidden><p>${whole(s)}</p><p>T: ${s.tel}</p>${directions(s).replace('Directions', '<img src="pin.png">')}</div></div>`,
    ),
  ],
  [
    'rows of a table',
    `<table><tr><th>Shop</th><th>Address</th><th>Phone</th></tr>${each(SHOPS, (s) => `<tr><td>${s.town}</td><td>${whole(s)}</td><td>${s.tel}</td><td>${directions(s)}</td></tr>`)}</table>`,
  ],
  [
    'a run of headings',
    each(SHOPS, (s) => `<h2>${s.town}</h2><p>${whole(s)}</p><p>Phone ${s.tel}</p><p>${directions(s)}</p>`),
  ],
  [
    'cards beside a map of their positions',
    each(SHOPS, (s) => card(s).replace(directions(s), '')) +
      script(`var pins = [${SHOPS.map((s) => `{ title: '${s.town}', lat: ${s.lat}, lng: ${s.lng} }`)}];`),
  ],
  [
    'cards with embedded maps',
    each(SHOPS, (s) =>
      card(s).replace(
        directions(s),
        `<iframe src="https://maps.google.com/maps?q=${s.lat},${s.lng}&output=embed"></iframe>`,
      ),
    ),
  ],
])('branches in %s', (_, body) => expect(summary(branchesOn(body))).toEqual(ALL));

test.each([
  [
    'DE',
    { filiale: 'Köln', strasse: 'Gerberweg', hausnummer: '12a', plz: 50667, ort: 'Köln', telefon: '0221 4710123' },
    'Gerberweg 12a',
    '50667',
    '+492214710123',
  ],
  [
    'DE',
    { name: 'Dresden', adresse: 'Gerberweg 12<br>01067 Dresden', telefon: '0351 4710123' },
    'Gerberweg 12',
    '01067',
    '+493514710123',
  ],
  [
    'US',
    {
      name: 'Salem',
      address1: '410 Wharf St',
      address2: 'Suite 2',
      city: 'Salem',
      state: 'MA',
      zip: 1970,
      phone: 9785550142,
    },
    '410 Wharf St, Suite 2',
    '01970',
    '+19785550142',
  ],
  [
    'PL',
    { nazwa: 'Łódź', ulica: 'ul. Tkacka 7', kod_pocztowy: '90-301', miasto: 'Łódź', telefon: '42 555 01 23' },
    'ul. Tkacka 7',
    '90-301',
    '+48425550123',
  ],
  [
    'JP',
    { 店舗名: '桜台店', 郵便番号: '166-0002', 住所: '東京都杉並区桜台2-4-1', 電話番号: '03-5555-0123' },
    expect.stringContaining('桜台2-4-1'),
    '166-0002',
    '+81355550123',
  ],
])('keys and addresses in %s: %o', (country, store, street, postalCode, phone) => {
  const other = {
    ...store,
    ...Object.fromEntries(
      Object.entries(store).map(([key, value]) => [
        key,
        typeof value === 'string' ? value.replace(/[127]/, '9') : value,
      ]),
    ),
  };
  const [{ facts }] = readLocator(jsonScript([store, other]), { country }).sightings;
  expect(facts).toMatchObject({ address: { street, postalCode, country }, phones: [phone] });
});

describe('entries that are no open branch', () => {
  const withFirst = (fields) => jsonScript(SHOPS.map((s, at) => ({ ...flat(s), ...(at ? {} : fields) })));
  const REST = ['Bristol', 'Sheffield', 'Manchester'];

  test.each([
    [{ name: 'Leeds - COMING SOON' }],
    [{ name: 'Leeds - Opening Spring 2027!' }],
    [{ name: 'Leeds (opens 3rd March)' }],
    [{ name: 'Leeds – Neueröffnung im Mai' }],
    [{ status: 'Coming in 2028' }],
    [{ name: 'Test store' }],
    [{ name: 'Head Office' }],
    [{ status: 'comingSoon' }],
    [{ isActive: 0 }],
    [{ status: 'closed' }],
    [{ openingDate: '2027-06-01' }],
    [{ type: 'stockist' }],
    [{ categories: [{ name: 'Authorised Dealer' }] }],
  ])('%o is left out', (fields) => expect(towns(withFirst(fields))).toEqual(REST));

  test.each([
    [{ name: 'Leeds (CLOSED)' }, 'permanently_closed'],
    [{ status: 'CLOSED_PERMANENTLY' }, 'permanently_closed'],
    [{ temporarilyClosed: true }, 'temporarily_closed'],
  ])('%o is marked', (fields, status) => expect(towns(withFirst(fields))).toEqual([`Leeds ${status}`, ...REST]));

  test.each(['Leeds (opening May 2019)', 'Leeds - opens Monday', 'Leeds - new opening hours 2027'])(
    '%s is open',
    (name) => expect(towns(withFirst({ name }))).toEqual(['Leeds', ...REST]),
  );

  test('a farm is not shut', () => expect(towns(withFirst({ name: 'Leeds La Ferme' }))).toEqual(['Leeds', ...REST]));

  test('shops that are shut for the night stay', () =>
    expect(towns(jsonScript(SHOPS.map((s) => ({ ...flat(s), isOpen: false, status: 'closed' }))))).toEqual([
      'Leeds',
      ...REST,
    ]));

  test('a card with a badge', () =>
    expect(
      towns(
        each(SHOPS, (s, at) =>
          card(
            s,
            s.town,
            ['<span>Opening soon!</span>', '<p>This shop has closed down.</p>', '<p>New café coming soon</p>'][at],
          ),
        ),
      ),
    ).toEqual(['Bristol permanently_closed', 'Sheffield', 'Manchester']));

  test('a repeated entry is one branch, and an old one at its address does not shut it', () =>
    expect(
      towns(
        jsonScript([
          { ...flat(SHOPS[0]), id: 1, name: 'Leeds (closed)' },
          ...SHOPS.map(flat),
          { ...flat(SHOPS[1]), id: 99, address: '41 Chandler Rd' },
        ]),
      ),
    ).toEqual(['Leeds', ...REST]));

  test.each([
    ['a heading', '', (s) => `<h3>${s.town}</h3><p>${s.street}</p>`],
    ['a line', jsonScript(SHOPS.map(flat)), (s) => `<p>${s.town}</p><p>${s.street}</p>`],
  ])('a street does not take its town from the next card’s name in %s', (_, data, draw) => {
    const found = branchesOn(each(SHOPS, draw) + data).map(({ address }) => `${address.street}, ${address.locality}`);
    expect(SHOPS.map((s) => `${s.street}, ${s.town}`)).toEqual(expect.arrayContaining(found));
  });

  test('two shops in one street stay two', () =>
    expect(
      branchesOn(jsonScript([flat(SHOPS[0]), { ...flat(SHOPS[0]), id: 2, address: '210 Fennel Street' }])),
    ).toHaveLength(2));
});

describe('whose they are', () => {
  const STOCKISTS = ['The Larder Door', 'Pike & Plover', 'Hollin Farm Deli', 'Verity Gifts'];

  test('shops with names of their own are not branches', () =>
    expect(towns(each(SHOPS, (s, at) => card(s, STOCKISTS[at])))).toEqual([]));

  test.each([
    ['venues', ['Aire Hall', 'Tithe Barn', 'Cutlers Loft', 'Lace Mill'], ''],
    [
      'venues that are named for their towns',
      ['Leeds Castle', 'Bristol Museum', 'Sheffield Arena', 'Manchester Hall'],
      '',
    ],
    ['shops on a page about stockists', SHOPS.map((s) => `${s.town} Wholefoods`), '<p>Try one of our stockists.</p>'],
  ])('%s are not, whatever the link says', (_, names, lead) =>
    expect(towns(lead + each(SHOPS, (s, at) => card(s, names[at])), { callsThemOurs: true })).toEqual([]),
  );

  test('other chains’ shops are not', () =>
    expect(towns(each(SHOPS, (s, at) => card(s, `${at < 2 ? 'Norda' : 'Valumart'} ${s.town}`)))).toEqual([]));

  test('shops that are named for a part of town are', () =>
    expect(towns(each(SHOPS, (s, at) => card(s, `${at < 2 ? 'North' : 'Central'} ${s.town}`)))).toHaveLength(4));

  const area = { '@type': 'Plumber', name: 'Quince Pantry Leeds', address: { addressLocality: 'Leeds' } };
  const streetless = `<script type="application/ld+json">${JSON.stringify(area)}</script>`;
  test.each([
    ['Leeds Town Hall, ', '', []],
    ['Last week’s job: ', streetless, []],
    ['Opposite the Town Hall, ', '', ['Leeds']],
    ['Address: ', streetless, ['Leeds']],
  ])('on a page about a town, the address after %j', (lead, head, expected) => {
    const body = `<p>Call ${SHOPS[0].tel}</p><p>${lead}${whole(SHOPS[0])}</p>`;
    expect(towns(body, { title: 'Quince Pantry Leeds', path: '/shops/leeds', isList: false, head })).toEqual(expected);
  });

  test('shops that are named for their districts are', () =>
    expect(towns(each(SHOPS, (s, at) => card(s, ['Headingley', 'Clifton', 'Kelham', 'Rusholme'][at])))).toHaveLength(
      4,
    ));

  test('pubs with names of their own are, where the site says so and gives their hours', () =>
    expect(
      towns(
        each(SHOPS, (s, at) =>
          card(s, ['The Plough', 'The Swan', 'The Bell', 'The Ship'][at], '<p>Mon-Sun 12:00-23:00</p>'),
        ),
        { callsThemOurs: true },
      ),
    ).toHaveLength(4));

  test('stockists among the chain’s own shops', () =>
    expect(
      towns(
        jsonScript(SHOPS.map((s, at) => ({ ...flat(s), name: at < 2 ? `Quince Pantry ${s.town}` : STOCKISTS[at] }))),
      ),
    ).toEqual(['Leeds', 'Bristol']));

  test('stockists under a heading of their own', () =>
    expect(
      towns(
        `${each(SHOPS.slice(0, 2), (s) => card(s))}<h2>Stockists</h2>${each(SHOPS.slice(2), (s) => card(s, `${s.town} Wholefoods`))}`,
      ),
    ).toEqual(['Leeds', 'Bristol']));

  test('a number and a position that all share are the chain’s, and zeros are no position', () => {
    const branches = branchesOn(
      jsonScript(
        SHOPS.map((s, at) => ({ ...flat(s), phone: '0118 496 0111', lat: at ? 52.4812 : 0, lng: at ? -1.9021 : 0 })),
      ),
    );
    expect(branches.map(({ phones, geo }) => [phones, geo])).toEqual(SHOPS.map(() => [null, null]));
  });
});

describe('a branch’s own page', () => {
  const [leeds, ...others] = SHOPS;
  const own = (body, head = '') =>
    branchesOn(body, { title: 'Leeds', path: '/shops/leeds', isList: false, head }).find(({ url }) =>
      url?.endsWith('/leeds'),
    );

  test('has neither the footer’s phone nor its neighbours’ facts', () => {
    const nearby = each(others, (s) => card(s, `<a href="/shops/${s.slug}">${s.town}</a>`, '<p>Mon-Sun 7am-11pm</p>'));
    const branch = own(
      `<section><p>${whole(leeds)}</p><h2>Opening hours</h2><p>Mon-Sat 9am-6pm</p></section><section><h2>More shops</h2>${nearby}</section>`,
    );
    expect(branch).toMatchObject({
      address: { street: leeds.street },
      phones: null,
      geo: null,
      hours: { mo: ['09:00-18:00'] },
    });
  });

  test.each([
    script(`L.map('map').setView([${leeds.lat}, ${leeds.lng}], 15);`),
    script(`var here = new google.maps.LatLng(${leeds.lat}, ${leeds.lng});`),
    script(`var lat = ${leeds.lat};\nvar lng = ${leeds.lng};`),
    `<div id="map" data-latitude="${leeds.lat}" data-longitude="${leeds.lng}"></div>`,
  ])('takes its position from %s', (map) =>
    expect(own(`<p>${whole(leeds)}</p><p>${leeds.tel}</p>${map}`).geo).toEqual({
      latitude: leeds.lat,
      longitude: leeds.lng,
    }),
  );

  test('may be all data', () =>
    expect(own(jsonScript({ props: { pageProps: { store: flat(leeds) } } }))).toMatchObject({ phones: [leeds.phone] }));
});

test('each of 700 cards keeps its own phone', () => {
  const many = Array.from({ length: 700 }, (_, at) => ({
    ...SHOPS[0],
    street: `${at + 1} Fennel Street`,
    tel: `0113 496 0${String(at + 100)}`,
  }));
  expect(
    branchesOn(each(many, (s) => card(s))).map(({ address, phones }) => [address.street, phones?.[0].slice(-3)]),
  ).toEqual(many.map(({ street, tel }) => [street, tel.slice(-3)]));
});

test.each([
  ['<ul id="l"></ul>', true],
  ['<div id="x1"> </div>', true],
  ['<ul id="l"><li>Jam</li></ul><div></div>', false],
])('an empty list is a place for scripts to draw branches: %s', (body, hasMap) =>
  expect(readLocator(body).hasMap).toBe(hasMap),
);

test.each([
  ['JP', '〒460-0003 愛知県名古屋市中区錦2-7-9', '錦2-7-9'],
  ['JP', '〒105-0014 東京都港区芝3-2-9', '芝3-2-9'],
  ['JP', '〒104-0061 東京都中央区銀座6-2-1 TEL 03-5555-0123', '銀座6-2-1'],
  ['GB', 'Quince Ltd, registered office 1 Tansy Yard, Derby DE1 3AH', '1 Tansy Yard'],
  ['GB', 'Office 1, Tansy Yard, Derby DE1 3AH', 'Office 1, Tansy Yard'],
])('the street in %s of %s', (country, line, street) =>
  expect(readAddresses([line], country).map((address) => address.street)).toEqual([street]),
);

test('periods count their days from Sunday, however long it is', () => {
  const periods = [0, 1, 2, 3, 4, 5, 6].map((day) => ({
    open: { day, time: '0900' },
    close: { day, time: day === 6 ? '1300' : '1800' },
  }));
  const [{ hours }] = branchesOn(jsonScript(SHOPS.map((s) => ({ ...flat(s), periods }))));
  expect(hours).toMatchObject({ fr: ['09:00-18:00'], sa: ['09:00-13:00'], su: ['09:00-18:00'] });
});

test('a script is never run', () => {
  expect(
    towns(script(`globalThis.wasRun = true; while (true) {} var shops = ${JSON.stringify(SHOPS.map(flat))};`)),
  ).toHaveLength(4);
  expect(globalThis.wasRun).toBeUndefined();
});

test('the places are found under any keys and beside any other data', () => {
  const wrapping = fc.array(
    fc.tuple(fc.constantFrom('data', 'result', 'x', 'props', 'items'), fc.jsonValue({ maxDepth: 2 })),
    { maxLength: 6 },
  );
  fc.assert(
    fc.property(wrapping, (levels) => {
      const value = levels.reduce((inner, [key, other]) => ({ other, [key]: inner }), SHOPS.map(flat));
      expect(placesIn(value).places.flatMap(({ values }) => values.postalCode ?? [])).toEqual(
        SHOPS.map(({ code }) => code),
      );
    }),
    { seed: 29, numRuns: 100 },
  );
});

test.each([
  ['action=store_search&autoload=1', false],
  ['nonce=1f&action=asl_load_stores', false],
  ['action=logout', true],
  ['action=vote', true],
  ['action=import_stores', true],
  ['action=get_stores&action=vote', true],
  ['action=get_stores&add-to-cart=4', true],
])('of WordPress’s script endpoint, only a list of branches may be asked for: %s', (query, isRefused) =>
  expect(commits(new URL(`https://quince.example/wp-admin/admin-ajax.php?${query}`))).toBe(isRefused),
);
