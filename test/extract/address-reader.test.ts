import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FEATURES, spansOf } from '../../src/extract/address/features.js';
import { parseAddress } from '../../src/extract/address/index.js';
import { LABELS, Lattice } from '../../src/extract/address/lattice.js';
import { modelOf } from '../../src/extract/address/pieces.js';
import { readAddresses, tokensOf } from '../../src/extract/address/read.js';
import { styleOf } from '../../src/language/address-style.js';
import { listingOf } from './listing.js';

const short = (address) => address && [address.street, address.locality, address.region, address.postalCode].join('|');
const WORLD = readFileSync('test/fixtures/world-addresses.txt', 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim()));

test.each([
  ['US', '1200 Lark St, Mobile, AL 36604', '1200 Lark St|Mobile|AL|36604'],
  ['US', '14 Lark St Home, KS 66438', '14 Lark St|Home|KS|66438'],
  ['BR', 'Av. Cotovia, 1243, Sala 12, São Paulo', 'Av. Cotovia, 1243, Sala 12|São Paulo||'],
  ['IN', 'Plot 7, State Highway No 12, Mehsana, Gujarat 384002', 'Plot 7, State Highway No 12|Mehsana|Gujarat|384002'],
  ['IT', 'Via degli Ontani 20, 06084 Bettona (PG), Umbria, Italia', 'Via degli Ontani 20|Bettona|Umbria|06084'],
  ['TH', '88/5 Soi Lark 12, Watthana, Bangkok 10110', '88/5 Soi Lark 12, Watthana|Bangkok||10110'],
  ['KE', '2nd Floor, Lark Plaza, Heron Road, Nairobi', '2nd Floor, Lark Plaza, Heron Road|Nairobi||'],
  ['DE', 'N7, 12, 68161 Mannheim', 'N7, 12|Mannheim||68161'],
])('%s: %s', (country, text, parts) => {
  expect(readAddresses([text], country).map(short)).toEqual([parts]);
});

test.each([
  ['a cell for each part', '<div>8 Lark Square</div><div>,</div><div>Portsmouth</div><div>NH</div><div>03801</div>'],
  ['a cell for the number', '<div>8</div><div>Lark Square</div><div>Portsmouth, NH</div><div>03801</div>'],
  ['spans with no spaces', '<div><span>8 Lark Square</span><span>Portsmouth, NH 03801</span><span>Phone</span></div>'],
  ['an icon font', '<div><span>location_on</span> 8 Lark Square, Portsmouth, NH 03801</div>'],
])('an app writes its address with %s', (_, html) => {
  const page = `<div>Home</div><div>Visit Us</div>${html}<div>Book Now</div>`;
  expect(short(listingOf(page, { country: 'US' })?.address)).toBe('8 Lark Square|Portsmouth|NH|03801');
});

test.each([
  'We have moved from 12 Alder Row, Glasgow G3 8AA to 7 Quarry Lane, Glasgow G11 5RT.',
  'We have moved to 7 Quarry Lane, Glasgow G11 5RT from 12 Alder Row, Glasgow G3 8AA.',
])('%s', (text) => {
  expect(listingOf(`<p>${text}</p>`)).toMatchObject({ address: { street: '7 Quarry Lane' }, locations: null });
});

test('an address abroad keeps its own country', () => {
  expect(readAddresses(['8 Fennel Street, Leeds LS1 4AB'], 'US')).toMatchObject([{ countries: ['GB'] }]);
});

test('a building that is named alone and with its street is one place', () => {
  const lines = ['The Crossing, Christchurch 8011', '166 Lark Street, Christchurch 8011'];
  const html = [...lines, 'Level 1, The Crossing, 166 Lark Street, Christchurch 8011'].map(
    (line) => `<address>${line}</address><p>Come and see us whenever you like, for we are always glad of it: £5</p>`,
  );
  expect(listingOf(html.join(''), { country: 'NZ' })).toMatchObject({
    address: { postalCode: '8011' },
    locations: null,
  });
});

test.each([
  ['GB', '12 Alder Row\nGlasgow\ng38aa', '12 Alder Row|Glasgow||G3 8AA', 'GB'],
  ['GB', 'Mill House, 12 Alder Row, Partick, Glasgow', 'Mill House, 12 Alder Row, Partick|Glasgow||', 'GB'],
  ['HK', 'Shop 2, 37 Egret Street, Wan Chai, Hong Kong', 'Shop 2, 37 Egret Street, Wan Chai|Hong Kong||', 'HK'],
  ['AE', 'Office 1204, Saqr Tower, Business Bay, Dubai', 'Office 1204, Saqr Tower, Business Bay|Dubai||', 'AE'],
  ['CO', 'Carrera 13 # 93-24, Bogotá', 'Carrera 13 # 93-24|Bogotá||', 'CO'],
  ['GB', 'Erlenweg 4, 10115 Berlin, Germany', 'Erlenweg 4|Berlin||10115', 'DE'],
  [null, '418 Larch Street, Dayton, Ohio 45402', '418 Larch Street|Dayton|OH|45402', 'US'],
  [null, '10 High Street, Marling', '10 High Street|Marling||', null],
])('typed for %s: %j', (country, text, parts, found) => {
  const address = parseAddress(text, country);
  expect([short(address), address?.country]).toEqual([parts, found]);
});

test.each([
  '',
  'Glasgow',
  '12 Alder Row',
  'ask at the desk',
  'PO Box 44, Glasgow G3 8AA',
  '12 Alder Row, Glasgow '.repeat(30),
])('typed text that is no address: %j', (text) => expect(parseAddress(text, 'GB')).toBeNull());

test('of the addresses from around the world, nine in ten get their town, and few another', () => {
  const towns = WORLD.flatMap(([country, text, , right]) =>
    readAddresses(text.split('⏎'), country).map(({ locality }) => right.split('=').includes(locality)),
  );
  expect(towns.filter((isRight) => isRight).length).toBeGreaterThanOrEqual(90);
  expect(towns.filter((isRight) => !isRight).length).toBeLessThanOrEqual(4);
});

test('the weights were fitted for the features that the reader has', () => {
  const { pieces } = JSON.parse(readFileSync('weights/addresses.json', 'utf8'));
  expect(Object.keys(pieces).filter((name) => !FEATURES.includes(name))).toEqual([]);
});

test('the probabilities of the pieces that hold a word add up to one', () => {
  const word = fc.constantFrom(...WORLD.flatMap(([, text]) => text.split(' ')));
  fc.assert(
    fc.property(
      fc.array(word, { minLength: 1, maxLength: 60 }),
      fc.constantFrom('US', 'BR', 'JP', null),
      (words, country) => {
        const style = styleOf(country);
        const tokens = tokensOf([[0, words.join(' ')]], style);
        const spans = spansOf(tokens, style);
        const lattice = new Lattice(tokens, spans, modelOf(style));
        lattice.best();
        const sums = tokens.map(() => 0);
        lattice.probabilities().forEach((probability, cell) => {
          const { from, to } = spans[Math.floor(cell / LABELS.length)];
          for (let at = from; at < to; at++) sums[at] += probability;
        });
        for (const sum of sums) expect(sum).toBeCloseTo(1, 6);
      },
    ),
    { seed: 5, numRuns: 150 },
  );
});

test('a list of branches with nothing between them gives each its own town', () => {
  const lines = Array.from({ length: 400 }, (_, at) => [`${at + 1} Lark Street`, `Dayton, OH 45${100 + at}`]).flat();
  const found = readAddresses(lines, 'US');
  expect(found).toHaveLength(300);
  expect(short(found[299])).toBe('300 Lark Street|Dayton|OH|45399');
});
