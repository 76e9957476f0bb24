import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Layout } from '../../src/extract/layout/index.js';
import { chooseServices } from '../../src/extract/services/choose.js';
import { servicesOn } from '../../src/extract/services/index.js';
import { durationIn, priceIn } from '../../src/extract/services/price.js';
import { pageOf } from '../support/pages.js';

function servicesOf(html, { path = '/', country = 'GB', category = null, things = [] } = {}) {
  const page = pageOf(html, `https://larkspur.example${path}`);
  const found = servicesOn(new Layout(page), things, { country, now: 0 }).map((one) => ({
    ...one,
    url: page.url,
    readAt: '',
  }));
  return chooseServices(found, category).chosen.map(({ best }) => best.value);
}
/** Each service as `name`, `name=38`, `name=38+` (from) or `name=38/45` (minutes). */
const shown = (html, options) =>
  servicesOf(html, options).map(
    ({ name, price, durationMinutes }) =>
      `${name}${price ? `=${price.amount}${price.from ? '+' : ''}` : ''}${durationMinutes ? `/${durationMinutes}` : ''}`,
  );
const each = (items, draw) => items.map(draw).join('');
const cards = (...names) =>
  `<div>${each(names, (name) => `<div><h3>${name}</h3><p>We take our time over it.</p></div>`)}</div>`;
const list = (...names) => `<ul>${each(names, (name) => `<li>${name}</li>`)}</ul>`;
const table = (...rows) =>
  `<table>${each(rows, (row) => `<tr>${each(row, (cell) => `<td>${cell}</td>`)}</tr>`)}</table>`;
const thing = (type, properties) => ({
  types: [type],
  properties: new Map(Object.entries(properties).map(([name, value]) => [name, [value].flat()])),
  method: 'json-ld',
});

describe('prices', () => {
  test.each([
    ['£38', 'GB', { amount: 38, currency: 'GBP' }],
    ['$1,250.50', 'CA', { amount: 1250.5, currency: 'CAD' }],
    ['$40', null, { amount: 40, currency: null }],
    ['1.250,50 €', 'DE', { amount: 1250.5, currency: 'EUR' }],
    ['ab 29,- €', 'DE', { amount: 29, currency: 'EUR', from: true }],
    ['€ 27,50', 'NL', { amount: 27.5, currency: 'EUR' }],
    ['24€50', 'FR', { amount: 24.5, currency: 'EUR' }],
    ['à partir de 45 euros', 'FR', { amount: 45, currency: 'EUR', from: true }],
    ["CHF 1'200.–", 'CH', { amount: 1200, currency: 'CHF' }],
    ['Fr. 85.-', 'CH', { amount: 85, currency: 'CHF' }],
    ['$60 & up', 'US', { amount: 60, currency: 'USD', from: true }],
    ['£40 - £55', 'GB', { amount: 40, currency: 'GBP', from: true }],
    ['40-55 €', 'ES', { amount: 40, currency: 'EUR', from: true }],
    ['£40 / 60 min', 'GB', { amount: 40, currency: 'GBP' }],
    ['Level 2 £40', 'GB', { amount: 40, currency: 'GBP' }],
    ['Grade 2 €15', 'IE', { amount: 15, currency: 'EUR' }],
    ['45 € 60 min', 'FR', { amount: 45, currency: 'EUR' }],
    ['25 € 30 € 35 €', 'DE', { amount: 25, currency: 'EUR', from: true }],
  ])('%s', (text, country, price) => expect(priceIn(text, country)?.price).toEqual(price));

  test('any amount survives each way of writing it', () => {
    const styles = [
      ['en-GB', 'GBP'],
      ['en-US', 'USD'],
      ['de-DE', 'EUR'],
      ['fr-FR', 'EUR'],
      ['nl-NL', 'EUR'],
      ['de-CH', 'CHF'],
      ['it-IT', 'EUR'],
    ];
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9_999_999 }), fc.constantFrom(...styles), (cents, [locale, currency]) => {
        const written = new Intl.NumberFormat(locale, { style: 'currency', currency }).format(cents / 100);
        expect(priceIn(`Cut ${written.replace(/\s/g, ' ')}`, 'US')?.price).toEqual({ amount: cents / 100, currency });
      }),
      { seed: 1 },
    );
  });

  test.each([
    ['45 mins', 45],
    ['1h30', 90],
    ['1 hr 15 min', 75],
    ['1,5 Std.', 90],
    ['60 minuti', 60],
    ['30-45 min', null],
  ])('duration %s', (text, minutes) => expect(durationIn(text)?.minutes).toBe(minutes));
});

