import { expect, test } from 'vitest';
import { isSameName, namesOf } from '../../src/extract/index.js';
import { pageOf } from '../support/pages.js';
import { ld, siteListing } from './listing.js';

const CONTACT = '<p>8 Fennel Street, Leeds LS1 4AB. Tel 0113 496 0123</p>';
const nameOf = (html, origin = 'https://site.example') =>
  siteListing({ '/': html + CONTACT }, { origin, country: null })?.name ?? null;

test.each([
  ['Home | Larkspur Bakery', 'Larkspur Bakery'],
  ['Larkspur Bakery - Fresh bread every morning', 'Larkspur Bakery'],
  ['Best Bakery in Leeds | Larkspur', 'Larkspur'],
  ['Dentist in Leeds | Larkspur Dental | Book online', 'Larkspur Dental'],
  ['Plumber Leeds - Tansy & Sons', 'Tansy & Sons'],
  ['Leeds Hair Salon | Tansy Hair', 'Tansy Hair'],
  ['Welcome to The Sloe Inn!', 'The Sloe Inn'],
  ['Larkspur Bakery, Leeds', 'Larkspur Bakery'],
  ['Larkspur Bakery in Leeds', 'Larkspur Bakery'],
  ['Herzlich willkommen bei Salon Erle', 'Salon Erle'],
  ['Accueil - Crêperie des Aulnes à Leeds', 'Crêperie des Aulnes'],
  ['House of Tansy', 'House of Tansy'],
  ['Hair salon | Tansy | United Kingdom', 'Tansy'],
  ['Wedding Cakes, Birthday Cakes, Cupcakes - Tansy Cakes', 'Tansy Cakes'],
  ['Fisioterapia en Leeds | Clínica Aliso', 'Clínica Aliso'],
  ['Bem-vindo ao site da Padaria Amieiro', 'Padaria Amieiro'],
  ['Trattoria da Ontano :: Home', 'Trattoria da Ontano'],
  ['Smith, Tansy & Co', 'Smith, Tansy & Co'],
  ['Tansy Physio-Home', 'Tansy Physio'],
  ['Dr. med. dent. Anna Erle - Zahnärztin', 'Dr. med. dent. Anna Erle'],
  ['Prof. Erle Institut', 'Prof. Erle Institut'],
  ['Café 1900 | Coffee', 'Café 1900'],
  ['Bar 1900 Tapas', 'Bar 1900 Tapas'],
  ['★ Larkspur® ★', 'Larkspur'],
])('the title %j', (title, name) => {
  expect(nameOf(`<title>${title}</title>`)).toBe(name);
});

test.each([
  ['a logo', '<title>Home</title><header><img class="logo" alt="Larkspur Bakery logo"></header>'],
  [
    'a copyright line',
    '<title>My Site</title><footer>Copyright © 2019-2026 Larkspur Bakery. All rights reserved.</footer>',
  ],
  ['a copyright line that starts with it', '<footer>Larkspur Bakery © 2026 | Powered by Pixelfen</footer>'],
  ['a title that is a slogan', '<title>Fresh. Warm. Daily.</title><h1>Larkspur Bakery</h1>'],
  [
    "a template's leftover credit",
    '<title>Larkspur Bakery</title><img class="logo" alt="Colorlib"><footer>© Colorlib</footer>',
  ],
  [
    'a search phrase in the title and heading',
    '<title>Sourdough Done Right | Larkspur Bakery</title><h1>Sourdough Done Right</h1><footer>© Larkspur Bakery</footer>',
  ],
  ['a heading', '<title>Vite + React</title><h1>Larkspur Bakery</h1>'],
  ['markup with a slogan', ld({ '@type': 'Bakery', name: 'Larkspur Bakery | The best bread in Leeds' })],
  ['a title in capitals and a logo', '<title>LARKSPUR BAKERY</title><img src="logo.png" alt="Larkspur Bakery">'],
  [
    'a legal name and a title',
    `<title>Larkspur Bakery</title>${ld({ '@type': 'Bakery', name: 'Larkspur Bakery Ltd' })}`,
  ],
  [
    'a site name that is a web address',
    '<meta property="og:site_name" content="larkspurbakery.com"><h1>Larkspur Bakery</h1>',
  ],
  [
    'a search phrase with no separator',
    '<title>Larkspur Bakery Leeds sourdough bread cakes wedding cakes pastries and more</title><p>Here at Larkspur Bakery we bake.</p>',
  ],
])('%s', (_, html) => {
  expect(nameOf(html, 'https://larkspurbakery.example')).toBe('Larkspur Bakery');
});

