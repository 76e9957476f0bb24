import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serviceText } from '../../src/model/listing-text.js';
import { siteListing } from './listing.js';

const PLACES = {
  GB: ['en', 'Prices', '+44 113 496 0123', 'Fringe trim £8'],
  DE: ['de', 'Preise', '+49 30 23125123', 'Föhnen und Styling 8 €'],
  FR: ['fr', 'Tarifs', '+33 1 99 00 12 34', 'Brushing 8 €'],
};

function servicesIn(body, country = 'GB', path = '/') {
  const [lang, , phone] = PLACES[country];
  const html = `<html lang="${lang}"><title>Tansy & Sons</title><p>Tel ${phone}</p>${body}`;
  return siteListing({ [path]: html }, { country })?.services?.map(serviceText) ?? [];
}

/** The first entry of a price list. */
function entryOf(html, country = 'GB') {
  const [, title, , other] = PLACES[country];
  return servicesIn(`<h2>${title}</h2><ul><li>${html}</li><li>${other}</li></ul>`, country)[0];
}

test.each([
  ['£38<sup>50</sup>', '38.50'],
  ['<sup>£</sup>38<sup>50</sup>', '38.50'],
  ['£38 <sup>50</sup>', '38.50'],
  ['£38.<sup>50</sup>', '38.50'],
  ['£38<span class="price-cents">50</span>', '38.50'],
  ['£38<small>50</small>', '38.50'],
  ['£38⁵⁰', '38.50'],
  ['£1,250<sup>00</sup>', '1250'],
  ['£38<sup>1</sup>', '38'],
  ['was £48 now £38', '38'],
  ['Was: £48.00, Now only £38.00', '38'],
  ['£48 now £38', '38'],
  ['£38 (was £48)', '38'],
  ['now £38, usually £48', '38'],
  ['RRP £48 £38', '38'],
  ['was £30 now £38', '38'],
  ['<del>£48</del> <ins>£38</ins>', '38'],
  ['<s>was £48</s> £38', '38'],
  ['<span style="text-decoration: line-through">£48</span> £38', '38'],
  ['<span class="old-price">£48</span> £38', '38'],
  ['was £48<br>now £38', '38'],
  ['<div><del>£48</del></div><div>£38</div>', '38'],
  ['<div>£38</div><div style="text-decoration:line-through">£48</div>', '38'],
  ['regular price £38', '38'],
  ['was £48 now from £38', 'from 38'],
])('a cut at %s costs %s', (price, amount) => {
  expect(entryOf(`Cut and finish ${price}`)).toBe(`Cut and finish (${amount} GBP)`);
});

test.each([
  ['DE', 'Massage statt 48 € nur 38 €', '38 EUR'],
  ['DE', 'Massage 38<sup>50</sup> €', '38.50 EUR'],
  ['DE', 'Massage 38 €<sup>50</sup>', '38.50 EUR'],
  ['DE', 'Massage 38 € pro Stunde', '38 EUR per hour'],
  ['DE', 'Massage 38 € mtl.', '38 EUR per month'],
  ['FR', 'Massage 38 € au lieu de 48 €', '38 EUR'],
  ['FR', 'Massage 38 € la séance', '38 EUR per session'],
  ['FR', 'Massage 38 € l’heure', '38 EUR per hour'],
  ['GB', 'Massage £3 per strand', '3 GBP per strand'],
  ['GB', 'Massage £3/foot', '3 GBP per foot'],
  ['GB', 'Massage from £40/hr', 'from 40 GBP per hour'],
  ['GB', 'Massage £40 an hour', '40 GBP per hour'],
  ['GB', 'Massage £40pp', '40 GBP per person'],
  ['GB', 'Massage £40 p/m', '40 GBP per month'],
  ['GB', 'Massage £40 each', '40 GBP per item'],
  ['GB', 'Massage £40 per sq ft', '40 GBP per square foot'],
  ['GB', 'Massage £40 per person per night', '40 GBP per person per night'],
  ['GB', 'Massage £40<br>per month', '40 GBP per month'],
  ['GB', 'Massage £10 per class or £80 per month', '10 GBP per class'],
  ['GB', 'Massage £20 / long £30', 'from 20 GBP'],
  ['GB', 'Massage £40 / 60 min', '40 GBP, 60 min'],
  ['GB', '<div>Massage – 50 min.</div><div>£40</div>', '40 GBP, 50 min'],
])('in %s, %s costs %s', (country, line, price) => {
  expect(entryOf(line, country)).toBe(`Massage (${price})`);
});

test('a price that is only struck out is none, and a name after a price is no unit', () => {
  expect(entryOf('Cut and finish <del>£48</del>')).toBe('Fringe trim (8 GBP)');
  expect(entryOf('£12 Day pass')).toBe('Day pass (12 GBP)');
});

test('a reduced price is read whatever the two amounts are', () => {
  const amount = fc.integer({ min: 1, max: 999 });
  fc.assert(
    fc.property(amount, amount, (was, now) => {
      expect(entryOf(`Massage was £${was} now £${now}`)).toBe(`Massage (${now} GBP)`);
    }),
    { seed: 1, numRuns: 30 },
  );
});

const plan = (name, price) => `<div><h3>${name}</h3><p>${price}</p><ul><li>Lockers</li><li>Towels</li></ul></div>`;

test.each([
  [
    `<h2>Memberships</h2><div>${plan('Off-peak', '£25<span>/month</span>')}${plan('Anytime', '£39 a month')}</div>`,
    ['Off-peak (25 GBP per month)', 'Anytime (39 GBP per month)'],
  ],
  [
    '<h2>Membership options</h2><ul><li>Student £20</li><li>Couple £55</li></ul>',
    ['Student (20 GBP)', 'Couple (55 GBP)'],
  ],
  [
    '<h2>Prices</h2><table><tr><td>Bronze</td><td>£20 pcm</td></tr><tr><td>Gold</td><td>£35 pcm</td></tr></table>',
    ['Bronze (20 GBP per month)', 'Gold (35 GBP per month)'],
  ],
  ['<h2>Memberships</h2><ul><li>Guild of Notaries</li><li>Otley Chamber</li><li>Rotary Club</li></ul>', []],
])('memberships are services where they have prices: %s', (body, services) => {
  expect(servicesIn(body)).toEqual(services);
});

test('a card with no price among priced ones is a service, and so is a title that heads no list', () => {
  const card = (name, text) => `<div><h3>${name}</h3><p>${text}</p></div>`;
  const priced = ['Mowing', 'Weeding', 'Pruning'].map((name) => card(name, '£20')).join('');
  expect(servicesIn(`<h2>Our services</h2>${priced}${card('Mulching', 'Ask us for a quote.')}`)).toContain('Mulching');
  const lessons = ['Group lessons', 'Private lessons'];
  const body = lessons.map((name) => `<h2>${name}</h2><p>You are taught at your own speed.</p>`).join('');
  expect(servicesIn(body)).toEqual(lessons);
});