describe('price lists', () => {
  test('on one line, with leaders and a duration', () => {
    expect(
      shown(`<h2>Prices</h2>${list('Wet cut ........ £24', 'Back massage (30 min) – from £32', '£9 Fringe trim')}`),
    ).toEqual(['Wet cut=24', 'Back massage=32+/30', 'Fringe trim=9']);
  });
  test('in a table with a duration and a description', () => {
    expect(
      shown(
        table(
          ['Hot stone massage', 'Warm basalt', '60 min', '£55'],
          ['Mini facial', 'Cleanse and tone', '30 min', '£28'],
        ),
      ),
    ).toEqual(['Hot stone massage=55/60', 'Mini facial=28/30']);
  });
  test('with a column for each stylist', () => {
    expect(
      shown(
        table(
          ['', 'Stylist', 'Senior stylist', 'Director'],
          ['Cut and finish', '£40', '£48', '£55'],
          ['Blow dry', '£25', '£28', '£30'],
        ),
      ),
    ).toEqual(['Cut and finish=40+', 'Blow dry=25+']);
  });
  test('with a line for each length of hair', () => {
    const html = `<h3>Waschen, Schneiden, Föhnen</h3>${list('kurz 39 €', 'lang 52 €')}<h3>Strähnen</h3>${table(['Kurzes Haar', '45 €'], ['Langes Haar', '70 €'])}`;
    expect(shown(html, { path: '/preise' })).toEqual(['Waschen, Schneiden, Föhnen=39+', 'Strähnen=45+']);
  });
  test('with a line for each duration', () => {
    const html = each(
      ['Swedish massage', 'Sports massage'],
      (name) => `<h3>${name}</h3><p>Slow strokes</p><p>60 minutes: $80</p><p>90 minutes: $110</p>`,
    );
    expect(shown(html)).toEqual(['Swedish massage=80+/60', 'Sports massage=80+/60']);
  });
  test('in cards that put the price first', () => {
    const html = each(
      [
        ['£15', 'Skin fade'],
        ['£8', 'Beard trim'],
      ],
      ([price, name]) => `<div><div>${price}</div><h4>${name}</h4><p>Sharp and tidy</p></div>`,
    );
    expect(shown(`<h2>Prices</h2><div>${html}</div>`)).toEqual(['Skin fade=15', 'Beard trim=8']);
  });
  test('under a category, which gets no price', () => {
    expect(
      shown(
        '<h2>Waxing</h2><p>Eyebrow wax</p><p>£9</p><p>Lip wax</p><p>£7</p><h2>Nails</h2><p>Gel manicure</p><p>£25</p>',
      ).slice(0, 3),
    ).toEqual(['Eyebrow wax=9', 'Lip wax=7', 'Gel manicure=25']);
  });
  test('with names in one box and prices in another', () => {
    expect(
      shown('<div><p>Dry cut<br>Restyle<br>Full head colour</p></div><div><p>£20<br>£45<br>£60</p></div>'),
    ).toEqual(['Dry cut=20', 'Restyle=45', 'Full head colour=60']);
  });
  test('with bold names and their descriptions in one paragraph', () => {
    const html = '<p><b>Lash lift</b><br>Lasts six weeks<br>£40</p><p><b>Brow tint</b><br>Fuller look<br>£12</p>';
    expect(shown(html)).toEqual(['Lash lift=40', 'Brow tint=12']);
  });
  test('without a currency', () => {
    expect(shown(table(['Knippen', '27,50'], ['Föhnen', '19,-']), { path: '/prijzen' })).toEqual([
      'Knippen=27.5',
      'Föhnen=19',
    ]);
    expect(shown(table(['Haircut', '45'], ['Beard trim', '20'], ['Shave', '30+']), { path: '/services' })).toEqual([
      'Haircut=45',
      'Beard trim=20',
      'Shave=30+',
    ]);
  });
  test('an old price that is struck out is not the price', () => {
    expect(shown(list('Gel manicure <del>£30</del> £35', 'Pedicure <s>£20</s> £28'))).toEqual([
      'Gel manicure=35',
      'Pedicure=28',
    ]);
  });
  test('a discount is not the price', () => {
    expect(shown(table(['Facial', '€ 70'], ['Peeling', '€ 40'], ['Kuur (€20 korting)', '€ 260']))).toEqual([
      'Facial=70',
      'Peeling=40',
    ]);
  });
  test("with the currency in a column's head, under a compound title", () => {
    const [first] = servicesOf(
      `<h2>Salonpreise</h2>${table(['Leistung', 'Preis in €'], ['Pony schneiden', '4,50'], ['Rasur', '18,00'])}`,
    );
    expect(first).toEqual({ name: 'Pony schneiden', price: { amount: 4.5, currency: 'EUR' }, durationMinutes: null });
  });
  test('in cards that repeat the price above and below', () => {
    const item = ([name, price]) =>
      `<div><span>${price}</span><div class="item-title">${name}</div><div>Washed first</div><div>${price}</div></div>`;
    expect(
      shown(
        each(
          [
            ['Haircut', '$65'],
            ['Toner', '$40'],
          ],
          item,
        ),
      ),
    ).toEqual(['Haircut=65', 'Toner=40']);
  });
  test('a surcharge is not the price', () => {
    expect(shown(list('Dry cut £20', 'Blow dry £22', 'Toner +£10'))).toEqual(['Dry cut=20', 'Blow dry=22']);
  });
  test('deposits, vouchers and offers are not services', () => {
    expect(
      shown(
        `<h2>Prices</h2>${list('Dry cut £20', 'Blow dry £22', 'Deposit £10', 'Gift vouchers from £25', '£5 off a first visit')}`,
      ),
    ).toEqual(['Dry cut=20', 'Blow dry=22']);
  });
});

