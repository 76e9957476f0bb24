// Notices on whole pages, read on 2 March 2026.
import { describe, expect, test } from 'vitest';
import { ld, listingOf, siteListing } from '../listing.js';

const LEEDS = '<address>8 Fennel Street, Leeds LS1 4AB</address><p>Tel 0113 496 0123</p>';
const HOURS = '<h2>Opening hours</h2><p>Tue-Sat 9am-5pm</p>';
const withNotice = (text) => listingOf(`<h1>Larkspur Bakery</h1><p>${text}</p>${LEEDS}${HOURS}`);
const closed = (from, through) => [{ from, through, spans: [] }];
const OPEN = { operatingStatus: null, closesOn: null, specialHours: null, hours: { tu: ['09:00-17:00'] } };

describe('closures', () => {
  test.each([
    ['We have now closed permanently. Thank you!', { operatingStatus: 'permanently_closed', hours: null }],
    ['We will close permanently on 30 April.', { ...OPEN, closesOn: '2026-04-30' }],
    [
      'We are closed for refurbishment and will reopen in the summer.',
      { ...OPEN, operatingStatus: 'temporarily_closed' },
    ],
    [
      'Last service Saturday 28 March, back on Tuesday 21 April.',
      { ...OPEN, specialHours: closed('2026-03-29', '2026-04-20') },
    ],
    [
      'We are closed for our holidays from 1 to 4 March.',
      { ...OPEN, specialHours: closed('2026-03-01', '2026-03-04') },
    ],
    ['We are closed for our holidays from 20 February to 20 March.', { operatingStatus: 'temporarily_closed' }],
    ['We are closed for our holidays from 2 to 9 February.', OPEN],
    ['Our Harrogate shop has now permanently closed. Leeds is open as usual.', OPEN],
    ['Our Leeds shop has now permanently closed.', { operatingStatus: 'permanently_closed' }],
    ['Our terrace is closed from 9 to 20 March.', OPEN],
    ['Sarah is on holiday from 2 to 23 March.', OPEN],
  ])('%s', (text, facts) => expect(withNotice(text)).toMatchObject(facts));

  test('a heading leaves its days to the line below', () => {
    const listing = listingOf(`<h2>We are closed for our annual holiday</h2><p>9 - 20 March</p>${LEEDS}`);
    expect([listing.operatingStatus, listing.specialHours]).toEqual([null, closed('2026-03-09', '2026-03-20')]);
  });

  test('a notice in English on a German page is read in English', () => {
    const html = '<html lang="de"><p>We are closed from 9 March and back on 21 March.</p><p>Tel 030 23125123</p>';
    expect(listingOf(html, { country: 'DE' }).specialHours).toEqual(closed('2026-03-09', '2026-03-20'));
  });

  test("a contact page gives days, and another page's history closes nothing", () => {
    const listing = siteListing({
      '/': `<title>Larkspur Bakery</title>${LEEDS}`,
      '/contact': '<p>We are closed for our holidays from 9 to 20 March.</p>',
      '/about': '<p>We have closed permanently.</p>',
    });
    expect([listing.operatingStatus, listing.specialHours]).toEqual([null, closed('2026-03-09', '2026-03-20')]);
  });

  test('the source quotes the notice, with a confidence', () => {
    const { text, confidence } = withNotice('We have now closed permanently.').sources.operatingStatus;
    expect([text, confidence > 0.7]).toEqual(['We have now closed permanently.', true]);
  });
});

test.each([
  ['the answer to a question', '<p>Dores nas costas? Acabam aqui.</p>'],
  ['a family firm’s story', '<p>Somos un negocio de familia con más de cuarenta años de historia.</p>'],
  [
    'a review',
    `${'<p>Bread and cakes</p>'.repeat(14)}<p>I had a roof leak for a while. ${'They brought the cake to my door, and it was lovely. '.repeat(4)}</p>`,
  ],
])('%s closes nothing', (_, html) => {
  expect(listingOf(`${html}<p>Tel 0113 496 0123</p>`).operatingStatus).toBeNull();
});

