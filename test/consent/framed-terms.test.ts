import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { BAN, contactPage, homePage, html, PHONE, robots, termsPage } from '../support/business.js';
import { hasChromium } from '../support/chromium.js';
import { visitShop } from '../support/visit.js';

const PREFACE = `<h1>Terms of use</h1><p>These terms apply to everyone who uses this website. Please read them with care
  before you go on, since by using the site you agree to be bound by them. They are shown below.</p>`;
const prefaced = (more) => html(PREFACE + more);
const frameset = (...paths) =>
  `<title>Terms</title><frameset>${paths.map((path) => `<frame src="${path}">`).join('')}</frameset>`;
const refresh = (to, body) => html(body, `<meta http-equiv="refresh" content="9;url=${to}">`);
const further = (page) => ({ '/contact': contactPage({ body: '<a href="/more">Terms of use</a>' }), '/more': page });
const MENU = html('<a href="/">Home</a>');

describe('a ban is found', () => {
  test.each([
    ['in the second frame', { '/terms': frameset('/menu', '/small'), '/menu': termsPage() }],
    ['in a box that scrolls', { '/terms': prefaced('<iframe src="/small" width="500"></iframe>') }],
    [
      'at a path for embedding',
      { '/terms': prefaced('<iframe src="/embed/terms"></iframe>'), '/embed/terms': termsPage(BAN) },
    ],
    ['in an object', { '/terms': prefaced('<object data="/small"></object>') }],
    ['in an embed', { '/terms': prefaced('<embed src="/small">') }],
    ['in a srcdoc', { '/terms': prefaced(`<iframe srcdoc="<p>${BAN}</p>"></iframe>`) }],
    ['on a terms page that refreshes', { '/terms': refresh('/', `<h1>Terms</h1><p>${BAN}</p>`) }],
    ['in the frame of further terms', further(prefaced('<iframe src="/small"></iframe>'))],
    ['behind further terms that are a signpost', further(prefaced('<a href="/small">Website terms of use</a>'))],
    [
      'behind the link of a home page that refreshes',
      {
        '/': refresh('/start/', '<a href="/small">Terms of use</a>'),
        '/start/': homePage({ footer: '' }),
        '/terms': undefined,
      },
    ],
  ])('%s', async (_, routes) => {
    const { outcome, home } = await visitShop({ '/small': termsPage(BAN), ...routes });
    expect([outcome, home.stores(PHONE)]).toEqual(['stopped/terms', false]);
  });

  test.skipIf(!hasChromium)('where a script puts it under a preface', async () => {
    const script = "fetch('/small').then((reply) => reply.text()).then((text) => { terms.innerHTML = text; })";
    const routes = { '/terms': prefaced(`<div id="terms"></div><script>${script}</script>`), '/small': termsPage(BAN) };
    expect((await visitShop(routes)).outcome).toBe('stopped/terms');
  });

  test('in a frame that the first requests did not reach', async () => {
    const routes = { '/terms': frameset('/a', '/b', '/small'), '/a': MENU, '/b': MENU, '/small': termsPage(BAN) };
    const { outcome, home, crawl } = await visitShop(routes);
    home.wait(DAY + 1);
    expect([outcome, (await crawl()).outcome]).toEqual(['deferred/terms-unread', 'stopped/terms']);
  });
});

test.each([
  ['listed', 'a menu beside terms that permit', { '/small': termsPage() }],
  ['held/terms-unread', 'no text in any frame', { '/small': MENU }],
  ['held/terms-unread', 'a barred frame', { '/menu': termsPage(), '/robots.txt': robots('Disallow: /small') }],
])('framed terms are %s with %s', async (expected, _, routes) => {
  const { outcome } = await visitShop({ '/terms': frameset('/menu', '/small'), '/menu': MENU, ...routes });
  expect(outcome).toBe(expected);
});
