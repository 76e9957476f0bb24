import { expect, test } from 'vitest';
import { serviceText } from '../../src/model/listing-text.js';
import { BAN } from '../support/business.js';
import { pdf, pdfDrawing } from '../support/pdf.js';
import { visitShop } from '../support/visit.js';

const home = (body) =>
  `<!doctype html><html lang="en"><title>Tansy Hair</title><h1>Tansy Hair</h1><p>8 Fennel Street, Leeds LS1 4AB. Tel 0113 496 0123</p>${body}`;
const link = (href, label) => `<p><a href="${href}">${label}</a></p>`;
const PRICES = ['Cut and finish £38', 'Fringe trim £8'];
const pdfsIn = (paths) => paths.filter((path) => path.endsWith('.pdf'));

test('hours and prices are read from PDFs as they stand on the page, and a second visit keeps them', async () => {
  const prices = '/wp-content/uploads/2026/05/a1.pdf';
  const { record, crawl } = await visitShop({
    '/': home(link(prices, 'Download our price list') + link('/opening-hours.pdf', 'Download')),
    [prices]: pdfDrawing([
      ['Hair', 20, 760, 16],
      ['Cut and finish', 20, 730],
      ['Fringe <b> trim', 20, 700],
      ['Full head colour', 20, 715],
      ['£38', 300, 730],
      ['50', 316.7, 733, 6],
      ['from £65', 300, 715],
      ['£8', 300, 700],
    ]),
    '/opening-hours.pdf': pdf(['Monday to Friday 9am - 5pm', 'Saturday 9am - 1pm', 'Sunday closed']),
  });
  const { services, hours, name, sources } = record.listing;
  expect(services.map(serviceText)).toEqual(['Cut and finish (38.50 GBP)', 'Full head colour (from 65 GBP)']);
  expect([name, hours]).toMatchObject(['Tansy Hair', { mo: ['09:00-17:00'], sa: ['09:00-13:00'], su: [] }]);
  expect(sources.services.url).toContain(prices);
  expect((await crawl({ again: true })).record.listing).toMatchObject({ services, hours });
});

test('no more than two are opened, and a broken one costs nothing else', async () => {
  const names = ['/a.pdf', '/b.pdf', '/c.pdf'];
  const { record, paths } = await visitShop({
    '/': home(names.map((name) => link(name, 'Prices')).join('')),
    ...Object.fromEntries(names.map((name) => [name, { ...pdf([]), body: '%PDF-1.4 broken' }])),
  });
  expect([record.status, record.listing.services, pdfsIn(paths).length]).toEqual(['listed', null, 2]);
});

test.each([
  ['the page has prices', { '/': home(`${link('/a.pdf', 'Prices')}<h2>Services</h2><p>${PRICES.join('<br>')}</p>`) }],
  ['robots.txt bars it', { '/robots.txt': { body: 'User-agent: *\nDisallow: /*.pdf' } }],
])('a PDF is not asked for where %s', async (_, routes) => {
  const { record, paths } = await visitShop({ '/': home(link('/a.pdf', 'Prices')), '/a.pdf': pdf(PRICES), ...routes });
  expect([record.status, pdfsIn(paths)]).toEqual(['listed', []]);
});

test("a PDF's own no is heard", async () => {
  const visit = (reply) => visitShop({ '/': home(link('/a.pdf', 'Prices')), '/a.pdf': reply });
  expect((await visit(pdf(PRICES, { 'x-robots-tag': 'noindex' }))).record.listing.services).toBeNull();
  expect((await visit(pdf([...PRICES, BAN]))).outcome).toBe('stopped/terms');
});
