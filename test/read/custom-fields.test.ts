import { expect, test } from 'vitest';
import { contactPage, homePage } from '../support/business.js';
import { visitShop } from '../support/visit.js';

const fields = {
  licence: { css: '.licence' },
  menu: { css: 'a.menu', attribute: 'href' },
  region: { jsonLd: 'address.addressRegion' },
  long: { css: '#long' },
  absent: { css: '.absent' },
};
const marked = { '@graph': [{ '@type': 'BikeStore', address: { addressRegion: 'Yorkshire' } }] };
const home = (licence) => ({
  body: homePage({
    head: `<script type="application/ld+json">${JSON.stringify(marked)}</script>`,
    body: `<p class="licence"></p><p class="licence" data-n="${licence}"> GL<br>${licence} </p><p id="long">${'x'.repeat(600)}</p>`,
  }),
  headers: { etag: `"${licence}"` },
});

test('each field gives its first match on the pages that were read, and follows the site and the settings', async () => {
  const routes = {
    '/': home(204),
    '/contact': contactPage({ body: '<a class="menu" href="card.pdf">Card</a><p class="licence">No</p>' }),
  };
  const shop = await visitShop(routes, { settings: { fields } });
  const menu = shop.web.url('shop.example', '/card.pdf');
  expect(shop.record.listing.custom).toEqual({
    licence: 'GL 204',
    menu,
    region: 'Yorkshire',
    long: 'x'.repeat(500),
    absent: null,
  });
  expect((await shop.home.cli('export', '--format', 'csv')).stdout).toContain('custom.licence,custom.menu');

  shop.site['/'] = home(205);
  await shop.crawl({ again: true });
  expect((await shop.home.cli('export', '--changes')).stdout).toContain('licence is now GL 205 (was GL 204)');

  const settings = JSON.parse(shop.home.read('knockfirst.config.json'));
  shop.home.write(
    'knockfirst.config.json',
    JSON.stringify({ ...settings, fields: { n: { css: '.licence', attribute: 'data-n' } } }),
  );
  expect((await shop.crawl({ again: true })).record.listing.custom).toEqual({ n: '205' });
});

test.each([
  [{ odd: { css: 'a[' } }, 'fields.odd.css: this is not a selector'],
  [{ odd: { xpath: '//a' } }, 'fields.odd: must have "css"'],
  [Object.fromEntries(Array.from({ length: 21 }, (_, n) => [`f${n}`, { css: 'p' }])), 'at most 20'],
])('a field that cannot be used is refused before any request', async (bad, message) => {
  await expect(visitShop({}, { settings: { fields: bad } })).rejects.toThrow(message);
});
