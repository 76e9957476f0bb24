// Walls, missing pages and holding pages, as a visit meets them.
import { expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { html, NAME, shop } from '../support/business.js';
import { chainOf } from '../support/businesses.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { startWeb } from '../support/web.js';

const SUPPLIER = '<p>Nibblet Ltd, 3 Cable Row, London N1 7GU. Tel 020 7946 0321</p>';
const HOLDING = html(`<h1>Down for maintenance</h1><p>Our website will be back shortly.</p>${SUPPLIER}`);
const MISSING = html(`<h1>Sorry, we could not find that shop</h1><footer>${SUPPLIER}</footer>`);

async function visiting(routes, path = '/') {
  const web = await startWeb({ 'a.example': routes });
  const home = await makeHome(web);
  const visit = async () => (await home.crawl([{ url: web.url('a.example', path), country: 'GB' }]))[0];
  function become(changed, days = 31) {
    web.hosts['a.example'] = changed;
    home.wait(days * DAY);
    return visit();
  }
  return { web, first: await visit(), become };
}

test.each([
  [
    'failed/no-facts',
    /^a cookie wall/,
    html(`<p>Please accept cookies to go on.</p><a href="/in">Accept</a>${SUPPLIER}`),
  ],
  ['failed/no-facts', /^an age gate/, html(`<h1>Are you over 18?</h1><a href="/in">Enter</a>${SUPPLIER}`)],
  ['failed/no-facts', /could not find/, MISSING],
  ['deferred/unavailable', /^a holding page/, HOLDING],
])('%s with %s: nothing is pressed, listed or replaced', async (outcome, quote, page) => {
  const standIn = { '/': page, '/in': shop()['/'] };
  const { web, first, become } = await visiting(standIn);
  expect([outcomeOf(first), first.evidence.quote, first.listing]).toEqual([
    outcome,
    expect.stringMatching(quote),
    null,
  ]);
  const { listing } = await become(shop());
  expect(listing.name).toBe(NAME);
  await become(standIn);
  const last = await become(standIn, 3);
  expect([outcomeOf(last), last.listing, web.paths('a.example').includes('/in')]).toEqual([outcome, listing, false]);
});

test("a branch's missing page gives nothing of the head office's", async () => {
  const { first } = await visiting({ ...chainOf(NAME), '/shops/york': MISSING }, '/shops/york');
  expect([outcomeOf(first), first.listing]).toEqual(['failed/no-facts', null]);
});

test("a holding page with the business's address makes a listing, but replaces no fuller one", async () => {
  const soon = {
    '/': html(`<h1>${NAME}</h1><p>Our new website is coming soon.</p><address>9 Kiln Lane, Leeds LS6 2AB</address>`),
  };
  const { first, become } = await visiting(soon);
  expect([first.listing.address.street, outcomeOf(await become(soon))]).toEqual(['9 Kiln Lane', 'listed']);
  const { listing } = await become(shop());
  await become(soon);
  expect(await become(soon, 3)).toMatchObject({ status: 'deferred', listing });
});

test('an inner page under maintenance keeps its facts', async () => {
  const { first, become } = await visiting(shop());
  await become(shop({ '/contact': HOLDING }));
  const { address, phones, hours } = first.listing;
  expect((await become(shop({ '/contact': HOLDING }), 3)).listing).toMatchObject({ address, phones, hours });
});