test('the host settles which half of a title is the name', () => {
  expect(nameOf('<title>Artisan Sourdough | Tansy Loaf</title>', 'https://www.tansyloaf.example')).toBe('Tansy Loaf');
});

test('the part that every title repeats is the name', () => {
  const pages = {
    '/': `<title>Artisan Sourdough | Tansy Loaf</title>${CONTACT}`,
    '/cakes': '<title>Cakes | Tansy Loaf</title>',
  };
  expect(siteListing(pages).name).toBe('Tansy Loaf');
});

test('a site with no name gives no listing', () => {
  expect(nameOf('<title>Home</title>')).toBeNull();
});

test("a page's names come best first", () => {
  expect(namesOf(pageOf('<title>Larkspur Bakery | Slotfen</title><h1>Larkspur Bakery</h1>'))).toEqual([
    'Larkspur Bakery',
    'Slotfen',
  ]);
});

test.each([
  ['The Larkspur Café Ltd', 'Larkspur Cafe', true],
  ['Larkspur Cafe', 'Larkspur Cafe Leeds', true],
  ['Bäckerei Müller', 'Baeckerei Mueller', true],
  ['Larkspur Hair', 'Tansy Hair', false],
  ['Hair Salon', 'Hair Salon Tansy', false],
  ['', '', false],
])('%j and %j are the same name: %s', (a, b, same) => {
  expect(isSameName(a, b)).toBe(same);
});

test("a branch's page goes by the chain's name, not its town's", () => {
  const page = pageOf(
    `<title>Leeds | Larkspur Bakery</title><h1>Leeds</h1>${CONTACT}`,
    'https://larkspur.example/leeds',
  );
  expect(namesOf(page)[0]).toBe('Larkspur Bakery');
});

test('a town with its state is no part of the name', () => {
  const html = '<title>Tansy Dental Dayton OH</title><p>8 Quince Street, Dayton, OH 45402</p>';
  expect(siteListing({ '/': html }, { country: 'US' }).name).toBe('Tansy Dental');
});

test.each([
  ['a banner that tops the page', '<img src="top.jpg" alt="Tansy Motors"><img><img><p>Hello</p><img alt="RAC logo">'],
  [
    'the line over the address, and not a greeting,',
    '<h1>Lovely, so glad to see everyone!</h1><p>Tansy Motors<br>8 Quince Street, Leeds LS6 2AB</p>',
  ],
  ['a drawn logo', '<header><a href="/"><svg><title>Tansy Motors</title><path/></svg></a></header>'],
])('%s names the business', (_, body) => {
  expect(siteListing({ '/': `<title>Contact and Directions</title>${body}${CONTACT}` }).name).toBe('Tansy Motors');
});

const PROSE = 'has looked after the people of this town for a great many years now.';

test.each([
  ['<title>(NOTE: change this title)</title><h1>Tansy Dental</h1>', 'Tansy Dental'],
  ['<title>Vite + React + TS</title><h2>Tansy Dental</h2>', 'Tansy Dental'],
  ['<title>Our prices</title><h2>Tansy Dental</h2>', 'Tansy Dental'],
  ['<html lang="de"><h1>Willkommen in unserer Praxis</h1><footer>© Erle</footer>', 'Erle'],
  ['<title>Tansy Dental Tansy Dental</title>', 'Tansy Dental'],
  ['<title>Tansy Dental Dental</title>', 'Tansy Dental'],
  ['<title>Tansy Tansy Dental</title><footer>© Tansy Dental</footer>', 'Tansy Dental'],
  ['<title>Yum Yum Thai</title>', 'Yum Yum Thai'],
  ['<h2>Tansy Pest Control</h2><p>Ask Tansy Pest Control</p><p>ann@tansypest.example</p>', 'Tansy Pest Control'],
  [
    '<title>Business Development</title><nav><a href="/grow">Business Development</a></nav><footer>© Tansy</footer>',
    'Tansy',
  ],
  [`<title>Pressure Washing</title><h2>Tansy</h2><p>With pressure washing and more, Tansy ${PROSE}</p>`, 'Tansy'],
  [`<title>Smiles That Last</title><img alt="Tansy logo"><h2>Tansy</h2><p>Tansy ${PROSE}</p>`, 'Tansy'],
  [
    '<title>Home</title><h1>Sound teeth. For life.</h1><p>Follow Tansy Dental</p><p>ann@tansy-dental.example</p>',
    'Tansy Dental',
  ],
])('a stray text is not taken for the name: %s', (html, name) => {
  expect(nameOf(html)).toBe(name);
});