describe('lists without prices', () => {
  test('cards end where the next section starts', () => {
    const html = `<h2>What we do</h2>${cards('Sash windows', 'Staircases')}<h2>Built to last</h2>${cards('Honest', 'Tidy')}<h2>Meet the team</h2>${cards('Ines Varga', 'Tom Okafor')}`;
    expect(shown(html)).toEqual(['Sash windows', 'Staircases']);
  });
  test('a title and its cards at one level', () => {
    expect(
      shown(
        '<h2>Nos prestations</h2><h2>Plomberie</h2><p>Fuites.</p><h2>Chauffage</h2><p>Chaudières.</p><h2>Avis</h2><h2>Maud</h2>',
      ),
    ).toEqual(['Plomberie', 'Chauffage']);
  });
  test('a small label above a slogan', () => {
    expect(
      shown(`<span>Services</span><h2>Care that lasts a lifetime</h2>${cards('Puppy visits', 'Senior pets')}`),
    ).toEqual(['Puppy visits', 'Senior pets']);
  });
  test('a list that a sentence introduces', () => {
    expect(shown(`<p>Our services include:</p>${list('Rewiring', 'EV chargers', 'Fuse boards')}`)).toEqual([
      'Rewiring',
      'EV chargers',
      'Fuse boards',
    ]);
  });
  test('bold names that open their descriptions', () => {
    const html = list(
      '<b>Fisioterapia:</b> tratamos lesiones con terapia manual y ejercicio',
      '<b>Pilates</b> – grupos pequeños',
    );
    expect(shown(`<h2>Servicios</h2>${html}`)).toEqual(['Fisioterapia', 'Pilates']);
  });
  test("cards with no title, by their trade's words", () => {
    expect(shown(cards('Boiler repair', 'Drain cleaning', 'Bathroom fitting'))).toEqual([
      'Boiler repair',
      'Drain cleaning',
      'Bathroom fitting',
    ]);
  });
  test("a card's selling points are not services", () => {
    const html = each(
      ['Lawn care', 'Tree surgery'],
      (name) => `<div><h3>${name}</h3>${list('Fixed quotes', 'Same week', 'Waste taken away')}</div>`,
    );
    expect(shown(`<h2>Services</h2>${html}`)).toEqual(['Lawn care', 'Tree surgery']);
  });
  test('a title inside a card does not end the list', () => {
    const names = ['Hypnosis', 'Insurance', 'Sound baths'];
    const html = each(
      names,
      (name) =>
        `<div class="card"><h3>${name}</h3><h4>Benefits</h4>${list('Calm', 'Focus', 'Sleep')}<p>Contact me</p></div>`,
    );
    expect(shown(`<h2>Services</h2>${html}`)).toEqual(['Hypnosis', 'Sound baths']);
    expect(shown(`<h2>Services</h2>${cards(...names)}`)).toEqual(['Hypnosis', 'Sound baths']);
  });
  test('a row of tags', () => {
    const tags = each(['Brakes', 'Exhausts', 'Air con'], (name) => `<span class="chip">${name}</span> `);
    expect(shown(`<h2>Services</h2><div>${tags}</div>`)).toEqual(['Brakes', 'Exhausts', 'Air con']);
  });
  test('an accordion', () => {
    const html = each(
      ['Neutering', 'Bloods'],
      (name) => `<button class="accordion-button">${name}</button><p>Ask us.</p>`,
    );
    expect(shown(`<h2>Services</h2>${html}`)).toEqual(['Neutering', 'Bloods']);
  });
  test("cards at their title's level end with the next title", () => {
    expect(
      shown(`<h3>Leistungen</h3>${cards('Dach', 'Fassade')}<h3>Echte Stimmen</h3>${cards('Uwe Korn', 'Petra Moll')}`),
    ).toEqual(['Dach', 'Fassade']);
  });
  test("a card's own footer does not end the list", () => {
    expect(
      shown(
        `<h2>Services</h2>${each(['Wills', 'Probate'], (name) => `<div><h3>${name}</h3><footer>More</footer></div>`)}`,
      ),
    ).toEqual(['Wills', 'Probate']);
  });
  test('cards on a services page need no title', () => {
    const html = cards('Weddings', 'Funerals', 'Wreaths');
    expect([shown(html, { path: '/services' }), shown(html)]).toEqual([['Weddings', 'Funerals', 'Wreaths'], []]);
  });
  test('names with commas between them', () => {
    expect(shown('<h2>Services</h2><p>Brakes, clutches, exhausts, tyres and diagnostics.</p>')).toEqual([
      'Brakes',
      'clutches',
      'exhausts',
      'tyres',
      'diagnostics',
    ]);
  });
  test('names that begin like a button or a sentence', () => {
    const names = [
      'Follow-up treatment',
      'IT support',
      'Skip hire',
      'Will writing',
      'Gel soak off',
      'VAT returns',
      'Sign writing',
    ];
    expect(shown(`<h2>Services</h2>${list(...names)}`)).toEqual(names);
  });
  test('a drop-down menu', () => {
    const items = list(
      ...['Crowns', 'Veneers', 'Nervous patients', 'View all'].map((name, at) => `<a href="/p${at}">${name}</a>`),
    );
    expect(
      shown(
        `<nav>${list('<a href="/">Home</a>', `<a href="#">Treatments</a>${items}`, '<a href="/t">Referrals</a>')}</nav>`,
      ),
    ).toEqual(['Crowns', 'Veneers', 'Nervous patients']);
  });
  test("a footer's column", () => {
    expect(
      shown(
        `<footer><h4>Services</h4>${list('Probate', 'Wills', 'Mediation')}<h4>Offices</h4>${list('Otley', 'Ilkley', 'Ripon')}</footer>`,
      ),
    ).toEqual(['Probate', 'Wills', 'Mediation']);
  });
  test('a town that every name repeats is dropped', () => {
    expect(shown(`<h2>Services</h2>${cards('Implants in Otley', 'Veneers in Otley', 'Braces in Otley')}`)).toEqual([
      'Implants',
      'Veneers',
      'Braces',
    ]);
  });
});

