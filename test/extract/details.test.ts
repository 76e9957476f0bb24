import { expect, test } from 'vitest';
import { ld, SITE, siteListing } from './listing.js';

const listingOf = (body, title = 'Larkspur Restaurant') =>
  siteListing({ '/': `<title>${title}</title>${body}<p>Tel 0113 496 0123</p>` });

test('markup gives all five, each with its source', () => {
  const listing = listingOf(
    ld({
      '@type': 'Restaurant',
      name: 'Larkspur',
      hasMenu: '/menu.pdf',
      logo: { '@type': 'ImageObject', url: 'https://cdn.example/larkspur.png' },
      servesCuisine: ['Italian, Seafood', 'italian'],
      priceRange: '££',
      potentialAction: { '@type': 'OrderAction', target: { urlTemplate: 'https://order.example/larkspur' } },
    }),
  );
  expect(listing).toMatchObject({
    menuUrl: `${SITE}/menu.pdf`,
    orderUrl: 'https://order.example/larkspur',
    logoUrl: 'https://cdn.example/larkspur.png',
    cuisines: ['Italian', 'Seafood'],
    priceRange: '££',
    sources: { menuUrl: { method: 'json-ld' }, cuisines: { entries: [{}, {}] } },
  });
});

test.each([
  ['menuUrl', '<a href="/food?utm_source=x">View our menu</a>', `${SITE}/food`],
  ['menuUrl', '<a href="#eat">Menu</a><h2 id="eat">Our menu</h2>', `${SITE}/#eat`],
  ['menuUrl', '<a href="#nav">Menu</a><a href="#">Menu</a>', null],
  ['menuUrl', ld({ '@type': 'Restaurant', menu: 'Pizza and pasta' }), null],
  ['orderUrl', '<a href="/takeaway">Order online</a>', `${SITE}/takeaway`],
  [
    'orderUrl',
    '<a href="https://deliveroo.co.uk/menu/leeds/larkspur"></a>',
    'https://deliveroo.co.uk/menu/leeds/larkspur',
  ],
  ['orderUrl', '<a href="https://deliveroo.co.uk/">Order now</a>', null],
  ['orderUrl', '<a href="/?add-to-cart=4">Order now</a>', null],
  ['logoUrl', '<header><img class="logo" src="data:," data-src="img/mark.svg"></header>', `${SITE}/img/mark.svg`],
  ['logoUrl', '<img alt="logo" src="javascript:alert(1)">', null],
  ['logoUrl', `${'<img src="/dish.jpg">'.repeat(3)}<img alt="Guild logo" src="/guild.png">`, null],
  ['priceRange', ld({ '@type': 'Restaurant', priceRange: 'n/a' }), null],
])('%s of %s is %s', (field, body, value) => {
  expect(listingOf(body)[field]).toBe(value);
});

test.each([
  ['Larkspur | Thai and Vietnamese restaurant', ['Thai', 'Vietnamese']],
  ['Larkspur | Restaurant in the French Quarter', null],
  ['Larkspur | French Quarter restaurant', null],
  ['Larkspur Plumbing | Plumber for your Italian kitchen', null],
])('the cuisines of "%s" are %j', (title, cuisines) => {
  expect(listingOf('', title).cuisines).toEqual(cuisines);
});

test("a salon's menu is not one of food", () => {
  expect(listingOf('<a href="/menu">Menu</a>', 'Larkspur Hair Salon').menuUrl).toBeNull();
});
