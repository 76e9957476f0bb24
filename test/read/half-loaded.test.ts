import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { BAN, contactPage, homePage, NAME, PHONE, robots } from '../support/business.js';
import { hasChromium } from '../support/chromium.js';
import { visitShop } from '../support/visit.js';
import { status } from '../support/web.js';

const shell = (src) => `<!doctype html><html lang="en"><div id="root"></div><script src="${src}"></script></html>`;
const script = (body) => ({ body, headers: { 'content-type': 'text/javascript' } });
const drawing = (first, load) =>
  script(`root.innerHTML = ${JSON.stringify(first)};
    ${load}.then((reply) => reply.ok && reply.text()).then((more) => more && (root.innerHTML += more)).catch(() => {});`);
const OPENING = `<h1>Terms of use</h1><p>These terms apply to everyone who uses this website. Please read them with care
  before you bring a bicycle to us. The law of England applies to these terms, and prices are a guide only.</p>`;

describe.skipIf(!hasChromium)('terms that scripts draw', () => {
  const drawnTerms = (routes, load = "fetch('/api/terms')", first = OPENING) => ({
    '/terms': shell('/terms.js'),
    '/terms.js': drawing(first, load),
    '/api/terms': '<p>We are not liable for other sites.</p>',
    ...routes,
  });

  test.each([
    ['all of it loads', 'listed', drawnTerms()],
    ['only a tracker is dropped', 'listed', drawnTerms({}, "fetch('https://sentry.io/api', { method: 'POST' })")],
    ['their text answers 500', 'deferred/unavailable', drawnTerms({ '/api/terms': status(500) })],
    ['their text answers 404', 'held/terms-unread', drawnTerms({ '/api/terms': status(404) })],
    ['robots.txt bars their text', 'held/terms-unread', drawnTerms({ '/robots.txt': robots('Disallow: /api/') })],
    ['their text needs a POST', 'held/terms-unread', drawnTerms({}, "fetch('/api/terms', { method: 'POST' })")],
    [
      'their text needs a WebSocket',
      'held/terms-unread',
      drawnTerms({}, "(async () => new WebSocket('ws://shop.example/terms'))()"),
    ],
    [
      'the part that loaded is a ban',
      'stopped/terms',
      drawnTerms({ '/api/terms': status(500) }, undefined, `${OPENING}<p>${BAN}</p>`),
    ],
  ])('where %s: %s', async (_, expected, routes) => {
    const { outcome, paths } = await visitShop(routes);
    expect([outcome, paths.includes('/contact')]).toEqual([expected, expected === 'listed']);
  });
});

describe.skipIf(!hasChromium)('a page whose data is down', () => {
  test('keeps its facts, until it has been down for 90 days', async () => {
    const { site, home, crawl } = await visitShop({
      '/contact': shell('/contact.js'),
      '/contact.js': drawing('<h1>Contact</h1>', "fetch('/api/contact')"),
      '/api/contact': '<h2>Opening hours</h2><p>Monday to Friday 9am - 5pm</p>',
    });
    site['/api/contact'] = status(500);
    expect((await crawl({ again: true })).record).toMatchObject({
      status: 'listed',
      listing: { hours: { mo: ['09:00-17:00'] } },
    });
    home.wait(91 * DAY);
    await crawl();
    home.wait(3 * DAY);
    expect((await crawl()).record).toMatchObject({ status: 'listed', listing: { hours: null } });
  });

  test('defers the site if it is the first page, new or listed', async () => {
    const { site, outcome, crawl } = await visitShop({
      '/': shell('/app.js'),
      '/terms': undefined,
      '/app.js': drawing(`<h1>${NAME}</h1>`, "fetch('/api/shop')"),
      '/api/shop': status(500),
    });
    expect(outcome).toBe('deferred/unavailable');
    site['/api/shop'] = `<a href="tel:${PHONE}">0113 496 0142</a>`;
    expect((await crawl({ again: true })).outcome).toBe('listed');
    site['/api/shop'] = status(500);
    const later = await crawl({ again: true });
    expect([later.outcome, later.record.listing.phones]).toEqual(['deferred/unavailable', [PHONE]]);
  });
});

test('a page that is down when its stored facts cannot be reused defers the visit, and the listing stays', async () => {
  const { web, home, site } = await visitShop();
  site['/contact'] = status(500);
  const [record] = await home.crawl([{ url: web.url('shop.example'), country: 'IE' }], { again: true });
  expect(record).toMatchObject({ status: 'deferred', listing: { address: { postalCode: 'LS6 2AB' } } });
});

test('a new site whose facts are on a page that is down is deferred, not failed', async () => {
  const { outcome, site, crawl } = await visitShop({
    '/': homePage().replace(/<p>Ring.*<\/p>/, ''),
    '/contact': status(500),
  });
  expect(outcome).toBe('deferred/unavailable');
  site['/contact'] = contactPage();
  expect((await crawl({ again: true })).outcome).toBe('listed');
});

test("only a few of a page's terms links are stored", async () => {
  const links = Array.from({ length: 300 }, (_, n) => `<a href="/terms?copy=${n}x">Terms of use</a>`).join('');
  const { home, outcome } = await visitShop({ '/contact': contactPage({ body: links }) });
  expect([outcome, home.stores('copy=0x'), home.stores('copy=40x')]).toEqual(['listed', true, false]);
});