describe('what is not a service', () => {
  test.each([
    ['dishes', `<h2>Our specialities</h2>${list('Moussaka £12', 'Kleftiko £15', 'Stifado £14')}`, '/'],
    ['a menu under "Prices"', `<h2>Prices</h2>${list('Cold cuts £9', 'Cheese board £11', 'House wine £5')}`, '/'],
    [
      "a restaurant's extras",
      `<title>Ristorante Brina</title><h2>Servizi</h2>${list('Asporto', 'Dehors', 'Feste')}`,
      '/',
    ],
    ['products', cards('Colour shampoo', 'Keratin mask', 'Beard oil'), '/collections/all'],
    ['products on a home page', list('Beard oil £12', 'Facial cleanser £18', 'Massage candle £22'), '/'],
    ['boasts', cards('Personalised care', 'Expert treatment', 'Free consultation'), '/'],
    ['staff', `<h2>Our team</h2>${cards('Dentist', 'Hygienist', 'Therapist')}`, '/'],
    ['questions', `<h2>Services</h2>${cards('Do you repair boilers?', 'Is cleaning included?')}`, '/'],
    ['posts', `<h2>Latest news</h2>${cards('Boiler repair tips', 'Drain cleaning myths', 'Heating checklist')}`, '/'],
    ['slogans', `<h2>Services</h2>${cards('We care about your car', 'Trusted since the start')}`, '/'],
  ])('%s', (_, html, path) => expect(shown(html, { path })).toEqual([]));

  test('a place to eat or stay has none', () => {
    const html = `<h2>Services</h2>${list('Laundry', 'Bicycle hire', 'Shuttle')}`;
    expect(shown(html)).toHaveLength(3);
    expect(shown(html, { category: 'BedAndBreakfast' })).toEqual([]);
  });
});

