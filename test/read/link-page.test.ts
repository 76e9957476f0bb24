import { expect, test } from 'vitest';
import { html, NAME, PHONE, robots, shop } from '../support/business.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { ACCESS_FILES } from '../support/visit.js';
import { startWeb, status } from '../support/web.js';

const link = (label, host = 'shop.example') => `<p><a href="http://${host}:{port}/">${label}</a></p>`;
const BOOK = '<p><a href="https://www.instagram.com/larkspur.example">Instagram</a></p>';
const OWN_PHONE = '<p>Call <a href="tel:+441134960999">0113 496 0999</a></p>';

/** Crawls a page of links on `host`, beside the shop's own site. */
async function crawlLinks(body, { host = 'links.example', site = {}, head = '' } = {}) {
  const page = html(`<h1>${NAME}</h1>${body}`, head);
  const web = await startWeb({
    'shop.example': shop(site),
    [host]: { '/': html('<h1>Links for all</h1>'), '/larkspur': page },
  });
  const home = await makeHome(web);
  const [record] = await home.crawl([{ url: web.url(host, '/larkspur'), country: 'GB' }]);
  return { web, record, outcome: outcomeOf(record), paths: web.paths('shop.example') };
}

test.each([
  ['links.example', link('🌐 Visit our website')],
  ['links.example', link('Unsere Webseite') + OWN_PHONE],
  ['linktr.ee', link('Website') + BOOK],
])('a page of links on %s leads to the website, which gets its own first contact', async (host, body) => {
  const { web, record, paths } = await crawlLinks(body, { host });
  expect(record).toMatchObject({ finalUrl: web.url('shop.example'), listing: { name: NAME, phones: [PHONE] } });
  expect(paths.slice(0, 6)).toEqual(['/robots.txt', ...ACCESS_FILES, '/', '/terms']);
});

test("the website's no stops the row", async () => {
  const { outcome, paths } = await crawlLinks(link('Our website'), { site: { '/robots.txt': robots('Disallow: /') } });
  expect([outcome, paths]).toEqual(['stopped/robots', ['/robots.txt']]);
});

test("the website's 403 closes it as any site's does", async () => {
  const { outcome } = await crawlLinks(link('Our website'), { host: 'linktr.ee', site: { '/contact': status(403) } });
  expect(outcome).toBe('stopped/blocked');
});

test('where the website is gone, the page of links is read as it is', async () => {
  const { record } = await crawlLinks(link('Our website', 'gone.example') + OWN_PHONE);
  expect(record.listing.phones).toEqual(['+441134960999']);
});

test.each([
  ['a credit', `${BOOK}<p><a href="http://shop.example:{port}/">Website</a> by Larkspur Design</p>`, ''],
  ['a bare "Website" beside facts', link('Website') + BOOK + OWN_PHONE, ''],
  ['one of two websites', link('Our website') + link('My website', 'other.example'), ''],
  ['a link on a nofollow page', link('Our website'), '<meta name="robots" content="nofollow">'],
])('%s is not followed', async (_, body, head) => {
  expect((await crawlLinks(body, { head })).paths).toEqual([]);
});
