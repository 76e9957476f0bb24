// Any address of a business reaches all its records, and no other's.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf, businessAt, identityOf } from '../../src/model/business.js';
import { covers, reaches } from '../../src/model/restriction.js';
import { businessMeant } from '../../src/owners/business.js';
import { parseOwnedSite } from '../../src/owners/scope.js';

const siteAt = (address, name = null, hosting = 'shared', plate = { phones: null }) => {
  const url = new URL(`https://${address}`).href;
  return { url, finalUrl: null, hosting, name, plate, business: businessAt(new URL(url), hosting) };
};

/** The sites that a request for this address reaches, or 'many'. */
async function reached(sites, typed, by = 'owner') {
  const under = (cover) => sites.filter((site) => reaches(cover, site));
  const stops = {
    sitesUnder: async (cover) => under(cover),
    nameplates: async () => new Map(sites.flatMap(({ url, name, plate }) => (name ? [[url, { name, ...plate }]] : []))),
  };
  const { scopes, isMany } = await businessMeant(stops, parseOwnedSite(typed), by);
  const found = new Set(scopes.flatMap((scope) => under({ kind: 'opt-out', ...scope })));
  return isMany ? 'many' : sites.filter((site) => found.has(site));
}

const NAMES = ['wren', 'wren-two', 'wrens', 'orchid', 'café-bleu', 'vetch', 'nigella'];
const LAYOUTS = [
  (name) => [`/${name}`],
  (name) => [`/a/${name}`],
  (name) => [`/salons/leeds/${name}`],
  (name) => [`/app/book/${name}`],
  (name) => [`/profil/${name}.html`],
  (_, n) => [`/venue/${100 + n}`],
  (_, n) => ['/classic/ws', `studioid=${1 + n * 10}`],
  (_, n) => ['/widget.php', `rid=${1 + n * 10}`],
  (name) => ['/book', `b=${name}`],
];
const variation = fc.record({
  host: fc.constantFrom('', 'www.', 'm.', 'mobile.', 'de.'),
  language: fc.constantFrom('', '/de', '/en-GB', '/pt_BR', '/gb/en'),
  view: fc.constantFrom('', '/', '/reviews', '/all-offer', '/Menu/', '/de'),
  params: fc.subarray([
    'share=true',
    'utm_source=app',
    'fbclid=x1',
    'lang=fr',
    'sView=day',
    'stype=-9',
    'tab=3',
    'map=true',
  ]),
  isUpper: fc.boolean(),
});
function written([path, key], { host, language, view, params, isUpper }) {
  const query = [...params.slice(0, 1), ...(key ? [key] : []), ...params.slice(1)].join('&');
  const target = `${language}${path}${path.includes('.') ? '' : view}${query && `?${query}`}`;
  return `${host}slots.example${isUpper ? target.toUpperCase() : target}`;
}

test("on any shared host, any address of a business reaches all its records and no other's", async () => {
  const tenant = fc.record({ stored: fc.array(variation, { maxLength: 3 }), typed: variation, isListed: fc.boolean() });
  const tenants = fc.array(tenant, { minLength: 1, maxLength: NAMES.length });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...LAYOUTS), tenants, async (layout, all) => {
      const own = all.map(({ stored, isListed }, n) =>
        stored.map((way) => siteAt(written(layout(NAMES[n], n), way), isListed ? `Salon ${NAMES[n]}` : null)),
      );
      const sites = [siteAt(written(layout('other', 50), { ...all[0].typed }), 'Salon Other'), ...own.flat()];
      for (const [n, { typed }] of all.entries())
        expect(await reached(sites, written(layout(NAMES[n], n), typed))).toEqual(own[n]);
    }),
    { seed: 24, numRuns: 400 },
  );
});

test('an identity reads back as itself, and covers the address that it came from', () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true }), (href) => {
      const identity = identityOf(addressOf(new URL(href)));
      const { hostname, pathname, search } = new URL(`https://${identity}`);
      expect(identityOf(addressOf(new URL(`https://${identity}`)))).toBe(identity);
      expect(covers({ kind: 'opt-out', host: hostname, path: pathname + search }, new URL(href))).toBe(true);
    }),
    { seed: 24, numRuns: 500 },
  );
});

