import { expect, test } from 'vitest';
import { serviceText } from '../../src/model/listing-text.js';
import { DAY } from '../../src/model/time.js';
import { BAN, html, shop } from '../support/business.js';
import { visitShop } from '../support/visit.js';
import { status } from '../support/web.js';

const homeWith = (body = '') =>
  html(`<h1>Tansy Hair</h1><p>Tel 0113 496 0123</p><a href="http://slots.example:{port}/tansy">Book online</a>${body}`);
const LIST = '<h2>Services</h2><ul><li>Cut and finish 45 min £38</li><li>Fringe trim £8</li></ul>';
const BOOKED = ['Cut and finish (38 GBP, 45 min)', 'Fringe trim (8 GBP)'];
const servicesOf = ({ listing }) => listing.services?.map(serviceText) ?? null;
const visit = (routes, own = '') =>
  visitShop({ '/': homeWith(own) }, { others: { 'slots.example': shop({ '/tansy': html(LIST), ...routes }) } });

test("a booking page's services join the site's own, for no further request", async () => {
  const own = '<h2>Our services</h2><ul><li>Fringe trim</li><li>Balayage</li><li>Highlights</li></ul>';
  const { record, web } = await visit({}, own);
  expect(servicesOf(record)).toEqual([...BOOKED, 'Balayage', 'Highlights']);
  expect(record.listing.sources.services.entries.map(({ url }) => new URL(url).hostname[1])).toEqual([...'llhh']);
  expect(web.paths('slots.example').filter((path) => path === '/tansy')).toHaveLength(1);
});

test("the site's own prices stand", async () => {
  const { record } = await visit({}, '<h2>Prices</h2><p>Balayage £90<br>Highlights £70</p>');
  expect(servicesOf(record)).toEqual(['Balayage (90 GBP)', 'Highlights (70 GBP)']);
});

test.each([
  ['says noindex', { '/tansy': html(`<meta name="robots" content="noindex">${LIST}`) }],
  ['is kept from AI', { '/tansy': html(`<meta name="robots" content="noai">${LIST}`) }],
  ['holds a ban', { '/tansy': html(`${LIST}<footer><p>${BAN}</p></footer>`) }],
  ['lists other businesses', { '/tansy': html(LIST.replace('Services', 'Similar salons')) }],
])('a booking page that %s gives none', async (_, routes) => {
  const { record } = await visit(routes);
  expect([record.status, servicesOf(record)]).toEqual(['listed', null]);
});

test("they outlast the service's outage, and not its takedown", async () => {
  const { web, home, crawl } = await visit({});
  web.hosts['slots.example']['/tansy'] = status(500);
  home.wait(31 * DAY);
  const { record } = await crawl();
  expect([record.listing.bookingLinks[0].status, servicesOf(record)]).toEqual(['unchecked', BOOKED]);
  await home.cli('stop', 'slots.example', '--erase');
  expect(['Fringe trim', 'Tansy Hair'].filter(home.stores)).toEqual(['Tansy Hair']);
});