describe('branches', () => {
  const card = (town, address, phone, note = '') =>
    `<section><h2>${town}</h2><address>${address}</address><p>Tel ${phone}</p>${note}</section>`;
  const leeds = card('Leeds', '8 Fennel Street, Leeds LS1 4AB', '0113 496 0123');
  const sheffield = card('Sheffield', '5 Anvil Road, Sheffield S3 8RA', '0114 496 0202');
  const york = (note) => card('York', '6 Spice Yard, York YO1 7HH', '01904 496303', note);
  const statuses = ({ locations, operatingStatus }) => [
    operatingStatus,
    ...locations.map((one) => one.operatingStatus),
  ];

  test.each([
    [leeds + sheffield + york('<p>This shop has closed permanently.</p>'), 'permanently_closed'],
    [leeds + sheffield + york('<p>Temporarily closed for refurbishment.</p>'), 'temporarily_closed'],
    [
      `<p>Our York shop has closed for good, so please visit Leeds.</p>${leeds}${sheffield}${york()}`,
      'permanently_closed',
    ],
  ])('a shut branch says so, and closes no other: %#', (html, status) => {
    expect(statuses(listingOf(html))).toEqual([null, undefined, undefined, status]);
  });

  test('of two, the one that is left is the business', () => {
    const listing = listingOf(york('<p>This shop has closed permanently.</p>') + leeds);
    expect(listing).toMatchObject({ address: { locality: 'Leeds' }, phones: ['+441134960123'], operatingStatus: null });
  });

  test("a branch's own page closes that branch, but not for another's sake", () => {
    const statusWith = (note) =>
      siteListing(
        { '/stores/york': `<title>Larkspur Bakery York</title>${york(`<p>${note}</p>`)}` },
        { scope: 'branch' },
      ).operatingStatus;
    expect(statusWith('This branch has closed permanently.')).toBe('permanently_closed');
    expect(statusWith('Our Harrogate branch has closed permanently, so come to York.')).toBeNull();
  });
});

describe('moves', () => {
  const [OLD, NEW] = ['8 Fennel Street, Leeds LS1 4AB', '21 Canal Wharf, Leeds LS11 5PS'];
  const markup = ld({
    '@type': 'Bakery',
    name: 'Larkspur Bakery',
    address: { streetAddress: '8 Fennel Street', addressLocality: 'Leeds', postalCode: 'LS1 4AB' },
    geo: { latitude: 53.7997, longitude: -1.5492 },
  });

  test.each([
    `<p>We have moved from ${OLD} to ${NEW}.</p>`,
    `<p>We have moved to ${NEW} from ${OLD}.</p>`,
    `<p>We have moved to ${NEW}.</p><footer><address>${OLD}</address></footer>`,
    `<p>We have moved! You will now find us at ${NEW}.</p><footer><address>${OLD}</address></footer>${markup}`,
    `<h2>We have moved</h2><p>${NEW}</p><footer><address>${OLD}</address></footer>`,
    `<p>We have moved to Canal Wharf.</p><h2>Bread</h2><p>Rye</p><p>Spelt</p><p>${NEW}</p><footer><address>${OLD}</address></footer>`,
  ])('%s', (html) => {
    const listing = listingOf(`<p>Tel 0113 496 0123</p>${html}`);
    expect(listing).toMatchObject({ address: { street: '21 Canal Wharf' }, locations: null, geo: null });
  });

  test('an address that was left is not given, though there is no other', () => {
    expect(
      listingOf(`<p>We have moved from ${OLD}.</p><p>Tel 0113 496 0123</p><footer>${OLD}</footer>`).address,
    ).toBeNull();
  });

  test("one branch's move leaves the other", () => {
    const { locations } = listingOf(`<p>We have moved to ${NEW}.</p><h2>Bread</h2><p>Rye</p><p>Spelt</p>
      <section><h2>Leeds</h2><address>${NEW}</address><p>Tel 0113 496 0123</p></section>
      <section><h2>York</h2><address>6 Spice Yard, York YO1 7HH</address><p>Tel 01904 496303</p></section>`);
    expect(locations.map(({ address }) => address.locality)).toEqual(['Leeds', 'York']);
  });
});