const NEIGHBOURS = [
  '/a/other',
  '/ws?studioid=14&stype=-7',
  '/?venue=9',
  '/leeds/other',
  '/go?k=other&x=1',
  '/w?cid=1&rid=5',
];
test.each([
  ['a share link', ['/a/orchid?pId=4411'], '/a/orchid?share=true&pId=4411', 'The Flower Room'],
  ['a query that only the stored page has', ['/a/orchid', '/a/orchid?pId=7'], '/a/orchid?pId=7', null],
  ['an unknown tracking key', ['/a/orchid?pId=4411'], '/a/orchid?zx=1', null],
  ['two values of an unknown key', ['/orchid?zx=1', '/orchid?zx=2'], '/orchid?zx=3', 'Salon Orchid'],
  ['the page above', ['/orchid/looks?page=2'], '/orchid', 'The Flower Room'],
  ['an unknown view beside the stored one', ['/a/orchid/looks', '/a/orchid/news'], '/a/orchid/jobs', 'Salon Orchid'],
  ['one service of its menu', ['/a/orchid/services/12'], '/a/orchid/services/15', 'The Flower Room'],
  ['another script for one studio', ['/ws?studioid=13&x=1', '/classes/main?studioid=13'], '/ws?studioid=13&x=2', null],
  ['a query at the root', ['/?venue=7&page=2'], '/en/?venue=7', null],
  ['its name in an unknown key', ['/go?k=orchid&x=1'], '/go?x=2&k=orchid', 'Salon Orchid'],
  ['a name that is also a view', ['/salons/gallery'], '/de/salons/gallery', 'Art Cuts'],
  ['one more key than the stored page has', ['/go?k=1&x=2'], '/go?zx=3&x=2&k=1', null],
  ['the second of two ids, when we do not hold it', [], '/w?cid=1&rid=6', null],
  ['a page that we do not hold', [], '/leeds/orchid', null],
  ['a studio that we do not hold', [], '/ws?studioid=1', null],
])('a business is reached by %s', async (_, paths, typed, name) => {
  const own = paths.map((path) => siteAt(`slots.example${path}`, name));
  const others = NEIGHBOURS.map((path, n) => siteAt(`slots.example${path}`, `Salon Other${n}`));
  expect(await reached([...own, ...others], `slots.example${typed}`)).toEqual(own);
});

test.each(['', '/en/', '/a', '/ws', '/leeds', '/contact', '/salons'])(
  'slots.example%s is no one business',
  async (path) => {
    const sites = [...NEIGHBOURS, '/leeds/orchid'].map((one, n) => siteAt(`slots.example${one}`, `Salon Other${n}`));
    expect(await reached(sites, `slots.example${path}`)).toBe('many');
  },
);

/** A listing whose phone and street are the `n`th. */
const listedAt = (path, name, n, hosting = 'shared', street = `${n} Fennel Street`) =>
  siteAt(`slots.example${path}`, name, hosting, { phones: [`+44113496010${n}`], street });

test.each([
  ['a folder of a web host', 'own', ['/~wren/index.html'], '/~wrens/index.html', '/~wren/prices.html'],
  ['a folder of a site builder', 'own', ['/view/k7/home'], '/view/k8/home', '/view/k7/our-story'],
  ['a query on a host that looks its own', 'own', ['/page?k=7'], '/page?k=8', '/page?k=7&x=1'],
  ['a key that is usually tracking', 'shared', ['/w?ref=7'], '/w?ref=8', '/w?utm_medium=x&lang=de&ref=7'],
  ['such a key at the root', 'shared', ['/?src=7'], '/?src=8', '/?src=7&x=1'],
  ['its country', 'shared', ['/uk/en/bath/w', '/uk/fr/bath/w'], '/us/en/bath/w', '/uk/en/bath/w/photos'],
  ['a name that is a language', 'shared', ['/book/el'], '/book/da', '/book/el?share=1'],
  ['a name that is a view', 'shared', ['/leeds/gallery'], '/leeds/vetch', '/leeds/gallery/reviews'],
  ['a translated path', 'shared', ['/en/salon/k-71', '/de/friseur/k-71'], '/en/salon/k-72', '/en/salon/k-71'],
  ['an old and a new name', 'shared', ['/biz/old-71', '/biz/new-71'], '/biz/new-72', '/biz/new-71'],
  ['a language that we do not hold', 'shared', ['/salon/wren-7001'], '/salon/wren-7002', '/fr/coiffeur/wren-7001'],
])('listings tell a business from its neighbour by %s', async (_, hosting, paths, other, typed) => {
  const own = paths.map((path) => listedAt(path, 'Wren', 1, hosting));
  const neighbour = listedAt(other, 'Vetch', 2, hosting);
  expect(await reached([...own, neighbour], `slots.example${typed}`)).toEqual(own);
  expect(await reached([...own, neighbour], `slots.example${other}`)).toEqual([neighbour]);
  expect(await reached([...own, neighbour], 'slots.example')).toBe('many');
});

