import { describe, expect, test } from 'vitest';
import { BAN, contactPage, homePage, html, NAME, PHONE, robots, shop, termsPage } from '../support/business.js';
import { ACCESS_FILES, visitShop } from '../support/visit.js';
import { redirect, status } from '../support/web.js';

const meta = (content) => html('', `<meta http-equiv="refresh" content="${content}">`);
const wrapper = (src, more = '') => html(`<iframe src="${src}" width="100%" height="100%"></iframe>${more}`);
const banning = { '/terms': undefined, '/small-print': termsPage(BAN) };
const linkingToBan = homePage({ footer: '<a href="/small-print">Terms of use</a>' });

describe('a home page that only leads on', () => {
  const entrances = [
    ['a Refresh header', { headers: { refresh: '0; url=/start/' }, body: '' }],
    ['a refresh after 0.1 s', meta('0.1;URL=/start/')],
    ['a refresh with a quoted address and no semicolon', meta("2 url='/start/'")],
    ['a link that says "Enter"', html('<a href="/start/">Enter site</a>')],
    ['a choice of languages', html('<a href="/cy/">Cymraeg</a> <a href="/start/">English</a>')],
    ['a full-page iframe', wrapper('/start/')],
    ['a frameset', `<title>${NAME}</title><frameset cols="180,*"><frame src="/menu"><frame src="/start/"></frameset>`],
  ];

  test.each(entrances)('by %s is followed', async (_, entrance) => {
    const { record } = await visitShop({ '/': entrance, '/start/': homePage() });
    expect(record.listing).toMatchObject({ name: NAME, phones: [PHONE], address: { postalCode: 'LS6 2AB' } });
  });

  test.each(entrances)('by %s is bound by the terms that the real page links to', async (_, entrance) => {
    const { outcome, home, paths } = await visitShop({ '/': entrance, '/start/': linkingToBan, ...banning });
    expect([outcome, home.stores(PHONE), paths.includes('/contact')]).toEqual(['stopped/terms', false, false]);
  });

  test("by another host's frame gives that host its own first contact", async () => {
    const others = {
      'pages.example': shop({ '/larkspur/': homePage().replace('</h1>', '</h1><a href="contact">Contact</a>') }),
    };
    const { web, record } = await visitShop({ '/': wrapper('http://pages.example:{port}/larkspur/') }, { others });
    expect(record).toMatchObject({ finalUrl: web.url('pages.example', '/larkspur/'), listing: { phones: [PHONE] } });
    expect(web.paths('pages.example').slice(0, 7)).toEqual([
      '/robots.txt',
      ...ACCESS_FILES,
      '/',
      '/terms',
      '/larkspur/',
    ]);
  });

  test("by another host's frame stops where that host says no", async () => {
    const others = { 'pages.example': shop({ '/robots.txt': robots('Disallow: /') }) };
    const { web, outcome } = await visitShop({ '/': wrapper('http://pages.example:{port}/') }, { others });
    expect([outcome, web.paths('pages.example')]).toEqual(['stopped/robots', ['/robots.txt']]);
  });

  test('does not follow a small frame, a map, or the frame of a page with content', async () => {
    const frames = '<iframe src="/counter" width="90"></iframe><iframe src="/maps/embed?x=1"></iframe>';
    const { paths } = await visitShop({ '/': html(frames), '/contact': undefined });
    const full = await visitShop({ '/': homePage({ body: '<iframe src="/offer"></iframe>' }) });
    expect([...paths, ...full.paths].filter((path) => /counter|maps|offer/.test(path))).toEqual([]);
  });
});

test('terms that stand in a frame of the terms page bind', async () => {
  const { outcome } = await visitShop({
    '/terms': termsPage('<iframe src="/text"></iframe>'),
    '/text': termsPage(BAN),
  });
  expect(outcome).toBe('stopped/terms');
});