test('a nested catalogue that holds itself gives its services and no products', () => {
  const offer = thing('offer', {
    price: '45.00',
    pricecurrency: 'EUR',
    itemoffered: thing('service', { name: 'Bike fitting' }),
  });
  const inner = thing('offercatalog', {
    name: 'Workshop',
    itemlistelement: [offer, 'Wheel truing', thing('offer', { itemoffered: thing('product', { name: 'Bell' }) })],
  });
  inner.properties.get('itemlistelement').push(inner);
  const services = servicesOf('', { things: [thing('bikestore', { hasoffercatalog: inner })] });
  expect(services).toEqual([
    { name: 'Wheel truing', price: null, durationMinutes: null },
    { name: 'Bike fitting', price: { amount: 45, currency: 'EUR' }, durationMinutes: null },
  ]);
});

test('any mix of lines gives short names and positive prices', () => {
  const pieces = [
    '<h2>Services</h2>',
    '<h3>',
    '</h3>',
    '<li>',
    '<td>',
    '<br>',
    '<b>',
    '</b>',
    '<div>',
    '</div>',
    'Beard trim',
    'kurz',
    ' £',
    '€',
    '12',
    ',50',
    ' min',
    ' - ',
    '(',
    ')',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }), (parts) =>
      servicesOf(parts.join(''), { path: '/prices' }).every(
        ({ name, price }) => /\p{L}/u.test(name) && name.length <= 70 && (!price || price.amount > 0),
      ),
    ),
    { seed: 2, numRuns: 500 },
  );
});