test('an address that fits two businesses reaches neither, and a page that we do not hold reaches no neighbour', async () => {
  const pair = [listedAt('/w?ref=7', 'Wren', 1), listedAt('/w?ref=8', 'Vetch', 2)];
  for (const typed of ['/w', '/w?ref=app']) expect(await reached(pair, `slots.example${typed}`)).toBe('many');
  const named = [listedAt('/book/el', 'Wren', 1), listedAt('/book/da', 'Vetch', 2), listedAt('/a/x', 'Rue', 3)];
  expect(await reached(named, 'slots.example/book/orchid')).toEqual([]);
  expect(await reached([listedAt('/~wren/', 'Wren', 1, 'own')], 'slots.example/~vetch/')).toEqual([]);
  expect(await reached([listedAt('/view/wren', 'Wren', 1, 'own')], 'slots.example/view/vetch')).toEqual([]);
});

test("a chain's branches are one business on its own host, and two on a service", async () => {
  for (const [names, phones] of [
    [
      ['Wren Leeds', 'Wren York'],
      [1, 2],
    ],
    [
      ['Leeds', 'York'],
      [1, 1],
    ],
    [
      ['Leeds Slots', 'York Slots'],
      [1, 2],
    ],
  ]) {
    const branches = names.map((name, n) => listedAt(`/at/${n}`, name, phones[n], 'own'));
    expect(await reached(branches, 'slots.example/at/0')).toEqual(branches);
  }
  const group = ['Northern Inns', 'Crown', 'Plough'].map((name, n) => listedAt(n ? `/${name}` : '/', name, n, 'own'));
  expect(await reached(group, 'slots.example/crown')).toEqual(group);
  const branches = ['leeds', 'york'].map((town) => listedAt(`/${town}/wren`, 'Wren', 1, 'shared', `1 ${town} Road`));
  expect(await reached(branches, 'slots.example/leeds/wren')).toEqual([branches[0]]);
});

test("a tenant of a domain is reached alone, and the domain is nobody's", async () => {
  for (const [domain, hosting] of [
    ['wordpress.com', 'own'],
    ['slots.example', 'shared'],
    ['slots.example', 'own'],
  ]) {
    const sites = ['orchid', 'wren', 'de'].map((name) => siteAt(`${name}.${domain}`, `Salon ${name}`, hosting));
    expect(await reached(sites, `m.orchid.${domain}/contact`)).toEqual([sites[0]]);
    if (domain === 'slots.example') expect(await reached(sites, `de.${domain}`)).toEqual([sites[2]]);
    expect(await reached(sites, domain)).toBe('many');
  }
});

test("a business's own site is reached by its phone and language hosts, with its subdomains", async () => {
  const sites = ['shop.example', 'm.shop.example/menu', 'leeds.shop.example'].map((host) =>
    siteAt(host, 'Shop', 'own'),
  );
  for (const typed of ['m.shop.example', 'https://DE.shop.example/Seite?x=1', 'www.shop.example/our-story'])
    expect(await reached([...sites, siteAt('myshop.example', 'Shop', 'own')], typed)).toEqual(sites);
  const [german, booking] = [siteAt('de.shop.example', 'Shop', 'own'), siteAt('book.shop.example/x', 'Shop')];
  expect(await reached([...sites, german], 'de.shop.example', 'operator')).toEqual([german]);
  expect(await reached([...sites, booking], 'shop.example')).toEqual([...sites, booking]);
});

test.each([
  'a.example b.example',
  'slots.example/a/wren, slots.example/a/vetch',
  'https://a.example/https://b.example/',
  'a.example/x and www.b.example',
])('%s is questioned', (typed) => {
  expect(() => parseOwnedSite(typed)).toThrow('more than one address');
});

test.each(['slots.example/a/wren,leeds.html', 'slots.example/go?to=https://a.example', 'slots.example/@53.8,-1.5,15z'])(
  '%s is one address',
  (typed) => expect(parseOwnedSite(typed).hostname).toBe('slots.example'),
);