test.each([
  ['itself', { '/': { status: 302, headers: { location: '/', 'set-cookie': 'seen=1' } } }],
  [
    'another page and back',
    { '/': redirect('/check'), '/check': { status: 302, headers: { location: '/', 'set-cookie': 'seen=1' } } },
  ],
])('a home page that redirects to %s for a cookie is reported as that', async (_, routes) => {
  const { outcome, record } = await visitShop(routes);
  expect([outcome, record.evidence.quote]).toEqual([
    'deferred/unavailable',
    'the home page redirects in a loop, waiting for a cookie that we never send',
  ]);
});

describe("where a row's own page is gone", () => {
  test.each([
    ['a 404', status(404)],
    ['a page that says so', html('<h1>Page not found</h1>')],
  ])('with %s, the home page stands in', async (_, gone) => {
    const { web, record } = await visitShop({ '/old/contact.php': gone }, { path: '/old/contact.php' });
    expect(record).toMatchObject({ finalUrl: web.url('shop.example'), listing: { phones: [PHONE] } });
  });

  test.each([
    ['the row says that the host is a service', { path: '/larkspur', row: { kind: 'service' } }],
    ["the path is that of a directory's entry", { path: '/biz/larkspur' }],
  ])('nothing stands in if %s', async (_, options) => {
    const { outcome, paths } = await visitShop({}, options);
    expect([outcome, paths.includes('/contact')]).toEqual(['failed/no-facts', false]);
  });

  test('nothing stands in if the site shows several branches', async () => {
    const branch = (town, address, phone) => `<section><h2>${town}</h2><p>${address}</p><p>Tel ${phone}</p></section>`;
    const branches = [
      branch('Leeds', '9 Kiln Lane, Leeds LS6 2AB', '0113 496 0142'),
      branch('York', '4 Tanner Row, York YO1 6JB', '01904 496 014'),
      branch('Hull', '17 Dock Street, Hull HU1 3DZ', '01482 496 015'),
    ];
    const { outcome } = await visitShop(
      { '/contact': html(`<h1>Our shops</h1>${branches.join('')}`) },
      { path: '/whitby' },
    );
    expect(outcome).toBe('failed/no-facts');
  });
});

test('an access file that keeps answering 500 defers twice and then waits for a person', async () => {
  const { outcome, crawl, home, record } = await visitShop({ '/llms.txt': status(500), '/contact': contactPage() });
  const later = [await crawl({ again: true }), await crawl({ again: true })];
  expect([outcome, ...later.map((one) => one.outcome)]).toEqual([
    'deferred/unavailable',
    'deferred/unavailable',
    'held/signal',
  ]);
  expect(later.flatMap(({ paths }) => paths)).toEqual(['/llms.txt', '/llms.txt']);
  await home.cli('review', record.url, '--allow', '--who', 'ops', '--why', 'the file has never worked');
  expect((await crawl()).outcome).toBe('listed');
});

test("an older judge's verdict is given again before the next visit", async () => {
  const { web, home, site, crawl } = await visitShop();
  const origin = new URL(web.url('shop.example')).origin;
  await home.withStore(async ({ notes }) => {
    const state = await notes.read('consent', origin);
    await notes.write('consent', origin, { ...state, home: { ...state.home, judge: undefined } });
  });
  site['/terms'] = termsPage(BAN);
  expect(await crawl({ again: true })).toMatchObject({ outcome: 'stopped/terms', paths: ['/', '/terms'] });
});

test.each([
  ['raw UTF-8 in its header', { headers: { refresh: '0; url=/caf\xc3\xa9/' }, body: Buffer.alloc(0) }],
  ['a base', html('', '<base href="/café/"><meta http-equiv="refresh" content="0;url=./">')],
])('a refresh with %s leads where a browser goes', async (_, entrance) => {
  expect((await visitShop({ '/': entrance, '/caf%C3%A9/': homePage() })).outcome).toBe('listed');
});
